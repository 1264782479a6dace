"""Areas of the table: terrain, zones and objectives. The outline counts as inside."""

from collections.abc import Iterable
from fractions import Fraction
from math import isqrt
from typing import Final

from mypy_extensions import i64

from fogline.geometry.lines import (
    Spot,
    distance_squared,
    divide_rounded,
    lines_touch,
    nearest_on_line,
    passes_within,
    side_of,
    within,
)
from fogline.geometry.outlines import INSIDE, ON_OUTLINE, OUTSIDE, is_convex, sides, stretches, twice_area

# How a line meets an outline.
APART: Final = 0
CROSSING: Final = 1  # clean through an edge
GRAZING: Final = 2  # at a corner, along an edge, or with one of its own ends


class Edge:
    """One side of a polygon, with the inside on its left."""

    def __init__(self, ax: i64, ay: i64, bx: i64, by: i64) -> None:
        self.ax, self.ay, self.bx, self.by = ax, ay, bx, by
        self.inward_x = ay - by
        self.inward_y = bx - ax
        self.level = self.inward_x * ax + self.inward_y * ay

    def depth(self, x: i64, y: i64) -> i64:
        """How far the point is on the inner side, times the edge's length."""
        return self.inward_x * x + self.inward_y * y - self.level

    def distance_squared_to(self, x: i64, y: i64) -> i64:
        near_x, near_y = nearest_on_line(self.ax, self.ay, self.bx, self.by, x, y)
        return distance_squared(near_x, near_y, x, y)


