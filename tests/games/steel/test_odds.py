"""The procedures, against figures worked by hand."""

from fractions import Fraction as F

import pytest

import fogline
from fogline.games.steel import procedures


def odds(name, **inputs):
    found = fogline.odds("steel", name, **inputs)
    return {outcome[0] if len(outcome) == 1 else tuple(outcome): p for outcome, p in found.items()}


@pytest.mark.parametrize(
    ("unit", "by_day", "least", "most"),
    [
        ("hmg", 5, 1, 4),
        ("mortar", 5, 1, 4),
        ("light-gun", 5, 1, 4),
        ("infantry", 10, 1, 8),
        ("horse-cart", 10, 1, 8),
        ("afv-slow", 15, 6, 13),
        ("afv-medium", 20, 6, 17),
        ("afv-fast", 25, 6, 25),
        ("softskin", 30, 6, 25),
    ],
)
def test_allowances_are_fixed_by_day_and_rolled_at_night(unit, by_day, least, most):
    """steel.move.rate, steel.night.move-dice; steel.night.move-reading makes "1s12" a d12."""
    assert odds("move", unit=unit, night=False) == {(by_day, False): 1}
    assert odds("move", unit=unit) == {(cm, False): F(1, most - least + 1) for cm in range(least, most + 1)}


def test_a_difficulty_test_can_leave_nothing():
    """steel.night.no-move: d4 - d4 is 0 or less in 10 cases of 16."""
    assert odds("move", unit="hmg", difficult=True) == {
        (0, False): F(5, 8),
        (1, False): F(3, 16),
        (2, False): F(1, 8),
        (3, False): F(1, 16),
    }


def test_vehicles_bog_down_three_times_as_often_at_night():
    """steel.night.bogging: 2, 3, 11 and 12 are 6 ways of 36. steel.move.difficulty: 2 and 12 are 2."""
    assert odds("move", unit="afv-fast", difficult=True)[0, True] == F(6, 36)
    by_day = odds("move", unit="afv-slow", night=False, difficult=True)
    assert by_day == {(0, True): F(2, 36)} | {(15 - t, False): F(6 - abs(t - 7), 36) for t in range(3, 12)}


def test_one_roll_slows_and_strands_and_a_cart_is_never_stranded():
    """steel.night.bogging-reading: the best moving test is a 4, so 5 + 8 - 4 is the most."""
    assert max(odds("move", unit="afv-slow", difficult=True)) == (9, False)
    assert odds("move", unit="horse-cart", difficult=True) == odds("move", unit="infantry", difficult=True)


def test_skilled_night_fighters_add_a_die():
    """steel.night.skilled: d2 + d6."""
    middle = {(cpts, min(cpts, 5)): F(1, 6) for cpts in range(3, 8)}
    assert (
        odds("command-points", die=2, skilled=True, units=5) == {(2, 2): F(1, 12), (8, 5): F(1, 12)} | middle
    )
    assert set(odds("command-points", die=4, detachment=3)) == {(1, 3), (2, 6), (3, 9), (4, 10)}


@pytest.mark.parametrize(
    ("inputs", "in_open", "in_cover"),
    [
        ({}, 10, 5),
        ({"light": "moonlight"}, 20, 10),
        ({"light": "day"}, 40, 15),
        ({"light": "starshell"}, 40, 15),
        ({"infrared": True}, 40, 15),
        ({"infrared": True, "line_of_sight": False}, 10, 5),
        ({"light": "moonlight", "line_of_sight": False}, 10, 5),
    ],
)
def test_spotting_limits(inputs, in_open, in_cover):
    """steel.night.spotting, steel.night.moonlight, steel.night.infrared, steel.spot.day"""
    for cover, limit in ((False, in_open), (True, in_cover)):
        assert odds("spotting", distance_mm=10 * limit, cover=cover, **inputs) == {(True, limit): 1}
        assert odds("spotting", distance_mm=10 * limit + 1, cover=cover, **inputs) == {(False, limit): 1}
        assert odds("spotting", distance_mm=2000, cover=cover, has_fired=True, **inputs) == {(True, limit): 1}


