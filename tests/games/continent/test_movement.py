"""Activations, moves and charges."""

import pytest

from fogline.games.continent.pieces import Status
from tests.games.continent.tables import Battle, pose

LINE = "soldiers 4 none @900,400,0"  # 240 wide and 30 deep
FAR_OFF = "warriors 4 none @900,1000,180"


def rolled_eight_inches(defender=LINE, attacker=FAR_OFF, going="good", **more):
    return Battle(defender, attacker, **more).play(f"roll d1 {going}", dice=[6])


def test_the_sides_alternate_until_one_runs_out():
    """continent.move.alternate, continent.move.activate"""
    battle, order = Battle([LINE, "baggage @300,300,0"], FAR_OFF), []
    while battle.state.turn == 1:
        order.append(battle.match.to_act[0])
        battle.play(next(code for code in battle.codes() if code.startswith("stay")))
    assert "".join(order) == "dadadadad"
    assert battle.play("stay d1", "stay a1").refusal("stay d1") == "continent.move.activate"


def test_a_move_is_no_longer_than_the_roll():
    """continent.move.path"""
    battle = rolled_eight_inches()
    assert battle.refusal("move d1 900 601 0 4") == "continent.move.path"
    assert pose(battle.play("move d1 900 600 0 4").d1) == (900, 600, 0)
    assert battle.d1.moved


def test_formed_troops_pay_double_to_go_sideways_and_two_inches_to_change_files():
    """continent.move.path"""
    for legal, too_far in [
        ("1000 400 0 4", "1001 400 0 4"),
        ("1041 541 0 4", "1042 541 0 4"),
        ("1100 400 90 4", "1101 400 90 4"),
        ("900 550 0 2", "900 551 0 2"),
    ]:
        battle = rolled_eight_inches()
        assert battle.refusal(f"move d1 {too_far}") == "continent.move.path"
        assert battle.play(f"move d1 {legal}").d1.moved
    loose = Battle("skirmishers 4 none @900,400,0", FAR_OFF).play("roll d1 good", dice=[3, 3])
    assert loose.play("move d1 900 200 0 4").d1.y == 200


def test_a_move_passes_friends_but_not_enemies_and_ends_an_inch_from_them():
    """continent.move.path"""
    assert rolled_eight_inches([LINE, "soldiers 4 none @900,500,0"]).play("move d1 900 600 0 4").d1.y == 600
    battle = rolled_eight_inches(attacker="soldiers 4 none @900,500,180")
    assert (
        battle.refusal("move d1 900 600 0 4")
        == battle.refusal("move d1 900 446 0 4")
        == "continent.move.path"
    )
    assert battle.play("move d1 900 445 0 4").d1.y == 445


def test_a_pose_is_on_the_table_and_overlaps_nothing():
    """continent.unit.legal, continent.unit.footprint"""
    battle = rolled_eight_inches(["soldiers 6 none @100,400,0", "soldiers 4 none @120,500,0"])
    assert (
        battle.refusal("move d1 89 400 0 3")
        == battle.refusal("move d1 100 458 0 3")
        == "continent.unit.legal"
    )
    assert (
        battle.refusal("move d1 100 400 0 1")
        == battle.refusal("move d1 300 400 0 7")
        == "continent.unit.footprint"
    )
    assert battle.play("move d1 100 457 0 3").d1.y == 457  # 2 mm of overlap is forgiven


@pytest.mark.parametrize("kind", ["forest", "village", "rough", "boma", "trench", "laager", "wall", "tembe"])
def test_difficult_ground_and_works_need_a_difficult_roll(kind):
    """continent.move.going, continent.terrain.kinds"""
    terrain = [(kind, 800, 450, 1000, 700)]
    battle = rolled_eight_inches(terrain=terrain)
    assert battle.refusal("move d1 900 450 0 4") == "continent.move.going"
    assert battle.play("move d1 900 449 0 4").d1.y == 449
    assert rolled_eight_inches(terrain=terrain, going="difficult").play("move d1 900 550 0 4").d1.y == 550


