"""Battle of the Bulge, played on the page by clicks."""

import pytest

pytestmark = pytest.mark.browser

# What a keen beginner clicks, in order of preference. Failing all of these, he presses the main button.
WISHES = (
    "^Attack .* with",
    "^Attack from",
    "^Fly .* to (Bastogne|Clervaux)",
    "^Resolve",
    "^(Move|Drive) .* to (Bastogne|Wiltz|Clervaux)",
    "^(Move|Drive) .* to",
    "^Move from",
)


def make_a_move(table):
    if table.page.locator(".buttons .primary").count():
        return table.press_primary()
    for wish in WISHES:
        if labels := table.shapes(wish):
            return table.click(labels[0])
    return table.press(table.buttons()[0])


@pytest.mark.parametrize(
    ("seat", "screen"), [("axis", "desktop"), pytest.param("allies", "phone", marks=pytest.mark.slow)]
)
def test_the_road_to_bastogne_is_played_to_its_end_by_clicks(sit_down, seat, screen):
    table = sit_down("bulge", seat, screen=screen)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 200
    assert "victory points" in table.prompt


def test_both_volleys_are_forecast_before_a_token_is_spent(sit_down):
    table = sit_down("bulge", "axis").click("Attack from F9")
    (target,) = table.shapes("^Attack Clervaux")
    odds = table.hover(target)
    assert "to clear the hex" in odds
    assert "return fire" in odds
    assert "Axis fire" in table.click(target).page.text_content(".tray")
