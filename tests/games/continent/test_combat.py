"""Fights on the table, and the fall-backs that follow."""

from fogline.games.continent.pieces import Status
from tests.games.continent.tables import Battle, pose

FRONT = "soldiers 2 none @900,500,0"  # d1 charges a1, with no modifier at all
FLANK = "soldiers 2 none @1150,600,270"
TARGET = "soldiers 4 none @900,600,180"


def charged(defender=FRONT, attacker=TARGET, going="good", **more):
    battle = Battle(defender, attacker, **more).play(f"roll d1 {going}", "charge d1 a1", dice=[6])
    return battle.play("all-stay")


def charged_twice(attacker=TARGET):
    return charged([FRONT, FLANK], attacker).play("roll d2 good", "charge d2 a1", dice=[6])


def test_a_struggle_goes_on_into_later_rounds():
    """continent.combat.fights"""
    battle = charged().end_turn([5]).end_turn([5])
    assert [event.inputs["first_round"] for event in battle.events("close-combat")] == [True, False]
    assert battle.d1.engaged and battle.a1.engaged


def test_a_repulsed_attacker_falls_back_next_turn_instead_of_moving():
    """continent.retire.when, continent.retire.path"""
    battle = charged().end_turn([2, 1, 1, 3, 4])  # the fight, two rally dice, and 2D6 inches
    assert battle.events("move-distance")[-1].heading == "Turn 2"
    assert (pose(battle.d1), battle.d1.markers, battle.a1.engaged) == ((900, 570 - 175, 0), 2, False)
    assert battle.d1.moved and "stay d1" not in battle.codes()


def test_with_immediate_fall_backs_it_moves_as_usual_next_turn():
    battle = charged(options={"immediate-fall-back": True}).end_turn([2, 3, 4])
    assert battle.events("move-distance")[-1].heading == "Turn 1"
    assert battle.d1.y == 395 and "stay d1" in battle.codes()


def test_a_defender_is_pushed_the_way_its_attacker_faced():
    """continent.retire.path"""
    battle = charged(FLANK).end_turn([6, 1, 1, 2, 2])
    assert pose(battle.a1) == (800, 600, 90)


def test_a_fall_back_that_is_blocked_or_leaves_the_table():
    """continent.retire.path"""
    hemmed = charged(terrain=[("water", 700, 680, 1100, 700)]).end_turn([6, 1, 1, 4, 4])
    assert (hemmed.a1.y, hemmed.a1.markers) == (670, 3)  # 70 of 200, so a third marker
    edge = charged("soldiers 2 none @900,1000,0", "soldiers 4 none @900,1100,180").end_turn([6, 1, 1, 2, 3])
    assert edge.a1.status is Status.DESTROYED


def test_a_flank_counts_only_against_a_unit_engaged_in_front():
    """continent.combat.terms"""
    assert not charged(FLANK).end_turn().inputs("close-combat")["flank"]
    assert [event.inputs["flank"] for event in charged_twice().end_turn().events("close-combat")] == [
        False,
        True,
    ]


def test_works_count_if_they_hold_the_face_that_is_struck_and_not_the_charger():
    """continent.combat.terms"""

    def inputs(*corners):
        found = charged(going="difficult", terrain=[("boma", *corners)]).end_turn().inputs("close-combat")
        return found["works"], found["good_going"]

    assert inputs(700, 590, 1100, 700) == (True, False)
    assert inputs(850, 590, 1100, 700) == inputs(700, 450, 1100, 700) == (False, False)
    assert inputs(100, 590, 200, 700) == (False, True)


def test_a_unit_in_two_fights_takes_only_its_worst_outcome():
    """continent.combat.multiple, continent.combat.worst"""
    battle = charged_twice().fight_now(4, 4)  # a break-in in front, and driven back from the flank
    assert (battle.a1.markers, battle.a1.fall_back_dice, battle.a1.fall_back_facing) == (2, 2, 90)
    assert (battle.d1.markers, battle.d1.fall_back_dice) == (1, 1)
    assert not charged_twice().fight_now(5, 4).state.fights  # falling back ends the struggle too


def test_a_chief_counts_within_two_inches_of_any_part_of_his_unit():
    """continent.chief.attach, continent.chief.base"""
    for y, kind in ((680, "both"), (681, "none")):
        battle = charged(attacker=[TARGET, f"soldiers 2 none chief=both @900,{y},180"])
        assert battle.end_turn().inputs("close-combat")["defender_chief"] == kind
    assert battle.a2.bases == 2 and not battle.a2.listing.is_lone_chief


def test_guns_have_their_own_table_and_a_blind_side():
    """continent.guns.scope"""
    for charger, outside in (("900,450,0", False), ("1050,600,270", True), ("1000,530,270", False)):
        battle = charged(f"soldiers 2 none @{charger}", "gun light-rifled @900,600,180").end_turn([6])
        assert battle.inputs("charge-guns")["outside_arc"] == outside
        assert battle.a1.status is Status.DESTROYED and not battle.events("close-combat")


def test_baggage_is_captured_without_a_roll_and_every_unit_tests():
    """continent.baggage.capture, continent.morale.leader"""
    battle = charged(attacker="baggage @900,600,180").end_turn()
    assert (battle.a1.status, battle.state.scores()) == (Status.CAPTURED, (30, 0))
    assert [event.inputs["baggage_lost"] for event in battle.events("morale")] == [True] * 3


def test_baggage_is_saved_if_its_captor_is_driven_off():
    """continent.baggage.capture"""
    battle = Battle(FRONT, ["baggage @900,600,180", "soldiers 2 none @1100,555,270"])
    battle.play("roll d1 good", "charge d1 a1", "roll a2 good", "charge a2 d1").fight_now(4)
    assert (battle.a1.status, battle.d1.fall_back_dice) == (Status.VISIBLE, 2)
