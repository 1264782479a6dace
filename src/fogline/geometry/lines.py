"""Points and straight lines on the open table: whole millimetres, x east and y north.

Numbers are `i64`, which is a plain `int` to callers and when interpreted. Compiled, it multiplies negative
numbers without allocating. Nothing overflows while every point lies on or near a table of `LARGEST_TABLE`.
"""

from math import isqrt
from typing import Final

from mypy_extensions import i64

Spot = tuple[int, int]
LARGEST_TABLE: Final = 10_000


def magnitude(value: i64) -> i64:
    return -value if value < 0 else value


def clamp(value: i64, least: i64, most: i64) -> i64:
    return least if value < least else most if value > most else value


def divide_rounded(dividend: i64, divisor: i64) -> i64:
    """To the nearest whole number, halves up. The divisor is positive."""
    return (2 * dividend + divisor) // (2 * divisor)


def distance_squared(ax: i64, ay: i64, bx: i64, by: i64) -> i64:
    return (bx - ax) * (bx - ax) + (by - ay) * (by - ay)


def distance(ax: i64, ay: i64, bx: i64, by: i64) -> int:
    """To the nearest millimetre."""
    return (isqrt(4 * distance_squared(ax, ay, bx, by)) + 1) // 2


def distance_up(ax: i64, ay: i64, bx: i64, by: i64) -> int:
    """Rounded up to a whole millimetre."""
    squared = distance_squared(ax, ay, bx, by)
    return isqrt(squared - 1) + 1 if squared else 0


def within(ax: i64, ay: i64, bx: i64, by: i64, limit: i64) -> bool:
    """Whether the true distance, and so `distance_up`, is at most `limit`."""
    return limit >= 0 and distance_squared(ax, ay, bx, by) <= limit * limit


def within_rounded(ax: i64, ay: i64, bx: i64, by: i64, limit: i64) -> bool:
    """Whether `distance` is at most `limit`."""
    return limit >= 0 and distance_squared(ax, ay, bx, by) <= limit * limit + limit


def on_table(x: i64, y: i64, width: i64, height: i64, margin: i64 = 0) -> bool:
    return margin <= x <= width - margin and margin <= y <= height - margin


def _scaled(part: i64, length: i64, whole_squared: i64) -> i64:
    """`part * length / sqrt(whole_squared)`, truncated toward zero."""
    size: i64 = isqrt(part * part * length * length // whole_squared)
    return -size if part * length < 0 else size


def towards(ax: i64, ay: i64, bx: i64, by: i64, length: i64) -> Spot:
    """The point nearest to `length` from a in the direction of b. A negative length leads away from b."""
    squared = distance_squared(ax, ay, bx, by)
    if squared == 0:
        return ax, ay
    twice_east, twice_north = _scaled(bx - ax, 2 * length, squared), _scaled(by - ay, 2 * length, squared)
    return ax + _halve_outwards(twice_east), ay + _halve_outwards(twice_north)


def _halve_outwards(value: i64) -> i64:
    return value // 2 if value < 0 else (value + 1) // 2


def towards_at_most(ax: i64, ay: i64, bx: i64, by: i64, length: i64) -> Spot:
    """Like `towards`, with offsets truncated toward zero, so that the point is `within` the length."""
    squared = distance_squared(ax, ay, bx, by)
    if squared == 0:
        return ax, ay
    return ax + _scaled(bx - ax, length, squared), ay + _scaled(by - ay, length, squared)


def clamp_to_reach(ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> Spot:
    """The point b, or the point on the way to it where the reach from a runs out."""
    if within(ax, ay, bx, by, reach):
        return bx, by
    return towards_at_most(ax, ay, bx, by, reach)


def step_count(length: i64, stride: i64) -> int:
    """The fewest equal steps, none longer than `stride`, that cover the length."""
    return (length + stride - 1) // stride


def step_along(ax: i64, ay: i64, bx: i64, by: i64, step: i64, steps: i64) -> Spot:
    """Where the given one of so many equal steps from a to b lands, rounded down in each coordinate."""
    return ax + (bx - ax) * step // steps, ay + (by - ay) * step // steps


def side_of(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64) -> i64:
    """Positive if the point is left of the way from a to b, negative if right, 0 if in line with it."""
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)


def on_line(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64) -> bool:
    """Whether the point lies between a and b, ends included."""
    return side_of(ax, ay, bx, by, x, y) == 0 and (ax - x) * (bx - x) + (ay - y) * (by - y) <= 0


def lines_touch(ax: i64, ay: i64, bx: i64, by: i64, cx: i64, cy: i64, dx: i64, dy: i64) -> bool:
    """Whether the line from a to b has any point in common with that from c to d."""
    if (
        side_of(ax, ay, bx, by, cx, cy) * side_of(ax, ay, bx, by, dx, dy) < 0
        and side_of(cx, cy, dx, dy, ax, ay) * side_of(cx, cy, dx, dy, bx, by) < 0
    ):
        return True
    return (
        on_line(ax, ay, bx, by, cx, cy)
        or on_line(ax, ay, bx, by, dx, dy)
        or on_line(cx, cy, dx, dy, ax, ay)
        or on_line(cx, cy, dx, dy, bx, by)
    )


def passes_within(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64, limit: i64) -> bool:
    """Whether the line from a to b touches the disc of radius `limit` around the point."""
    along = (x - ax) * (bx - ax) + (y - ay) * (by - ay)
    squared = distance_squared(ax, ay, bx, by)
    if along <= 0:
        return within(ax, ay, x, y, limit)
    if along >= squared:
        return within(bx, by, x, y, limit)
    aside = side_of(ax, ay, bx, by, x, y)
    return limit >= 0 and aside * aside <= limit * limit * squared


def nearest_on_line(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64) -> Spot:
    squared = distance_squared(ax, ay, bx, by)
    if squared == 0:
        return ax, ay
    along = clamp((x - ax) * (bx - ax) + (y - ay) * (by - ay), 0, squared)
    return ax + divide_rounded((bx - ax) * along, squared), ay + divide_rounded((by - ay) * along, squared)
