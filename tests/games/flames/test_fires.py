"""Note 3 of the critical-hit tables."""

import pytest

from tests.games.flames.positions import BLUE, RED, WHITE, Sky

DRAWN = "sights-1-1"  # the card that a dive earns


def burning(*names, level="medium", **terms):
    sky = Sky(level=level, **terms).place("black", "high")
    for name in names:
        sky.suffer(name, "out-of-the-sun")
    return sky


@pytest.mark.parametrize(
    ("card", "fate", "fire", "asked"),
    [
        (BLUE, "flying", "none", ("play-cards", "red-1")),
        (WHITE, "destroyed", "none", ("play-cards", "red-2")),
        (RED, "flying", "ablaze", ("roll-out", "red-1")),
    ],
)
def test_a_burning_aircraft_must_dive_and_test(card, fate, fire, asked):
    """flames.critical.fire, flames.fire.dive"""
    sky = burning("red-1").stack(DRAWN, card).turn().play("pass")
    assert (sky["red-1"].fate, sky["red-1"].fire, sky.asked, sky.level("red-2")) == (fate, fire, asked, "low")


def test_an_ablaze_leader_plays_no_cards_and_no_strike_but_answers_and_dives_again():
    """flames.critical.fire, flames.fire.dive"""
    sky = (
        burning("red-1", mission={"strike_rounds": (2,)}).stack("tight-turn", RED).turn().play("pass", "pass")
    )
    assert sky.asked == ("strike", "red-2")
    sky.end_turn().place("black", "low").deal("black-1", "sights-1-1").attack("red-1", "black")
    assert "play tight-turn" in sky.play("play sights-1-1").moves
    sky.play("pass").stack(DRAWN, BLUE).until("play-cards")
    assert (sky.level("red-1"), sky["red-1"].fire) == ("very-low", "none")


def test_the_opponent_follows_before_the_test():
    """flames.fire.dive"""
    sky = burning("red-1").place("black", "medium").engage("black-1", "red-1", 2).turn(until="may-follow")
    assert (sky.hand("red-1"), sky.turned("fire")) == (["maneuvering"], 0)
    assert sky.play("follow").turned("fire") == 1


def test_following_earns_no_test_and_a_burning_element_cannot_follow_upward():
    """flames.fire.dive"""

    def chased():
        sky = (
            burning("red-2").place("black", "medium").engage("red-1", "black-1", 2).deal("red-1", "scissors")
        )
        return sky.deal("black-1", "scissors").turn("black", "change-altitude")

    sky = chased().play("dive", "follow")
    assert (sky.level("red-2"), sky["red-2"].fire, sky.turned("fire")) == ("low", "burning", 0)
    assert chased().play("climb", "discard scissors")["red-1"].position == 0


def test_a_vertical_roll_buys_another_test_and_nobody_answers_it():
    """flames.fire.roll"""
    sky = burning("red-1").place("black", "medium").engage("black-1", "red-1", 2).deal("black-1", "ace-pilot")
    sky.deal("red-1", "vertical-roll").stack(DRAWN, DRAWN, RED, DRAWN, BLUE).turn(until="may-follow")
    assert sky.play("follow", "roll-down vertical-roll").step == "may-follow"
    assert (sky.play("pass").step, sky.level("red-1"), sky["red-1"].fire) == (
        "play-cards",
        "very-low",
        "none",
    )


def test_there_is_no_roll_at_very_low():
    """flames.fire.roll"""
    assert burning("red-1", level="low").deal("red-1", "vertical-roll").turn().play("pass").step == "discard"


def test_a_fire_at_very_low_is_a_crash_and_the_rest_stay_level():
    """flames.fire.ground"""
    sky = burning("red-2", level="very-low").deal("red-1", "scissors").turn().play("pass")
    assert (sky["red-2"].fate, sky.turned("fire"), sky.step) == ("destroyed", 0, "play-cards")


@pytest.mark.parametrize(("card", "fate"), [(BLUE, "flying"), (WHITE, "destroyed"), (RED, "destroyed")])
def test_the_last_chance_is_one_test_without_a_dive(card, fate):
    """flames.fire.ground"""
    sky = burning("red-2", level="very-low", fire_last_chance=True).stack(card).turn().play("pass")
    assert (sky["red-2"].fate, sky.turned("fire")) == (fate, 1)


def test_a_burning_wingman_takes_its_leader_down_and_loses_only_its_own_attack():
    """flames.fire.wingman"""
    sky = burning("red-2").place("black", "medium").turn().play("pass")
    assert sky.step == "wingman-target"
    assert (sky.play("pass", "pass").asked, sky.level("red-1")) == (("play-cards", "red-1"), "low")
    assert sky.place("black", "low").turn().play("pass").turned("fire") == 2


def test_a_wingman_that_has_attacked_and_then_takes_the_lead_may_name_a_target_as_leader():
    """flames.turn.steps, flames.play.target"""
    sky = burning("red-1", axis="bf-109e, bf-109e").place("black", "low").turn(until="wingman-target")
    sky.play("target yellow-2").stack(DRAWN, WHITE).play("pass")
    assert sky.asked == ("play-cards", "red-2")
    assert "target black-1" in sky.moves


def test_when_both_burn_the_wingman_tests_first():
    """flames.fire.wingman"""
    sky = burning("red-1", "red-2").stack(DRAWN, BLUE, RED).turn().play("pass")
    assert (sky["red-2"].fire, sky["red-1"].fire, sky.step) == ("none", "ablaze", "roll-out")


def test_a_fire_is_settled_before_an_aircraft_disengages():
    """flames.fire.unfinished"""
    sky = burning("red-2").stack(RED, BLUE).turn().play("disengage red-2")
    assert (sky["red-2"].fate, sky.turned("fire"), sky.level("red-1")) == ("disengaged", 2, "medium")
    assert burning("red-2").stack(RED, RED).turn().play("disengage red-2")["red-2"].fate == "destroyed"


def test_a_fire_is_settled_at_home_and_at_the_end_of_the_game():
    """flames.fire.unfinished"""
    sky = burning("red-1", formation="he-111").set("able", distance=12, fire="burning")
    sky.state.round = 6
    assert sky.stack(RED, WHITE, WHITE).formation_step().state.scores() == (0, 7 + 5)
