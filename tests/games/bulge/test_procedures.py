"""Odds, against figures worked by hand, plain enumeration and icepool."""

from fractions import Fraction as F

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fogline
from benchmarks.odds import icepool_attack
from fogline.engine.odds import calculator
from fogline.engine.odds.calculation import chance
from fogline.games.bulge import procedures
from fogline.games.bulge.game import GAME
from fogline.testing import LoadedDice


def odds(name, **inputs):
    """Keyed by the fields that are not 0 or false."""
    found = fogline.odds("bulge", name, **inputs)
    assert sum(found.values()) == 1
    return {" ".join(f"{k}={v}" for k, v in each._asdict().items() if v): p for each, p in found.items()}


def assigned(*faces, **targets):
    (outcome,) = odds("assign-hits", **{f"face_{face}": faces.count(face) for face in faces}, **targets)
    return outcome


@pytest.mark.parametrize(
    ("phase", "turn", "expected"),
    [
        ("ground", 1, {"winner=axis": 1}),
        ("ground", 2, {"winner=axis": F(1, 2), "winner=allies": F(1, 2)}),
        ("air", 4, {"winner=none": 1}),
        ("air", 5, {"winner=axis": F(1, 2), "winner=allies": F(1, 2)}),
    ],
)
def test_initiative_is_even_whenever_it_is_rolled(phase, turn, expected):
    """bulge.game.finite"""
    assert odds("initiative", phase=phase, turn=turn) == expected


def test_a_tie_on_twelve_sided_dice_is_rolled_again():
    """bulge.game.dice"""
    assert procedures.initiative(LoadedDice([7, 7, 11, 12])).winner == "allies"


@pytest.mark.parametrize(("kind", "dice"), [("infantry", 1), ("tanks", 2), ("artillery", 3)])
def test_units_roll_one_two_or_three_dice_that_hit_half_the_time(kind, dice):
    """bulge.combat.power"""
    assert odds("ground-attack", **{f"attacking_{kind}": 1}, infantry=1)[""] == F(1, 2**dice)


def test_six_hits_and_seven_misses():
    """bulge.combat.hit"""
    assert assigned(6, infantry=1) == "infantry_retreated=1 cleared=True"
    assert assigned(7, infantry=1) == ""


@pytest.mark.parametrize(
    ("face", "result"),
    [
        (1, "infantry_retreated"),
        (2, "tanks_retreated"),
        (3, "artillery_retreated"),
        (4, "trucks_destroyed"),
        (5, "supplies_destroyed"),
        (6, "fighters_destroyed"),
    ],
)
def test_a_hit_is_counted_along_the_strip_from_the_left(face, result):
    """bulge.combat.strip, bulge.combat.assign"""
    assert assigned(face, infantry=1, tanks=1, artillery=1, trucks=1, supplies=1, fighters=1) == f"{result}=1"


def test_the_count_wraps_round_a_short_strip():
    """bulge.combat.wrap"""
    assert (
        assigned(2, 4, 4, 5, 6, 9, infantry=1, tanks=1, artillery=1, supplies=3)
        == "infantry_retreated=1 tanks_destroyed=1 supplies_destroyed=2"
    )
    assert assigned(3, fighters=1, bombers=1) == "cleared=True fighters_destroyed=1"


def test_tokens_share_a_box_and_trucks_do_not():
    """bulge.combat.boxes"""
    assert (
        assigned(1, 1, 3, 3, 3, trucks=2, supplies=2)
        == "trucks_destroyed=1 supplies_destroyed=2 cleared=True"
    )
    assert assigned(1, 1, supplies=3, box_per_token=True) == "supplies_destroyed=1 cleared=True"
    assert assigned(1, 1, trucks=3, one_truck_box=True) == "trucks_destroyed=2 cleared=True"


