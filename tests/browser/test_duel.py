"""Duel in the Dark, played on the page by clicks."""

import pytest

pytestmark = pytest.mark.browser

# What a keen beginner clicks, in order of preference. Failing all of these, he presses the main button.
WISHES = (
    "^Target (Hamburg|Emden|London)",
    "^Start the",
    "^Base ",
    "^Site ",
    "^Split ",
    "^Strike ",
    r"^Fly to \w+ \(",
    "^Fly to ",
    "high to (Emden|Essen|hex (12|18|19|25))",
    "low to (Emden|Essen|hex (12|18|19|25))",
)


def make_a_move(table):
    shapes = table.shapes()
    wished = next(filter(None, map(table.shapes, WISHES)), []) if shapes else []
    if "Place a" in table.prompt:
        table.click(table.shapes("^Place")[0]).ask_for_help()
    elif marks := table.buttons("^Mark it with all"):
        table.press(marks[0])
    elif (wished and not table.buttons("^End the move$|^Shortest way")) or table.shapes("^Strike "):
        table.click(wished[0])
    elif table.page.locator(".buttons .primary").count():
        table.press_primary()
    else:
        table.click(shapes[0])


@pytest.mark.parametrize("seat", ["british", "german"])
@pytest.mark.parametrize("scenario", ["first-night", pytest.param("steinbock", marks=pytest.mark.slow)])
def test_a_night_is_played_to_its_end_by_clicks(sit_down, scenario, seat):
    table = sit_down("duel", seat, scenario=scenario)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 200
    assert "victory points" in table.prompt
