"""Fits a hex's contents into its share of the map. Lengths are pixels, from the centre of the hex.

Each hex has a rectangle as wide as itself and one row high. These tile the map, so nothing can overlap.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fogline.drawing.svg import Point

GAP = 1.5
ROW_PITCH = 3**0.5 / 2  # in widths of a hex


class Item(NamedTuple):
    width: float
    height: float
    draw: Callable[[Point], None]


Row = Sequence[Item]


class Layout(NamedTuple):
    """What stands at the top of the hex, in its middle and at its foot."""

    head: Row
    body: Row
    foot: Row = ()


def width_of_row(row: Row) -> float:
    return sum(item.width for item in row) + GAP * (len(row) - 1)


def height_of(rows: Iterable[Row]) -> float:
    return sum(max(item.height for item in row) + GAP for row in rows)


def wrapped(items: Row, width: float) -> list[Row]:
    """In as few rows as can be, and evenly."""
    for count in range(1, len(items) + 1):
        across = -(-len(items) // count)
        rows = [items[first : first + across] for first in range(0, len(items), across)]
        if across == 1 or all(width_of_row(row) <= width for row in rows):
            return rows
    return []


def pack(layouts: Iterable[Layout], last_resort: Layout, hex_width: float) -> None:
    """Draws the first layout that fits. The last resort loses whatever its rows have no room for."""
    width, height = hex_width - GAP, hex_width * ROW_PITCH + GAP / 2
    for layout in layouts:
        bands = [wrapped(band, width) for band in layout]
        if sum(map(height_of, bands)) <= height and all(
            each.width <= width for band in layout for each in band
        ):
            break
    else:
        bands = [[row] if (row := _cut(band, width)) else [] for band in last_resort]
    head, body, foot = bands
    slack = max(0, height - sum(map(height_of, bands)))
    # A hex narrows to its tips, so the head and the foot move in from them where they can.
    top = -height / 2 + min(slack / 2, 0.06 * hex_width)
    bottom = height / 2 - min(slack / 2, 0.09 * hex_width) - height_of(foot)
    if not body:
        bottom = min(bottom, max(top + height_of(head), 0.02 * hex_width))
    _draw(head, top)
    _draw(body, max(top + height_of(head), min(-height_of(body) / 2, bottom - height_of(body))))
    _draw(foot, bottom)


def _cut(row: Row, width: float) -> Row:
    return row if not row or width_of_row(row) <= width else _cut(row[:-1], width)


def _draw(rows: list[Row], top: float) -> None:
    for row in rows:
        left, height = -width_of_row(row) / 2, height_of([row])
        for item in row:
            item.draw((left + item.width / 2, top + height / 2))
            left += item.width + GAP
        top += height
