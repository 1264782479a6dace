"""The calculator's odds, against figures worked by hand from the deck."""

from fractions import Fraction

import pytest

import fogline
from fogline.games.flames.game import GAME

EXAMPLES = [
    (
        "wingman-gunner",
        {"defensive": 1, "attacker_cards": 0},
        {("none", 0): "67/80", ("sights-1-1", 1): "1/10", ("sights-1-2", 2): "3/80", ("sun-1-2", 2): "1/40"},
    ),
    (
        "wingman-gunner",
        {"defensive": 1, "attacker_cards": 1},
        {
            ("none", 0): "67/80",
            ("sights-1-1", 0): "21/790",
            ("sights-1-1", 1): "29/395",
            ("sights-1-2", 0): "63/6320",
            ("sights-1-2", 2): "87/3160",
            ("sun-1-2", 0): "1/395",
            ("sun-1-2", 2): "71/3160",
        },
    ),
    ("wingman-gunner", {"gunner": False}, {("none", 0): "1"}),
    ("critical-check", {"damage": 1}, {(0, "none", "none"): "1"}),
    ("critical-check", {"survived": False}, {(0, "none", "none"): "1"}),
    (
        "engine-fire",
        {"altitude": "low"},
        {
            ("out", "very-low", 1): "21/80",
            ("exploded", "very-low", 1): "7/40",
            ("crashed", "very-low", 2): "9/16",
        },
    ),
    (
        "engine-fire",
        {"vertical_rolls": 1, "turns": 1},
        {
            ("out", "low", 1): "21/79",
            ("exploded", "low", 1): "13/79",
            ("out", "very-low", 1): "315/2054",
            ("exploded", "very-low", 1): "15/158",
            ("burning", "very-low", 1): "330/1027",
        },
    ),
    (
        "engine-fire",
        {"altitude": "very-low", "last_chance": True},
        {
            ("out", "very-low", 1): "21/80",
            ("exploded", "very-low", 1): "7/40",
            ("crashed", "very-low", 1): "9/16",
        },
    ),
    ("strafing-run", {}, {(1, 0, False): "51/80", (1, 1, False): "19/80", (1, 2, False): "1/8"}),
    ("strafing-run", {"bursts": 0, "store": "rockets", "fire_rockets": False}, {(0, 0, True): "1"}),
    ("strafing-run", {"bursts": 0, "store": "rockets", "crippled": True}, {(0, 0, False): "1"}),
    (
        "strafing-run",
        {"bursts": -1, "store": "rockets"},
        {
            (3, points, False): p
            for points, p in enumerate(
                ["4165/16432", "4845/16432", "21471/82160", "10659/82160", "801/16432", "171/16432", "3/2054"]
            )
        },
    ),
    (
        "bomb-run",
        {"sight_hits": 1, "norden": True, "altitude": "high"},
        {(1, 0): "1/2", (1, 1): "3/10", (1, 2): "3/20", (1, 4): "1/20"},
    ),
    (
        "bomb-run",
        {"bomb": 1, "torpedo": True, "altitude": "very-low"},
        {(1, 0): "1/2", (1, 2): "9/20", (1, 4): "1/20"},
    ),
    ("bomb-run", {"bomb": 0, "norden": True}, {(0, 0): "1"}),
]


@pytest.mark.parametrize(("name", "inputs", "expected"), EXAMPLES)
def test_worked_examples(name, inputs, expected):
    assert dict(fogline.odds("flames", name, **inputs)) == {
        outcome: Fraction(p) for outcome, p in expected.items()
    }


def test_the_critical_check_draws_its_three_cards_from_one_deck():
    """flames.critical.count"""
    odds = fogline.odds("flames", "critical-check")
    assert len(odds) == 1 + 10 + 100
    assert odds[0, "none", "none"] == Fraction(4, 5)
    assert odds[1, "damage-1", "none"] == Fraction(57, 1264)
    assert odds[1, "destroyed", "none"] == Fraction(3, 790)
    assert odds[2, "damage-1", "fire"] == Fraction(95, 98592)
    assert odds[2, "destroyed", "destroyed"] == Fraction(1, 61620)


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (
            {"card": "scissors", "store": "rockets"},
            {"ordnance destroyed": "45/79", "ordnance store_lost": "34/79"},
        ),
        (
            {"card": "out-of-the-sun", "aircraft_class": "patrol", "store": "bombs", "cargo": 1},
            {"ordnance destroyed": "44/79", "ordnance cargo_lost store_lost": "35/79"},
        ),
        ({"card": "scissors", "store": "rockets", "to_cripple": 0}, {"ignored": "1"}),
        (
            {"card": "full-throttle", "to_cripple": 2, "store": "rockets"},
            {"damage-2 damage crippled store_lost": "1"},
        ),
        ({"to_cripple": 1, "performance": 2}, {"damage-1 destroyed": "1"}),
        ({"to_cripple": 1, "performance": 2, "wingman": True}, {"damage-1 damage crippled": "1"}),
        ({"card": "barrel-roll", "horsepower": 1}, {"horsepower engine_out": "1"}),
        ({"card": "vertical-roll", "bursts": 0, "boost": True}, {"bursts boost_lost guns_out": "1"}),
        ({"card": "half-loop", "aircraft_class": "heavy-bomber", "norden": True}, {"bomb norden_lost": "1"}),
    ],
)
def test_a_critical_effect_sets_only_the_fields_that_apply(inputs, expected):
    found = {
        " ".join([effect.result, *[name for name in effect._fields[1:] if getattr(effect, name)]]): str(p)
        for effect, p in fogline.odds("flames", "critical-effect", **inputs).items()
    }
    assert found == expected


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("wingman-gunner", {"defensive": 2, "attacker_cards": 1}),
        ("strafing-run", {"bursts": 2, "store": "rockets"}),
        ("strafing-run", {"bursts": 3, "store": "anti-tank-guns"}),
        ("bomb-run", {"bomb": 3, "norden": True, "hit_points": 2}),
    ],
)
def test_counting_hands_agrees_with_walking_every_draw(name, inputs):
    procedure = GAME.calculation(name).procedure
    assert procedure.odds(inputs) == procedure.enumerate(procedure.read(inputs))
