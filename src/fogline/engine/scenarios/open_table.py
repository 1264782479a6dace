"""What games on the open table share: areas in a scenario file, and the fields of a move to any point."""

from collections.abc import Collection, Sequence
from typing import Annotated, Final

import msgspec

from fogline.base.errors import quoted, suggestion
from fogline.engine.moves import Field
from fogline.engine.scenarios.scenario import Keyword, Section, Text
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
    """A convex part of the table: `rectangle = [west, south, east, north]` or `points = [[x, y], ...]`."""

    # Its west, south, east and north edges, in mm from the table's south-west corner.
    rectangle: tuple[Millimetres, Millimetres, Millimetres, Millimetres] | None = None
    points: tuple[tuple[Millimetres, Millimetres], ...] = ()  # or else the [x, y] corners of a convex shape

    def corners(self) -> list[Spot]:
        return rectangle_corners(*self.rectangle) if self.rectangle else list(self.points)

    def polygon(self) -> Polygon:
        return Polygon(self.corners())

    def mistakes(self, name: str, width: int, height: int, thickness: int = 0) -> list[str]:
        """What is wrong with it on a table of this size, in words that start with `name`."""
        if bool(self.rectangle) == bool(self.points):
            return [f"{name} needs either a rectangle or points"]
        corners = self.corners()
        if any(x > width or y > height for x, y in corners):
            return [f"{name} has a corner off the table"]
        mistake = outline_mistake(corners, convex=True, thickness=thickness)
        return [f"{name} {mistake}"] if mistake else []


class Terrain(Area, frozen=True, kw_only=True):
    kind: Keyword  # what it is
    name: Text = ""  # a label on the table


def terrain_mistakes(
    terrain: Sequence[Terrain], kinds: Collection[str], width: int, height: int, thickness: int = 0
) -> list[str]:
    if len(terrain) > MOST_TERRAIN:
        return [f"there are more than {MOST_TERRAIN} pieces of terrain"]
    found = []
    for position, piece in enumerate(terrain, start=1):
        name = f"terrain {position}"
        if piece.kind not in kinds:
            known = ", ".join(kinds) + suggestion(piece.kind, kinds)
            found.append(f"{name} has the kind {quoted(piece.kind)}, which is none of {known}")
        found += piece.mistakes(name, width, height, thickness)
    return found
