"""What a designer can drag or click on a scenario's plan, and what that changes in its file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fogline.drawing.svg import Point
from fogline.engine.scenarios.open_table import Area, Terrain
from fogline.engine.scenarios.toml import KeyPath
from fogline.engine.values import Setting, Values
from fogline.geometry.lines import Spot

SNAP = 5  # mm


class Edit(NamedTuple):
    path: KeyPath  # one past a list's end adds an entry
    value: object  # None removes the key or the entry


@dataclass(frozen=True)
class Handle:
    label: str
    path: KeyPath  # of what it stands for
    outline: Sequence[Point]  # in the plan's own coordinates; a corner is one point
    dragged: Callable[[float, float], list[Edit]] | None = None  # so far to the right and down
    fields: Sequence[Setting] = ()  # each default is the present value, and a text has no choices
    filled: Callable[[Values], list[Edit]] | None = None
    is_hollow: bool = False  # held by its edge, since other things lie in it
    corner_of: KeyPath | None = None


@dataclass(frozen=True)
class Workshop:
    handles: Callable[[Any], list[Handle]] = lambda state: []  # from the state once it is set up
    blank: Mapping[str, object] = field(default_factory=dict)  # keys that strip the default scenario bare


@dataclass(frozen=True)
class OpenTable:
    width: int
    height: int

    def drawn(self, spots: Sequence[Spot]) -> list[Point]:
        return [(x, self.height - y) for x, y in spots]

    def shift(self, spots: Sequence[Spot], right: float, down: float) -> Spot:
        """East and north, in whole snaps, and no further than keeps these spots on the table."""
        xs, ys = zip(*spots, strict=True)
        east, north = SNAP * round(right / SNAP), SNAP * round(-down / SNAP)
        return max(-min(xs), min(east, self.width - max(xs))), max(
            -min(ys), min(north, self.height - max(ys))
        )

    def moved(self, spot: Spot, right: float, down: float) -> Spot:
        east, north = self.shift([spot], right, down)
        return spot[0] + east, spot[1] + north

    def area(
        self,
        label: str,
        path: KeyPath,
        area: Area,
        is_hollow: bool = False,
        carries: Callable[[Spot], list[Edit]] = lambda shift: [],
    ) -> Iterator[Handle]:
        """One for the whole, which `carries` what stands in it, and one for each corner."""
        corners = _corners(path, area)

        def drag(held: list[_Corner]) -> Callable[[float, float], list[Edit]]:
            def dragged(right: float, down: float) -> list[Edit]:
                shift = self.shift([corner.spot for corner in held], right, down)
                edits = [
                    Edit(corner.paths[axis], corner.spot[axis] + shift[axis])
                    for corner in held
                    for axis in (0, 1)
                ]
                return edits + (carries(shift) if held is corners else [])

            return dragged

        yield Handle(label, path, self.drawn(area.corners()), drag(corners), is_hollow=is_hollow)
        for number, spot in enumerate(dict.fromkeys(corner.spot for corner in corners), 1):
            held = [corner for corner in corners if corner.spot == spot]  # a closed line has one twice
            name = f"{label}, corner {number}"
            yield Handle(name, (*path, "corner", number), self.drawn([spot]), drag(held), corner_of=path)

    def terrain(self, key: str, pieces: Sequence[Terrain]) -> Iterator[Handle]:
        for number, piece in enumerate(pieces):
            yield from self.area(piece.name or piece.kind, (key, number), piece)


class _Corner(NamedTuple):
    spot: Spot
    paths: tuple[KeyPath, KeyPath]  # of its x and its y


def _corners(path: KeyPath, area: Area) -> list[_Corner]:
    if edges := area.rectangle:
        return [
            _Corner((edges[x], edges[y]), ((*path, "rectangle", x), (*path, "rectangle", y)))
            for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))
        ]
    key, spots = ("line", area.line) if isinstance(area, Terrain) and area.line else ("points", area.points)
    return [_Corner(spot, ((*path, key, n, 0), (*path, key, n, 1))) for n, spot in enumerate(spots)]
