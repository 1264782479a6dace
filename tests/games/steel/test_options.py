"""steel.night.optional: each rule of the module, switched off, gives way to the base rule."""

import pytest

from fogline.games.steel.game import GAME
from tests.games.steel.field import Field


def may_join(**terms):
    field = Field("rifle 200 200, rifle 240 200", **terms).draw("move", dice=[1])
    return field.play("order 1 untested", "halt", dice=[1], spare=True).allows("join 2 untested")


def allowance(**terms):
    field = Field("rifle 200 200", **terms).draw("move", dice=[1])
    return field.play("order 1 untested", dice=[3], spare=True).state.orders.allowance


def command_points(**terms):
    field = Field("rifle 200 200", army={"skilled": True}, **terms)
    return field.draw("move", dice=[2, 5], spare=True).state.orders.cpts


def fires_at_long_range(unit="hmg 200 200", **terms):
    return Field(unit, "rifle 200 500 fired", **terms).draw("fire").allows("fire 1 1")


def spots_at_15_cm(**terms):
    return Field("rifle 200 200", "rifle 200 350", **terms).blue().spotted


def spots_by_the_moon(**terms):
    return spots_at_15_cm(**{"light": "moonlight"} | terms)


def pins_with_a_three(**terms):
    return (
        Field("rifle 200 200 F", "rifle 200 250", **terms)
        .draw("fire")
        .play("fire 1 1", dice=[3])
        .blue()
        .pinned
    )


def uses_infrared(**terms):
    spotted = Field("hmg 200 200 IR", "rifle 200 500", **terms).blue().spotted
    return spotted, fires_at_long_range("hmg 200 200 IR", **terms)


def supports_with(card, code):
    return lambda **terms: Field("rifle 200 200", "rifle 200 250", **terms).support(card).allows(code)


def losses_from_a_tie(**terms):
    return (
        Field("rifle 200 200", "rifle 200 250", **terms)
        .draw("assault")
        .play("assault 1 1", dice=[3, 3])
        .state.lost
    )


def rallies_on_a_four(**terms):
    return not Field("rifle 200 200 pinned", **terms).draw("rally", dice=[4]).red().pinned


def draws_weather(**terms):
    field = Field("rifle 200 200", **terms)
    return "weather is clear" in field.draw("event", dice=[9, 1, 1, 1], spare=True).told()


# What is tried, then what comes of it with the rule on, and with it off.
TRIALS = {
    "no-detachments": (may_join, False, True),
    "night-movement": (allowance, 30, 100),
    "skilled-night-fighters": (command_points, 7, 2),
    "night-fire": (fires_at_long_range, False, True),
    "night-spotting": (spots_at_15_cm, False, True),
    "moonlight": (spots_by_the_moon, True, False),
    "flares": (pins_with_a_three, True, False),
    "infrared": (uses_infrared, (True, True), (False, False)),
    "night-artillery": (supports_with("artillery-1", "bombard 200 900"), False, True),
    "no-air-strikes": (supports_with("air-strike", "strike 1"), False, True),
    "starshells": (supports_with("artillery-1", "starshell"), True, False),
    "night-assault": (losses_from_a_tie, [3, 3], [0, 0]),
    "night-rally": (rallies_on_a_four, False, True),
    "night-events": (draws_weather, False, True),
}
GIVEN_BACK_BY_DAY = {"moonlight", "flares", "infrared"}


@pytest.mark.parametrize("name", [option.name for option in GAME.settings if option.group == "Night module"])
def test_each_night_rule_changes_play_when_switched_off(name):
    """steel.night.optional"""
    trial, with_it, without_it = TRIALS[name]
    assert trial() == with_it
    assert trial(options={name: False}) == without_it


@pytest.mark.parametrize("name", TRIALS)
def test_daylight_is_the_base_game_alone(name):
    trial, with_it, without_it = TRIALS[name]
    assert trial(options={"daylight": True}) == (with_it if name in GIVEN_BACK_BY_DAY else without_it)
