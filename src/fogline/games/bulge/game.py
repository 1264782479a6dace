"""Joins the parts of Battle of the Bulge for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, SearchHints
from fogline.engine.network import LearnedValue
from fogline.engine.options import settings_of
from fogline.engine.values import Values
from fogline.games.bulge import scene
from fogline.games.bulge.companion.deeds import COMPANION
from fogline.games.bulge.observation import observe
from fogline.games.bulge.options import RULEBOOK, Options
from fogline.games.bulge.phases import sequence
from fogline.games.bulge.scenario import BulgeScenario
from fogline.games.bulge.scene.calculations import CALCULATIONS
from fogline.games.bulge.scene.design.handles import WORKSHOP
from fogline.games.bulge.scene.design.plan import draw_plan
from fogline.games.bulge.setup import Setup
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.choose import choose
from fogline.games.bulge.tactics.features import features
from fogline.games.bulge.tactics.orders import STANDING_ORDERS

RULEBOOK_OPTIONS = [option.name for option in settings_of(Options) if option.group == RULEBOOK]
IN_NEITHER: Values = {"no-attack-after-retreat": False}

GAME: Game[Bulge] = Game(
    id="bulge",
    title="Battle of the Bulge",
    designer="Larry Harris",
    blurb="December 1944. Break through the Ardennes before the skies clear, or hold the roads.",
    rank=2,
    has_secrets=False,
    seats=("axis", "allies"),
    side_titles=("Axis", "Allies"),
    folder=Path(__file__).parent,
    scenarios=("road-to-bastogne", "breakthrough", "campaign"),
    scenario_type=BulgeScenario,
    options=Options,
    option_sets={
        "The rule sheet": {**dict.fromkeys(RULEBOOK_OPTIONS, False), **IN_NEITHER},
        RULEBOOK: {**dict.fromkeys(RULEBOOK_OPTIONS, True), **IN_NEITHER},
    },
    calculations=CALCULATIONS,
    companion=COMPANION,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Bulge,
    steps=sequence.STEPS,
    tactics=choose,
    value=LearnedValue(features, Path(__file__).parent / "tactics" / "value.json"),
    search_hints=(SearchHints(foresight=5), SearchHints(foresight=5)),
    observe=observe,
    scene_for_screen=scene.draw,
    plan=draw_plan,
    workshop=WORKSHOP,
    introduction=(
        "The Axis attacks from the east, and wins as soon as it ends a turn holding towns worth enough "
        "victory points. If time runs out first, the Allies win.",
        "Each turn you fight first and move afterwards. Every attack, and every hex that moves, costs a "
        "supply token lying in that hex or next to it. Trucks bring more.",
        "The dice have twelve sides, and 1 to 6 hits. Infantry rolls one, a tank two and artillery three. "
        "One hit drives a unit back and two destroy it, and the defenders fire back.",
        "Infantry and artillery walk one hex. Tanks and trucks race along the roads until they come next "
        "to the enemy. From turn 5 the sky clears, and it belongs to the Allies.",
    ),
    standing_orders=STANDING_ORDERS,
)
