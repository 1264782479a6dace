"""The options: a switch for each rule of the night module, and four variants."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option

NIGHT: Final = "Night module"
VARIANTS: Final = "Variants"


@dataclass(frozen=True)
class Options:
    no_detachments: Annotated[
        bool, Option("No detachments", "Each unit costs its own command point.", NIGHT)
    ] = True
    night_movement: Annotated[
        bool, Option("Rolled movement", "Allowances are rolled, and vehicles bog down more often.", NIGHT)
    ] = True
    skilled_night_fighters: Annotated[
        bool, Option("Skilled night fighters", "Such armies add 1d6 to their command points.", NIGHT)
    ] = True
    night_fire: Annotated[
        bool,
        Option("Shifted ranges", "Short counts as normal, normal as long, and long is forbidden.", NIGHT),
    ] = True
    night_spotting: Annotated[
        bool, Option("Night spotting", "Units are spotted at 10 cm, or 5 cm in cover.", NIGHT)
    ] = True
    moonlight: Annotated[
        bool, Option("Moonlight", "A full moon doubles those limits. Off, a moonlit scenario is dark.", NIGHT)
    ] = True
    flares: Annotated[bool, Option("Flares", "Units with flares fire as by day up to 20 cm.", NIGHT)] = True
    infrared: Annotated[bool, Option("Infrared", "Units with infrared spot and fire as by day.", NIGHT)] = (
        True
    )
    night_artillery: Annotated[
        bool, Option("Artillery limit", "Impact points lie within 20 cm of a friend.", NIGHT)
    ] = True
    no_air_strikes: Annotated[bool, Option("No air strikes", "Air strike cards are wasted.", NIGHT)] = True
    starshells: Annotated[
        bool, Option("Starshells", "A bombardment may light the whole table instead.", NIGHT)
    ] = True
    night_assault: Annotated[bool, Option("Deadly ties", "A tied assault eliminates both units.", NIGHT)] = (
        True
    )
    night_rally: Annotated[
        bool, Option("Night rallies", "A rally takes a 6, and a demoralized army has none.", NIGHT)
    ] = True
    night_events: Annotated[
        bool, Option("Night events", "Friendly fire and sudden turn ends replace the weather.", NIGHT)
    ] = True

    daylight: Annotated[
        bool, Option("Daylight", "Play a night scenario by day, with the base game alone.", VARIANTS)
    ] = False
    friendly_fire_repeats: Annotated[
        bool, Option("Certain friendly fire", "Roll round the units until a 1 comes up.", VARIANTS)
    ] = False
    lasting_spots: Annotated[
        bool, Option("Lasting spots", "A spotted unit stays spotted until it moves.", VARIANTS)
    ] = False
    open_table: Annotated[
        bool, Option("Open table", "Both sides see every unit, as with real miniatures.", VARIANTS)
    ] = False
