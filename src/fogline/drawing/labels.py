"""Places the board's labels at a readable size, where they cover no piece and no other label."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, floor, hypot, pi, sin
from typing import Final

from fogline.drawing.lettering import LINE_HEIGHT, fitted, width_of
from fogline.drawing.screen import PRINT, SMALL_PRINT
from fogline.drawing.svg import Box, Point, Svg, el, join

# In pixels.
PADDING: Final = 4
GAP: Final = 1.5
RING_STEP: Final = 7
LEADER_FROM: Final = 10  # a label that stands further from its place is joined to it by a line
CELL: Final = 48
MOST_RINGS: Final = 40
RINGS_IN_SIGHT: Final = 9
DOWN, UP, RIGHT, LEFT = (0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)
_WAYS: Final = [DOWN, UP, RIGHT, LEFT] + [(cos(n * pi / 6), sin(n * pi / 6)) for n in range(12) if n % 3]


@dataclass(frozen=True)
class Label:
    """Words for a place. Where there is no room, it takes a `shorter` wording, or else is left out.

    One that is `needed` for a decision is larger, is placed first, and is never left out.
    """

    place: Point
    words: str
    colour: str
    shorter: Sequence[str] = ()
    plate: str | None = None  # the colour of a tag behind it
    halo: str | None = None  # or of an outline round its letters
    needed: bool = False
    rank: int = 0  # higher ranks are placed first
    size: float = 0  # in pixels, if larger than the least that is allowed
    clear_of: Point = (0, 0)  # half the width and height of the thing that it names, and stands beside
    side: Point = DOWN  # where it would rather stand
    reach: float = 14  # how many pixels it may stray, unless it is needed
    italic: bool = False
    offer: bool = False  # it speaks of a choice, and so is hidden while events are staged


def box_at(place: Point, width: float, height: float) -> Box:
    return place[0] - width / 2, place[1] - height / 2, width, height


def overlaps(one: Box, other: Box) -> bool:
    return (
        one[0] < other[0] + other[2]
        and other[0] < one[0] + one[2]
        and one[1] < other[1] + other[3]
        and other[1] < one[1] + one[3]
    )


def lies_in(box: Box, outer: Box) -> bool:
    return all(
        outer[axis] <= box[axis] and box[axis] + box[axis + 2] <= outer[axis] + outer[axis + 2]
        for axis in (0, 1)
    )


def _as_offered(label: Label, art: Svg) -> Svg:
    return el("g", art, class_="offer") if label.offer else art


class Labels:
    def __init__(self, bounds: Box, pixel: float) -> None:
        self.bounds = bounds
        self.pixel = pixel
        self._wanted: list[Label] = []
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, label: Label) -> None:
        if label.words:
            self._wanted.append(label)

    def keep_clear(self, box: Box) -> None:
        """Something that no label may cover."""
        for cell in self._cells(box):
            self._taken[cell].append(box)

    def is_free(self, box: Box) -> bool:
        return lies_in(box, self.bounds) and not any(
            overlaps(box, other) for cell in self._cells(box) for other in self._taken.get(cell, ())
        )

    def drawn(self, in_sight: Box | None = None) -> Svg:
        """Call it once, when every piece is known. A label of what is `in_sight` stays there if it can."""
        leaders, tags = [], []
        for label in sorted(self._wanted, key=lambda label: (not label.needed, -label.rank)):
            seen = in_sight and lies_in(box_at(label.place, 0, 0), in_sight)
            if found := (seen and self._room_for(label, in_sight)) or self._room_for(label):
                words, centre, strayed = found
                self.keep_clear(box_at(centre, *self._extent(label, words)))
                tags.append(_as_offered(label, self._tag(label, words, centre)))
                if strayed > LEADER_FROM and (label.needed or label.plate):
                    leaders.append(_as_offered(label, self._leader(label, centre)))
        return el("g", leaders, tags, pointer_events="none", class_="labels")

    def _cells(self, box: Box) -> Iterator[tuple[int, int]]:
        side = CELL * self.pixel
        for column in range(floor(box[0] / side), floor((box[0] + box[2]) / side) + 1):
            for row in range(floor(box[1] / side), floor((box[1] + box[3]) / side) + 1):
                yield column, row

    def _size(self, label: Label) -> float:
        # A little over, since the drawing rounds its numbers.
        return max(label.size, PRINT if label.needed else SMALL_PRINT) * self.pixel * 1.02

    def _extent(self, label: Label, words: str) -> Point:
        size, padding = self._size(label), (PADDING if label.plate else 1) * self.pixel
        return width_of(words, size) + 2 * padding, LINE_HEIGHT * size + self.pixel

    def _room_for(self, label: Label, within: Box | None = None) -> tuple[str, Point, float] | None:
        """Any wording near its place is better than the longest far away."""
        wordings, near = [label.words, *label.shorter], range(int(label.reach // RING_STEP) + 1)
        tries = [(words, ring) for words in wordings for ring in near]
        # Only a label that gets a line to its place may stray beyond its reach.
        if label.needed or (within and label.plate):
            tries += [
                (wordings[-1], ring) for ring in range(len(near), RINGS_IN_SIGHT if within else MOST_RINGS)
            ]
        for words, ring in tries:
            width, height = self._extent(label, words)
            for centre in self._ring(label, width, height, ring * RING_STEP * self.pixel):
                box = box_at(centre, width, height)
                if (not within or lies_in(box, within)) and self.is_free(box):
                    return words, centre, ring * RING_STEP
        return (wordings[-1], label.place, 0) if label.needed and not within else None

    def _ring(self, label: Label, width: float, height: float, further: float) -> Iterator[Point]:
        (x, y), (across, down) = label.place, label.clear_of
        if across or down:
            across, down = across + width / 2 + GAP * self.pixel, down + height / 2 + GAP * self.pixel
        elif not further:
            yield x, y
            return
        for east, south in (label.side, *_WAYS):
            to_edge = max(abs(east), abs(south))
            yield x + east * (across / to_edge + further), y + south * (down / to_edge + further)

    def _tag(self, label: Label, words: str, centre: Point) -> Svg:
        left, top, width, height = box_at(centre, *self._extent(label, words))
        plate = label.plate and el(
            "rect", x=left, y=top, width=width, height=height, rx=height / 3, fill=label.plate
        )
        look = {"font_style": "italic"} if label.italic else {"font_weight": 600}
        kind = "needed" if label.needed else None
        return join(
            plate, fitted(centre, words, self._size(label), label.colour, label.halo, class_=kind, **look)
        )

    def _leader(self, label: Label, centre: Point) -> Svg:
        (x, y), length = label.place, hypot(centre[0] - label.place[0], centre[1] - label.place[1])
        share = min(min(label.clear_of) / length, 1)
        start = float(x + (centre[0] - x) * share), float(y + (centre[1] - y) * share)
        ends = {"x1": start[0], "y1": start[1], "x2": float(centre[0]), "y2": float(centre[1])}
        return el("line", stroke=label.plate or label.colour, stroke_width=1.2 * self.pixel, **ends)
