"""Down in Flames, played on the page by clicks."""

import re

import pytest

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


def make_a_move(table):
    shapes = table.shapes()
    if wished := [label for wish in WISHES for label in shapes if re.search(wish, label)]:
        table.click(wished[0])
    elif table.page.locator(".buttons .primary").count():
        table.press_primary()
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


def test_a_card_shows_the_chance_of_an_answer_before_it_is_played(sit_down):
    table = sit_down("flames", "allies", scenario="dogfight")
    while not table.shapes("^Play "):
        make_a_move(table)
    odds = table.hover(table.shapes("^Play ")[0])
    assert "Can be answered" in odds
    assert "%" in odds


def test_a_phone_can_set_up_and_play_a_round(sit_down):
    table = sit_down("flames", "allies", scenario="dogfight", screen="phone")
    table.ask_for_help().press("Take off")
    while "Round 2" not in table.page.inner_text("header"):
        make_a_move(table)
    assert table.gestures < 40
