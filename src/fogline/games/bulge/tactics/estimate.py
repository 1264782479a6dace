"""What pieces are worth, and what a volley can be expected to do."""

from typing import Final

from fogline.games.bulge.names import ARTILLERY_DICE, INFANTRY_DICE, PIECES, TANK_DICE, TRUCK, WayOut
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.rules.volleys import strip_for
from fogline.games.bulge.setup import Setup

WORTH: Final = [2.0, 3.5, 3.2, 2.5, 0.7]  # by kind, with the sheet's dice
SHEET_DICE: Final = Force(INFANTRY_DICE, TANK_DICE, ARTILLERY_DICE)
DIE_WORTH: Final = 0.6  # of each die that a house rule gives a unit
RETREAT_SHARE: Final = 0.15  # of a unit's worth, lost by driving it back


def worth_of(setup: Setup, kind: int) -> float:
    return WORTH[kind] + DIE_WORTH * (setup.unit_dice.count(kind) - SHEET_DICE.count(kind))


def worth(setup: Setup, force: Force) -> float:
    found = DIE_WORTH * (setup.power(force) - force.power(SHEET_DICE))
    for kind in PIECES:
        found += WORTH[kind] * force.count(kind)
    return found


class Estimate:
    """The worth that a volley destroys on average, and roughly its chance of hitting every unit."""

    def __init__(self, setup: Setup, dice: int, targets: Force, retreat: WayOut) -> None:
        strip = strip_for(setup.options, targets.counts(), retreat)
        self.damage = 0.0
        self.clears = 1.0 if dice >= strip.units else 0.0
        for box, kind in enumerate(strip.kinds if dice else []):
            p = strip.ways(box) / strip.sides()
            never = exactly = (1 - p) ** dice
            lost = 1 - never
            for hits in range(1, strip.hits_to_destroy if strip.may_retreat(kind) else 1):
                exactly *= (dice - hits + 1) / hits * p / (1 - p)
                lost -= exactly * (1 - RETREAT_SHARE)
            if strip.holds[box] > 1:
                lost = min(dice * p, strip.holds[box])
            self.damage += worth_of(setup, kind) * lost
            if kind < TRUCK:
                self.clears *= 1 - never


class Best:
    """Keeps the best of the moves that it is offered."""

    def __init__(self, move: int, score: float = -1e9) -> None:
        self.move = move
        self.score = score

    def offer(self, move: int, score: float) -> None:
        if score > self.score:
            self.move, self.score = move, score
