"""The scripted bot's plainest duties."""

from fogline.engine.dice import Dice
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


def deployed(**changes):
    """Units with no poses, on a table where the sides face each other across its width."""
    units = [
        "soldiers 4 breech-loader chief=ordinary",
        "soldiers 4 breech-loader",
        "warriors 4 spear",
        "baggage",
    ]
    forces = {
        "defender": {
            "title": "West",
            "home": "south",
            "zone": {"rectangle": [0, 0, 500, 1200]},
            "units": units,
        },
        "attacker": {
            "title": "East",
            "home": "north",
            "zone": {"rectangle": [1400, 0, 1800, 1200]},
            "units": units,
        },
    }
    data = {
        "format": 1,
        "game": "continent",
        "name": "across",
        "title": "Across",
        "width": 1800,
        "height": 1200,
    }
    terms = GAME.terms(GAME.scenario_from(data | {"turns": 8} | forces | changes, "the test"))
    for seed in range(4):
        state = terms.start(dice := Dice(seed))
        while state.to_act == 0 and not state.turn:
            state.apply(GAME.tactics(state.seen_by(0), dice), dice)
        yield state


def test_it_deploys_facing_the_enemy_with_its_baggage_behind():
    for state in deployed():
        *fighters, baggage = state.force(0)
        assert all(45 <= unit.facing <= 135 for unit in fighters)
        assert all(baggage.x < unit.x for unit in fighters)


def test_it_deploys_on_its_objective_and_in_its_works():
    goal = {"kind": "hold", "name": "the store", "rectangle": [60, 850, 420, 1150], "score": 60}
    trench = {"kind": "trench", "rectangle": [150, 60, 480, 480]}
    for state in deployed(objectives=[goal], terrain=[trench]):
        assert state.scores() == (60, 0)
        assert any(unit.is_in(state.setup.ground.works[0].area) for unit in state.force(0)[:2])