def test_a_unit_in_difficult_ground_must_roll_for_it_and_may_turn_on_a_roll_of_nothing():
    """continent.move.going"""
    battle = Battle("gun maxim @900,400,0", FAR_OFF, [("rough", 800, 300, 1000, 500)])
    assert battle.refusal("roll d1 good") == "continent.move.going"
    assert battle.play("roll d1 difficult", dice=[1]).refusal("move d1 900 401 0 1") == "continent.move.path"
    assert battle.play("move d1 900 400 90 1").d1.moved


def test_barred_ground():
    """continent.terrain.kinds"""
    wet = rolled_eight_inches(going="difficult", terrain=[("water", 800, 450, 1000, 460)])
    assert wet.refusal("move d1 900 500 0 4") == "continent.terrain.kinds"
    riders = rolled_eight_inches(
        "camels 2 none @900,400,0", going="difficult", terrain=[("building", 800, 450, 1000, 600)]
    )
    assert riders.refusal("move d1 900 500 0 2") == "continent.terrain.kinds"
    cannon = Battle("gun medium-rifled @900,400,0", FAR_OFF, [("trench", 850, 350, 950, 450)])
    assert cannon.refusal("roll d1 difficult") == "continent.move.rates"
    assert cannon.play("roll d1 good", dice=[6]).refusal("move d1 900 451 0 1") == "continent.move.going"


def test_forming_and_leaving_square():
    """continent.unit.square"""
    battle = Battle([LINE, "soldiers 3 none @400,400,0"], "warriors 4 none @900,550,180")
    assert battle.refusal("form d2 0 square") == "continent.unit.square"
    square = battle.play("form d1 0 square").d1
    assert (square.footprint.width, square.footprint.depth, square.moved) == (120, 120, True)
    assert battle.end_turn().play("roll d1 good", dice=[6]).refusal("charge d1 a1") == "continent.move.charge"
    assert battle.play("stay d1").end_turn().play("form d1 0 2").d1.files == 2


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("900,400,0", (900, 570, 0)),
        ("700,400,0", (780, 570, 0)),  # to the nearest point of the front
        ("1200,600,270", (1035, 600, 270)),
        ("950,800,90", (950, 630, 180)),
    ],
)
def test_a_charge_ends_squarely_against_the_nearest_face(start, end):
    """continent.move.charge"""
    battle = rolled_eight_inches(f"soldiers 2 none @{start}", "soldiers 4 none @900,600,180").play(
        "charge d1 a1"
    )
    assert pose(battle.d1) == end
    assert battle.d1.engaged and battle.a1.engaged
    assert battle.refusal("roll a1 good") == "continent.move.activate"


def test_a_charge_needs_the_distance_and_sight_and_slides_to_find_room():
    """continent.move.charge"""
    assert (
        rolled_eight_inches(attacker="soldiers 4 none @900,631,180").refusal("charge d1 a1")
        == "continent.move.charge"
    )
    target = "soldiers 4 none @900,600,180"
    assert (
        "charge d1 a1"
        not in rolled_eight_inches(attacker=target, terrain=[("hill", 700, 450, 1100, 500)]).codes()
    )
    crowded = rolled_eight_inches(["soldiers 2 none @900,420,0", "muzungu @900,570,0"], target)
    assert pose(crowded.play("charge d1 a1").d1) == (810, 570, 0)


def test_camel_riders_dismount_for_good():
    """continent.move.dismount"""
    battle = Battle("camels 3 musket @900,400,0", "camels 3 spear @900,900,180")
    cost = battle.d1.listing.cost
    battle.play("dismount d1", "dismount a1")
    assert (battle.d1.listing.troop, battle.a1.listing.troop) == ("soldiers", "warriors")
    assert (pose(battle.d1), battle.d1.footprint.depth, battle.d1.listing.cost) == ((900, 400, 0), 30, cost)


def test_a_shaken_unit_cannot_advance_to_within_six_inches():
    """continent.disorder.advance"""
    battle = rolled_eight_inches(attacker="soldiers 4 none @900,620,180", markers={"d1": 3})
    assert battle.refusal("move d1 900 440 0 4") == "continent.disorder.advance"
    assert battle.refusal("charge d1 a1") == "continent.disorder.shaken"
    assert battle.play("move d1 900 439 0 4").d1.y == 439


