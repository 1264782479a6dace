"""The options: a switch for each rule of the night module, some variants, and the house rules."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option, house_rule

NIGHT: Final = "Night module"
VARIANTS: Final = "Variants"

# No limit of spotting is under 5 cm, so that nobody can walk into a hidden unit.
NightRallyOn = Annotated[
    int, house_rule("Rally at night on", "steel.night.rally", 2, 6, "The lowest roll of a d6 that rallies.")
]
NightOpenCm = Annotated[int, house_rule("Night spotting in the open, cm", "steel.night.spotting", 5, 30)]
NightCoverCm = Annotated[int, house_rule("Night spotting into cover, cm", "steel.night.spotting", 5, 20)]
MoonOpenCm = Annotated[int, house_rule("Moonlit spotting in the open, cm", "steel.night.moonlight", 10, 40)]
MoonCoverCm = Annotated[int, house_rule("Moonlit spotting into cover, cm", "steel.night.moonlight", 5, 30)]
NightFireCm = Annotated[
    int,
    house_rule("Longest shot at night, cm", "steel.night.fire", 10, 60, "Beyond 20 cm it is at long range."),
]
NightBogsOn = Annotated[
    int,
    house_rule(
        "Vehicles bog at night on up to",
        "steel.night.bogging",
        2,
        5,
        "And on as many of the highest totals of 2d6.",
    ),
]
SkilledDie = Annotated[
    int, house_rule("Night fighters' extra die", "steel.night.skilled", 2, 12, "Its sides.")
]
DayRallyOn = Annotated[
    int, house_rule("Rally by day on", "steel.rally.roll", 2, 6, "The lowest roll of a d6 that rallies.")
]
DayOpenCm = Annotated[int, house_rule("Daylight spotting in the open, cm", "steel.spot.day", 20, 200)]
DayCoverCm = Annotated[int, house_rule("Daylight spotting into cover, cm", "steel.spot.day", 10, 200)]
LongPenalty = Annotated[int, house_rule("Penalty at long range", "steel.fire.result", 0, 5)]
FootTestDie = Annotated[
    int, house_rule("Difficulty die on foot", "steel.move.difficulty", 2, 12, "Its sides.")
]


def _night(label: str, words: str, rule: str) -> Option:
    return Option(label, words, NIGHT, rule=rule)


@dataclass(frozen=True)
class Options:
    no_detachments: Annotated[
        bool, _night("No detachments", "Each unit costs its own command point.", "steel.night.no-detachments")
    ] = True
    night_movement: Annotated[
        bool,
        _night(
            "Rolled movement",
            "Allowances are rolled, and vehicles bog down more often.",
            "steel.night.move-dice",
        ),
    ] = True
    skilled_night_fighters: Annotated[
        bool,
        _night(
            "Skilled night fighters", "Such armies add a die to their command points.", "steel.night.skilled"
        ),
    ] = True
    night_fire: Annotated[
        bool,
        _night(
            "Shifted ranges",
            "Short counts as normal, normal as long, and long is forbidden.",
            "steel.night.fire",
        ),
    ] = True
    night_spotting: Annotated[
        bool, _night("Night spotting", "Units are spotted only from close by.", "steel.night.spotting")
    ] = True
    moonlight: Annotated[
        bool,
        _night(
            "Moonlight",
            "A full moon lets units spot farther. Off, a moonlit scenario is dark.",
            "steel.night.moonlight",
        ),
    ] = True
    flares: Annotated[
        bool,
        _night("Flares", "Units with flares fire as by day at short and normal range.", "steel.night.flares"),
    ] = True
    infrared: Annotated[
        bool, _night("Infrared", "Units with infrared spot and fire as by day.", "steel.night.infrared")
    ] = True
    night_artillery: Annotated[
        bool, _night("Artillery limit", "Impact points lie near a friend.", "steel.night.artillery")
    ] = True
    no_air_strikes: Annotated[
        bool, _night("No air strikes", "Air strike cards are wasted.", "steel.night.no-air")
    ] = True
    starshells: Annotated[
        bool,
        _night("Starshells", "A bombardment may light the whole table instead.", "steel.night.starshell"),
    ] = True
    night_assault: Annotated[
        bool, _night("Deadly ties", "A tied assault eliminates both units.", "steel.night.assault")
    ] = True
    night_rally: Annotated[
        bool,
        _night("Night rallies", "A rally is harder, and a demoralized army has none.", "steel.night.rally"),
    ] = True
    night_events: Annotated[
        bool,
        _night(
            "Night events", "Friendly fire and sudden turn ends replace the weather.", "steel.night.events"
        ),
    ] = True

    daylight: Annotated[
        bool,
        Option(
            "Daylight",
            "Play a night scenario by day, with the base game alone.",
            VARIANTS,
            rule="steel.table.light",
        ),
    ] = False
    friendly_fire_repeats: Annotated[
        bool,
        Option(
            "Certain friendly fire",
            "Roll until a 1 comes up. Off, each unit rolls once.",
            VARIANTS,
            rule="steel.night.friendly-fire",
        ),
    ] = True
    lasting_spots: Annotated[
        bool,
        Option(
            "Lasting spots",
            "A spotted unit stays spotted until it moves.",
            VARIANTS,
            rule="steel.night.spotting-lapses",
        ),
    ] = False
    open_table: Annotated[
        bool,
        Option(
            "Open table",
            "Both sides see every unit, as with real miniatures.",
            VARIANTS,
            rule="steel.secret.units",
        ),
    ] = False
    friendly_fire_always_shoots: Annotated[
        bool,
        Option(
            "Friendly fire at any range",
            "The nearest armed friend always fires. Off, the nearest friend needs a legal shot.",
            VARIANTS,
            rule="steel.night.friendly-fire-shot",
            in_older_games=False,
        ),
    ] = True

    night_rally_on: NightRallyOn = 6
    night_open_cm: NightOpenCm = 10
    night_cover_cm: NightCoverCm = 5
    moon_open_cm: MoonOpenCm = 20
    moon_cover_cm: MoonCoverCm = 10
    night_fire_cm: NightFireCm = 20
    night_artillery_cm: Annotated[
        int,
        house_rule(
            "Night shelling from a friend, cm", "steel.night.artillery", 5, 60, "The farthest impact point."
        ),
    ] = 20
    night_bogs_on: NightBogsOn = 3
    skilled_die: SkilledDie = 6
    friendly_fire_cards: Annotated[
        int, house_rule("Friendly fire cards for each player", "steel.night.events", 0, 6)
    ] = 2
    turn_end_cards: Annotated[int, house_rule("Cards that end the turn", "steel.night.events", 0, 6)] = 2
    day_rally_on: DayRallyOn = 4
    day_open_cm: DayOpenCm = 40
    day_cover_cm: DayCoverCm = 15
    long_penalty: LongPenalty = 1
    foot_test_die: FootTestDie = 4
