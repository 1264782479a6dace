"""Joins the parts of Down in Flames for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, SearchHints, StandingOrder
from fogline.engine.values import Setting
from fogline.games.flames import scene
from fogline.games.flames.names import ROCKET_CARRIERS, SEATS, SIDES
from fogline.games.flames.observation import observe
from fogline.games.flames.phases import sequence
from fogline.games.flames.scenario import FlamesScenario
from fogline.games.flames.scene.calculations import CALCULATIONS
from fogline.games.flames.setup import Setup
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics import orders
from fogline.games.flames.tactics.choose import choose
from fogline.games.flames.tactics.value import value

MODULES = "Optional rules"
OPTIONS = (
    Setting(
        "wingman-gunners",
        True,
        "Wingman gunners",
        "Rule 9.3: a wingman with a gunner may fire once at each attacker.",
        group=MODULES,
    ),
    Setting("rockets", True, "Rockets", "Rule 18.8: three more cards in one strafing run.", group=MODULES),
    Setting(
        "critical-hits",
        True,
        "Critical hits",
        "Rule 36: a hit for 2 or more may start a fire, or worse.",
        group=MODULES,
    ),
    Setting(
        "fire-last-chance",
        False,
        "A last chance against fire",
        "An aircraft that burns at very low gets one test before it crashes.",
        group="Variants",
    ),
    Setting(
        "rocket-carrier",
        "il-2",
        "Rocket carrier",
        "The type that carries the rockets in Rocket Strike.",
        choices=ROCKET_CARRIERS,
        group="Variants",
    ),
)

STANDING_ORDERS = (
    StandingOrder(
        "pass-when-forced",
        "Pass for me when I have no card to play",
        orders.pass_when_forced,
        warning="An instant pass can tell your opponent that you had no answer.",
        against_bots=True,
    ),
    StandingOrder("mini-hands", "Play my wingmen's and bombers' cards for me", orders.play_mini_hands),
    StandingOrder("answer", "Answer every attack for me", orders.answer_for_me),
    StandingOrder("fire-rockets", "Always fire rockets when strafing", orders.fire_rockets),
)

GAME = Game(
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
    options=OPTIONS,
    option_sets={"Base game": {"wingman-gunners": False, "rockets": False, "critical-hits": False}},
    calculations=CALCULATIONS,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Flames,
    steps=sequence.STEPS,
    tactics=choose,
    value=value,
    search_hints=(SearchHints(foresight=5), SearchHints(foresight=5)),
    observe=observe,
    scene=scene.draw,
    standing_orders=STANDING_ORDERS,
    introduction=(
        "Aircraft fly in pairs: a leader with a hidden hand of cards, and a wingman who draws a few fresh "
        "cards whenever it fights. Only aircraft at the same altitude can attack each other.",
        "Red cards attack, blue cards answer, and white cards do either. An answer can be answered in turn, "
        "and the first card works only if its player has the last word.",
        "Maneuvering puts you on an enemy's tail, which gives you bursts. Gun cards spend them: In My "
        "Sights 2:2 costs 2 bursts and does 2 damage. A hit for 2 or more may be critical.",
        "Your hand refills slowly, so keep some answers. You score for enemy aircraft crippled or shot "
        "down, and for your mission if you have one. The higher score wins.",
    ),
)
