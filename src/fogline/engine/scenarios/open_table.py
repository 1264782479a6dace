"""What games on the open table share: areas in a scenario file, and the fields of a move to any point."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Final

import msgspec

from fogline.base.errors import quoted, suggestion
from fogline.engine.moves import Field
from fogline.engine.scenarios.scenario import Keyword, Section, Text
from fogline.geometry.bands import band, band_mistake
from fogline.geometry.facings import FACINGS
from fogline.geometry.lines import LARGEST_TABLE, Spot
from fogline.geometry.outlines import outline_mistake
from fogline.geometry.polygons import Polygon, rectangle_corners

SMALLEST_TABLE: Final = 100
MOST_TERRAIN: Final = 100
Millimetres = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_TABLE)]
TableSide = Annotated[int, msgspec.Meta(ge=SMALLEST_TABLE, le=LARGEST_TABLE)]

# A coordinate is its own number in a move; a facing's number is `facing // FACING_STEP`.
X: Final = Field("x", range(LARGEST_TABLE + 1))
Y: Final = Field("y", X.words)
FACING: Final = Field("facing", FACINGS)


class Area(Section, frozen=True, kw_only=True):
    """A part of the table: `rectangle = [west, south, east, north]` or `points = [[x, y], ...]`."""

    # Its west, south, east and north edges, in mm from the table's south-west corner.
    rectangle: tuple[Millimetres, Millimetres, Millimetres, Millimetres] | None = None
    points: tuple[tuple[Millimetres, Millimetres], ...] = ()  # or else the [x, y] corners of any outline

    def corners(self) -> list[Spot]:
        return rectangle_corners(*self.rectangle) if self.rectangle else list(self.points)

    def polygon(self) -> Polygon:
        return _polygon(tuple(self.corners()))

    def mistakes(self, key: str, width: int, height: int, thickness: int = 0) -> list[str]:
        """What is wrong with it on a table of this size. `key` is its place in the file: `terrain[3]`."""
        mistake = self._mistake(width, height, thickness)
        return [f"{key}: this {mistake}"] if mistake else []

    def _mistake(self, width: int, height: int, thickness: int) -> str | None:
        if bool(self.rectangle) == bool(self.points):
            return "needs either a rectangle or points"
        return _off_table(self.corners(), width, height) or outline_mistake(self.corners(), thickness)


class Terrain(Area, frozen=True, kw_only=True):
    kind: Keyword  # what it is
    name: Text = ""  # a label on the table
    # In place of an outline, the [x, y] points along a wall, hedge, road or river. It may end where it began.
    line: tuple[tuple[Millimetres, Millimetres], ...] = ()
    width: Annotated[int, msgspec.Meta(ge=10, le=400)] = 20  # how wide a line is, in mm

    def corners(self) -> list[Spot]:
        return self.polygon().corners if self.line else super().corners()

    def polygon(self) -> Polygon:
        return _band(self.line, self.width) if self.line else super().polygon()

    def _mistake(self, width: int, height: int, thickness: int) -> str | None:
        if bool(self.rectangle) + bool(self.points) + bool(self.line) != 1:
            return "needs one of a rectangle, points and a line"
        if not self.line:
            return super()._mistake(width, height, thickness)
        if self.width < thickness:
            return f"is less than {thickness} mm wide"
        return _off_table(self.line, width, height) or band_mistake(list(self.line), self.width)


@lru_cache(maxsize=512)
def _polygon(corners: tuple[Spot, ...]) -> Polygon:
    return Polygon(corners)


@lru_cache(maxsize=512)
def _band(line: tuple[Spot, ...], width: int) -> Polygon:
    return band(list(line), width)


def _off_table(points: Sequence[Spot], width: int, height: int) -> str | None:
    beyond = [f"[{x}, {y}]" for x, y in points if x > width or y > height]
    return f"has the point {beyond[0]}, off the table" if beyond else None


def terrain_mistakes(
    terrain: Sequence[Terrain],
    kinds: Collection[str],
    width: int,
    height: int,
    thickness: int = 0,
    *,
    key: str = "terrain",
    line_kinds: Collection[str] = (),
) -> Iterator[str]:
    """`line_kinds` are those that may be drawn as a line."""
    if len(terrain) > MOST_TERRAIN:
        yield f"{key}: there are more than {MOST_TERRAIN} pieces"
    for position, piece in enumerate(terrain[:MOST_TERRAIN], start=1):
        here = f"{key}[{position}]"
        if piece.kind not in kinds:
            known = ", ".join(kinds) + suggestion(piece.kind, kinds)
            yield f"{here}.kind: {quoted(piece.kind)} is none of {known}"
        elif piece.line and piece.kind not in line_kinds:
            yield f"{here}.line: {piece.kind} needs an outline. A line may be {', '.join(line_kinds)}"
        yield from piece.mistakes(here, width, height, thickness)
