"""The options: where the rulebook differs from the sheet, other readings, a handicap, and house rules."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option, house_rule
from fogline.games.bulge import names

RULEBOOK: Final = "The published rulebook"
READINGS: Final = "Other readings"

HitOn = Annotated[
    int,
    house_rule(
        "Highest face that hits",
        "bulge.combat.hit",
        3,
        9,
        "For all fire. Hits are rolled again on a strip with more boxes than this.",
    ),
]
HitsToDestroy = Annotated[
    int, house_rule("Hits that destroy a unit", "bulge.combat.effect", 1, 3, "Fewer drive it back one hex.")
]
InfantryDice = Annotated[
    int, house_rule("Dice for infantry", "bulge.combat.power", 1, 2, "In attacks and in return fire.")
]
TankDice = Annotated[
    int, house_rule("Dice for a tank", "bulge.combat.power", 1, 4, "In attacks and in return fire.")
]
ArtilleryDice = Annotated[
    int, house_rule("Dice for artillery", "bulge.combat.power", 1, 4, "In attacks and in return fire.")
]
FighterDice = Annotated[
    int, house_rule("Dice in a fighter's strike", "bulge.air.strike", 1, 3, "A dogfight is not changed.")
]
BomberDice = Annotated[
    int, house_rule("Dice in a bomber's strike", "bulge.air.strike", 1, 6, "A dogfight is not changed.")
]
FlakDice = Annotated[
    int, house_rule("Anti-aircraft dice", "bulge.air.flak", 1, 3, "For each type of piece in the hex.")
]
ClearFromTurn = Annotated[
    int,
    house_rule(
        "First turn of clear skies",
        "bulge.air.weather",
        1,
        names.MOST_TURNS + 1,
        "If that is after the last turn, nothing ever flies.",
    ),
]
SurpriseTurns = Annotated[
    int,
    house_rule(
        "Turns of surprise", "bulge.ground.surprise", 0, 3, "From turn 1, only the Axis fires on the ground."
    ),
]


@dataclass(frozen=True)
class Options:
    no_return_fire: Annotated[
        bool,
        Option(
            "No return fire",
            "Defenders fire only in attacks of their own.",
            RULEBOOK,
            rule="bulge.ground.round",
        ),
    ] = False
    zoc_exit_stop: Annotated[
        bool,
        Option(
            "Slow to break contact",
            "A tank or truck that starts next to the enemy moves one hex.",
            RULEBOOK,
            rule="bulge.move.leave-zoc",
        ),
    ] = False
    town_stop: Annotated[
        bool,
        Option(
            "Enemy towns stop moves",
            "A piece stops on entering a town that the enemy controls.",
            RULEBOOK,
            rule="bulge.move.leave-zoc",
        ),
    ] = False
    strict_retreat: Annotated[
        bool,
        Option(
            "Strict retreats",
            "A unit with no room to retreat to is destroyed.",
            RULEBOOK,
            rule="bulge.retreat.overstack",
        ),
    ] = False
    loose_stacking: Annotated[
        bool,
        Option(
            "Loose stacking",
            "A move may overstack a hex. Upkeep repairs it.",
            RULEBOOK,
            rule="bulge.move.stack",
        ),
    ] = False
    supply_behind_line: Annotated[
        bool,
        Option(
            "Supply from behind the line",
            "A neighbouring token pays only from a hex you control.",
            RULEBOOK,
            rule="bulge.supply.source",
        ),
    ] = False
    box_per_token: Annotated[
        bool,
        Option(
            "A box for each token", "Supply tokens do not share a box.", READINGS, rule="bulge.combat.boxes"
        ),
    ] = False
    one_truck_box: Annotated[
        bool,
        Option(
            "One box for all trucks", "Trucks share a box, as tokens do.", READINGS, rule="bulge.combat.boxes"
        ),
    ] = False
    victory_target: Annotated[
        int,
        Option(
            "Victory points needed",
            "What the Axis must hold.",
            "Handicap",
            low=1,
            high=59,
            rule="bulge.game.victory",
        ),
    ] = names.VICTORY_TARGET
    no_attack_after_retreat: Annotated[
        bool,
        Option(
            "No attack after a retreat",
            "A unit that has retreated cannot attack for the rest of the turn.",
            READINGS,
            rule="bulge.retreat.after",
            in_older_games=True,
        ),
    ] = False
    hit_on: HitOn = names.HIT_ON
    hits_to_destroy: HitsToDestroy = names.HITS_TO_DESTROY
    infantry_dice: InfantryDice = names.INFANTRY_DICE
    tank_dice: TankDice = names.TANK_DICE
    artillery_dice: ArtilleryDice = names.ARTILLERY_DICE
    fighter_dice: FighterDice = names.FIGHTER_DICE
    bomber_dice: BomberDice = names.BOMBER_DICE
    flak_dice: FlakDice = names.FLAK_DICE
    clear_from_turn: ClearFromTurn = names.CLEAR_FROM_TURN
    surprise_turns: SurpriseTurns = names.SURPRISE_TURNS
    stack_limit: Annotated[
        int,
        house_rule(
            "Units in a hex", "bulge.stack.limit", 6, 15, "The limit on each kind of unit is not changed."
        ),
    ] = names.STACK_LIMIT
    truck_capacity: Annotated[
        int,
        house_rule(
            "Pieces on a truck", "bulge.truck.capacity", 3, 9, "Infantry, artillery and tokens in all."
        ),
    ] = names.TRUCK_CAPACITY
    axis_extra_tokens: Annotated[
        int,
        house_rule(
            "Extra Axis tokens a turn",
            "bulge.reinforce.income",
            -6,
            6,
            "Added to the scenario's income. Below 0 it takes some away.",
        ),
    ] = 0
    allied_extra_tokens: Annotated[
        int,
        house_rule(
            "Extra Allied tokens a turn",
            "bulge.reinforce.income",
            -6,
            6,
            "Added to the scenario's income. Below 0 it takes some away.",
        ),
    ] = 0
