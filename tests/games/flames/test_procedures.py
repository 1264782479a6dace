"""The calculator's odds, against figures worked by hand from the deck."""

from fractions import Fraction
from math import comb

import pytest

import fogline
from fogline.games.flames.game import GAME

# The manual's table of cards gives every count below.
HANDS_OF_THREE = comb(80, 3)

EXAMPLES = [
    # 8 + 3 + 2 cards cost one burst.
    (
        "wingman-gunner",
        {"defensive": 1, "attacker_cards": 0},
        {("none", 0): "67/80", ("sights-1-1", 1): "8/80", ("sights-1-2", 2): "3/80", ("sun-1-2", 2): "2/80"},
    ),
    # Of the other 79 cards, 10 + 8 + 3 answer In My Sights, and 5 + 3 answer Out of the Sun.
    (
        "wingman-gunner",
        {"defensive": 1, "attacker_cards": 1},
        {
            ("none", 0): "67/80",
            ("sights-1-1", 0): Fraction(8 * 21, 80 * 79),
            ("sights-1-1", 1): Fraction(8 * 58, 80 * 79),
            ("sights-1-2", 0): Fraction(3 * 21, 80 * 79),
            ("sights-1-2", 2): Fraction(3 * 58, 80 * 79),
            ("sun-1-2", 0): Fraction(2 * 8, 80 * 79),
            ("sun-1-2", 2): Fraction(2 * 71, 80 * 79),
        },
    ),
    ("wingman-gunner", {"gunner": False}, {("none", 0): "1"}),
    ("critical-check", {"damage": 1}, {(0, "none", "none"): "1"}),
    ("critical-check", {"survived": False}, {(0, "none", "none"): "1"}),
    # 21 cards are blue, 14 white and 45 red.
    (
        "engine-fire",
        {"altitude": "low"},
        {
            ("out", "very-low", 1): "21/80",
            ("exploded", "very-low", 1): "14/80",
            ("crashed", "very-low", 2): "45/80",
        },
    ),
    # The Vertical Roll in hand is white. It is played after a red card, which leaves 78.
    (
        "engine-fire",
        {"vertical_rolls": 1, "turns": 1},
        {
            ("out", "low", 1): "21/79",
            ("exploded", "low", 1): "13/79",
            ("out", "very-low", 1): Fraction(45 * 21, 79 * 78),
            ("exploded", "very-low", 1): Fraction(45 * 13, 79 * 78),
            ("burning", "very-low", 1): Fraction(45 * 44, 79 * 78),
        },
    ),
    (
        "engine-fire",
        {"altitude": "very-low", "last_chance": True},
        {
            ("out", "very-low", 1): "21/80",
            ("exploded", "very-low", 1): "14/80",
            ("crashed", "very-low", 1): "45/80",
        },
    ),
    # 51 cards have a strafe value of 0, 19 of 1, and 10 of 2.
    ("strafing-run", {}, {(1, 0, False): "51/80", (1, 1, False): "19/80", (1, 2, False): "10/80"}),
    ("strafing-run", {"bursts": 0, "store": "rockets", "fire_rockets": False}, {(0, 0, True): "1"}),
    ("strafing-run", {"bursts": 0, "store": "rockets", "crippled": True}, {(0, 0, False): "1"}),
    (
        "strafing-run",
        {"bursts": -1, "store": "rockets"},
        {
            (3, 0, False): Fraction(comb(51, 3), HANDS_OF_THREE),
            (3, 1, False): Fraction(comb(51, 2) * 19, HANDS_OF_THREE),
            (3, 2, False): Fraction(comb(51, 2) * 10 + 51 * comb(19, 2), HANDS_OF_THREE),  # 0 0 2, 0 1 1
            (3, 3, False): Fraction(51 * 19 * 10 + comb(19, 3), HANDS_OF_THREE),  # 0 1 2, 1 1 1
            (3, 4, False): Fraction(51 * comb(10, 2) + comb(19, 2) * 10, HANDS_OF_THREE),  # 0 2 2, 1 1 2
            (3, 5, False): Fraction(19 * comb(10, 2), HANDS_OF_THREE),
            (3, 6, False): Fraction(comb(10, 3), HANDS_OF_THREE),
        },
    ),
    # Bomb 3, less 1 for the counter and 1 for height. There are 40 misses, 24 hits, 12 directs and 4 vitals.
    (
        "bomb-run",
        {"sight_hits": 1, "norden": True, "altitude": "high"},
        {(1, 0): "40/80", (1, 1): "24/80", (1, 2): "12/80", (1, 4): "4/80"},
    ),
    (
        "bomb-run",
        {"bomb": 1, "torpedo": True, "altitude": "very-low"},
        {(1, 0): "40/80", (1, 2): Fraction(24 + 12, 80), (1, 4): "4/80"},
    ),
    ("bomb-run", {"bomb": 0, "norden": True}, {(0, 0): "1"}),
    ("flak", {}, {(0,): "51/80", (1,): "11/80", (2,): "12/80", (3,): "5/80", (4,): "1/80"}),
    ("fire-test", {}, {("out",): "21/80", ("exploded",): "14/80", ("burning",): "45/80"}),
    ("fire-test", {"grounded": True}, {("crashed",): "1"}),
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
    assert odds[0, "none", "none"] == Fraction(40 + 24, 80)
    # There are 24 In My Sights, among them 3 of the 12 directs and 1 of the 4 vitals, and 5 Out of the Sun.
    assert odds[1, "damage-1", "none"] == Fraction(3 * 23 + 9 * 24, 80 * 79)
    assert odds[2, "damage-1", "fire"] == Fraction((1 * 23 + 3 * 24) * 5, 80 * 79 * 78)
    # Neither of the 2 Half Loops is a direct or a vital.
    assert odds[1, "destroyed", "none"] == Fraction(12 * 2, 80 * 79)
    assert odds[2, "destroyed", "destroyed"] == Fraction(4 * 2 * 1, 80 * 79 * 78)


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        # The card of the hit is out of the deck: a Scissors leaves all 45 red cards, an Out of the Sun 44.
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
        ("wingman-gunner", {"defensive": 2, "attacker_cards": 1, "gunner_bursts": 3}),
        ("wingman-gunner", {"defensive": 3, "attacker_cards": 0}),
        ("strafing-run", {"bursts": 2, "store": "rockets"}),
        ("flak", {"cards": 3}),
        ("strafing-run", {"bursts": 3, "store": "anti-tank-guns"}),
        ("bomb-run", {"bomb": 3, "norden": True, "hit_points": 2}),
    ],
)
def test_counting_hands_agrees_with_walking_every_draw(name, inputs):
    procedure = GAME.calculation(name).procedure
    assert procedure.odds(inputs) == procedure.enumerate(procedure.read(inputs))
