"""Where pointy-topped hexes lie in a drawing."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin, sqrt
from typing import TypeVar

from fogline.drawing.svg import Point, Svg, el, points
from fogline.geometry.hexes import Cell

T = TypeVar("T")


def centre(cell: Cell, radius: float) -> Point:
    return cell[0] * radius * sqrt(3) / 2, cell[1] * radius * 1.5


def towards(place: Point, degrees: float, distance: float) -> Point:
    """The point that lies `distance` away, clockwise from east."""
    return place[0] + distance * cos(radians(degrees)), place[1] + distance * sin(radians(degrees))


def side(place: Point, direction: int, radius: float) -> tuple[Point, Point]:
    """The two ends of the hexside that faces `direction`."""
    return towards(place, 60 * direction - 30, radius), towards(place, 60 * direction + 30, radius)


def corners(place: Point, radius: float) -> list[Point]:
    return [side(place, way, radius)[0] for way in range(6)]


@lru_cache(maxsize=2048)
def _corners(place: Point, radius: float) -> str:
    return points(corners(place, radius))


def hexagon(place: Point, radius: float, **attributes: object) -> Svg:
    return el("polygon", points=_corners(place, radius), **attributes)


def each_link_once(chains: Iterable[Iterable[T]]) -> list[list[T]]:
    """The chains, broken where they go over old ground, so that a file's repeats cost nothing to draw."""
    drawn: set[frozenset[T]] = set()
    parts: list[list[T]] = []
    for chain in chains:
        goes_on = False
        for one, other in pairwise(chain):
            is_new = frozenset((one, other)) not in drawn
            drawn.add(frozenset((one, other)))
            if is_new and goes_on:
                parts[-1].append(other)
            elif is_new:
                parts.append([one, other])
            goes_on = is_new
    return parts
