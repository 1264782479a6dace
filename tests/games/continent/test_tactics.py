"""The scripted bot's plainest duties."""

from fogline.engine.dice import Dice
from tests.games.continent.fixed_plans import do_nothing, score
from tests.games.continent.tables import GAME, Battle


def choice(battle):
    view = battle.match.view(battle.match.to_act)
    return view.move(GAME.tactics(view.state, Dice(1))).code


def test_warriors_charge_the_wavering_unit_and_not_the_machine_gun():
    enemies = ["gun maxim @750,600,180", "skirmishers 2 none @1050,600,180"]
    battle = Battle("warriors 4 spear @900,400,0", enemies, markers={"a2": 2})
    assert choice(battle.play("roll d1 good", dice=[6, 6])) == "charge d1 a2"


def test_rifles_shoot_at_those_about_to_charge():
    enemies = ["warriors 4 spear @1100,780,180", "warriors 4 spear @800,480,180"]
    assert choice(Battle("soldiers 4 breech-loader @900,300,0", enemies).to_shooting()) == "aim d1 a2"


def test_it_takes_an_objective_on_the_last_turn():
    goal = {"kind": "hold", "name": "it", "rectangle": [700, 480, 1100, 600], "score": 40}
    battle = Battle("soldiers 4 musket @900,400,0", [], objectives=[goal], turns=1)
    battle.play("roll d1 good", dice=[4])
    assert battle.play(choice(battle)).state.scores() == (40, 0)


def test_it_beats_a_side_that_does_nothing():
    assert score(do_nothing, 0, games=1) == 0


def test_a_cautious_defender_deploys_its_guns_in_the_works():
    state = GAME.terms(GAME.built_in()).start(dice := Dice(1))
    while state.to_act == 0:
        seen = state.seen_by(0)
        state.apply(GAME.hints_for(seen).tactics(seen, dice), dice)
    guns = [unit for unit in state.force(0) if unit.listing.is_gun]
    assert [any(gun.is_in(patch.area) for patch in state.setup.ground.works) for gun in guns] == [True, True]
