"""Large forces: several Chiefs and baggage units, and generated battles."""

import pytest

from fogline.engine.dice import Dice
from fogline.engine.scenarios.battles import ForcePick
from fogline.games.continent.pieces import Status
from fogline.lab.quick_battle import generate
from tests.games.continent.tables import GAME, Battle, scenario_data

MAKER = GAME.quick_battles


def test_sixteen_bases_shoot_in_one_rank():
    """continent.unit.club"""
    battle = Battle("soldiers 16 breech-loader @900,300,0", "warriors 16 spear @900,700,180")
    battle.play("roll d1 good; move d1 900 315 0 16").to_shooting().play("aim d1 a1; fire")
    assert battle.events("shooting")[0].outcome["dice"] == 16


def test_twenty_four_units_without_poses_all_find_room():
    """continent.unit.club"""
    data = scenario_data([], [], width=3600, height=1800)
    data["defender"] |= {"zone": {"rectangle": [0, 0, 3600, 300]}, "units": ["muzungu none chief=both"]}
    data["defender"]["units"] += ["soldiers 4 musket"] * 23
    state = GAME.terms(GAME.scenario_from(data, "it")).start(dice := Dice(1))
    while state.to_act == 0:
        state.apply(state.legal()[0], dice)
    assert [unit.status for unit in state.force(0)] == [Status.VISIBLE] * 24


def test_each_chief_gives_his_own_rally_dice():
    """continent.chief.several, continent.rally.chief"""
    force = [
        "soldiers 2 none chief=ordinary @300,400,0",
        "Second: soldiers 2 none chief=outstanding @1200,400,0",
        "soldiers 2 none @1400,400,0",
    ]
    battle = Battle(force, [], markers={"d1": 1, "d2": 1, "d3": 1}).end_turn()
    assert (battle.view().prompt, battle.refusal("rally d1")) == (
        "Choose whom your Chief (Second) helps to rally.",
        "continent.rally.chief",
    )
    helped = [
        (each.cue.target, each.inputs["chief_dice"]) for each in battle.play("rally d3").events("rally")[3:]
    ]
    assert helped == [("d1", 1), ("d3", 2)]


@pytest.mark.parametrize(
    ("one", "other", "together"),
    [
        ("ordinary", "ordinary", "ordinary"),
        ("disciplined", "ordinary", "disciplined"),
        ("outstanding", "disciplined", "both"),
    ],
)
def test_two_chiefs_count_as_one_with_the_gifts_of_both(one, other, together):
    """continent.chief.several"""
    battle = Battle(
        [
            "soldiers 2 none @900,400,0",
            f"muzungu chief={one} @800,400,0",
            f"muzungu chief={other} @1000,400,0",
        ],
        [],
    )
    assert battle.state.chief_within(battle.d1, 50) == together


def test_the_loss_of_any_chief_causes_a_test():
    """continent.chief.several, continent.morale.leader"""
    force = ["soldiers 2 none chief=ordinary @900,1000,180", "soldiers 1 none chief=ordinary @900,580,180"]
    battle = (
        Battle("soldiers 4 breech-loader @900,400,0", force).to_shooting().play("aim d1 a2").end_turn([20])
    )
    assert [event.inputs["chief_lost"] for event in battle.events("morale")] == [True]


def test_baggage_units_share_an_exit_and_the_last_ends_the_battle():
    """continent.victory.objectives, continent.victory.points"""
    way_out = {
        "kind": "exit",
        "name": "it",
        "side": "defender",
        "rectangle": [0, 450, 1800, 600],
        "score": 60,
    }
    battle = Battle(["baggage @700,400,0", "baggage @900,400,0"], [], objectives=[way_out])
    battle.play("roll d1 good; move d1 700 460 0 1").end_turn()
    assert (battle.state.scores(), battle.state.over) == ((30, 0), False)
    battle.play("roll d2 good; move d2 900 460 0 1").end_turn()
    assert (battle.state.scores(), battle.state.winner) == ((60, 0), 0)


def costs(scenario):
    return [sum(each.cost for each in scenario.listings() if each.side == side) for side in (0, 1)]


def test_the_pitched_battle_is_between_equal_forces_and_for_losses_alone():
    """continent.force.scenarios"""
    scenario = GAME.built_in("pitched-battle")
    assert (len(set(costs(scenario))), scenario.objectives) == (1, ())


@pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 200), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_quick_battle_has_equal_forces_an_objective_and_nothing_to_warn_of(seeds):
    """continent.force.armies"""
    for seed in seeds:
        points = [None, MAKER.least_points, MAKER.most_points, 200 + 37 * seed % 800][seed % 4]
        battle, scenario = generate(GAME, seed, points)
        assert costs(scenario) == [battle.forces[0].points] * 2
        assert 0.75 * battle.points <= battle.forces[0].points <= battle.points
        assert (scenario.warnings(), scenario.handicap(), bool(scenario.objectives)) == ([], "", True), seed
        assert all(each.pose or each.ambush for each in scenario.listings())


def test_the_table_stays_whatever_force_is_picked():
    pick = ForcePick("zulu", {"indunas-guard": 1, "young-men": 6})
    drawn, picked = generate(GAME, 3)[1], generate(GAME, 3, picks={"defender": pick, "attacker": pick})[1]
    assert (picked.terrain, picked.objectives) == (drawn.terrain, drawn.objectives)
    assert len({force.title for force in picked.forces}) == 2
