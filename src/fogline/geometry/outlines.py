"""Questions about a bare ring of corners, of any shape. `Polygon` has faster answers for most cases."""

from fractions import Fraction
from typing import Final

from mypy_extensions import i64

from fogline.geometry.lines import LARGEST_TABLE, Spot, distance_squared, lines_touch, on_line, side_of

OUTSIDE: Final = -1
ON_OUTLINE: Final = 0
INSIDE: Final = 1
MOST_CORNERS: Final = 64
Side = tuple[int, int, int, int]


def sides(corners: list[Spot]) -> list[Side]:
    return [(*corners[index - 1], *corners[index]) for index in range(len(corners))]


def twice_area(corners: list[Spot]) -> int:
    """Positive if the corners run anticlockwise."""
    return sum(ax * by - bx * ay for ax, ay, bx, by in sides(corners))


def is_convex(corners: list[Spot]) -> bool:
    turns = [side_of(ax, ay, bx, by, x, y) for ax, ay, bx, by in sides(corners) for x, y in corners]
    return all(turn >= 0 for turn in turns) or all(turn <= 0 for turn in turns)


def is_simple(corners: list[Spot]) -> bool:
    """Whether the outline encloses some ground and never meets itself."""
    ring = sides(corners)
    for index, (ax, ay, bx, by) in enumerate(ring):
        before_x, before_y = corners[index - 2]
        if on_line(ax, ay, bx, by, before_x, before_y) or on_line(before_x, before_y, ax, ay, bx, by):
            return False
        for cx, cy, dx, dy in ring[index + 2 : len(ring) - (index == 0)]:
            if lines_touch(ax, ay, bx, by, cx, cy, dx, dy):
                return False
    return True


def _is_thinner_than(corners: list[Spot], thickness: int) -> bool:
    for ax, ay, bx, by in sides(corners):
        farthest: int = max(abs(int(side_of(ax, ay, bx, by, x, y))) for x, y in corners)
        if farthest * farthest < thickness * thickness * int(distance_squared(ax, ay, bx, by)):
            return True
    return False


def outline_mistake(corners: list[Spot], thickness: int = 0) -> str | None:
    """Why corners from a scenario make no usable polygon, worded to follow the area's name."""
    if not 3 <= len(corners) <= MOST_CORNERS:
        return f"needs 3 to {MOST_CORNERS} corners"
    if not all(0 <= x <= LARGEST_TABLE and 0 <= y <= LARGEST_TABLE for x, y in corners):
        return "has a corner off the table"
    if not is_simple(corners):
        return "has an outline that meets itself"
    if _is_thinner_than(corners, thickness):
        return f"is less than {thickness} mm thick"
    return None


def locate(outline: list[Side], x: int, y: int, parts: int = 1) -> int:
    """Where the point (x / parts, y / parts) lies: `INSIDE`, `ON_OUTLINE` or `OUTSIDE`."""
    inside = False
    for ax, ay, bx, by in outline:
        ax, ay, bx, by = ax * parts - x, ay * parts - y, bx * parts - x, by * parts - y
        turn = ax * by - ay * bx
        if turn == 0 and ax * bx + ay * by <= 0:
            return ON_OUTLINE
        if (ay > 0) != (by > 0) and (turn > 0) == (by > 0):
            inside = not inside
    return INSIDE if inside else OUTSIDE


def stretches(outline: list[Side], ax: int, ay: int, bx: int, by: int) -> list[tuple[Fraction, int]]:
    """The line from a to b, cut wherever it may meet the outline: each part's share, and where it lies."""
    cuts = {Fraction(0), Fraction(1)}
    for cx, cy, dx, dy in outline:
        start: i64 = side_of(cx, cy, dx, dy, ax, ay)
        end: i64 = side_of(cx, cy, dx, dy, bx, by)
        if start * end < 0:
            cuts.add(Fraction(start, start - end))
    ordered = sorted(cuts)
    found: list[tuple[Fraction, int]] = []
    for index in range(1, len(ordered)):
        middle = (ordered[index - 1] + ordered[index]) / 2
        along, parts = middle.numerator, middle.denominator
        place = locate(outline, ax * parts + (bx - ax) * along, ay * parts + (by - ay) * along, parts)
        found.append((ordered[index] - ordered[index - 1], place))
    return found
