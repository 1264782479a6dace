"""The options. All are off unless the players turn them on."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option

SET_UP: Final = "Set-up"
READINGS: Final = "Other readings of the sheet"


@dataclass(frozen=True)
class Options:
    fixed_deployment: Annotated[
        bool, Option("Fixed deployment", "Units start where the scenario says, except ambushes.", SET_UP)
    ] = False
    open_ambush: Annotated[
        bool, Option("Open ambushes", "Both players see where hidden units are.", SET_UP)
    ] = False
    fixed_initiative: Annotated[
        bool, Option("Fixed initiative", "Whoever goes first on turn 1 goes first on every turn.", SET_UP)
    ] = False
    light_guns_not_field: Annotated[
        bool, Option("Light guns are not field guns", "Only medium cannon count as field guns.", READINGS)
    ] = False
    pygmy_cover_stacks: Annotated[
        bool, Option("Pygmies' cover stacks", "Pygmies in cover count both the −2 and the −1.", READINGS)
    ] = False
    halt_may_withdraw: Annotated[
        bool,
        Option(
            "Halted units may withdraw",
            "They may move, but no nearer to the enemies that halted them, nor to within 6 in of another.",
            READINGS,
        ),
    ] = False
    ambush_test_once: Annotated[
        bool, Option("One ambush test a game", "Each unit tests morale for an ambush at most once.", READINGS)
    ] = False
    immediate_fall_back: Annotated[
        bool, Option("Immediate fall-backs", "Beaten units fall back at once, and move next turn.", READINGS)
    ] = False
