"""Walls, hedges, rivers and impassable ground, and the way round them."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.moves import BEARINGS
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.losses import hit_numbers
from tests.games.steel.field import FIRST, Field, patch, place
from tests.games.steel.screen import dropping, scene_of

HUT = [{"name": "Hut", "at": [200, 700], "points": 10, "owner": "second"}]
ROAD = {"kind": "road", "line": [[500, 0], [500, 1000]], "width": 40}
CUP = [[100, 300], [130, 300], [130, 470], [270, 470], [270, 300], [300, 300], [300, 500], [100, 500]]


def across(kind, width=20):
    return {"kind": kind, "line": [[0, 500], [1000, 500]], "width": width}


def ordered(unit, kind, test="untested", **keys):
    field = Field(unit, light="day", terrain=[across(kind)], **keys).draw("move", dice=[1])
    return field.play(f"order 1 {test}", dice=[2, 2], spare=True)


@pytest.mark.parametrize(
    ("kind", "on_foot", "on_tracks"),
    [("hedge", True, True), ("wall", True, False), ("river", False, False), ("impassable", False, False)],
)
def test_who_can_cross_with_a_difficulty_test(kind, on_foot, on_tracks):
    """steel.table.terrain"""
    assert ordered("rifle 200 470", kind, "tested").allows("leg 200 530") == on_foot
    assert ordered("light-tank 200 470", kind, "tested").allows("leg 200 530") == on_tracks
    assert not ordered("rifle 200 470", kind).allows("leg 200 530")


@pytest.mark.parametrize(
    ("kind", "opens"),
    [("hedge", True), ("wall", True), ("river", True), ("impassable", False), ("woods", False)],
)
def test_a_road_is_a_bridge_or_a_gate(kind, opens):
    """steel.table.crossings"""
    field = Field("truck 500 400", light="day", terrain=[patch(kind, 0, 490, 1000, 510)], scenery=[ROAD])
    field.draw("move", dice=[1]).play("order 1 untested")
    assert field.allows("leg 500 600") == field.allows("leg 520 500") == opens
    assert not field.allows("leg 521 500")


@pytest.mark.parametrize(("kind", "numbers"), [("wall", (6, 8)), ("hedge", (5, 8))])
def test_a_base_that_touches_a_wall_or_hedge_has_its_cover(kind, numbers):
    """steel.table.lining: the band's side is at 490, and a base reaches 15 mm."""
    field = Field("rifle 200 475, rifle 300 474", terrain=[across(kind)])
    assert [hit_numbers(field.state, field.red(number)) for number in (1, 2)] == [numbers, (4, 7)]


@pytest.mark.parametrize(
    ("kind", "y", "seen"), [("hedge", 474, False), ("hedge", 475, True), ("wall", 400, True)]
)
def test_a_hedge_hides_what_is_behind_it_from_all_but_those_who_line_it(kind, y, seen):
    """steel.table.lining, steel.table.sight"""
    assert (
        Field(f"rifle 200 {y}", "rifle 200 700", light="day", terrain=[across(kind)]).blue().spotted == seen
    )


def test_the_bay_of_a_concave_wood_is_open_ground():
    """steel.table.terrain"""
    field = Field("rifle 200 400, rifle 115 400", terrain=[{"kind": "woods", "points": CUP}])
    assert [hit_numbers(field.state, field.red(number)) for number in (1, 2)] == [(4, 7), (5, 8)]


OBSTACLES = [[across("river", 60), ROAD], [{"kind": "impassable", "points": CUP}]]


def arrives_in_eight_orders(terrain, give_order):
    field = Field("rifle 200 400", light="day", terrain=terrain, objectives=HUT, turns=40)
    for _ in range(8):
        give_order(field.draw("move", dice=[1]))
        if field.state.claimants(FIRST, field.state.setup.objectives[0]):
            return True
    return False


def follow_the_menu(field):
    field.play("order 1 untested")
    while field.state.orders.allowance:
        code = "leg {} {}".format(*Way(field.state).menu_point(BEARINGS, 0))  # towards the first objective
        field.play(code if code in field.codes() else "halt")


def follow_the_script(field):
    state, dice = field.state, fogline.Dice(1)
    state.orders.ordered = (1,)  # the reserve stays at home
    while state.card == "move":
        state.apply(GAME.tactics(state.seen_by(FIRST), dice), dice)


@pytest.mark.parametrize("terrain", OBSTACLES)
@pytest.mark.parametrize(
    "give_order", [lambda field: field.play("march 1 200 700"), follow_the_menu, follow_the_script]
)
def test_a_march_the_menu_and_the_bot_find_the_way_round(terrain, give_order):
    """steel.move.way-round, steel.table.menu: either way is under 75 cm, at 10 cm an order."""
    assert arrives_in_eight_orders(terrain, give_order)


def test_with_no_bridge_a_march_stops_at_the_bank():
    """steel.move.way-round"""
    field = Field("rifle 200 400", light="day", terrain=[across("river", 60)]).draw("move", dice=[1])
    assert place(field.play("march 1 200 700").red()) == (200, 469)


def test_a_drag_over_a_river_says_that_the_unit_will_go_round():
    field = Field("rifle 200 450", light="day", terrain=OBSTACLES[0]).draw("move", dice=[1])
    assert "way round" in scene_of(field, dropping("a1", 200, 545)).prompt
