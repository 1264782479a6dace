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
    spares_itself: bool = False  # it takes no chances in assaults, and gives ground once demoralized


PLAIN: Final = Style()
CAREFUL_ATTACK: Final = Style(
    cover_on_the_move=2, straight_attacks=100, shifts_in_the_open=True, gathers=True
)
CAREFUL_DEFENCE: Final = Style(
    cover_on_the_move=6, cover_at_the_start=12, shifts_in_the_open=True, spares_itself=True
)
