"""Joins the parts of Death in the Dark Continent for the rest of fogline."""

from pathlib import Path

from fogline.engine.game import Game, Lookahead, Openings, SearchHints, StandingOrder
from fogline.engine.network import LearnedValue
from fogline.games.continent import scene
from fogline.games.continent.battles.staging import QUICK_BATTLES
from fogline.games.continent.companion.deeds import COMPANION
from fogline.games.continent.names import SEATS, SIDES
from fogline.games.continent.observation import observe
from fogline.games.continent.options import Options
from fogline.games.continent.phases import sequence
from fogline.games.continent.scenario import ContinentScenario
from fogline.games.continent.scene.calculations import CALCULATIONS
from fogline.games.continent.scene.handles import WORKSHOP
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics import choose, lookahead
from fogline.games.continent.tactics.features import features

LOOKAHEAD = Lookahead(lookahead.candidates, lookahead.is_under_way, margin=0.004)

GAME: Game[Continent] = Game(
    id="continent",
    title="Death in the Dark Continent",
    designer="Chris Peers",
    blurb="Africa, 1870 to 1900. Miniatures on an open table: volleys, charges, ambushes and failing nerve.",
    rank=3,
    seats=SEATS,
    side_titles=SIDES,
    folder=Path(__file__).parent,
    scenarios=("the-square", "forest-path", "walled-town", "tembe-raid", "pitched-battle", "isandlwana"),
    scenario_type=ContinentScenario,
    options=Options,
    calculations=CALCULATIONS,
    companion=COMPANION,
    prepare=Setup,
    begin=sequence.begin,
    state_type=Continent,
    steps=sequence.STEPS,
    tactics=choose.choose,
    value=LearnedValue(features, Path(__file__).parent / "tactics" / "value.json"),
    openings=Openings(choose.secret_choice),
    search_hints=(
        SearchHints(foresight=1, caution=2.5, lookahead=LOOKAHEAD),
        SearchHints(foresight=1, caution=2.5, tactics=choose.choose_daringly, lookahead=LOOKAHEAD),
    ),
    observe=observe,
    scene_for_screen=scene.draw,
    plan=scene.plan,
    workshop=WORKSHOP,
    quick_battles=QUICK_BATTLES,
    introduction=(
        "Two forces meet on an open table. Destroy half of the enemy's fighting units to win outright. "
        "Otherwise it takes a lead of 10 points, for losses and objectives, after the last turn.",
        "The sides take turns to move one unit each. Drag a unit towards where you want it: dice then say "
        "how far it gets. Drag it onto an enemy to charge. Then all shoot at once, and fights are rolled.",
        "Disorder decides battles. Each marker spoils a unit's shooting and fighting, three stop it "
        "advancing, and five destroy it. Only a rally roll of 6, as a turn begins, takes one away.",
        "Rifles want open ground. Spears want cover, numbers and a flank. Any bush may hide an ambush.",
    ),
    standing_orders=(
        StandingOrder("shoot", "Choose my targets for me", choose.shoot_for_me),
        StandingOrder("move", "Move my units for me", choose.move_for_me),
        StandingOrder(
            "rally",
            "Give out my Chief's rally dice for me",
            choose.rally_for_me,
            applies=lambda setup: any(unit.listing.chief != "none" for unit in setup.army),
        ),
        StandingOrder(
            "no-target",
            "Skip shooting when I have no target",
            choose.pass_with_no_target,
            applies=lambda setup: any(unit.listing.ambush for unit in setup.army),
            warning="A quick answer may tell your opponent that your ambushes have nobody in range.",
            against_bots=True,
            explain=lambda _: "No shooting for you: none of your units had a target.",
        ),
    ),
)
