"""Ways to follow the same script: the scripted bot's, and those that the search starts from."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Style:
    cover_on_the_move: int = 1  # how many times a place's cover counts
    cover_at_the_start: int = 4
    straight_attacks: int = 60  # the percentage of attacks that form up facing an objective
    shifts_in_the_open: bool = False  # to lose the mark of having fired
    gathers: bool = False  # before the last rush on an objective
    storms: bool = True  # attacking infantry does not stop to trade shots in the dark
    heavy_weapons_lag: float = 1.0  # how much less urgent their advance is than the infantry's
    spread: float = 0.0  # in millimetres of progress, what it gives up to stand clear of one friend's shell
    spares_itself: bool = False  # it takes no chances in assaults, and gives ground once demoralized


PLAIN: Final = Style()
CAREFUL_ATTACK: Final = Style(
    cover_on_the_move=2, straight_attacks=100, shifts_in_the_open=True, gathers=True
)
CAREFUL_DEFENCE: Final = Style(
    cover_on_the_move=6, cover_at_the_start=12, shifts_in_the_open=True, spares_itself=True
)
# Where both sides race for the objectives, waiting for the rest loses them.
CAREFUL_MEETING: Final = Style(storms=False, heavy_weapons_lag=-0.5, spread=12.0)
