"""Lays out a table for a generated battle: natural outlines and winding lines that keep apart."""

from collections.abc import Callable

from fogline.engine.dice import Dice
from fogline.engine.scenarios.open_table import Terrain
from fogline.geometry.facings import FACING_STEP, offset
from fogline.geometry.lines import Spot, clamp
from fogline.geometry.polygons import Polygon, rectangle

Bounds = tuple[int, int, int, int]  # west, south, east, north
TRIES = 40
TIDY = 10  # a person may edit the file, so every coordinate is a multiple of this


class Landscape:
    """Each way of adding terrain gives the piece, or None if there was no room for it."""

    def __init__(self, dice: Dice, width: int, height: int, gap: int) -> None:
        self.dice, self.width, self.height = dice, width, height
        self.gap = gap  # between any two pieces, so that units can pass
        self.terrain: list[Terrain] = []
        self._taken: list[Polygon] = []

    def between(self, low: int, high: int) -> int:
        return low + self.dice.roll(high - low + 1) - 1

    def spot_in(self, bounds: Bounds) -> Spot:
        west, south, east, north = bounds
        return self._tidy((self.between(west, east), self.between(south, north)))

    def keep_clear(self, bounds: Bounds) -> None:
        self._taken.append(rectangle(*bounds))

    def add(self, piece: Terrain) -> Terrain:
        """Wherever it lies, even on other terrain."""
        self.terrain.append(piece)
        self._taken.append(piece.polygon())
        return piece

    def patch(self, kind: str, radius: int, centred_in: Bounds, name: str = "") -> Terrain | None:
        """A wood, hill or marsh, with bays and spurs."""

        def outline() -> Terrain:
            x, y = self.spot_in(centred_in)
            lie, length = self._facing(), self.between(100, 150)
            rim = [
                offset(0, 0, facing, radius * self.between(70, 115) // 100) for facing in range(0, 360, 45)
            ]
            corners = [
                offset(x, y, lie, ahead * length // 100, right * 100 // length) for ahead, right in rim
            ]
            return Terrain(kind=kind, name=name, points=tuple(dict.fromkeys(map(self._tidy, corners))))

        return self._fit(outline)

    def plot(self, kind: str, size: Spot, centred_in: Bounds, name: str = "") -> Terrain | None:
        """A village or a building, square to the table."""

        def outline() -> Terrain:
            x, y = self.spot_in(centred_in)
            west, south = self._tidy((x - size[0] // 2, y - size[1] // 2))
            return Terrain(kind=kind, name=name, rectangle=(west, south, west + size[0], south + size[1]))

        return self._fit(outline)

    def stretch(
        self, kind: str, length: int, width: int, centred_in: Bounds, name: str = ""
    ) -> Terrain | None:
        """A wall, hedge or gully with one bend, lying roughly west to east."""

        def line() -> Terrain:
            x, y = self.spot_in(centred_in)
            ends = [offset(x, y, way + FACING_STEP * self.between(-2, 2), length // 2) for way in (270, 90)]
            points = self._tidy(ends[0]), (x, y), self._tidy(ends[1])
            return Terrain(kind=kind, name=name, line=points, width=width)

        return self._fit(line)

    def course(self, kind: str, start: Spot, end: Spot, width: int, sway: int, name: str = "") -> Terrain:
        """A road or river that winds up to `sway` to either side. It avoids nothing, so lay it first."""
        (ax, ay), (bx, by) = start, end
        northwards = abs(by - ay) > abs(bx - ax)
        legs = clamp(max(abs(bx - ax), abs(by - ay)) // max(4 * width, 3 * sway, 150), 1, 12)
        line = [start]
        for leg in range(1, legs):
            aside = self.between(-sway, sway)
            x, y = ax + (bx - ax) * leg // legs, ay + (by - ay) * leg // legs
            line.append(self._tidy((x + aside, y) if northwards else (x, y + aside)))
        return self.add(Terrain(kind=kind, name=name, line=(*line, end), width=width))

    def _fit(self, attempt: Callable[[], Terrain]) -> Terrain | None:
        for _ in range(TRIES):
            piece = attempt()
            if piece.mistakes("", self.width, self.height, thickness=min(piece.width, 2 * TIDY)):
                continue
            if not any(piece.polygon().is_within(other, self.gap) for other in self._taken):
                return self.add(piece)
        return None

    def _facing(self) -> int:
        return FACING_STEP * self.between(0, 360 // FACING_STEP - 1)

    def _tidy(self, spot: Spot) -> Spot:
        x, y = ((each + TIDY // 2) // TIDY * TIDY for each in spot)
        return clamp(x, 0, self.width), clamp(y, 0, self.height)
