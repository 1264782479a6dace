"""Joins the parts of Death in the Dark Continent for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, SearchHints, StandingOrder
from fogline.engine.values import Setting
from fogline.games.continent import scene
from fogline.games.continent.names import SIDES
from fogline.games.continent.observation import observe
from fogline.games.continent.phases import sequence
from fogline.games.continent.scenario import SEATS, ContinentScenario
from fogline.games.continent.scene.calculations import CALCULATIONS
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics import choose
from fogline.games.continent.tactics.value import value

SWITCHES = {
    "Set-up": {
        "fixed-deployment": ("Fixed deployment", "Units start where the scenario says, except ambushes."),
        "open-ambush": ("Open ambushes", "Both players see where hidden units are."),
        "fixed-initiative": ("Fixed initiative", "Whoever goes first on turn 1 goes first on every turn."),
    },
    "Other readings of the sheet": {
        "light-guns-not-field": ("Light guns are not field guns", "Only medium cannon count as field guns."),
        "pygmy-cover-stacks": ("Pygmies' cover stacks", "Pygmies in cover count both the −2 and the −1."),
        "halt-may-withdraw": (
            "Halted units may withdraw",
            "They may move, but no nearer to the enemies that halted them, nor to within 6 in of another.",
        ),
        "ambush-test-once": ("One ambush test a game", "Each unit tests morale for an ambush at most once."),
        "immediate-fall-back": (
            "Immediate fall-backs",
            "Beaten units fall back at once, and move next turn.",
        ),
    },
}

GAME = Game(
    id="continent",
    title="Death in the Dark Continent",
    designer="Chris Peers",
    blurb="Africa, 1870 to 1900. Miniatures on an open table: volleys, charges, ambushes and failing nerve.",
    rank=3,
    seats=SEATS,
    side_titles=SIDES,
    folder=Path(__file__).parent,
    scenarios=("the-square", "forest-path", "walled-town", "tembe-raid"),
    scenario_type=ContinentScenario,
    options=tuple(
        Setting(name, False, label, meaning, group=group)
        for group, switches in SWITCHES.items()
        for name, (label, meaning) in switches.items()
    ),
    calculations=CALCULATIONS,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Continent,
    steps=sequence.STEPS,
    tactics=choose.choose,
    value=value,
    search_hints=(
        SearchHints(caution=2.5, tactics=choose.choose_cautiously),
        SearchHints(caution=2.5, tactics=choose.choose_daringly),
    ),
    observe=observe,
    scene=scene.draw,
    introduction=(
        "Two small forces meet on an open table. Destroy half of the enemy's units to win outright. "
        "Otherwise, points for losses and objectives decide after the last turn.",
        "The sides take turns to move one unit each. Drag a unit towards where you want it: dice then say "
        "how far it gets. Drag it onto an enemy to charge. Then all shoot at once, and fights are rolled.",
        "Disorder decides battles. Each marker spoils a unit's shooting and fighting, three stop it "
        "advancing, and five destroy it. Only a 6 at the start of a turn takes one away.",
        "Rifles want open ground. Spears want cover, numbers and a flank. Any bush may hide an ambush.",
    ),
    standing_orders=(
        StandingOrder("shoot", "Choose my targets for me", choose.shoot_for_me),
        StandingOrder("move", "Move my units for me", choose.move_for_me),
        StandingOrder("rally", "Give out my Chief's rally dice for me", choose.rally_for_me),
        StandingOrder(
            "no-target",
            "Skip shooting when I have no target",
            choose.pass_with_no_target,
            warning="A quick answer may tell your opponent that your ambushes have nobody in range.",
            against_bots=True,
        ),
    ),
)
