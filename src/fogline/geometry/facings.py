"""Directions, clockwise from north. A facing is in degrees and a multiple of 15."""

from typing import Final

from mypy_extensions import i64

from fogline.geometry.lines import Spot, magnitude

FACING_STEP: Final = 15
FACINGS: Final = tuple(range(0, 360, FACING_STEP))
COMPASS_POINTS: Final = 16
FINE_BITS: Final = 16
FINE: Final = 1 << FINE_BITS  # parts of a millimetre, in which turned shapes are measured


def _whole_turn(quarter: list[int]) -> list[int]:
    half = quarter + quarter[-2:0:-1]
    return half + [-value for value in half]


_SINES: Final = _whole_turn([0, 16962, 32768, 46341, 56756, 63303, FINE])
_RISES: Final = [_SINES[step + 1] - _SINES[step] for step in range(90 // FACING_STEP)]
_COMPASS_SCALE: Final = 1_000_000_000
_COMPASS_SINES: Final = _whole_turn([0, 382_683_432, 707_106_781, 923_879_533, _COMPASS_SCALE])


def sine(facing: i64) -> i64:
    """How far east one millimetre ahead is, in `FINE` parts."""
    return _SINES[facing % 360 // FACING_STEP]


def cosine(facing: i64) -> i64:
    """How far north one millimetre ahead is, in `FINE` parts."""
    return sine(facing + 90)


def to_millimetres(fine: i64) -> i64:
    """To the nearest, halves up."""
    return (fine + FINE // 2) >> FINE_BITS


def turned(facing: i64, degrees: i64) -> int:
    return (facing + degrees) % 360


def offset(x: i64, y: i64, facing: i64, ahead: i64, right: i64 = 0) -> Spot:
    """The point so far ahead, and so far to the right, of someone who stands here with this facing."""
    east, north = sine(facing), cosine(facing)
    return x + to_millimetres(ahead * east + right * north), y + to_millimetres(ahead * north - right * east)


def facing_towards(ax: i64, ay: i64, bx: i64, by: i64) -> int:
    """The facing at a that points most nearly at b: north if they are the same point."""
    east, north = bx - ax, by - ay
    facing: i64 = (0 if north >= 0 else 90) if east >= 0 else (180 if north < 0 else 270)
    ahead, right = magnitude(north), magnitude(east)
    if facing % 180:
        ahead, right = right, ahead
    step = 0
    # One step on gains so much to the right and loses so much ahead.
    while step < len(_RISES) and right * _RISES[step] > ahead * _RISES[-1 - step]:
        step += 1
    return (facing + step * FACING_STEP) % 360


def in_arc(ax: i64, ay: i64, facing: i64, bx: i64, by: i64, either_side: i64 = 45) -> bool:
    """Whether b is at most `either_side` (15 to 90 degrees) off the facing at a. The point a itself is."""
    east, north = bx - ax, by - ay
    left, right = facing - either_side, facing + either_side
    return east * cosine(left) >= north * sine(left) and east * cosine(right) <= north * sine(right)


def _truncated(scaled: i64) -> i64:
    return -(-scaled // _COMPASS_SCALE) if scaled < 0 else scaled // _COMPASS_SCALE


def on_bearing(x: i64, y: i64, compass_point: i64, length: i64) -> Spot:
    """The point on one of the 16 bearings, with offsets truncated toward zero to stay within the length."""
    east: i64 = _COMPASS_SINES[compass_point % COMPASS_POINTS]
    north: i64 = _COMPASS_SINES[(compass_point + 4) % COMPASS_POINTS]
    return x + _truncated(east * length), y + _truncated(north * length)
