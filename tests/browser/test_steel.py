"""Storm of Steel on the page."""

from math import dist

import pytest

from tests.games.steel.field import Field
from tests.games.steel.test_club import arriving

pytestmark = pytest.mark.browser

TOLERANCE = 2  # millimetres


def drawn(x, y):
    """From a Field's table to the drawing, where y runs down."""
    return x, 1000 - y


def spots(table):
    return table.seat.get("/scene").json()["scene"]["spots"]


def log(table):
    return table.page.text_content(".log")


def check_a_drag(table, piece, grip, way):
    start = spots(table)[piece]
    grabbed = start[0] + grip[0], start[1] + grip[1]
    table.drag_between(grabbed, (grabbed[0] + way[0], grabbed[1] + way[1]))
    assert dist(spots(table)[piece], (start[0] + way[0], start[1] + way[1])) <= TOLERANCE


@pytest.mark.parametrize(
    "screen", ["phone", *(pytest.param(each, marks=pytest.mark.slow) for each in ("desktop", "sideways"))]
)
def test_a_unit_lands_where_it_is_dropped_wherever_it_was_grabbed(sit_at, screen):
    field = Field("rifle 400 400, rifle 480 330, rifle 320 330", light="day").draw("move", dice=[3])
    table = sit_at(field.match, screen)
    check_a_drag(table, "a1", grip=(-9, 7), way=(90, 0))
    assert "cm east." in log(table)
    check_a_drag(table, "a2", grip=(8, -8), way=(-6, 8))  # it stays inside its own outline


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_deployed_unit_and_a_leg_land_where_they_are_dropped(sit_down, sit_at, screen):
    table = sit_down("steel", "second", screen, scenario="owl-eyes").ask_for_help()
    x, y = spots(table)["b1"]
    check_a_drag(table, "b1", grip=(7, -7), way=(60 - x, 200 - y))
    field = Field("rifle 400 400, rifle 300 300").draw("move", dice=[2]).play("order 1 untested", dice=[8])
    table = sit_at(field.match, screen)
    check_a_drag(table, "a1", grip=(10, 5), way=(-40, -30))
    check_a_drag(table, "a1", grip=(-10, 0), way=(0, 9))


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_platoon_is_dropped_on_its_carrier_and_set_down_again(sit_at, screen):
    field = Field("rifle 400 400, truck 500 420, rifle 300 300, truck 300 340", light="day").draw(
        "move", dice=[1]
    )
    field.play("order 3 untested", "board 4", "done").draw("move", dice=[4])
    table = sit_at(field.match, screen).drag_between(drawn(405, 395), drawn(500, 420))
    assert "Red rifle platoon 1 boards Red truck 2" in log(table)
    table.click("Red truck 4").press("Set down the rifle platoon").click_point(*drawn(300, 410)).press(
        "Go there"
    )
    assert dist(spots(table)["a3"], drawn(300, 410)) <= TOLERANCE


@pytest.mark.slow
def test_a_unit_that_is_dropped_on_an_enemy_fires_at_it(sit_at):
    table = sit_at(Field("rifle 400 400, hmg 440 400", "rifle 400 480").draw("fire").match, "phone")
    table.drag_between(drawn(400, 400), drawn(400, 480))
    assert "Red rifle platoon 1 fires on Blue rifle platoon 1" in log(table)


@pytest.mark.slow
def test_the_die_is_rolled_first_and_the_path_chosen_by_touch(sit_at):
    table = sit_at(Field("rifle 400 400, rifle 300 300").draw("move", dice=[2]).match, "phone")
    table.click("Red rifle platoon 1").press("Roll first")
    assert "Move rifle platoon 1" in table.prompt
    table.click_point(*drawn(400, 490)).press("Move there")
    assert "Red rifle platoon 1 moves" in log(table)


@pytest.mark.slow
def test_reinforcements_are_brought_on_by_touch(sit_at):
    trucks, rifles = ({"type": kind, "count": 3, "turn": 1, "edge": "south"} for kind in ("truck", "rifle"))
    table = sit_at(arriving(trucks, rifles).match, "phone")
    assert table.faults() == []
    table.press("Show a likely place").press("Place all 3").press("Ride in truck 2")
    table.click_point(*drawn(620, 40)).press("Place all 2")
    assert "Red rifle platoon 5 comes on aboard Red truck 2" in log(table)
    assert dist(spots(table)["a6"], drawn(620, 40)) <= TOLERANCE


@pytest.mark.slow
def test_airfield_ridge_is_played_to_its_end_on_a_phone_with_no_helper(sit_down):
    table = sit_down("steel", "first", "phone", seed=3)
    for x, button in (
        (260, "Place all 10"),
        (470, "Place all 5"),
        (110, "Place it here"),
        (50, "Place it here"),
    ):
        table.click_point(x, 365).press(button)
    while not table.over:
        if table.page.locator(".buttons .primary").count():
            table.press_primary()
        else:
            table.press(table.buttons("^(End the|Hold fire|Halt)")[0])
        assert table.gestures < 300
    assert "Japanese rifle platoon" in log(table)
    assert "wins" in table.prompt or "draw" in table.prompt
    assert not table.page.locator(".surface mask").count(), "the darkness has lifted"
