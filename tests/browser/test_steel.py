"""Storm of Steel on the page."""

import pytest

pytestmark = pytest.mark.browser

WEST_TRENCH = 240, 145  # in the drawing, where y runs down


def advance_on(table, point):
    table.click_point(*point)
    if table.buttons("^Advance"):
        return table.press_primary()
    return (table.press("Cancel") if table.buttons("^Cancel") else table).ask_for_help()


@pytest.mark.slow
def test_airfield_ridge_is_played_to_its_end_by_pointer(sit_down):
    table = sit_down("steel", "first", seed=3)
    table.click_point(300, 350).press("Place it here").ask_for_help().press("Confirm the deployment")
    attacks = 0
    while not table.over:
        if "Drag a unit" in table.prompt:
            advance_on(table, WEST_TRENCH)
        elif attacks < 6 and (offered := table.shapes("fires on|assaults")):
            table.click(offered[0])
            attacks += 1
        else:
            table.ask_for_help()
        assert table.gestures < 200
    assert attacks
    assert "wins" in table.prompt or "draw" in table.prompt
    assert not table.page.locator(".surface mask").count(), "the darkness has lifted"


def first_move_card(table):
    table.ask_for_help().press_primary()
    while "Drag a unit" not in table.prompt:
        table.ask_for_help()
    return table


def test_a_drag_moves_a_unit_in_one_gesture(sit_down):
    table = first_move_card(sit_down("steel", "first", seed=3))
    table.drag("Japanese rifle platoon 1", 300, 200)
    assert "Japanese rifle platoon 1 moves" in table.page.inner_text(".log")


def test_an_order_is_given_first_and_its_path_chosen_by_touch(sit_down):
    table = first_move_card(sit_down("steel", "first", screen="phone", seed=3))
    table.click("Japanese rifle platoon 1").press("Order it first")
    assert "Move Japanese rifle platoon 1" in table.prompt
    table.click_point(300, 250).press("Move there")
    assert "Japanese rifle platoon 1 moves" in table.page.text_content(".log")