def test_hits_on_a_long_strip_are_rolled_again():
    """bulge.combat.reroll"""
    dice = LoadedDice([3, 9, 7])  # one hit of two, which then lands on the 7th box
    losses = procedures.ground_attack(dice, attacking_tanks=1, infantry=6, tanks=1)
    assert (losses.tanks_retreated, losses.infantry_retreated, dice.faces) == (1, 0, [])
    assert (
        assigned(2, 5, 8, 8, 10, 12, infantry=4, tanks=2, trucks=2, retreat="infantry")
        == "infantry_retreated=1 infantry_destroyed=1 tanks_destroyed=1 trucks_destroyed=1"
    )
    assert odds("ground-attack", attacking_infantry=1, infantry=4, tanks=2, supplies=3) == {
        "": F(1, 2),
        "infantry_retreated=1": F(1, 3),
        "tanks_retreated=1": F(1, 8),
        "supplies_destroyed=1": F(1, 24),
    }


def test_the_thirteenth_box_is_never_hit():
    """bulge.combat.beyond-twelve"""
    found = odds("ground-attack", attacking_infantry=1, infantry=12, tanks=1)
    assert found == {"": F(1, 2), "infantry_retreated=1": F(1, 2)}


def test_hits_from_different_batches_of_twelve_add_up():
    """bulge.combat.many-dice"""
    dice = LoadedDice([1, *[12] * 11, 1])
    assert (
        procedures.ground_attack(dice, attacking_infantry=1, attacking_tanks=6, infantry=2).infantry_destroyed
        == 1
    )


@pytest.mark.parametrize("kind", ["infantry", "tanks", "artillery"])
def test_one_hit_drives_back_two_destroy_and_more_are_wasted(kind):
    """bulge.combat.effect, bulge.combat.artillery, bulge.combat.excess"""
    assert assigned(1, **{kind: 2}) == f"{kind}_retreated=1"
    assert assigned(1, 1, **{kind: 2}) == assigned(1, 1, 1, 1, **{kind: 2}) == f"{kind}_destroyed=1"


def test_a_tank_with_only_a_river_behind_it_dies_of_one_hit():
    assert odds("ground-attack", attacking_tanks=1, infantry=1, tanks=1, retreat="infantry") == {
        "": F(1, 4),
        "infantry_retreated=1": F(1, 4),
        "infantry_destroyed=1": F(1, 16),
        "tanks_destroyed=1": F(5, 16),
        "infantry_retreated=1 tanks_destroyed=1 cleared=True": F(1, 8),
    }


def test_both_sides_of_a_dogfight_can_be_wiped_out():
    """bulge.air.simultaneous"""
    assert odds("dogfight", axis_fighters=1, allied_fighters=1) == {
        "axis_fighters_left=1 winner=axis": F(1, 3),
        "allied_fighters_left=1 winner=allies": F(1, 3),
        "winner=none": F(1, 3),
    }
    assert odds("dogfight", axis_fighters=1, allied_fighters=1, allied_bombers=1) == {
        "allied_fighters_left=1 allied_bombers_left=1 winner=allies": F(3, 7),
        "allied_fighters_left=1 winner=allies": F(5, 21),
        "allied_bombers_left=1 winner=allies": F(5, 21),
        "axis_fighters_left=1 winner=axis": F(1, 21),
        "winner=none": F(1, 21),
    }


def test_anti_aircraft_fire_is_one_die_for_each_of_five_types():
    """bulge.air.flak-types"""
    assert odds("anti-aircraft", infantry=5, supplies=2, fighters=1, bombers=1) == {
        "": F(1, 4),
        "fighters_destroyed=1": F(5, 16),
        "bombers_destroyed=1": F(5, 16),
        "fighters_destroyed=1 bombers_destroyed=1": F(1, 8),
    }
    assert odds("anti-aircraft", tanks=3, fighters=6, bombers=2) == {
        "": F(1, 2),
        "fighters_destroyed=1": F(5, 12),
        "bombers_destroyed=1": F(1, 12),
    }
    every_type = dict.fromkeys(["infantry", "tanks", "artillery", "trucks", "supplies"], 2)
    assert odds("anti-aircraft", **every_type, fighters=1)[""] == F(1, 32)


