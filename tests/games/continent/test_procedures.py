"""The rolls for rallying, arriving, moving and morale, against the sheet."""

from fractions import Fraction as F

import pytest

from tests.games.continent.tables import certain, odds


def test_each_six_removes_a_marker():
    """continent.rally.roll"""
    assert odds("rally", "removed", quality="raw", markers=2) == {0: F(5, 6), 1: F(1, 6)}
    assert odds("rally", "removed", markers=2) == {0: F(25, 36), 1: F(10, 36), 2: F(1, 36)}
    assert odds("rally", "removed", markers=2, chief_dice=2) == {
        0: F(625, 1296),  # four dice and no 6: 5 * 5 * 5 * 5
        1: F(500, 1296),  # a 6 on any one of them: 4 * 5 * 5 * 5
        2: F(171, 1296),  # all the rest
    }


def test_late_units_come_sooner_as_time_passes():
    """continent.late.roll"""
    assert odds("late-arrival", "arrives", turn=1, due_turn=2) == {False: 1}
    assert odds("late-arrival", "arrives", turn=2, due_turn=2)[True] == F(1, 3)
    assert odds("late-arrival", "arrives", turn=4, due_turn=2, disciplined=True)[True] == F(5, 6)


@pytest.mark.parametrize(
    ("troop", "good", "difficult"),
    [
        ("skirmishers", (4, 14), (2, 12)),
        ("warriors", (2, 12), (1, 6)),
        ("soldiers", (3, 8), (1, 6)),
        ("muzungu", (3, 8), (0, 5)),
        ("pygmies", (2, 7), (2, 7)),
        ("heavy-cavalry", (3, 18), (0, 5)),
        ("light-horse", (7, 22), (1, 6)),
        ("camels", (7, 22), (1, 6)),
        ("gun", (1, 6), (0, 4)),
        ("baggage", (1, 6), (0, 4)),
    ],
)
def test_shortest_and_longest_moves_in_inches(troop, good, difficult):
    """continent.move.rates"""
    for hard, expected in ((False, good), (True, difficult)):
        lengths = odds("move-distance", "distance_mm", troop=troop, difficult=hard)
        assert (min(lengths) / 25, max(lengths) / 25) == expected


def test_medium_artillery_squares_and_fall_backs():
    """continent.move.rates, continent.unit.square"""
    assert set(odds("move-distance", "distance_mm", troop="gun", medium=True)) == {0, 25, 50, 75, 100, 125}
    assert not certain("move-distance", "allowed", troop="gun", medium=True, difficult=True)
    assert max(odds("move-distance", "distance_mm", square=True)) == 150
    assert odds("move-distance", "distance_mm", fall_back_dice=2)[175] == F(1, 6)


def test_passing_a_test():
    """continent.morale.roll"""
    for quality, passes in (("raw", F(1, 3)), ("average", F(1, 2)), ("elite", F(2, 3))):
        assert odds("morale", "markers_gained", quality=quality, bases_lost=1) == {0: passes, 2: 1 - passes}
    assert certain("morale", "tests", troop="muzungu", friends_lost=3) == 0
    assert certain("morale", "tests", lone_chief=True, friends_lost=3) == 0


def test_ignoring_tests():
    """continent.morale.chief, continent.morale.steady"""

    def tests(**inputs):
        return certain("morale", "tests", bases_lost=3, **inputs)

    assert [tests(chief=kind) for kind in ("ordinary", "outstanding", "disciplined", "both")] == [3, 2, 2, 2]
    assert [tests(troop=troop, position="boma") for troop in ("soldiers", "warriors")] == [2, 3]
    assert [tests(troop="soldiers", position="square", chief="both", ignores_used=n) for n in (0, 1, 2)] == [
        1,
        2,
        3,
    ]


def test_causes_add_up():
    """continent.morale.count, continent.morale.firearms"""
    flags = ("ambushed", "first_firearms", "first_terror", "chief_lost", "baggage_lost", "village_fired")
    causes = dict.fromkeys(flags, True) | {"friends_lost": 2, "bases_lost": 1}
    assert certain("morale", "tests", **causes) == 9
    assert certain("morale", "tests", **causes, quality="elite") == 8
    assert certain("morale", "tests", **causes, has_firearm=True) == 8
    assert odds("morale", "markers_gained", "destroyed", markers=1, bases_lost=1, first_firearms=True) == {
        (0, False): F(1, 4),
        (2, False): F(1, 2),
        (4, True): F(1, 4),
    }
