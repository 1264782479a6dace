"""The position, as plain data."""

from dataclasses import dataclass, field

from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.state import State
from fogline.games.duel.names import BRITISH, GROUND, MARKERS, MOSQUITO_MARKERS, NOWHERE, SIDES, UNCHOSEN
from fogline.games.duel.pieces import Bomber, Mosquito, Plan, Squadron
from fogline.games.duel.secrets import guess_plan, known_part, plan_faults
from fogline.games.duel.setup import Setup
from fogline.games.duel.weather import Weather


def no_markers() -> dict[str, tuple[int, ...]]:
    return dict.fromkeys(MARKERS, ())


@dataclass(kw_only=True)
class Duel(State):
    setup: Setup = field(compare=False, repr=False)
    vp: list[int]  # by seat
    deck: list[int]  # 1 for each weather card that is not yet drawn
    squadrons: list[Squadron]
    night: int = 0
    turn: int = 0  # 0 during the set-up
    swapped: bool = False
    card: int = UNCHOSEN
    plan: Plan = field(default_factory=Plan)
    planned: bool = False
    bomber: Bomber = field(default_factory=Bomber)
    mosquito: Mosquito = field(default_factory=Mosquito)
    # Each of these holds one hex number for each marker or hit, in order. Clones share the tuples.
    markers: dict[str, tuple[int, ...]] = field(default_factory=no_markers)
    destroyed: dict[str, tuple[int, ...]] = field(default_factory=no_markers)
    target_markers: tuple[int, ...] = ()
    airfield_hits: tuple[int, ...] = ()

    def seat_of(self, side: int) -> int:
        return 1 - side if self.swapped else side

    def side_of(self, seat: int) -> int:
        return self.seat_of(seat)

    def weather(self) -> Weather:
        return self.setup.weather[self.card]

    def count(self, kind: str, at: int) -> int:
        """The intact markers of one kind in a hex."""
        return self.markers[kind].count(at)

    def in_stock(self, kind: str) -> int:
        return self.setup.stock[kind] - len(self.markers[kind]) - len(self.destroyed[kind])

    def squadrons_at(self, at: int, altitude: int) -> int:
        found = 0
        for squadron in self.squadrons:
            if squadron.hex == at and squadron.altitude == altitude:
                found += 1
        return found

    def any_squadron_airborne(self) -> bool:
        return any(squadron.altitude != GROUND for squadron in self.squadrons)

    def score(self, side: int, vp: int) -> None:
        self.vp[self.seat_of(side)] += vp

    def penalty(self, dice: Dice, side: int, vp: int, rule: str, reason: str) -> None:
        """Points that `side` gains outside combat."""
        self.score(side, vp)
        if vp and (log := dice.log):
            log.tell(rule, f"{reason}: {SIDES[side]} +{vp}.")

    def clone(self) -> "Duel":
        other = Duel.__new__(Duel)
        self.copy_flow_to(other)
        other.setup = self.setup
        other.vp = self.vp.copy()
        other.deck = self.deck.copy()
        other.squadrons = [squadron.clone() for squadron in self.squadrons]
        other.night = self.night
        other.turn = self.turn
        other.swapped = self.swapped
        other.card = self.card
        other.plan = self.plan.clone()
        other.planned = self.planned
        other.bomber = self.bomber.clone()
        other.mosquito = self.mosquito.clone()
        other.markers = self.markers.copy()
        other.destroyed = self.destroyed.copy()
        other.target_markers = self.target_markers
        other.airfield_hits = self.airfield_hits
        return other

    def seen_by(self, seat: int | None) -> "Duel":
        seen = self.clone()
        if seat != self.seat_of(BRITISH) and not self.over:
            seen.plan = known_part(self.plan, self.bomber)
        return seen

    def guess(self, dice: Dice) -> "Duel":
        world = self.clone()
        if self.planned and self.plan.home == UNCHOSEN:
            world.plan = guess_plan(self.setup, self.plan, self.mosquito.landed_on, dice)
        return world

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def heading(self) -> str:
        part = f"Turn {self.turn}" if self.turn else "Set-up"
        return part if self.setup.nights == 1 else f"Night {self.night}, {part.lower()}"

    def scores(self) -> tuple[int, int]:
        return self.vp[0], self.vp[1]

    def verdict(self) -> str:
        if self.winner is None:
            return f"A draw, at {self.vp[0]} victory points each."
        who = f"The {SIDES[self.winner]} side"
        if self.swapped:
            who = f"The player who began as the {SIDES[self.winner]} side"
        return f"{who} wins, by {max(self.vp)} victory points to {min(self.vp)}."

    def faults(self) -> list[str]:
        setup = self.setup
        faults = plan_faults(setup, self.plan, self.bomber) if self.planned else []
        if len(self.vp) != 2 or min(self.vp) < 0:
            faults.append("the score is not two counts")
        if len(self.deck) != len(setup.weather) or not UNCHOSEN <= self.card < len(setup.weather):
            faults.append("the weather deck is not the scenario's")
        for squadron, tank in zip(self.squadrons, setup.tanks, strict=True):
            if not 0 <= squadron.fuel <= tank or not 0 <= squadron.altitude <= 2:
                faults.append("a squadron's fuel or altitude is out of range")
        for at in [self.bomber.hex, self.mosquito.hex] + [squadron.hex for squadron in self.squadrons]:
            if at != NOWHERE and not setup.grid.has(at):
                faults.append("an aircraft is off the map")
        for kind in MARKERS:
            if self.in_stock(kind) < 0 or (self.turn and self.in_stock(kind)):
                faults.append(f"{kind} markers were lost or made")
            if not set(self.markers[kind]) <= set(setup.sites_for(kind)):
                faults.append(f"a {kind} marker lies where none may")
        if not 0 <= self.mosquito.markers <= MOSQUITO_MARKERS - len(self.target_markers):
            faults.append("the Mosquito's markers were lost or made")
        return faults


def with_one_more(hexes: tuple[int, ...], at: int) -> tuple[int, ...]:
    return tuple(sorted([*hexes, at]))


def with_one_fewer(hexes: tuple[int, ...], at: int) -> tuple[int, ...]:
    place = hexes.index(at)
    return hexes[:place] + hexes[place + 1 :]
