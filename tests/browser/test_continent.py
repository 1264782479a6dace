"""Death in the Dark Continent on the page."""

from math import dist

import pytest

import fogline
from tests.games.continent.tables import Battle

pytestmark = pytest.mark.browser
HEIGHT = 1200  # of the table; the drawing's y runs down from its north edge
SLOW = pytest.mark.slow


def drawn(x, y):
    return x, HEIGHT - y


def spot_of(table, name):
    """Where the referee has the unit."""
    return drawn(*table.seat.get("/scene").json()["scene"]["spots"][name])


def drag_by(table, grabbed, shift):
    return table.drag_between(drawn(*grabbed), drawn(grabbed[0] + shift[0], grabbed[1] + shift[1]))


@pytest.mark.parametrize(
    ("screen", "shift"),
    [
        ("phone", (0, 105)),
        pytest.param("phone", (-12, -22), marks=SLOW),
        pytest.param("desktop", (0, 105), marks=SLOW),
        pytest.param("desktop", (-6, -8), marks=SLOW),
    ],
)
def test_a_line_grabbed_by_its_end_is_placed_where_it_is_dropped(sit_at, screen, shift):
    table = drag_by(sit_at(fogline.new("continent", "the-square", seed=1), screen), (850, 400), shift)
    assert dist(spot_of(table, "d2"), (750 + shift[0], 395 + shift[1])) <= 2


@SLOW
@pytest.mark.parametrize("screen", ["phone", "desktop"])
@pytest.mark.parametrize(
    ("unit", "grabbed", "shift"),
    [
        ("light-horse 4 spear", (1000, 415), (120, 115)),  # its least roll is 7 in
        ("soldiers 6 breech-loader square", (940, 360), (0, 22)),
    ],
)
def test_a_move_ends_where_the_unit_was_dropped(sit_at, screen, unit, grabbed, shift):
    table = sit_at(Battle(f"{unit} @900,400,0", "warriors 4 spear @900,1000,180").match, screen)
    assert "rolled" in drag_by(table, grabbed, shift).prompt
    assert dist(spot_of(table.press("Move here"), "d1"), (900 + shift[0], 400 + shift[1])) <= 2


@SLOW
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_drop_on_an_enemy_charges_it_or_says_why_not(sit_at, screen):
    mine = ["Guards: soldiers 6 breech-loader square @700,400,0", "Horse: heavy-cavalry 2 spear @900,480,0"]
    table = sit_at(Battle(mine, "Foe: skirmishers 4 spear @900,580,180").match, screen)
    assert "squares cannot charge" in drag_by(table, (700, 400), (120, 180)).prompt
    drag_by(table.press("Cancel"), (930, 470), (0, 110)).press("Charge Foe")
    assert "Horse charged the front of Foe" in table.page.text_content(".table")


@SLOW
def test_the_square_is_played_to_its_end_by_pointer(sit_down):
    table = sit_down("continent", "defender")
    table.drag("Guards", *drawn(1010, 300)).press("Finish set-up")
    assert "Guards rolled" in table.drag("Guards", *drawn(1010, 440)).prompt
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
        elif staying := table.buttons(" stay$"):
            table.press(staying[0])
        else:
            table.press_primary()
    assert volleys
    assert table.gestures < 200


@SLOW
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_one_drag_moves_a_group(sit_at, screen):
    mine = ["Left: soldiers 4 musket @700,400,0", "Right: soldiers 4 musket @1000,380,0"]
    battle = Battle(mine, "warriors 4 spear @900,1000,180").play("stay d3; all-stay; stay d4; stay d5")
    table = sit_at(battle.match, screen).press("Move together")
    assert drag_by(table, (1080, 380), (0, 60)).faults() == []
    table.press("Move here").press("Move here")
    assert dist(spot_of(table, "d1"), (700, 460)) <= 2
    assert dist(spot_of(table, "d2"), (1000, 440)) <= 2
