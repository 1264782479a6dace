from math import ceil, dist

import pytest
import shapely
from hypothesis import given

from fogline.geometry.lines import LARGEST_TABLE
from fogline.geometry.outlines import is_simple, outline_mistake
from fogline.geometry.polygons import Polygon, rectangle
from fogline.geometry.sight import WHEN_CUT, WHEN_TOUCHED, Obstacle, blocker, is_clear
from tests.geometry.shapes import (
    GRID,
    corner_lists,
    interiors_meet,
    line_twin,
    outlines,
    seeded,
    some_lines,
    sources,
)


@seeded
@given(outlines)
def test_points_are_inside_or_near_as_in_shapely(corners):
    area, twin = Polygon(corners), shapely.Polygon(corners)
    assert set(area.grid(30)) == {spot for spot in GRID if twin.covers(shapely.Point(spot))}
    for spot in GRID[::3]:
        gap = twin.distance(shapely.Point(spot))
        limit = ceil(gap - 1e-9)
        assert area.is_near(*spot, limit)
        assert limit == 0 or not area.is_near(*spot, limit - 1)
        assert abs(dist(area.nearest_point(*spot), spot) - gap) < 2


@seeded
@given(outlines, sources)
def test_lines_touch_cut_and_cross_as_in_shapely(corners, source):
    area, twin = Polygon(corners), shapely.Polygon(corners)
    for line in some_lines(source):
        path = line_twin(*line)
        assert area.touches_line(*line) == twin.intersects(path)
        assert area.is_cut_by(*line) == interiors_meet(twin, path)
        assert area.outline_is_crossed_by(*line) == (twin.intersects(path) and not twin.covers(path))
        inside = twin.intersection(path).length
        assert abs(area.length_inside(*line) - inside) < 0.5001
        limit = ceil(inside - 1e-9)
        assert not area.holds_more_than(*line, limit)
        assert limit == 0 or area.holds_more_than(*line, limit - 1)


@seeded
@given(outlines, outlines)
def test_the_gap_between_two_areas_is_as_in_shapely(corners, others):
    others = [(x + 120, y) for x, y in others]
    limit = ceil(shapely.Polygon(corners).distance(shapely.Polygon(others)) - 1e-9)
    assert Polygon(corners).is_within(Polygon(others), limit)
    assert limit == 0 or not Polygon(corners).is_within(Polygon(others), limit - 1)


@seeded
@given(corner_lists)
def test_an_outline_is_simple_when_shapely_finds_it_valid(corners):
    assert is_simple(corners) == shapely.Polygon(corners).is_valid


@seeded
@given(outlines, sources)
def test_terrain_blocks_a_line_alike_in_both_directions(corners, source):
    for blocks_at in (WHEN_TOUCHED, WHEN_CUT, 30, 60):
        obstacles = [Obstacle(Polygon(corners), blocks_at)]
        for ax, ay, bx, by in some_lines(source, 10):
            assert is_clear(obstacles, ax, ay, bx, by) == is_clear(obstacles, bx, by, ax, ay)


@pytest.mark.parametrize(
    ("line", "blocked_by"),
    [
        ((0, 150, 300, 150), {WHEN_TOUCHED, WHEN_CUT, 50}),
        ((0, 200, 200, 0), {WHEN_TOUCHED}),
        ((0, 100, 300, 100), {WHEN_TOUCHED, 50}),
        ((0, 150, 150, 150), set()),
        ((0, 150, 151, 150), {50}),
    ],
    ids=["through", "past a corner", "along an edge", "exactly the depth in", "deeper"],
)
def test_each_way_of_blocking(line, blocked_by):
    for blocks_at in (WHEN_TOUCHED, WHEN_CUT, 50):
        wood = Obstacle(rectangle(100, 100, 200, 200), blocks_at)
        assert blocker([wood], *line) is (wood if blocks_at in blocked_by else None)


def test_nothing_overflows_on_the_largest_table():
    far = LARGEST_TABLE
    diamond = Polygon([(far // 2, 0), (far, far // 2), (far // 2, far), (0, far // 2)])
    assert diamond.length_inside(0, 0, far, far) == 7071
    assert diamond.holds_more_than(0, 0, far, far, 7071)
    assert not diamond.holds_more_than(0, 0, far, far, 7072)


@pytest.mark.parametrize(
    ("corners", "mistake"),
    [
        ([(0, 0), (50, 0)], "needs 3 to 64 corners"),
        ([(0, 0), (50, 0), (0, 10**30)], "has a corner off the table"),
        ([(0, 0), (50, 0), (90, 0)], "has an outline that meets itself"),
        ([(0, 0), (50, 50), (50, 0), (0, 50)], "has an outline that meets itself"),
        ([(0, 0), (90, 0), (20, 20), (0, 90)], None),
        ([(0, 0), (90, 0), (90, 19), (0, 19)], "is less than 20 mm thick"),
        ([(0, 0), (90, 0), (90, 20), (0, 20)], None),
    ],
)
def test_a_scenarios_outline_is_checked(corners, mistake):
    assert outline_mistake(corners, thickness=20) == mistake
