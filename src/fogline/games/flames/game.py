"""Joins the parts of Down in Flames for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, Openings, SearchHints, StandingOrder
from fogline.engine.network import LearnedValue
from fogline.games.flames import scene
from fogline.games.flames.companion.deeds import COMPANION
from fogline.games.flames.names import SEATS, SIDES
from fogline.games.flames.observation import observe
from fogline.games.flames.options import Options
from fogline.games.flames.phases import sequence
from fogline.games.flames.scenario import FlamesScenario
from fogline.games.flames.scene.calculations import CALCULATIONS
from fogline.games.flames.setup import Setup
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics import orders
from fogline.games.flames.tactics.choose import choose, secret_choice
from fogline.games.flames.tactics.features import features

STANDING_ORDERS = (
    StandingOrder(
        "pass-when-forced",
        "Pass when I cannot play",
        orders.pass_when_forced,
        warning="An instant pass can tell your opponent that you had no answer.",
        against_bots=True,
        explain=orders.why_passed,
    ),
    StandingOrder("mini-hands", "Play my wingmen's and bombers' cards for me", orders.play_mini_hands),
    StandingOrder("answer", "Answer every attack for me", orders.answer_for_me),
    StandingOrder(
        "fire-rockets",
        "Always fire rockets when strafing",
        orders.fire_rockets,
        applies=lambda setup: any(store == "rockets" for picks in setup.loadouts for _, store in picks),
    ),
)

GAME: Game[Flames] = Game(
    id="flames",
    title="Down in Flames",
    designer="Dan Verssen, with optional rules by Scott Johnson",
    blurb="Air combat with a hand of cards. Get on his tail, fire, and hope that he has no answer.",
    rank=4,
    seats=SEATS,
    side_titles=SIDES,
    folder=Path(__file__).parent,
    scenarios=("rocket-strike", "dogfight", "bomber-escort", "transport-intercept"),
    scenario_type=FlamesScenario,
    options=Options,
    option_sets={"Base game": {"wingman-gunners": False, "rockets": False, "critical-hits": False}},
    calculations=CALCULATIONS,
    companion=COMPANION,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Flames,
    steps=sequence.STEPS,
    tactics=choose,
    value=LearnedValue(features, Path(__file__).parent / "tactics" / "value.json"),
    openings=Openings(secret_choice, periods=4),
    search_hints=(SearchHints(foresight=3, farthest=8),) * 2,
    observe=observe,
    scene_for_screen=scene.draw,
    plan=scene.plan,
    standing_orders=STANDING_ORDERS,
    introduction=(
        "Aircraft fly in pairs: a leader with a hidden hand of cards, and a wingman who draws a few fresh "
        "cards whenever it fights. Only aircraft at the same altitude can attack each other.",
        "Red cards attack, blue cards answer, and white cards do either. An answer can be answered in turn, "
        "and the first card works only if its player has the last word.",
        "Maneuvering puts you on an enemy's tail, which gives you bursts. Gun cards spend them: In My "
        "Sights 2:2 costs 2 bursts and does 2 damage. A hard hit may be critical.",
        "Your hand refills slowly, so keep some answers. You score for enemy aircraft crippled or shot "
        "down, and for your mission if you have one. The higher score wins.",
    ),
)
