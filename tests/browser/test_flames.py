"""Down in Flames, played on the page by clicks."""

import pytest

pytestmark = pytest.mark.browser

# What a keen beginner clicks, in order of preference. Failing all of these, he presses the main button.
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
    wished = [label for wish in WISHES for label in table.shapes(wish)] if shapes else []
    if wished:
        table.click(wished[0])
    elif table.page.locator(".buttons .primary").count():
        table.press_primary()
    elif discards := table.shapes("^Discard"):
        table.click(discards[0])
    else:
        table.press(table.buttons()[0])


def take_off(table):
    return table.ask_for_help().press("Take off")


@pytest.mark.parametrize(("scenario", "seat"), [("rocket-strike", "allies"), ("dogfight", "axis")])
def test_a_game_is_played_to_its_end_by_clicks(sit_down, scenario, seat):
    table = sit_down("flames", seat, scenario=scenario)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 200
    assert "points" in table.prompt
