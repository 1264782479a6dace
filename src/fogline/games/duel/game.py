"""Joins the parts of Duel in the Dark for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, Openings, SearchHints
from fogline.engine.network import LearnedValue
from fogline.engine.options import settings_of
from fogline.games.duel import scene
from fogline.games.duel.companion.deeds import COMPANION
from fogline.games.duel.observation import observe
from fogline.games.duel.options import ADVANCED, Options
from fogline.games.duel.phases.sequence import STEPS, begin
from fogline.games.duel.scenario import DuelScenario
from fogline.games.duel.scene.calculations import CALCULATIONS
from fogline.games.duel.scene.handles import WORKSHOP
from fogline.games.duel.scene.plan import draw_plan
from fogline.games.duel.secrets import DuelWithSecrets
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.choose import choose, secret_choice
from fogline.games.duel.tactics.features import features
from fogline.games.duel.tactics.orders import STANDING_ORDERS
from fogline.games.duel.tactics.suspicion import suspect

GAME: Game[Duel] = Game(
    id="duel",
    title="Duel in the Dark",
    designer="Friedemann de Pedro",
    blurb="1943. Plot a bomber's secret route, or guess it and send up the night fighters. All bluff.",
    rank=1,
    seats=("british", "german"),
    side_titles=("British", "German"),
    folder=Path(__file__).parent,
    scenarios=("first-night", "return-match", "battle-of-berlin", "steinbock"),
    scenario_type=DuelScenario,
    options=Options,
    option_sets={
        "Every advanced rule": {
            option.name: True for option in settings_of(Options) if option.group == ADVANCED
        }
    },
    standing_orders=STANDING_ORDERS,
    calculations=CALCULATIONS,
    companion=COMPANION,
    prepare=Setup,
    begin=begin,
    state_type=DuelWithSecrets,
    steps=STEPS,
    tactics=choose,
    value=LearnedValue(features, Path(__file__).parent / "tactics" / "value.json"),
    openings=Openings(
        secret_choice, periods=18, fits=lambda changed, built_in: changed.rows == built_in.rows
    ),
    # With the same noise, all the squadrons would back the same guess.
    search_hints=(
        SearchHints(foresight=2, farthest=9, fresh_noise=True),
        SearchHints(foresight=2, suspect=suspect, fresh_noise=True),
    ),
    observe=observe,
    scene_for_screen=scene.draw,
    plan=draw_plan,
    workshop=WORKSHOP,
    introduction=(
        "The British plot one bomber's route in secret: to a German city and home again. They have 14 "
        "compass cards, and each moves it one hex. They score for the city when the bomber reaches it.",
        "The German spreads flak, searchlights and radar over the map, and flies four fighter squadrons. "
        "He scores whenever the bomber enters a hex where they are waiting, so he must guess its next hex.",
        "Each turn the British fly their fast Mosquito, which hunts squadrons, marks the target and bluffs. "
        "Then the squadrons move, burning fuel. Then the bomber flies its next hex.",
        "Nothing is shot down, and there are no dice. When the bomber and the squadrons have landed, the "
        "higher score wins.",
    ),
)
