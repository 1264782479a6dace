from math import atan2, ceil, cos, degrees, dist, radians, sin, trunc

import shapely
from hypothesis import given
from hypothesis import strategies as st

from fogline.geometry import facings, lines
from tests.geometry.shapes import line_twin, seeded, some_lines, sources, spots


@seeded
@given(sources)
def test_distances_round_as_named_and_ranges_include_their_limit(source):
    for line in some_lines(source):
        nearest, up = lines.distance(*line), lines.distance_up(*line)
        assert (nearest, up) == (round(line_twin(*line).length), ceil(line_twin(*line).length))
        assert lines.within(*line, up) and not lines.within(*line, up - 1)
        assert lines.within_rounded(*line, nearest) and not lines.within_rounded(*line, nearest - 1)


@seeded
@given(sources)
def test_lines_touch_when_shapely_says_so(source):
    for first, second in zip(some_lines(source), some_lines(source), strict=True):
        assert lines.lines_touch(*first, *second) == line_twin(*first).intersects(line_twin(*second))


@seeded
@given(sources, spots)
def test_a_line_passes_a_point_at_the_distance_that_shapely_measures(source, spot):
    for line in some_lines(source):
        gap = line_twin(*line).distance(shapely.Point(spot))
        limit = ceil(gap - 1e-9)
        assert lines.passes_within(*line, *spot, limit) and not lines.passes_within(*line, *spot, limit - 1)
        assert abs(dist(lines.nearest_on_line(*line, *spot), spot) - gap) < 0.71


@seeded
@given(spots, spots, st.integers(-300, 300))
def test_moving_along_a_line_rounds_or_stops_short(a, b, length):
    whole = dist(a, b) or 1
    east, north = (b[0] - a[0]) * length / whole, (b[1] - a[1]) * length / whole
    assert lines.towards(*a, *b, length) == (a[0] + round(east), a[1] + round(north))
    assert lines.towards_at_most(*a, *b, length) == (a[0] + trunc(east), a[1] + trunc(north))
    assert lines.within(*a, *lines.clamp_to_reach(*a, *b, abs(length)), abs(length))


def test_steps_round_down_and_end_on_the_far_point():
    assert lines.step_count(21, 10) == 3
    assert [lines.step_along(0, 0, 20, -5, step, 3) for step in (1, 2, 3)] == [(6, -2), (13, -4), (20, -5)]


def test_a_margin_of_the_table_includes_its_limit():
    assert lines.on_table(15, 585, 900, 600, 15)
    assert not lines.on_table(15, 586, 900, 600, 15)


def test_the_direction_tables_agree_with_trigonometry():
    for facing in facings.FACINGS:
        assert facings.sine(facing) == round(sin(radians(facing)) * facings.FINE)
        assert facings.cosine(facing) == round(cos(radians(facing)) * facings.FINE)
    for point in range(facings.COMPASS_POINTS):
        angle = radians(22.5 * point)
        for length in range(301):
            assert facings.on_bearing(0, 0, point, length) == (
                trunc(length * sin(angle)),
                trunc(length * cos(angle)),
            )


def test_an_offset_is_ahead_and_to_the_right_and_rounds_halves_up():
    assert facings.offset(100, 100, 90, ahead=30, right=10) == (130, 90)
    assert facings.offset(0, 0, 30, ahead=15) == (8, 13)
    assert facings.offset(0, 0, 330, ahead=15) == (-7, 13)


@seeded
@given(sources, st.sampled_from(facings.FACINGS), st.sampled_from([15, 45, 90]))
def test_arcs_include_their_edges_and_facings_point_the_nearest_way(source, facing, either_side):
    def off(bearing, facing):
        return abs((bearing - facing + 180) % 360 - 180)

    for ax, ay, bx, by in some_lines(source):
        bearing = degrees(atan2(bx - ax, by - ay))
        expected = (ax, ay) == (bx, by) or off(bearing, facing) <= either_side + 1e-9
        assert facings.in_arc(ax, ay, facing, bx, by, either_side) == expected
        assert off(bearing, facings.facing_towards(ax, ay, bx, by)) < 7.51
