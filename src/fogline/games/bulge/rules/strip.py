"""The combat strip: the row of boxes that a volley's dice land on, and what a hit does there."""

from fogline.engine.dice import Dice
from fogline.games.bulge.names import (
    ARTILLERY,
    DIE,
    HITS_TO_DESTROY,
    INFANTRY,
    PIECES,
    SUPPLY,
    TANK,
    TRUCK,
    WayOut,
)

Result = tuple[int, ...]  # how many retreat and how many are destroyed, for one kind after another


def destroyed(result: Result, kind: int) -> int:
    return result[2 * kind + 1]


def aircraft_by_kind(fighters: int, bombers: int) -> list[int]:
    """The targets of fire at the sky, among which is no ground piece."""
    return [0] * len(PIECES) + [fighters, bombers]


class Strip:
    """bulge.combat.strip and bulge.combat.boxes: the boxes of `targets`, which is a count of each kind."""

    def __init__(
        self,
        targets: list[int],
        hit_on: int,
        retreat: WayOut = "all",
        box_per_token: bool = False,
        one_truck_box: bool = False,
        hits_to_destroy: int = HITS_TO_DESTROY,
    ) -> None:
        self.targets = targets
        self.units = targets[INFANTRY] + targets[TANK] + targets[ARTILLERY]
        self.hit_on = hit_on  # bulge.combat.hit
        self.hits_to_destroy = hits_to_destroy
        self.retreat = retreat
        self.kinds: list[int] = []  # by box
        self.holds: list[int] = []
        for kind, count in enumerate(targets):
            shared = (kind == SUPPLY and not box_per_token) or (kind == TRUCK and one_truck_box)
            # bulge.combat.beyond-twelve: no die counts past the 12th box, so later ones are left off.
            for _ in range(min(1 if shared else DIE, count, DIE - len(self.kinds))):
                self.kinds.append(kind)
                self.holds.append(count if shared else 1)
        self.boxes = len(self.kinds)
        self.rerolls = self.boxes > hit_on  # a hit's own number could not reach every box

    def box_of(self, face: int) -> int:
        """bulge.combat.assign and bulge.combat.wrap. A miss lands past the last box."""
        return (face - 1) % self.boxes if self.rerolls or face <= self.hit_on else self.boxes

    def ways(self, box: int) -> int:
        """In how many of `self.sides()` equally likely ways one die comes to land in a box."""
        faces = DIE if self.rerolls else self.hit_on
        ways = (faces - box + self.boxes - 1) // self.boxes
        return self.hit_on * ways if self.rerolls else ways

    def sides(self) -> int:
        return DIE * DIE if self.rerolls else DIE

    def roll(self, dice: Dice, count: int) -> Result:
        """bulge.combat.reroll and bulge.combat.many-dice: one volley, however many dice it has."""
        if not self.boxes:
            return self.result([])
        if self.rerolls:
            count = dice.hits(count, DIE, 1, self.hit_on)
        return self.result(dice.tally(count, [self.box_of(face) for face in range(1, DIE + 1)]))

    def result(self, hits: list[int]) -> Result:
        result = [0, 0] * len(self.targets)
        for box, kind in enumerate(self.kinds):
            retreated, lost = self.effect(box, hits[box])
            result[2 * kind] += retreated
            result[2 * kind + 1] += lost
        return tuple(result)

    def effect(self, box: int, hits: int) -> tuple[int, int]:
        """bulge.combat.effect and bulge.combat.excess: how many in a box retreat, and how many are lost."""
        if 0 < hits < self.hits_to_destroy and self.may_retreat(self.kinds[box]):
            return 1, 0
        return 0, min(hits, self.holds[box])

    def may_retreat(self, kind: int) -> bool:
        """bulge.combat.artillery and bulge.retreat.blocked: any combat unit may, if it has a way out."""
        return kind < TRUCK if self.retreat == "all" else kind == INFANTRY and self.retreat == "infantry"
