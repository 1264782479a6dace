"""Joins the parts of Storm of Steel for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, Lookahead, Openings, SearchHints, StandingOrder
from fogline.engine.network import LearnedValue
from fogline.games.steel import scene
from fogline.games.steel.battles.tables import QUICK_BATTLES
from fogline.games.steel.companion.deeds import COMPANION
from fogline.games.steel.observation import observe
from fogline.games.steel.options import Options
from fogline.games.steel.phases import sequence
from fogline.games.steel.scenario import SteelScenario
from fogline.games.steel.scene.calculations import CALCULATIONS
from fogline.games.steel.scene.handles import WORKSHOP
from fogline.games.steel.scene.plan import draw_plan
from fogline.games.steel.setup import Setup
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics import choose, lookahead
from fogline.games.steel.tactics.features import features

LOOKAHEAD = Lookahead(lookahead.candidates, lookahead.is_under_way, lookahead.is_pass, margin=0.004)
HINTS = SearchHints(foresight=1, caution=2.5, tactics=choose.choose_carefully, lookahead=LOOKAHEAD)

GAME: Game[Steel] = Game(
    id="steel",
    title="Storm of Steel: Night Fighting",
    designer="Michael Peters",
    blurb="1930-50. Platoons grope through the dark, and the first to fire gives itself away.",
    rank=5,
    seats=("first", "second"),
    side_titles=("First Player", "Second Player"),
    folder=Path(__file__).parent,
    scenarios=("airfield-ridge", "noon-village", "owl-eyes", "moonlit-hill", "three-bridges"),
    scenario_type=SteelScenario,
    options=Options,
    option_sets={"By daylight": {"daylight": True}, "Real miniatures": {"open-table": True}},
    calculations=CALCULATIONS,
    companion=COMPANION,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Steel,
    steps=sequence.STEPS,
    tactics=choose.choose,
    value=LearnedValue(features, Path(__file__).parent / "tactics" / "value.json"),
    openings=Openings(choose.secret_choice),
    search_hints=(HINTS, HINTS),
    observe=observe,
    scene_for_screen=scene.draw,
    plan=draw_plan,
    workshop=WORKSHOP,
    quick_battles=QUICK_BATTLES,
    introduction=(
        "Each turn, eleven shuffled cards say who moves, fires, assaults, rallies or calls the guns. "
        "Those still to come lie under the table, so you can tell when it is safe to close in.",
        "You see only the enemies that your units have spotted. In the dark that means within 10 cm, "
        "or 5 cm in cover. A unit that fires gives itself away until it moves.",
        "A shot may pin or kill, and at night a pinned unit rallies only on a 6, and never once its "
        "army has lost a third of its points. An assault, from 5 cm, is die against die: the loser is "
        "eliminated, and at night a tie takes both.",
        "Eliminate two thirds of the enemy's points to win at once. Otherwise, after the last turn, "
        "the side with more points for objectives and kills wins.",
    ),
    standing_orders=(
        StandingOrder(
            "pass-idle-cards",
            "Skip my idle cards",
            choose.pass_if_idle,
            warning="A quick answer may tell your opponent that you had nothing to do.",
            against_bots=True,
            explain=choose.why_idle,
        ),
        StandingOrder("fire-at-will", "Take my shots for me", choose.fire_at_will),
        StandingOrder("assault-at-will", "Make my assaults for me", choose.assault_at_will),
        StandingOrder("hold-position", "All my units stay where they are", choose.hold_position),
    ),
)