@pytest.mark.parametrize(
    ("inputs", "bands"),
    [
        ({"light": "day"}, "short normal normal long"),
        ({}, "normal long long none"),
        ({"light": "moonlight"}, "normal long long none"),
        ({"flares": True}, "short normal normal none"),
        ({"infrared": True}, "short normal normal long"),
        ({"flares": True, "infrared": True}, "short normal normal long"),
        ({"flares": True, "light": "starshell"}, "short normal normal long"),
        ({"spotted": False}, "none none none none"),
        ({"reach_cm": 10}, "normal long none none"),
    ],
)
def test_range_bands_at_their_edges(inputs, bands):
    """steel.fire.bands, steel.night.fire, steel.night.fire-reading, steel.night.flares,
    steel.night.flares-reading, steel.night.moonlight-reading"""
    found = [next(iter(odds("fire", distance_mm=mm, **inputs)))[0] for mm in (99, 100, 200, 201)]
    assert found == bands.split()


def test_a_shot_misses_pins_or_kills():
    """steel.fire.result: d8 - 1 and d6 + 1, against 4 and 7."""
    assert odds("fire", distance_mm=200, die=8) == {
        ("long", "miss"): F(4, 8),
        ("long", "pin"): F(3, 8),
        ("long", "kill"): F(1, 8),
    }
    assert odds("fire", distance_mm=99, flares=True) == {
        ("short", "miss"): F(2, 6),
        ("short", "pin"): F(3, 6),
        ("short", "kill"): F(1, 6),
    }


def test_a_tied_assault_takes_both_at_night_and_neither_by_day():
    """steel.night.assault, steel.assault.result"""
    assert odds("assault", attacker_die=8, defender_bonus=1) == {
        "attacker-wins": F(21, 48),
        "both-eliminated": F(6, 48),
        "defender-wins": F(21, 48),
    }
    by_day = odds("assault", defender_die=4, night=False)
    assert by_day == {"attacker-wins": F(14, 24), "tie": F(4, 24), "defender-wins": F(6, 24)}


def test_rallies():
    """steel.night.rally, steel.rally.roll"""
    assert odds("rally", units=2) == {0: F(25, 36), 1: F(10, 36), 2: F(1, 36)}
    assert odds("rally", units=20, attempts=12, demoralized=True) == {0: 1}
    assert odds("rally", attempts=2, night=False) == {0: F(1, 4), 1: F(3, 4)}
    assert odds("rally", demoralized=True, night=False) == {0: F(5, 6), 1: F(1, 6)}


def test_the_first_one_rolled_picks_the_victim():
    """steel.night.friendly-fire"""
    assert odds("friendly-fire", units=3) == {0: F(125, 216), 1: F(1, 6), 2: F(5, 36), 3: F(25, 216)}
    assert odds("friendly-fire", units=2, repeats=True) == {1: F(6, 11), 2: F(5, 11)}
    assert odds("friendly-fire", units=1, repeats=True) == {0: 1}


@pytest.mark.parametrize("units", [1, 2, 4])
def test_the_quick_counts_agree_with_every_path_of_the_dice(units):
    cases = [(procedures.friendly_fire, {"units": units})] + [
        (procedures.rally, {"units": units, "attempts": 3, "night": night, "demoralized": demoralized})
        for night in (False, True)
        for demoralized in (False, True)
    ]
    for procedure, inputs in cases:
        assert procedure.odds(inputs) == procedure.enumerate(inputs)


def test_shells_drift_one_time_in_three_and_hit_with_an_unmodified_die():
    """steel.support.artillery, steel.support.air"""
    assert odds("drift") == {0: F(4, 6)} | dict.fromkeys(range(1, 9), F(2, 6) / 8)
    assert odds("strike") == {"miss": F(3, 8), "pin": F(3, 8), "kill": F(2, 8)}
