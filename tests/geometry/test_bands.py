import pytest
import shapely
from hypothesis import given

from fogline.geometry.bands import band, band_mistake, crosses
from fogline.geometry.polygons import Polygon
from tests.geometry.shapes import GRID, interiors_meet, line_twin, outlines, seeded, some_lines, sources

BEND = [(0, 30), (90, 30), (150, 150)]
YARD = [(30, 30), (150, 30), (150, 150), (30, 150), (30, 30)]


@pytest.mark.parametrize("line", [BEND, BEND[:2], YARD, YARD[::-1]])
def test_a_band_is_shapelys_mitred_buffer(line):
    assert band_mistake(line, 20) is None
    area = band(line, 20)
    twin = shapely.LineString(line).buffer(10, cap_style="flat", join_style="mitre")
    assert shapely.Polygon(area.corners, [area.hole] if area.hole else []).hausdorff_distance(twin) < 1
    assert area.contains(*area.centre)


@seeded
@given(sources)
def test_the_yard_inside_a_ring_is_not_part_of_it(source):
    area = band(YARD, 60)
    twin = shapely.Polygon(area.corners, [area.hole])
    assert set(area.grid(30)) == set(GRID) - {(90, 90)}
    for line in some_lines(source):
        path = line_twin(*line)
        assert area.touches_line(*line) == twin.intersects(path)
        assert area.is_cut_by(*line) == interiors_meet(twin, path)
        assert abs(area.length_inside(*line) - twin.intersection(path).length) < 0.5001


@seeded
@given(outlines)
def test_any_outlines_centre_lies_in_it(corners):
    assert shapely.Polygon(corners).covers(shapely.Point(Polygon(corners).centre))


@pytest.mark.parametrize(
    ("line", "mistake"),
    [
        ([(0, 0)], "needs 2 to 32 points"),
        ([(0, 0), (0, 0), (50, 0)], "the same point twice"),
        ([(0, 0), (200, 0), (0, 10)], "doubles back"),
        ([(0, 0), (200, 0), (0, 0)], "doubles back"),
        ([(0, 50), (200, 50), (200, 150), (100, 150), (100, 0)], "meets itself"),
        ([(0, 0), (200, 0), (200, 10), (0, 10)], "bends too tightly"),
        ([(0, 0), (10, 0), (10, 10), (0, 10), (0, 0)], "bends too tightly"),
    ],
)
def test_a_line_that_makes_no_band_is_named(line, mistake):
    assert mistake in band_mistake(line, 20)


@pytest.mark.parametrize(
    ("way", "expected"),
    [((50, 0, 50, 60), True), ((90, 0, 90, 60), True), ((50, 0, 50, 30), False), ((0, 30, 60, 30), False)],
    ids=["over it", "over a bend", "up to it", "along it"],
)
def test_crossing_a_line(way, expected):
    assert crosses(BEND, *way) == crosses(BEND, *way[2:], *way[:2]) == expected
