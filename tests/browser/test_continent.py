"""Death in the Dark Continent on the page."""

import pytest

pytestmark = pytest.mark.browser
HEIGHT = 1200  # of the-square's table; the drawing's y runs down from its north edge


def test_the_square_is_played_to_its_end_by_pointer(sit_down):
    table = sit_down("continent", "defender")
    table.drag("Guards", 1010, HEIGHT - 300).press("Confirm the set-up")
    table.drag("Guards", 1010, HEIGHT - 440)
    assert "Guards rolled" in table.prompt
    table.press("Move here")
    volleys = 0
    while not table.over:
        if rallies := table.shapes("^Rally"):
            table.click(rallies[0])
        elif table.buttons("^Fire!") and not volleys:
            table.click(table.shapes("^Aim with")[0])
            target = table.shapes("^Shoot at")[0]
            assert "to disorder" in table.hover(target)
            table.click(target).press("Fire!")
            volleys += 1
        else:
            table.press_primary()
    assert volleys
    assert table.gestures < 200


def test_warriors_charge_by_being_dragged_onto_the_enemy(sit_down):
    table = sit_down("continent", "attacker")
    table.press("Confirm the set-up")
    while not table.over and not table.buttons("^Charge "):
        if table.shapes("^Hadendoa$") and not table.buttons("^(Stay|Roll)"):
            table.drag("Hadendoa", 750, HEIGHT - 395)
        else:
            table.press_primary()
    assert "enough to charge" in table.prompt
    table.press_primary()
    assert "Hadendoa charged" in table.page.inner_text("body")
