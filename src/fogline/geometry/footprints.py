"""The rectangle that a unit's bases cover, at any facing.

Corners are never rounded: each question is put in the footprint's own frame, ahead and to the right of its
centre, in `FINE` parts of a millimetre. Only the answers round, to the nearest millimetre, halves up.
"""

from math import isqrt

from mypy_extensions import i64

from fogline.geometry.facings import FINE, FINE_BITS, cosine, offset, sine, to_millimetres
from fogline.geometry.lines import Spot, clamp, magnitude
from fogline.geometry.polygons import Polygon


class Footprint:
    """Centred on (x, y), with an even width and depth. It never changes, so clones may share it."""

    def __init__(self, x: i64, y: i64, facing: i64, width: i64, depth: i64) -> None:
        self.x, self.y, self.facing, self.width, self.depth = x, y, facing, width, depth
        self.half_width = width >> 1
        self.half_depth = depth >> 1
        self.sine = sine(facing)
        self.cosine = cosine(facing)
        across, along = magnitude(self.cosine), magnitude(self.sine)
        # Half the bounding box, rounded up.
        self.span_x = (self.half_width * across + self.half_depth * along + FINE - 1) >> FINE_BITS
        self.span_y = (self.half_width * along + self.half_depth * across + FINE - 1) >> FINE_BITS

    def moved(self, x: i64, y: i64, facing: i64) -> "Footprint":
        return Footprint(x, y, facing, self.width, self.depth)

    def point(self, ahead: i64, right: i64 = 0) -> Spot:
        """The point so far ahead and right of the centre: a base's centre, say, or its front midpoint."""
        return offset(self.x, self.y, self.facing, ahead, right)

    def corners(self) -> list[Spot]:
        """Clockwise from the front left."""
        ahead, right = self.half_depth, self.half_width
        return [
            self.point(ahead, -right),
            self.point(ahead, right),
            self.point(-ahead, right),
            self.point(-ahead, -right),
        ]

    def fine_ahead(self, x: i64, y: i64) -> i64:
        return (x - self.x) * self.sine + (y - self.y) * self.cosine

    def fine_right(self, x: i64, y: i64) -> i64:
        return (x - self.x) * self.cosine - (y - self.y) * self.sine

    def contains(self, x: i64, y: i64) -> bool:
        return self._fine_gap_squared(self.fine_ahead(x, y), self.fine_right(x, y)) == 0

    def nearest_point(self, x: i64, y: i64) -> Spot:
        ahead = clamp(self.fine_ahead(x, y), -self.half_depth * FINE, self.half_depth * FINE)
        right = clamp(self.fine_right(x, y), -self.half_width * FINE, self.half_width * FINE)
        east = (ahead * self.sine + right * self.cosine) >> FINE_BITS
        north = (ahead * self.cosine - right * self.sine) >> FINE_BITS
        return self.x + to_millimetres(east), self.y + to_millimetres(north)

    def distance_to(self, x: i64, y: i64) -> int:
        return to_millimetres(isqrt(self._fine_gap_squared(self.fine_ahead(x, y), self.fine_right(x, y))))

    def is_near(self, x: i64, y: i64, limit: i64) -> bool:
        """Whether `distance_to` the point is at most `limit`."""
        return _rounds_within(self._fine_gap_squared(self.fine_ahead(x, y), self.fine_right(x, y)), limit)

    def gap(self, other: "Footprint") -> int:
        """The shortest distance between the two: 0 if they touch or overlap."""
        return to_millimetres(isqrt(self._fine_gap_squared_to(other)))

    def is_within(self, other: "Footprint", limit: i64) -> bool:
        """Whether the `gap` is at most `limit`. Much faster than measuring it."""
        return not self._boxes_apart(other, limit) and _rounds_within(self._fine_gap_squared_to(other), limit)

    def overlaps(self, other: "Footprint", shrink: i64 = 0) -> bool:
        """Whether they share ground once each has lost `shrink` on every side. Touching does not count."""
        return not (
            self._boxes_apart(other, 0) or self._has_beyond(other, shrink) or other._has_beyond(self, shrink)
        )

    def is_cut_by(self, ax: i64, ay: i64, bx: i64, by: i64, shrink: i64 = 0) -> bool:
        """Whether the line passes through the interior. Grazing does not count."""
        return self._meets_line(ax, ay, bx, by, shrink, 1)

    def touches_line(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        return self._meets_line(ax, ay, bx, by, 0, 0)

    def is_on_table(self, width: i64, height: i64) -> bool:
        return self.span_x <= self.x <= width - self.span_x and self.span_y <= self.y <= height - self.span_y

    def is_inside(self, area: Polygon) -> bool:
        """Wholly, though it may touch the outline."""
        return area.contains(self.x, self.y) and not any(
            self.is_cut_by(edge.ax, edge.ay, edge.bx, edge.by) for edge in area.edges
        )

    def _boxes_apart(self, other: "Footprint", limit: i64) -> bool:
        return (
            magnitude(self.x - other.x) > self.span_x + other.span_x + limit
            or magnitude(self.y - other.y) > self.span_y + other.span_y + limit
        )

    def _has_beyond(self, other: "Footprint", shrink: i64) -> bool:
        """Whether the other lies wholly beyond one of this footprint's four edges."""
        turn = other.facing - self.facing
        square, askew = magnitude(cosine(turn)), magnitude(sine(turn))
        wide, deep = other.half_width - shrink, other.half_depth - shrink
        clear_ahead = (self.half_depth - shrink) * FINE + deep * square + wide * askew
        clear_right = (self.half_width - shrink) * FINE + wide * square + deep * askew
        return (
            magnitude(self.fine_ahead(other.x, other.y)) >= clear_ahead
            or magnitude(self.fine_right(other.x, other.y)) >= clear_right
        )

    def _fine_gap_squared(self, ahead: i64, right: i64) -> i64:
        ahead = magnitude(ahead) - self.half_depth * FINE
        right = magnitude(right) - self.half_width * FINE
        return (ahead * ahead if ahead > 0 else 0) + (right * right if right > 0 else 0)

    def _fine_gap_squared_to(self, other: "Footprint") -> i64:
        if self.overlaps(other):
            return 0
        return min(self._fine_gap_squared_to_corners(other), other._fine_gap_squared_to_corners(self))

    def _fine_gap_squared_to_corners(self, other: "Footprint") -> i64:
        turn = other.facing - self.facing
        turn_sine, turn_cosine = sine(turn), cosine(turn)
        ahead, right = self.fine_ahead(other.x, other.y), self.fine_right(other.x, other.y)
        front_ahead, front_right = other.half_depth * turn_cosine, other.half_depth * turn_sine
        flank_ahead, flank_right = -other.half_width * turn_sine, other.half_width * turn_cosine
        front = min(
            self._fine_gap_squared(ahead + front_ahead + flank_ahead, right + front_right + flank_right),
            self._fine_gap_squared(ahead + front_ahead - flank_ahead, right + front_right - flank_right),
        )
        rear = min(
            self._fine_gap_squared(ahead - front_ahead + flank_ahead, right - front_right + flank_right),
            self._fine_gap_squared(ahead - front_ahead - flank_ahead, right - front_right - flank_right),
        )
        return min(front, rear)

    def _meets_line(self, ax: i64, ay: i64, bx: i64, by: i64, shrink: i64, least_overlap: i64) -> bool:
        """They meet unless the line is beyond one of the edges, or all four corners are to one side of it."""
        if _both_beyond(ax - self.x, bx - self.x, self.span_x) or _both_beyond(
            ay - self.y, by - self.y, self.span_y
        ):
            return False
        wide, deep = self.half_width - shrink, self.half_depth - shrink
        start_ahead, end_ahead = self.fine_ahead(ax, ay), self.fine_ahead(bx, by)
        if _both_beyond(start_ahead, end_ahead, deep * FINE - least_overlap):
            return False
        start_right, end_right = self.fine_right(ax, ay), self.fine_right(bx, by)
        if _both_beyond(start_right, end_right, wide * FINE - least_overlap):
            return False
        if ax == bx and ay == by:
            return True
        aside = magnitude((bx - ax) * (self.y - ay) - (by - ay) * (self.x - ax)) * FINE
        girth = wide * magnitude(end_ahead - start_ahead) + deep * magnitude(end_right - start_right)
        return aside <= girth - least_overlap


def _both_beyond(start: i64, end: i64, limit: i64) -> bool:
    return (start > limit and end > limit) or (start < -limit and end < -limit)


def _rounds_within(fine_squared: i64, limit: i64) -> bool:
    too_far = limit * FINE + FINE // 2
    return limit >= 0 and fine_squared < too_far * too_far
