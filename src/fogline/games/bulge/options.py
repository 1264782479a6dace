"""The options: where the published rulebook differs from the sheet, the strip's boxes, and a handicap."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option

RULEBOOK: Final = "The published rulebook"
STRIP: Final = "The strip"


@dataclass(frozen=True)
class Options:
    no_return_fire: Annotated[
        bool, Option("No return fire", "Defenders fire only in attacks of their own.", RULEBOOK)
    ] = False
    zoc_exit_stop: Annotated[
        bool,
        Option(
            "Slow to break contact", "A tank or truck that starts next to the enemy moves one hex.", RULEBOOK
        ),
    ] = False
    town_stop: Annotated[
        bool,
        Option(
            "Enemy towns stop moves", "A piece stops on entering a town that the enemy controls.", RULEBOOK
        ),
    ] = False
    strict_retreat: Annotated[
        bool, Option("Strict retreats", "A unit with no room to retreat to is destroyed.", RULEBOOK)
    ] = False
    loose_stacking: Annotated[
        bool, Option("Loose stacking", "A move may overstack a hex. Upkeep repairs it.", RULEBOOK)
    ] = False
    supply_behind_line: Annotated[
        bool,
        Option(
            "Supply from behind the line", "A neighbouring token pays only from a hex you control.", RULEBOOK
        ),
    ] = False
    box_per_token: Annotated[
        bool, Option("A box for each token", "Supply tokens do not share a box.", STRIP)
    ] = False
    one_truck_box: Annotated[
        bool, Option("One box for all trucks", "Trucks share a box, as tokens do.", STRIP)
    ] = False
    victory_target: Annotated[
        int, Option("Victory points needed", "What the Axis must hold.", "Handicap", low=1, high=59)
    ] = 24
