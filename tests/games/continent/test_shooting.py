"""Who can shoot whom, and what a volley does on the table."""

import pytest

from fogline.games.continent.phases.shooting import volley_inputs, why_not_aim
from fogline.games.continent.pieces import Status
from fogline.games.continent.rules.sight import sees
from tests.games.continent.tables import Battle, pose

RIFLES = "soldiers 4 breech-loader @900,300,0"  # their front edge is at y = 315
TARGET = "soldiers 4 none @900,730,180"  # and this one's at 715


def volley(defender=RIFLES, attacker=TARGET, terrain=()):
    """The inputs of d1's volley at a1, or the rule that forbids it."""
    battle = Battle(defender, attacker, terrain)
    refusal = why_not_aim(battle.state, battle.d1, battle.a1)
    return refusal.rule if refusal else volley_inputs(battle.state, battle.d1, battle.a1)


@pytest.mark.parametrize(("kind", "depth"), [("forest", 50), ("village", 100), ("bush", 150)])
def test_growth_and_huts_block_sight_beyond_a_depth_alike_both_ways(kind, depth):
    """continent.sight.line"""
    for extra, seen in ((0, True), (1, False)):
        battle = Battle(RIFLES, TARGET, [(kind, 0, 400, 1800, 400 + depth + extra)])
        setup = battle.state.setup
        assert sees(setup, battle.d1, battle.a1) == sees(setup, battle.a1, battle.d1) == seen


@pytest.mark.parametrize("kind", ["hill", "tembe", "building", "town-wall"])
def test_solid_things_block_a_line_unless_they_hold_an_end_of_it(kind):
    """continent.sight.line"""
    assert volley(terrain=[(kind, 0, 400, 1800, 410)]) == "continent.sight.line"
    assert volley(terrain=[(kind, 600, 400, 1200, 800)])["bases"] == 4


def test_only_bases_with_the_target_in_arc_shoot():
    """continent.sight.arc, continent.shoot.bases. The muzzles are at x = 810, 870, 930 and 990."""
    assert volley(attacker="soldiers 2 none @1090,400,180")["bases"] == 1  # its corner: 1030, 385
    assert volley(attacker="soldiers 2 none @1060,400,180")["bases"] == 2  # exactly 45 degrees from 930
    assert volley(attacker="soldiers 2 none @900,200,0") == "continent.sight.arc"
    assert volley("muzungu repeater @900,300,0", "soldiers 2 none @900,200,0")["bases"] == 1


def test_the_front_rank_shoots_at_the_range_of_its_middle_base():
    """continent.shoot.bases"""
    assert volley("soldiers 6 breech-loader @900,300,0")["bases"] == 3
    assert volley("soldiers 5 breech-loader square @900,300,180")["bases"] == 3
    inputs = volley(attacker="soldiers 1 none @1020,730,180")  # 400 ahead, and 0, 60, 120 and 180 aside
    assert (inputs["bases"], inputs["range_mm"]) == (4, 404)


def test_units_block_fire_but_lone_men_do_not_and_hills_overlook_them():
    """continent.shoot.bases"""
    masked = [RIFLES, "soldiers 4 none @900,400,0"]
    assert volley(masked) == "continent.shoot.bases"
    assert volley(masked, terrain=[("hill", 700, 250, 1100, 350)])["bases"] == 4
    assert volley([RIFLES, "muzungu @870,400,0"])["bases"] == 4


def test_baggage_is_no_target_and_a_muzungu_only_if_nearest():
    """continent.shoot.declare"""
    assert volley(attacker="baggage @900,500,0") == "continent.shoot.declare"
    assert (
        volley(attacker=["muzungu @1000,780,180", "soldiers 2 none @800,730,180"])
        == "continent.shoot.declare"
    )
    assert volley(attacker=["muzungu @1000,700,180", TARGET])["target"] == "muzungu"


def test_shelter_is_the_best_works_that_the_shooter_is_outside_or_else_cover():
    """continent.shoot.shelter, continent.terrain.in"""
    around, bush = (700, 700, 1100, 800), ("bush", 700, 700, 1100, 800)
    assert volley(terrain=[bush, ("boma", *around), ("trench", *around)])["cover"] == "trench"
    assert volley(terrain=[bush, ("wall", 700, 200, 1100, 800)])["cover"] == "cover"
    assert volley(terrain=[("bush", 870, 700, 1100, 800)])["cover"] == "cover"  # three bases of four
    assert volley(terrain=[("bush", 871, 700, 1100, 800)])["cover"] == "open"


def test_a_unit_that_is_destroyed_still_shoots_back():
    """continent.shoot.simultaneous, continent.disorder.destroyed"""
    battle = Battle(RIFLES, "soldiers 4 breech-loader @900,500,180", markers={"a1": 1}).to_shooting()
    battle.play("aim d1 a1", "fire", "aim a1 d1", "fire", dice=[12, 12, 12, 12, 13, 2, 2, 2])
    assert (battle.a1.status, battle.d1.markers) == (Status.DESTROYED, 1)
    assert battle.events("shooting")[1].inputs["markers"] == 1


def test_a_unit_closes_up_on_its_front_edge():
    """continent.unit.footprint, continent.unit.square"""

    def after_losing(bases, target):
        battle = Battle(RIFLES, target).to_shooting()
        return battle.play("aim d1 a1", "fire", dice=[20] * bases).a1

    deep = after_losing(3, "warriors 6 none @900,600,180")
    assert (pose(deep), deep.files, deep.bases) == ((900, 585, 180), 3, 3)
    assert after_losing(1, TARGET).footprint.width == 180
    assert after_losing(1, "soldiers 4 none square @900,600,0").in_square()
    broken = after_losing(2, "soldiers 4 none square @900,600,0")
    assert (pose(broken), broken.files) == ((900, 600, 0), 2)
    assert after_losing(2, "soldiers 2 none @900,600,0").status is Status.DESTROYED


def test_a_jam_lasts_through_the_next_turn():
    """continent.shoot.jam"""
    battle = Battle("gun early-mg @900,300,0", TARGET).to_shooting().play("aim d1 a1", "fire", dice=[1])
    assert why_not_aim(battle.state, battle.d1, battle.a1).rule == "continent.shoot.jam"
    assert "aim d1 a1" in battle.end_turn().to_shooting().codes()
    assert battle.state.turn == 3


def test_engaged_units_neither_shoot_nor_are_shot_at():
    """continent.shoot.engaged"""
    battle = Battle(["soldiers 2 musket @900,600,0", RIFLES], TARGET).play("roll d1 good", "charge d1 a1")
    for shooter in (battle.d1, battle.d2):
        assert why_not_aim(battle.state, shooter, battle.a1).rule == "continent.shoot.engaged"


def test_the_options_reach_the_table():
    options = {"light-guns-not-field": True, "pygmy-cover-stacks": True}
    inputs = (
        Battle(RIFLES, TARGET, options=options).to_shooting().play("aim d1 a1", "fire").inputs("shooting")
    )
    assert (inputs["light_is_field"], inputs["pygmy_stack"]) == (False, True)
