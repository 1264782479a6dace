"""Two ways to follow the same script: the scripted bot's, and the one that the search starts from."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Style:
    cover_on_the_move: int  # how many times a place's cover counts
    cover_at_the_start: int
    straight_attacks: int  # the percentage of attacks that form up facing an objective
    shifts_in_the_open: bool  # to lose the mark of having fired
    gathers: bool  # before the last rush on an objective


PLAIN: Final = Style(1, 4, 60, shifts_in_the_open=False, gathers=False)
CAREFUL: Final = Style(2, 12, 100, shifts_in_the_open=True, gathers=True)
