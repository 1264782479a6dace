"""Pieces have no names: a force is how many there are of each kind."""

from dataclasses import dataclass
from typing import Final

from fogline.base.words import listed
from fogline.engine.secrecy import Public
from fogline.games.bulge.names import (
    ARTILLERY,
    INFANTRY,
    KIND_LIMITS,
    PIECES,
    TANK,
    TRUCK,
    counted,
)


@dataclass(init=False, unsafe_hash=True)
class Force:
    """Never changed once it is made, so clones share it. A frozen dataclass is too slow to build."""

    infantry: Public[int]
    tanks: Public[int]
    artillery: Public[int]
    trucks: Public[int]
    supplies: Public[int]

    def __init__(
        self, infantry: int = 0, tanks: int = 0, artillery: int = 0, trucks: int = 0, supplies: int = 0
    ) -> None:
        self.infantry = infantry
        self.tanks = tanks
        self.artillery = artillery
        self.trucks = trucks
        self.supplies = supplies

    def count(self, kind: int) -> int:
        if kind == INFANTRY:
            return self.infantry
        if kind == TANK:
            return self.tanks
        if kind == ARTILLERY:
            return self.artillery
        return self.trucks if kind == TRUCK else self.supplies

    def counts(self) -> list[int]:
        return [self.infantry, self.tanks, self.artillery, self.trucks, self.supplies]

    def plus(self, other: "Force", times: int = 1) -> "Force":
        return Force(
            self.infantry + times * other.infantry,
            self.tanks + times * other.tanks,
            self.artillery + times * other.artillery,
            self.trucks + times * other.trucks,
            self.supplies + times * other.supplies,
        )

    def minus(self, other: "Force") -> "Force":
        return self.plus(other, -1)

    def at_most(self, other: "Force") -> "Force":
        return Force(
            min(self.infantry, other.infantry),
            min(self.tanks, other.tanks),
            min(self.artillery, other.artillery),
            min(self.trucks, other.trucks),
            min(self.supplies, other.supplies),
        )

    def combat_units(self) -> "Force":
        return Force(self.infantry, self.tanks, self.artillery)

    def units(self) -> int:
        """How many combat units."""
        return self.infantry + self.tanks + self.artillery

    def pieces(self) -> int:
        return self.units() + self.trucks + self.supplies

    def power(self, each: "Force") -> int:
        """bulge.combat.power: the dice that it rolls, given those of one unit of each kind."""
        return self.infantry * each.infantry + self.tanks * each.tanks + self.artillery * each.artillery

    def height(self) -> int:
        """bulge.stack.count: all the supply tokens together count as one."""
        return self.units() + self.trucks + (1 if self.supplies else 0)

    def is_over_limit(self, kind: int, limit: int) -> bool:
        """bulge.stack.limit: whether there is a piece of this kind too many."""
        if kind < TRUCK and self.count(kind) > KIND_LIMITS[kind]:
            return True
        return self.count(kind) > 0 and self.height() > limit

    def is_overstacked(self, limit: int) -> bool:
        most = FULL_STACK
        return (
            self.height() > limit
            or self.infantry > most.infantry
            or self.tanks > most.tanks
            or self.artillery > most.artillery
        )

    def has_room_for(self, more: "Force", limit: int) -> bool:
        """Whether no count that `more` adds to would then be over its limit."""
        added = more.height() - (1 if more.supplies and self.supplies else 0)
        return (
            (not added or self.height() + added <= limit)
            and (not more.infantry or self.infantry + more.infantry <= FULL_STACK.infantry)
            and (not more.tanks or self.tanks + more.tanks <= FULL_STACK.tanks)
            and (not more.artillery or self.artillery + more.artillery <= FULL_STACK.artillery)
        )

    def in_words(self) -> str:
        return listed([counted(self.count(kind), kind) for kind in PIECES if self.count(kind)]) or "nothing"


NOTHING: Final = Force()
ONE: Final = [Force(*[int(other == kind) for other in PIECES]) for kind in PIECES]  # by kind
FULL_STACK: Final = Force(*KIND_LIMITS)


def several(count: int, kind: int) -> Force:
    return NOTHING.plus(ONE[kind], count)


def total(forces: list[Force]) -> Force:
    whole = NOTHING
    for force in forces:
        whole = whole.plus(force)
    return whole
