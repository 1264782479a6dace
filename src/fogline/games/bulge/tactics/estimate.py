"""What pieces are worth, and what a volley can be expected to do."""

from typing import Final

from fogline.games.bulge.names import PIECES, TRUCK, WayOut
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.setup import Setup

WORTH: Final = [2.0, 3.5, 3.2, 2.5, 0.7]  # by kind
RETREAT_SHARE: Final = 0.15  # of a unit's worth, lost by driving it back


def worth(force: Force) -> float:
    found = 0.0
    for kind in PIECES:
        found += WORTH[kind] * force.count(kind)
    return found


class Estimate:
    """The worth that a volley destroys on average, and roughly its chance of hitting every unit."""

    def __init__(self, setup: Setup, dice: int, targets: Force, retreat: WayOut) -> None:
        strip = Strip(targets.counts(), retreat, setup.options.box_per_token, setup.options.one_truck_box)
        self.damage = 0.0
        self.clears = 1.0 if dice >= strip.units else 0.0
        for box, kind in enumerate(strip.kinds if dice else []):
            p = strip.ways(box) / strip.sides()
            never, once = (1 - p) ** dice, dice * p * (1 - p) ** (dice - 1)
            lost = 1 - never - (once * (1 - RETREAT_SHARE) if strip.may_retreat(kind) else 0.0)
            self.damage += WORTH[kind] * (lost if strip.holds[box] == 1 else min(dice * p, strip.holds[box]))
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
