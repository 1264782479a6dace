from math import dist

import pytest
import shapely
from hypothesis import given
from shapely.ops import nearest_points

from fogline.geometry.contact import FRONT, LEFT, REAR, RIGHT, Contact, face_towards
from fogline.geometry.footprints import Footprint
from fogline.geometry.lines import LARGEST_TABLE
from fogline.geometry.polygons import Polygon
from tests.geometry.shapes import (
    footprint_twin,
    interiors_meet,
    line_twin,
    outlines,
    seeded,
    some_footprint,
    some_lines,
    sources,
)

SQUARE_ON = (0, 90, 180, 270)
SLACK = 0.01  # what the direction table may be out by, at these distances


@seeded
@given(sources)
def test_footprints_that_stand_square_agree_exactly_with_shapely(source):
    for line in some_lines(source, 10):
        a, b = some_footprint(source, SQUARE_ON), some_footprint(source, SQUARE_ON)
        twin, path = footprint_twin(a), line_twin(*line)
        assert a.overlaps(b) == interiors_meet(twin, footprint_twin(b))
        assert a.touches_line(*line) == twin.intersects(path)
        assert a.is_cut_by(*line) == interiors_meet(twin, path)
        assert a.contains(*line[:2]) == twin.covers(shapely.Point(line[:2]))
        assert a.is_on_table(180, 150) == shapely.box(0, 0, 180, 150).covers(twin)


@seeded
@given(sources)
def test_turned_footprints_agree_with_shapely_to_a_hundredth_of_a_millimetre(source):
    for line in some_lines(source, 6):
        a, b = some_footprint(source), some_footprint(source)
        smaller, larger, path = footprint_twin(a, 1 + SLACK), footprint_twin(a, 1 - SLACK), line_twin(*line)
        other = footprint_twin(b, 1)
        assert smaller.intersects(other) <= a.overlaps(b, 1) == b.overlaps(a, 1) <= larger.intersects(other)
        assert smaller.intersects(path) <= a.is_cut_by(*line, 1) <= larger.intersects(path)
        assert a.is_cut_by(*line) == a.is_cut_by(*line[2:], *line[:2])


@seeded
@given(sources)
def test_gaps_round_to_the_nearest_millimetre_and_ranges_include_their_limit(source):
    for x, y, *_ in some_lines(source, 6):
        a, b = some_footprint(source), some_footprint(source)
        twin, gap, reach = footprint_twin(a), a.gap(b), a.distance_to(x, y)
        assert gap == b.gap(a) == pytest.approx(twin.distance(footprint_twin(b)), abs=0.5 + SLACK)
        assert a.is_within(b, gap) and not a.is_within(b, gap - 1)
        assert reach == pytest.approx(twin.distance(shapely.Point(x, y)), abs=0.5 + SLACK)
        assert a.is_near(x, y, reach) and not a.is_near(x, y, reach - 1)
        assert dist(a.nearest_point(x, y), nearest_points(twin, shapely.Point(x, y))[0].coords[0]) < 0.72


@seeded
@given(outlines, sources)
def test_a_footprint_is_inside_an_area_that_covers_it(corners, source):
    for x, y, *_ in some_lines(source, 10):
        footprint = Footprint(x, y, source.choice(SQUARE_ON), 60, 30)
        assert footprint.is_inside(Polygon(corners)) == shapely.Polygon(corners).covers(
            footprint_twin(footprint)
        )


def test_corners_run_clockwise_from_the_front_left():
    assert Footprint(100, 100, 90, 60, 30).corners() == [(115, 130), (115, 70), (85, 70), (85, 130)]


def test_a_gap_across_the_largest_table_does_not_overflow():
    near, far = Footprint(0, 0, 45, 60, 30), Footprint(LARGEST_TABLE, LARGEST_TABLE, 45, 60, 30)
    assert near.gap(far) == 14142 - 30


def test_the_front_and_rear_zones_win_ties():
    target = Footprint(0, 0, 0, 120, 30)
    spots = [(70, 25), (71, 25), (-70, -25), (-71, -25)]
    assert [face_towards(target, *spot) for spot in spots] == [FRONT, RIGHT, REAR, LEFT]


def test_a_contact_slides_shortest_first_then_left_while_the_edges_touch():
    contact = Contact(Footprint(20, 200, 0, 60, 30), Footprint(0, 0, 0, 60, 30))
    assert (contact.pose().x, contact.pose().y, contact.facing) == (20, 30, 180)
    slid = [contact.pose(slide).x for slide in contact.slides(10, 10)]
    assert slid == [20, 30, 10, 40, 0, 50, -10, -20, -30, -40, -50]


@seeded
@given(sources)
def test_every_contact_touches_its_target_without_overlapping(source):
    target, mover = some_footprint(source), some_footprint(source)
    mover = mover.moved(mover.x * 5 - 360, mover.y * 5 - 360, 0)
    contact = Contact(mover, target)
    for slide in contact.slides(10, 10):
        assert contact.pose(slide).gap(target) <= 1
        assert not contact.pose(slide).overlaps(target, 1)
    if not target.contains(mover.x, mover.y):
        assert dist(contact.pose().point(mover.half_depth), target.nearest_point(mover.x, mover.y)) < 2.5
