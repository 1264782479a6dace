"""One piece of terrain as its painter sees it: an outline in the drawing, and places to put things."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import atan2, degrees, dist, sqrt
from random import Random
from zlib import crc32

from fogline.drawing.svg import Content, Point, Svg, el, points
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import Polygon

MOST_SCATTERED = 260  # a larger area is sown more thinly, which bounds the bytes
FINEST_PEN = 1.0  # on a small table, houses and trees would otherwise be specks beside the pieces
BROADEST_PEN = 1.6  # and on a large one they would dwarf them
Station = tuple[Point, float]  # a place, and a direction in degrees clockwise from east


class Plot:
    """Sizes are in pens. The same outline always gives the same picture, on any machine."""

    def __init__(self, table: Tabletop, corners: list[Spot], models: dict[str, Svg]) -> None:
        self.palette = table.palette
        self.pen = min(max(table.pen, FINEST_PEN), BROADEST_PEN)
        self.area = Polygon(map(table.place, corners))
        self.south_edge: int = self.area.north  # the drawing's y runs down
        self.random = Random(crc32(str(corners).encode())).random
        self._models = models
        self._sides = [(edge, dist((edge.ax, edge.ay), (edge.bx, edge.by))) for edge in self.area.edges]

    def depth(self, place: Point) -> float:
        """How many pens the place lies inside the outline. It is negative outside."""
        x, y = round(place[0]), round(place[1])
        if not self.area.convex:
            gap = sqrt(min(edge.distance_squared_to(x, y) for edge in self.area.edges)) / self.pen
            return gap if self.area.contains(x, y) else -gap
        return min(int(edge.depth(x, y)) / length for edge, length in self._sides) / self.pen

    @cached_property
    def thickness(self) -> float:
        return 2 * self.depth(self.area.centre)

    def inset(self, pens: float) -> list[Point]:
        """The outline with every side moved inwards, by no more than it can bear."""
        shift = min(pens, self.thickness * 0.4) * self.pen
        normals = [(int(edge.inward_x) / length, int(edge.inward_y) / length) for edge, length in self._sides]
        corners: list[Point] = []
        for index, (x, y) in enumerate(self.area.corners):
            (ax, ay), (bx, by) = normals[index], normals[(index + 1) % len(normals)]
            mitre = shift / max(1 + ax * bx + ay * by, 0.2)
            corners.append((round(x + (ax + bx) * mitre), round(y + (ay + by) * mitre)))
        return corners

    def shrunk(self, share: float) -> list[Point]:
        if not self.area.convex:  # shrinking towards the centre would cross its bays
            return self.inset((1 - share) * self.thickness * 0.4)
        cx, cy = self.area.centre
        return [(round(cx + (x - cx) * share), round(cy + (y - cy) * share)) for x, y in self.area.corners]

    def spine(self, short_by: float | None = None) -> tuple[Point, Point]:
        """The middle line, parallel to the longest side: a road's centre or a roof's ridge.

        It stops `short_by` pens from each end, or else as far from the ends as it is from the sides.
        """
        short_by = self.thickness / 2 if short_by is None else short_by
        edge, length = max(self._sides, key=lambda side: side[1])
        (cx, cy), share = self.area.centre, max(0.5 - short_by * self.pen / length, 0)
        east, down = int(edge.bx - edge.ax) * share, int(edge.by - edge.ay) * share
        return (round(cx - east), round(cy - down)), (round(cx + east), round(cy + down))

    def fill(self, colour: str, inset: float = 0, **attributes: object) -> Svg:
        return el("polygon", points=points(self.inset(inset)), fill=colour, **attributes)

    def border(self, colour: str, width: float, inset: float = 0, dashes: tuple[float, ...] = ()) -> Svg:
        line = self.line(colour, width, dashes)
        return el("polygon", points=points(self.inset(inset)), fill="none", stroke_linejoin="round", **line)

    def line(self, colour: str, width: float, dashes: tuple[float, ...] = ()) -> dict[str, object]:
        """The attributes of a stroke."""
        pattern = " ".join(f"{length * self.pen:.3g}" for length in dashes) or None
        return {"stroke": colour, "stroke_width": width * self.pen, "stroke_dasharray": pattern}

    def shadow(self, *shapes: Content, height: float = 2) -> Svg:
        """Shapes in the shadow's colour, cast to the south-east."""
        shift = f"translate({height * self.pen:.3g} {height * self.pen:.3g})"
        return el("g", *shapes, opacity=0.32, transform=shift)

    def scatter(self, spacing: float, margin: float = 0, jitter: float = 0.7) -> list[Point]:
        """Places about `spacing` apart and `margin` inside, from north to south so that they overlap well."""
        area = self.area
        left, top = int(area.west), int(area.south)
        wide, deep = int(area.east) - left, self.south_edge - top
        step = max(spacing * self.pen, sqrt(wide * deep / MOST_SCATTERED))
        columns, rows = max(round(wide / step), 1), max(round(deep / step), 1)
        margin = min(margin, self.thickness * 0.3)
        found = []
        for row in range(rows):
            for column in range(columns):
                x = left + wide * (column + 0.5 + (self.random() - 0.5) * jitter) / columns
                y = top + deep * (row + 0.5 + (self.random() - 0.5) * jitter) / rows
                if self.depth((x, y)) >= margin:
                    found.append((x, y))
        return sorted(found, key=lambda place: place[1]) or [area.centre]

    def around(self, spacing: float, inset: float = 0) -> list[Station]:
        """Places evenly along each side, with that side's direction."""
        ring = self.inset(inset)
        return self.along(list(zip(ring, [*ring[1:], ring[0]], strict=True)), spacing)

    def along(self, sides: Sequence[tuple[Point, Point]], spacing: float) -> list[Station]:
        step = max(spacing * self.pen, sum(dist(a, b) for a, b in sides) / MOST_SCATTERED)
        found: list[Station] = []
        for (ax, ay), (bx, by) in sides:
            count = max(round(dist((ax, ay), (bx, by)) / step), 1)
            for index in range(count):
                share = (index + 0.5) / count
                place = ax + (bx - ax) * share, ay + (by - ay) * share
                found.append((place, degrees(atan2(by - ay, bx - ax))))
        return found

    def model(self, *art: Content) -> str:
        """Defines a shape, drawn in pens around (0, 0), and gives the id by which it is used many times."""
        drawn = el("g", *art, transform=f"scale({self.pen:.3g})")
        name = f"m{crc32(drawn.encode()):x}"
        self._models[name] = el("g", drawn, id=name)
        return name

    def sow(self, models: list[str], places: Iterable[Point]) -> list[Svg]:
        """One of the models, at random, on each place."""
        return [
            el("use", href=f"#{models[int(self.random() * len(models))]}", x=round(x), y=round(y))
            for x, y in places
        ]

    def line_up(self, model: str, stations: Iterable[Station]) -> list[Svg]:
        return [
            el("use", href=f"#{model}", transform=f"translate({x:.0f} {y:.0f})rotate({turn:.0f})")
            for (x, y), turn in stations
        ]