def test_a_shaken_unit_that_is_already_close_halts_but_may_turn():
    """continent.disorder.shaken"""
    close = {"attacker": "soldiers 4 none @900,570,180", "markers": {"d1": 3}}
    battle = rolled_eight_inches(**close)
    assert battle.refusal("move d1 900 350 0 4") == "continent.disorder.shaken"
    assert battle.play("move d1 900 400 15 4").d1.facing == 15
    lenient = rolled_eight_inches(**close, options={"halt-may-withdraw": True})
    assert lenient.refusal("move d1 900 410 0 4") == "continent.disorder.shaken"
    assert lenient.play("move d1 900 350 0 4").d1.y == 350


@pytest.mark.parametrize("order", ["retire d1", "all-stay"])
def test_shaken_horsemen_must_retire(order):
    """continent.disorder.advance, continent.disorder.shaken"""
    battle = Battle("light-horse 2 none @900,400,30", "soldiers 4 none @900,570,180", markers={"d1": 3})
    assert battle.refusal("stay d1") == "continent.disorder.advance"
    assert pose(battle.play(order, dice=[1, 1, 2]).d1) == (900, 200, 30)  # 3D6+4 inches


def test_shaken_camel_riders_must_dismount_though_not_for_baggage():
    """continent.disorder.advance"""
    for enemy, choices in (("muzungu", {"dismount"}), ("baggage", {"dismount", "stay", "roll"})):
        battle = Battle("camels 2 none @900,400,0", f"{enemy} @900,570,180", markers={"d1": 4})
        assert {code.split()[0] for code in battle.codes() if " d1" in code} == choices


def test_burning_a_village():
    """continent.village.burn, continent.morale.village"""
    village = ("village", 700, 300, 1100, 700)
    goal = {"kind": "hold", "name": "it", "rectangle": village[1:], "score": 20}
    battle = Battle([LINE, "pygmies 2 bow @900,650,0"], FAR_OFF, [village], hidden=["d2"], objectives=[goal])
    assert battle.state.scores() == (20, 0)
    battle.play("burn d1", "all-stay")
    assert (battle.d2.status, battle.state.scores()) == (Status.VISIBLE, (0, 0))
    assert battle.refusal("burn d2") == "continent.village.burn"
    assert [event.inputs["village_fired"] for event in battle.end_turn().events("morale")] == [True] * 5


def test_nobody_tests_for_a_village_burnt_by_the_attacker_or_in_his_half():
    """continent.morale.village"""
    north = [("village", 700, 900, 1100, 1100)]
    assert not Battle(FAR_OFF, LINE, north).play("burn d1").end_turn().events("morale")
    assert (
        not Battle(FAR_OFF, LINE, [("village", 700, 300, 1100, 500)])
        .play("all-stay", "burn a1")
        .end_turn()
        .events("morale")
    )


def test_a_charge_that_slides_towards_the_charger_needs_only_the_length_of_its_own_line():
    """continent.move.charge. The target is 210 from the charger's centre, but the line is only 151 long."""
    battle = Battle(["soldiers 4 none @650,420,0", "muzungu @820,570,0"], "soldiers 4 none @900,600,180")
    assert pose(battle.play("roll d1 good", "charge d1 a1", dice=[5]).d1) == (670, 570, 0)


def test_a_halted_unit_that_may_withdraw_still_keeps_six_inches_from_a_fresh_enemy():
    """continent.disorder.shaken. The second enemy's front edge is at y = 195."""
    enemies = ["soldiers 4 none @900,570,180", "soldiers 4 none @900,180,0"]
    battle = rolled_eight_inches(attacker=enemies, markers={"d1": 3}, options={"halt-may-withdraw": True})
    assert battle.refusal("move d1 900 360 0 4") == "continent.disorder.advance"
    assert battle.play("move d1 900 361 0 4").d1.y == 361
