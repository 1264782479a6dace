"""What causes a morale test on the table."""

import pytest

from fogline.games.continent.pieces import Status
from tests.games.continent.tables import Battle

RIFLES = "soldiers 4 breech-loader @900,400,0"
DOOMED = "soldiers 1 none @900,600,180"


def shoot(battle, *faces):
    return battle.to_shooting().play("aim d1 a1").end_turn(faces)


def causes(battle, name):
    return [event.inputs[name] for event in battle.events("morale")]


def test_one_test_for_each_base_lost():
    """continent.morale.base"""
    battle = shoot(Battle(RIFLES, "soldiers 4 musket @900,600,180"), 20, 20, 2, 2, 4, 3)
    assert causes(battle, "bases_lost") == [2]
    assert battle.a1.markers == 4


def test_firearms_frighten_only_the_first_time_and_need_not_hit():
    """continent.morale.firearms, continent.morale.count"""
    assert causes(shoot(shoot(Battle(RIFLES, "warriors 4 none @900,600,180"))), "first_firearms") == [True]
    assert not shoot(Battle(RIFLES, "warriors 4 none elite @900,600,180")).events("morale")


@pytest.mark.parametrize(
    "shooter", ["gun rocket", "muzungu elephant-gun", "warriors 2 throwing-knife", "warriors 2 crossbow"]
)
def test_dreaded_weapons_frighten_anyone_once(shooter):
    """continent.morale.terror"""
    battle = Battle(f"{shooter} @900,500,0", "soldiers 4 musket elite @900,600,180")
    assert causes(shoot(shoot(battle)), "first_terror") == [True]


def test_a_lost_friend_counts_in_sight_within_twelve_inches():
    """continent.morale.friend"""

    def tests(y, terrain=()):
        return causes(
            shoot(Battle(RIFLES, [DOOMED, f"soldiers 2 none @900,{y},180"], terrain), 20), "friends_lost"
        )

    assert [tests(930), tests(931), tests(930, [("hill", 700, 700, 1100, 800)])] == [[1], [], []]


def test_a_lost_chief_counts_within_twenty_four_inches_seen_or_not():
    """continent.morale.leader"""
    force = [
        "soldiers 1 none chief=both @900,500,180",
        "soldiers 2 none @900,1130,180",
        "soldiers 2 none @900,1161,180",
    ]
    battle = shoot(Battle(RIFLES, force, [("hill", 700, 700, 1100, 800)]), 20)
    assert causes(battle, "chief_lost") == [True]


def test_a_unit_that_breaks_causes_another_wave():
    """continent.morale.waves"""
    force = [DOOMED, "soldiers 2 none @900,850,180", "soldiers 2 none @900,1100,180"]
    battle = shoot(Battle(RIFLES, force, markers={"a2": 3}), 20, 2, 2, 2, 1, 1)
    assert (battle.a2.status, battle.a3.markers) == (Status.DESTROYED, 2)


def test_a_chief_excuses_one_test_a_turn_not_one_a_wave():
    """continent.morale.chief"""
    force = ["soldiers 2 musket chief=outstanding @900,600,180", "soldiers 2 none @1100,800,180"]
    battle = Battle([RIFLES, "gun rocket @1250,500,0"], force, markers={"a2": 3}).to_shooting()
    battle.play("aim d1 a1", "aim d2 a2").end_turn([20, 2, 2, 2, 2, 1])
    assert battle.a2.status is Status.DESTROYED
    assert [event.outcome["tests"] for event in battle.events("morale")] == [0, 1, 1]


def test_soldiers_are_steady_only_where_they_spent_the_whole_turn():
    """continent.morale.steady"""
    for y, position in ((600, "boma"), (700, "none")):
        battle = Battle(RIFLES, f"soldiers 4 musket @900,{y},180", [("boma", 700, 550, 1100, 650)])
        battle.play("all-stay", "roll a1 difficult", "move a1 900 620 180 4")
        assert causes(shoot(battle, 20), "position") == [position]
