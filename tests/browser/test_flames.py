"""Down in Flames, played on the page by clicks."""

import re

import pytest

import fogline
from tests.games.flames.positions import Sky

pytestmark = pytest.mark.browser

# What a keen beginner clicks, in order of preference. Failing these, the main button will do.
WISHES = (
    "^Start ",
    "goes next$",
    "^Answer with",
    "^Fire [IO]",
    "^Play (Maneuvering|Half Loop)",
    "^Play ",
    "^(Strafe|Bomb) with",
    "^Wingman attacks",
    "^Attack ",
)
LAST_RESORTS = "^(End the|Do not strike|Fly on)"


def make_a_move(table):
    shapes = table.shapes()
    if wished := [label for wish in WISHES for label in shapes if re.search(wish, label)]:
        table.click(wished[0])
    elif table.page.locator(".buttons .primary").count():
        table.press_primary()
    elif endings := table.buttons(LAST_RESORTS):
        table.press(endings[0])
    else:
        table.click(shapes[0])


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "seat"), [("rocket-strike", "allies"), ("dogfight", "axis")])
def test_a_game_is_played_to_its_end_by_clicks(sit_down, scenario, seat):
    table = sit_down("flames", seat, scenario=scenario)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 200
    assert "points" in table.prompt


def at(sky):
    return fogline.Match.from_state(sky.view().terms, sky.state, fogline.Dice(1))


def test_a_card_shows_the_chance_of_an_answer_before_it_is_played(sit_at):
    table = sit_at(at(Sky().deal("red-1", "sights-1-1").deal("black-1", "half-loop").attack()))
    odds = table.hover("Play In My Sights 1:1")
    assert "Can be answered" in odds
    assert "27%" in odds  # 21 of the 79 cards not seen


def test_a_finger_picks_a_card_from_a_full_hand_and_then_its_target(sit_at):
    hand = [
        "sights-1-1",
        "sights-2-2",
        "sun-1-2",
        "maneuvering",
        "full-throttle",
        "vertical-roll",
        "tight-turn",
    ]
    table = sit_at(at(Sky("p-51d").deal("red-1", *hand).turn(until="play-cards")), "phone")
    assert table.click("Aim In My Sights 1:1").faults() == []
    table.click("In My Sights 1:1 at Black 1")
    assert "Black 1 takes 1 damage" in table.page.text_content(".log")


@pytest.mark.slow
def test_a_phone_can_set_up_and_play_a_round(sit_down):
    table = sit_down("flames", "allies", scenario="dogfight", screen="phone")
    table.ask_for_help().press("Take off")
    while "Round 2" not in table.page.inner_text("header"):
        make_a_move(table)
    assert table.gestures < 60
