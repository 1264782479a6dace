"""The ground that a wall, hedge, road or river covers: a band of one width along a line of points."""

from math import isqrt
from typing import Final

from fogline.geometry.lines import Spot, distance_squared, divide_rounded, lines_touch, side_of
from fogline.geometry.outlines import is_simple, sides
from fogline.geometry.polygons import Polygon

MOST_POINTS: Final = 32
UNIT: Final = 1 << 16  # the length of a direction, so that it can be held in whole numbers
BLUNTEST_BEND: Final = UNIT * UNIT // 8  # 1 + the cosine of a turn of about 150 degrees


def is_ring(line: list[Spot]) -> bool:
    return len(line) > 3 and line[0] == line[-1]


def band(line: list[Spot], width: int) -> Polygon:
    """Its ends are square and its bends mitred. A line that ends where it began leaves a hole in it."""
    left, right = _banks(line, width)
    if not is_ring(line):
        return Polygon(left + right[::-1])
    return Polygon(left, right) if Polygon(left).contains(*right[0]) else Polygon(right, left)


def band_mistake(line: list[Spot], width: int) -> str | None:
    """Why a scenario's line makes no usable band, worded to follow its name."""
    if not 2 <= len(line) <= MOST_POINTS:
        return f"needs 2 to {MOST_POINTS} points in its line"
    if any(line[index] == line[index - 1] for index in range(1, len(line))):
        return "has the same point twice running in its line"
    if any(_spread(before, after) < BLUNTEST_BEND for before, after in _normals(line)):
        return "has a line that doubles back on itself"
    left, right = _banks(line, width)
    if is_ring(line):
        apart = not any(lines_touch(*a, *b) for a in sides(left) for b in sides(right))
        clear = apart and is_simple(left) and is_simple(right)
    else:
        clear = is_simple(left + right[::-1])
    if clear and _keeps_to(line, left) and _keeps_to(line, right):
        return None
    return f"has a line that meets itself, or bends too tightly for a width of {width} mm"


def crosses(line: list[Spot], ax: int, ay: int, bx: int, by: int) -> bool:
    """Whether the way from a to b passes from one side of the line to the other. Ending on it does not."""
    for index in range(1, len(line)):
        cx, cy = line[index - 1]
        dx, dy = line[index]
        if side_of(cx, cy, dx, dy, ax, ay) * side_of(cx, cy, dx, dy, bx, by) < 0 and (
            side_of(ax, ay, bx, by, cx, cy) * side_of(ax, ay, bx, by, dx, dy) <= 0
        ):
            return True
    return False


def _normals(line: list[Spot]) -> list[tuple[Spot, Spot]]:
    """At each point, the directions to the left of the stretches before and after it."""
    lefts: list[Spot] = []
    for ax, ay, bx, by in sides(line)[1:]:
        length = isqrt(int(distance_squared(ax, ay, bx, by)) * UNIT * UNIT)
        lefts.append(((ay - by) * UNIT * UNIT // length, (bx - ax) * UNIT * UNIT // length))
    if is_ring(line):
        return list(zip(lefts[-1:] + lefts[:-1], lefts, strict=True))
    return list(zip(lefts[:1] + lefts, lefts + lefts[-1:], strict=True))


def _spread(before: Spot, after: Spot) -> int:
    return UNIT * UNIT + before[0] * after[0] + before[1] * after[1]


def _banks(line: list[Spot], width: int) -> tuple[list[Spot], list[Spot]]:
    left: list[Spot] = []
    right: list[Spot] = []
    for index, (before, after) in enumerate(_normals(line)):
        x, y = line[index]
        spread = 2 * _spread(before, after)
        east: int = divide_rounded((before[0] + after[0]) * UNIT * width, spread)
        north: int = divide_rounded((before[1] + after[1]) * UNIT * width, spread)
        left.append((x + east, y + north))
        right.append((x - east, y - north))
    return left, right


def _keeps_to(line: list[Spot], bank: list[Spot]) -> bool:
    """Inside too tight a bend, a bank runs against its line."""
    beside = sides(bank + bank[:1] if is_ring(line) else bank)[1:]
    return all(
        (bx - ax) * (dx - cx) + (by - ay) * (dy - cy) > 0
        for (ax, ay, bx, by), (cx, cy, dx, dy) in zip(sides(line)[1:], beside, strict=True)
    )
