"""Death in the Dark Continent on the page."""

import pytest

pytestmark = pytest.mark.browser
HEIGHT = 1200  # of the-square's table; the drawing's y runs down from its north edge


@pytest.mark.slow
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


def test_a_charge_shows_its_odds_before_the_roll(sit_down):
    table = sit_down("continent", "attacker")
    table.press("Confirm the set-up").drag("Baggara horse", 1350, HEIGHT - 650).press("Move here")
    while not table.shapes("^Baggara horse$"):
        table.press_primary()
    charge = table.click("Baggara horse").shapes("^Roll to charge")[0]
    assert "% to go the" in table.hover(charge)
    assert "Baggara horse rolled" in table.click(charge).prompt
