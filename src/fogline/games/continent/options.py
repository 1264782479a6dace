"""The options: the set-up, other readings of the sheet, and the numbers that house rules may change."""

from dataclasses import dataclass
from typing import Annotated, Final

from fogline.engine.options import Option, house_rule
from fogline.games.continent.names import MOST_MARKERS

SET_UP: Final = "Set-up"
READINGS: Final = "Other readings of the sheet"

# The sheet's numbers
DISORDER_ON: Final = 14
BASE_LOST_ON: Final = 19
MAXIM_DICE: Final = 5
LONG_RANGE_PENALTY: Final = 3
COVER_PENALTY: Final = 2
WALL_PENALTY: Final = 4
WORKS_PENALTY: Final = 3
ROUT_ON: Final = 7
RALLY_ON: Final = 6
MORALE_ON: Final = 4
FAILURE_MARKERS: Final = 2
SHAKEN_AT: Final = 3
DESTROYED_AT: Final = 5

DisorderOn = Annotated[
    int, house_rule("Shots disorder on", "continent.shoot.result", 8, 20, "The D20, with its modifiers.")
]
BaseLostOn = Annotated[
    int,
    house_rule("Shots remove a base on", "continent.shoot.result", 12, 24, "Such a hit also gives a marker."),
]
MaximDice = Annotated[int, house_rule("D20s for a Maxim", "continent.shoot.dice", 3, 8)]
LongRangePenalty = Annotated[
    int, house_rule("Penalty for long range", "continent.shoot.long", 0, 6, "Rockets always count it.")
]
CoverPenalty = Annotated[int, house_rule("Penalty for shooting into cover", "continent.shoot.cover", 0, 5)]
WallPenalty = Annotated[
    int, house_rule("Penalty for shooting at walls", "continent.shoot.wall", 0, 6, "And at solid houses.")
]
WorksPenalty = Annotated[int, house_rule("Penalty for charging works", "continent.combat.works", 0, 5)]
RoutOn = Annotated[
    int,
    house_rule("A charge routs on", "continent.combat.rout", 6, 10, "From 6 up to this, it drives back."),
]
RallyOn = Annotated[
    int, house_rule("Rally on", "continent.rally.roll", 3, 6, "Each D6 of this or more removes a marker.")
]
MoraleOn = Annotated[
    int,
    house_rule(
        "Morale passes on", "continent.morale.roll", 3, 5, "Elite troops need 1 less, and Raw 1 more."
    ),
]
FailureMarkers = Annotated[int, house_rule("Markers for a failed morale test", "continent.morale.roll", 1, 3)]
ShakenAt = Annotated[int, house_rule("Markers that stop an advance", "continent.disorder.advance", 2, 4)]
DestroyedAt = Annotated[
    int, house_rule("Markers that destroy a unit", "continent.disorder.destroyed", 4, MOST_MARKERS)
]


@dataclass(frozen=True)
class Options:
    fixed_deployment: Annotated[
        bool,
        Option(
            "Fixed deployment",
            "Units start where the scenario says, except ambushes.",
            SET_UP,
            rule="continent.setup.deploy",
        ),
    ] = False
    open_ambush: Annotated[
        bool,
        Option(
            "Open ambushes",
            "Both players see where hidden units are.",
            SET_UP,
            rule="continent.ambush.hidden",
        ),
    ] = False
    fixed_initiative: Annotated[
        bool,
        Option(
            "Fixed initiative",
            "Whoever goes first on turn 1 goes first on every turn.",
            SET_UP,
            rule="continent.turn.initiative",
        ),
    ] = False
    light_guns_not_field: Annotated[
        bool,
        Option(
            "Light guns are not field guns",
            "Only medium cannon count as field guns.",
            READINGS,
            rule="continent.unit.weapons",
        ),
    ] = False
    pygmy_cover_stacks: Annotated[
        bool,
        Option(
            "Pygmies' cover stacks",
            "Pygmies in cover count both the penalty for cover and their own −1.",
            READINGS,
            rule="continent.shoot.shelter",
        ),
    ] = False
    halt_may_withdraw: Annotated[
        bool,
        Option(
            "Halted units may withdraw",
            "They may move, but no nearer to the enemies that halted them, nor to within 6″ of another.",
            READINGS,
            rule="continent.disorder.shaken",
        ),
    ] = False
    ambush_test_once: Annotated[
        bool,
        Option(
            "One ambush test a game",
            "Without this, a unit tests again in each turn that it is ambushed.",
            READINGS,
            rule="continent.morale.ambush",
        ),
    ] = True
    immediate_fall_back: Annotated[
        bool,
        Option(
            "Immediate fall-backs",
            "Beaten units fall back at once, and move next turn.",
            READINGS,
            rule="continent.retire.when",
        ),
    ] = False
    one_way_sight: Annotated[
        bool,
        Option(
            "Sight may be one-way",
            "A unit looks only from its own centre, so it may be seen by an enemy that it cannot see.",
            READINGS,
            rule="continent.sight.line",
            in_older_games=True,
        ),
    ] = False
    inside_works_only: Annotated[
        bool,
        Option(
            "Works shelter only those inside",
            "A unit that lines a wall or boma gains nothing unless it stands in its area.",
            READINGS,
            rule="continent.terrain.behind",
            in_older_games=True,
        ),
    ] = False
    guns_strip_cover: Annotated[
        bool,
        Option(
            "Guns strip cover",
            "A unit in works that a gun ignores cannot count cover against it either.",
            READINGS,
            rule="continent.shoot.shelter",
            in_older_games=True,
        ),
    ] = False
    disorder_on: DisorderOn = DISORDER_ON
    base_lost_on: BaseLostOn = BASE_LOST_ON
    maxim_dice: MaximDice = MAXIM_DICE
    long_range_penalty: LongRangePenalty = LONG_RANGE_PENALTY
    cover_penalty: CoverPenalty = COVER_PENALTY
    wall_penalty: WallPenalty = WALL_PENALTY
    works_penalty: WorksPenalty = WORKS_PENALTY
    rout_on: RoutOn = ROUT_ON
    rally_on: RallyOn = RALLY_ON
    morale_on: MoraleOn = MORALE_ON
    failure_markers: FailureMarkers = FAILURE_MARKERS
    shaken_at: ShakenAt = SHAKEN_AT
    destroyed_at: DestroyedAt = DESTROYED_AT


BY_THE_SHEET: Final = Options()
