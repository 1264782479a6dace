"""The optional rules, the variants and the house rules."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option, house_rule
from fogline.games.flames.names import RocketCarrier

MODULES: Final = "Optional rules"
VARIANTS: Final = "Variants"

# The house rules that procedures take as inputs.
GunnerBursts = Annotated[
    int,
    house_rule(
        "Bursts of a wingman's gunner", "flames.gunner.one-card", 1, 3, "The most that his one card may cost."
    ),
]
RocketCards = Annotated[
    int,
    house_rule("Cards for rockets", "flames.rockets.strafe", 1, 6, "What rockets add to one strafing run."),
]
CriticalDamage = Annotated[
    int,
    house_rule(
        "Damage that may be critical",
        "flames.critical.trigger",
        1,
        4,
        "The least damage from one attack that brings a check for critical hits.",
    ),
]
DirectCriticals = Annotated[
    int,
    house_rule(
        "Critical hits for a direct", "flames.critical.count", 0, 2, "With 0, only a vital is critical."
    ),
]
CargoHit = Annotated[
    int,
    house_rule(
        "Cargo lost to a critical hit", "flames.critical.cargo", 1, 4, "An ordnance hit destroys as much."
    ),
]


@dataclass(frozen=True)
class Options:
    wingman_gunners: Annotated[
        bool,
        Option(
            "Wingman gunners",
            "Rule 9.3: a wingman with a gunner may fire once at each attacker.",
            MODULES,
            rule="flames.gunner.attack",
        ),
    ] = True
    rockets: Annotated[
        bool,
        Option(
            "Rockets", "Rule 18.8: more cards in one strafing run.", MODULES, rule="flames.rockets.strafe"
        ),
    ] = True
    critical_hits: Annotated[
        bool,
        Option(
            "Critical hits",
            "Rule 36: a hard hit may start a fire, or worse.",
            MODULES,
            rule="flames.critical.trigger",
        ),
    ] = True
    fire_last_chance: Annotated[
        bool,
        Option(
            "A last chance against fire",
            "An aircraft that burns at very low gets one test before it crashes.",
            VARIANTS,
            rule="flames.fire.ground",
        ),
    ] = False
    rocket_carrier: Annotated[
        RocketCarrier,
        Option(
            "Rocket carrier",
            "The type that carries the rockets in Rocket Strike.",
            VARIANTS,
            rule="flames.rockets.carriers",
        ),
    ] = "il-2"
    first_turn_wingman: Annotated[
        bool,
        Option(
            "A wingman attacks in the first turn",
            "The game's first turn has its wingman step, as before 8th Air Force took it away.",
            VARIANTS,
            rule="flames.turn.first",
            in_older_games=True,
        ),
    ] = False
    one_formation: Annotated[
        bool,
        Option(
            "One large formation",
            "All bombers and transports cover each other, instead of flying in pairs and threes.",
            VARIANTS,
            rule="flames.formation.groups",
            in_older_games=True,
        ),
    ] = False
    gunner_bursts: GunnerBursts = 1
    rocket_cards: RocketCards = 3
    critical_damage: CriticalDamage = 2
    direct_criticals: DirectCriticals = 1
    cargo_hit: CargoHit = 2
    advantaged_bursts: Annotated[
        int,
        house_rule("Bursts for being advantaged", "flames.position.scale", 0, 2, "Added to a leader's own."),
    ] = 1
    tailing_bursts: Annotated[
        int, house_rule("Bursts for tailing", "flames.position.scale", 2, 5, "Added to a leader's own.")
    ] = 3
    load_penalty: Annotated[
        int,
        house_rule(
            "Cards that a load costs",
            "flames.store.loaded",
            0,
            2,
            "Taken from a loaded leader's draw, and from a loaded wingman's attack.",
        ),
    ] = 1
    disengage_from: Annotated[
        int,
        house_rule(
            "First round to disengage",
            "flames.leave.voluntary",
            1,
            6,
            "Until then no aircraft leaves by choice.",
        ),
    ] = 2
    fuel_rounds: Annotated[
        int,
        house_rule(
            "Rounds of fuel without tanks",
            "flames.leave.fuel",
            1,
            6,
            "Under a fuel limit, an aircraft goes home so many rounds after it drops its tanks.",
        ),
    ] = 3
    kill_points: Annotated[
        int,
        house_rule(
            "Points for a fighter shot down", "flames.score.fighters", 4, 10, "Or for a light bomber."
        ),
    ] = 5
    cripple_points: Annotated[
        int,
        house_rule(
            "Points for a fighter crippled",
            "flames.score.fighters",
            0,
            4,
            "Or for a light bomber. One that disengages is worth the same.",
        ),
    ] = 2
    heavy_bomber_points: Annotated[
        int,
        house_rule(
            "Points for a heavy bomber shot down", "flames.score.others", 5, 20, "A crippled one stays at 4."
        ),
    ] = 10
    cargo_points: Annotated[
        int,
        house_rule("Points for cargo", "flames.score.mission", 1, 4, "For each point of it that arrives."),
    ] = 2
