"""Joins the parts of Duel in the Dark for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game
from fogline.engine.values import Setting
from fogline.games.duel import night, scene
from fogline.games.duel.observation import observe
from fogline.games.duel.scenario import DuelScenario
from fogline.games.duel.scene.questions import QUESTIONS
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.choose import choose
from fogline.games.duel.tactics.value import value

OPTIONS = (
    Setting("nights", 1, "Nights", "Points add up from night to night.", low=1, high=10, group="Length"),
    Setting("swap-sides", False, "Swap sides", "Two nights in one weather, changing sides.", group="Length"),
    Setting(
        "advanced-resources",
        False,
        "Advanced ground markers",
        "Adds balloons, bunkers, fire departments, fuel trucks and smoke.",
        group="Advanced rules",
    ),
    Setting(
        "squadron-value",
        2,
        "Value of a squadron",
        "Our own handicap: what each intercepting squadron scores.",
        low=1,
        high=3,
        group="Handicap",
    ),
)

GAME = Game(
    id="duel",
    title="Duel in the Dark",
    designer="Friedemann de Pedro",
    blurb="1943. Plot a bomber's secret route, or guess it and send up the night fighters. All bluff.",
    rank=1,
    seats=("british", "german"),
    side_titles=("British", "German"),
    folder=Path(__file__).parent,
    scenarios=("first-night", "return-match"),
    scenario_type=DuelScenario,
    options=OPTIONS,
    questions=QUESTIONS,
    prepare=Setup,
    begin=night.begin,
    state_type=Duel,
    steps=night.STEPS,
    tactics=choose,
    value=value,
    observe=observe,
    scene=scene.draw,
    introduction=(
        "The British plot one bomber's route in secret: to a German city and home again, within 14 hexes. "
        "They score for the city when the bomber reaches it.",
        "The German spreads flak, searchlights and radar over the map, and flies four fighter squadrons. "
        "He scores whenever the bomber enters a hex where they are waiting, so he must guess its next hex.",
        "Each turn the British fly their fast Mosquito, which hunts squadrons, marks the target and bluffs. "
        "Then the squadrons move, burning fuel. Then the bomber flies its next hex.",
        "Nothing is shot down, and there are no dice. When everyone has landed, the higher score wins.",
    ),
)
