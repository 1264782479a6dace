"""The optional rules and the variants."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option
from fogline.games.flames.names import RocketCarrier

MODULES: Final = "Optional rules"
VARIANTS: Final = "Variants"


@dataclass(frozen=True)
class Options:
    wingman_gunners: Annotated[
        bool,
        Option(
            "Wingman gunners", "Rule 9.3: a wingman with a gunner may fire once at each attacker.", MODULES
        ),
    ] = True
    rockets: Annotated[
        bool, Option("Rockets", "Rule 18.8: three more cards in one strafing run.", MODULES)
    ] = True
    critical_hits: Annotated[
        bool, Option("Critical hits", "Rule 36: a hit for 2 or more may start a fire, or worse.", MODULES)
    ] = True
    fire_last_chance: Annotated[
        bool,
        Option(
            "A last chance against fire",
            "An aircraft that burns at very low gets one test before it crashes.",
            VARIANTS,
        ),
    ] = False
    rocket_carrier: Annotated[
        RocketCarrier,
        Option("Rocket carrier", "The type that carries the rockets in Rocket Strike.", VARIANTS),
    ] = "il-2"