class Polygon:
    """Corners may run either way round. Check those from a scenario with `outline_mistake` first.

    It may be concave, and may have a `hole`, as a wall round a yard has. Its `centre` lies inside it.
    """

    def __init__(self, corners: Iterable[Spot], hole: Iterable[Spot] = ()) -> None:
        ring, inner = list(corners), list(hole)
        if twice_area(ring) < 0:
            ring.reverse()
        if twice_area(inner) > 0:
            inner.reverse()
        self.corners = ring
        self.hole = inner
        self.sides = sides(ring) + sides(inner)
        self.edges = [Edge(ax, ay, bx, by) for ax, ay, bx, by in self.sides]
        self.convex = not inner and is_convex(ring)
        xs, ys = [x for x, _ in ring], [y for _, y in ring]
        self.west: i64 = min(xs)
        self.east: i64 = max(xs)
        self.south: i64 = min(ys)
        self.north: i64 = max(ys)
        self.centre: Spot = divide_rounded(sum(xs), len(xs)), divide_rounded(sum(ys), len(ys))
        if not self.convex:
            self.centre = self._deep_point()

    def contains(self, x: i64, y: i64) -> bool:
        if x < self.west or x > self.east or y < self.south or y > self.north:
            return False
        if not self.convex:
            return self._locate(x, y) != OUTSIDE
        for edge in self.edges:  # noqa: SIM110 (interpreted, `all` would double the cost)
            if edge.depth(x, y) < 0:
                return False
        return True

    def is_far_from(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """A quick test: if true, the line does not touch the polygon."""
        return (
            (ax < self.west and bx < self.west)
            or (ax > self.east and bx > self.east)
            or (ay < self.south and by < self.south)
            or (ay > self.north and by > self.north)
        )

    def touches_line(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether any point of the line is in the polygon. Grazing a corner or an edge counts."""
        if self.is_far_from(ax, ay, bx, by):
            return False
        if self.convex:
            return self._clip(ax, ay, bx, by, True)[0] >= 0
        return self._meeting(ax, ay, bx, by) != APART or self.contains(ax, ay)

    def is_cut_by(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether the line passes through the interior. Grazing does not count."""
        if self.is_far_from(ax, ay, bx, by):
            return False
        if self.convex:
            return self._clip(ax, ay, bx, by, False)[0] > 0
        return self._reaches(INSIDE, ax, ay, bx, by)

    def outline_is_crossed_by(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether the line is partly in the polygon and partly out of it."""
        if not self.touches_line(ax, ay, bx, by):
            return False
        if self.convex:
            return not (self.contains(ax, ay) and self.contains(bx, by))
        return self._reaches(OUTSIDE, ax, ay, bx, by)

    def length_inside(self, ax: i64, ay: i64, bx: i64, by: i64) -> int:
        """How much of the line is in the polygon, to the nearest millimetre."""
        part, whole = self._share_inside(ax, ay, bx, by)
        squared: int = distance_squared(ax, ay, bx, by)
        return (isqrt(4 * squared * part * part // (whole * whole)) + 1) // 2

    def holds_more_than(self, ax: i64, ay: i64, bx: i64, by: i64, length: int) -> bool:
        """Whether more than this length of the line is in the polygon, without rounding."""
        if self.is_far_from(ax, ay, bx, by) or within(ax, ay, bx, by, length):
            return False
        part, whole = self._share_inside(ax, ay, bx, by)
        squared: int = distance_squared(ax, ay, bx, by)
        return part > 0 and squared * part * part > length * length * whole * whole

    def nearest_point(self, x: i64, y: i64) -> Spot:
        """The point itself if it is inside, or else one on the outline, rounded inwards if it can be."""
        if self.contains(x, y):
            return x, y
        best_x, best_y = self.corners[0]
        for edge in self.edges:
            near_x, near_y = nearest_on_line(edge.ax, edge.ay, edge.bx, edge.by, x, y)
            if distance_squared(near_x, near_y, x, y) < distance_squared(best_x, best_y, x, y):
                best_x, best_y = near_x, near_y
        for east, north in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
            if self.contains(best_x + east, best_y + north):
                return best_x + east, best_y + north
        return best_x, best_y

    def is_near(self, x: i64, y: i64, limit: i64) -> bool:
        """Whether the point is at most `limit` from the polygon."""
        if x < self.west - limit or x > self.east + limit or y < self.south - limit or y > self.north + limit:
            return False
        return self.contains(x, y) or any(
            passes_within(edge.ax, edge.ay, edge.bx, edge.by, x, y, limit) for edge in self.edges
        )

    def is_within(self, other: "Polygon", limit: i64) -> bool:
        """Whether the gap between the two is at most `limit`. With 0: whether they touch or overlap."""
        return (
            any(other.touches_line(edge.ax, edge.ay, edge.bx, edge.by) for edge in self.edges)
            or any(other.is_near(x, y, limit) for x, y in self.corners)
            or any(self.is_near(x, y, limit) for x, y in other.corners)
        )

    def grid(self, spacing: int) -> list[Spot]:
        """The points inside whose coordinates are multiples of `spacing`, row by row from the south-west."""
        columns = list(range(-(-self.west // spacing) * spacing, self.east + 1, spacing))
        rows = list(range(-(-self.south // spacing) * spacing, self.north + 1, spacing))
        return [(x, y) for y in rows for x in columns if self.contains(x, y)]

    def _share_inside(self, ax: i64, ay: i64, bx: i64, by: i64) -> tuple[int, int]:
        """As a numerator and a denominator, whose squares may need more than 64 bits."""
        if self.convex:
            part, whole = self._clip(ax, ay, bx, by, True)
            return (part if part > 0 else 0), whole
        if self._meeting(ax, ay, bx, by) == GRAZING:
            parts = stretches(self.sides, ax, ay, bx, by)
            share = sum([length for length, place in parts if place != OUTSIDE], Fraction(0))
            return share.numerator, share.denominator
        # Each way out adds how far along the line it lies, and each way in takes that away.
        inside: int = 1 if self.contains(bx, by) else 0
        out_of: int = 1
        for edge in self.edges:
            if _meeting_of(edge, ax, ay, bx, by) == CROSSING:
                start: int = edge.depth(ax, ay)
                span: int = abs(start - int(edge.depth(bx, by)))
                inside, out_of = inside * span + start * out_of, out_of * span
        return inside, out_of

    def _locate(self, x: i64, y: i64) -> int:
        inside = False
        for edge in self.edges:
            if (edge.ay < y and edge.by < y) or (edge.ay > y and edge.by > y):
                continue
            depth = edge.depth(x, y)
            if depth == 0 and (edge.ax - x) * (edge.bx - x) <= 0:
                return ON_OUTLINE
            if (edge.ay > y) != (edge.by > y) and (depth > 0) == (edge.by > y):
                inside = not inside
        return INSIDE if inside else OUTSIDE

    def _meeting(self, ax: i64, ay: i64, bx: i64, by: i64) -> int:
        """`GRAZING` if the line meets any edge so. Only that rare case needs fractions."""
        found = APART
        for edge in self.edges:
            meeting = _meeting_of(edge, ax, ay, bx, by)
            if meeting == GRAZING:
                return GRAZING
            if meeting == CROSSING:
                found = CROSSING
        return found

    def _reaches(self, wanted: int, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether any part of the line is `INSIDE`, or any is `OUTSIDE`."""
        meeting = self._meeting(ax, ay, bx, by)
        if meeting == GRAZING:
            return any(place == wanted for _, place in stretches(self.sides, ax, ay, bx, by))
        return meeting == CROSSING or self._locate(ax, ay) == wanted

    def _deep_point(self) -> Spot:
        """The farthest inside of some points that lie midway between two corners. The mean may be outside."""
        corners = self.corners + self.hole
        best, deepest, count = corners[0], -1, len(corners)
        places = [self.centre]
        for index, (ax, ay) in enumerate(corners):
            for other in (index - 2, index - count // 2, count - 1 - index):
                places.append(((ax + corners[other][0]) // 2, (ay + corners[other][1]) // 2))
        for x, y in places:
            if self._locate(x, y) == INSIDE:
                depth: int = min([edge.distance_squared_to(x, y) for edge in self.edges])
                if depth > deepest:
                    best, deepest = (x, y), depth
        return best

    def _clip(self, ax: i64, ay: i64, bx: i64, by: i64, outline_counts: bool) -> tuple[i64, i64]:
        """The share of the line in a convex polygon, as a fraction: 0 if it only touches, below 0 if not."""
        enters: i64 = 0
        enters_of: i64 = 1
        leaves: i64 = 1
        leaves_of: i64 = 1
        least: i64 = 0 if outline_counts else 1
        for edge in self.edges:
            start, end = edge.depth(ax, ay), edge.depth(bx, by)
            if start < least and end < least:
                return -1, 1
            if start < 0 and -start * enters_of > enters * (end - start):
                enters, enters_of = -start, end - start
            elif end < 0 and start * leaves_of < leaves * (start - end):
                leaves, leaves_of = start, start - end
        return leaves * enters_of - enters * leaves_of, enters_of * leaves_of


def _meeting_of(edge: Edge, ax: i64, ay: i64, bx: i64, by: i64) -> int:
    start, end = edge.depth(ax, ay), edge.depth(bx, by)
    if start * end > 0:
        return APART
    ends = side_of(ax, ay, bx, by, edge.ax, edge.ay) * side_of(ax, ay, bx, by, edge.bx, edge.by)
    if ends > 0:
        return APART
    if ends < 0 and start * end < 0:
        return CROSSING
    return GRAZING if lines_touch(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by) else APART


def rectangle_corners(west: int, south: int, east: int, north: int) -> list[Spot]:
    return [(west, south), (east, south), (east, north), (west, north)]


def rectangle(west: int, south: int, east: int, north: int) -> Polygon:
    return Polygon(rectangle_corners(west, south, east, north))