def test_a_bomber_strikes_with_four_dice_and_a_fighter_with_one():
    assert odds("air-strike", bombers=1, artillery=1) == {
        "": F(1, 16),
        "artillery_retreated=1 cleared=True": F(1, 4),
        "artillery_destroyed=1 cleared=True": F(11, 16),
    }
    assert odds("air-strike", fighters=2, trucks=1, supplies=3) == {
        "cleared=True": F(1, 4),
        "supplies_destroyed=1 cleared=True": F(1, 4),
        "supplies_destroyed=2 cleared=True": F(1, 16),
        "trucks_destroyed=1 cleared=True": F(5, 16),
        "trucks_destroyed=1 supplies_destroyed=1 cleared=True": F(1, 8),
    }


TARGETS = st.fixed_dictionaries(
    dict.fromkeys(["infantry", "tanks", "artillery", "trucks", "supplies"], st.integers(0, 4))
    | dict.fromkeys(["box_per_token", "one_truck_box"], st.booleans())
    | {"retreat": st.sampled_from(["all", "infantry", "none"])}
)


@given(TARGETS, st.integers(0, 1), st.integers(0, 1))
def test_counting_agrees_with_walking_every_fall_of_the_dice(targets, one, other):
    attack = targets | {"attacking_infantry": one, "attacking_tanks": other}
    assert procedures.ground_attack.odds(attack) == procedures.ground_attack.enumerate(attack)
    strike = targets | {"fighters": one + other}
    assert procedures.air_strike.odds(strike) == procedures.air_strike.enumerate(strike)


def test_the_worst_legal_attack_has_45000_outcomes():
    attackers = {"attacking_infantry": 3, "attacking_tanks": 6, "attacking_artillery": 3}
    found = fogline.odds(
        "bulge", "ground-attack", **attackers, infantry=3, tanks=3, artillery=3, trucks=2, supplies=24
    )
    assert len(found) == 45_000
    assert chance(found, lambda losses: True) == 1
    assert chance(found, lambda losses: losses.supplies_destroyed == 0) == F(23, 24) ** 24


def test_a_dogfight_agrees_with_icepool():
    def left(flight, dice):
        kinds = "f" * flight[0] + "b" * flight[1]
        box = icepool.d12.map(lambda face: (face - 1) % len(kinds) if face <= 6 else -1)

        def survivors(*hit):
            flying = [kind for number, kind in enumerate(kinds) if number not in hit]
            return flying.count("f"), flying.count("b")

        return icepool.map(survivors, *[box] * dice)

    def one_round(axis, allies):
        if not any(axis) or not any(allies):
            return axis, allies
        return icepool.tupleize(left(axis, sum(allies)), left(allies, sum(axis)))

    theirs = icepool.Die([((2, 1), (3, 1))]).map(one_round, star=True, repeat="inf")
    ours = fogline.odds(
        "bulge", "dogfight", axis_fighters=2, axis_bombers=1, allied_fighters=3, allied_bombers=1
    )
    assert {(end[:2], end[2:4]): p for end, p in ours.items()} == {
        end: theirs.probability(end) for end in theirs.outcomes()
    }


@pytest.mark.parametrize("retreat", ["all", "infantry", "none"])
@pytest.mark.parametrize("targets", [(2, 1, 1, 0, 3), (3, 2, 1, 2, 2)])
def test_an_attack_agrees_with_icepool(targets, retreat):
    inputs = dict(zip(["infantry", "tanks", "artillery", "trucks", "supplies"], targets, strict=True))
    ours = fogline.odds(
        "bulge", "ground-attack", attacking_tanks=2, attacking_artillery=1, retreat=retreat, **inputs
    )
    assert {losses[:-1]: p for losses, p in ours.items()} == icepool_attack(7, *targets, retreat)


@pytest.mark.parametrize("question", GAME.calculations, ids=lambda question: question.procedure.name)
def test_the_calculator_shows_every_kind_of_defender_and_keeps_no_score(question):
    form = calculator.form(question)
    in_sight = [each.name for each in form.inputs if not each.rare]
    units = {"infantry", "tanks", "artillery"}
    assert len(in_sight) <= 7
    assert units & set(in_sight) == units & set(question.procedure.form.inputs)
    assert not form.scores
