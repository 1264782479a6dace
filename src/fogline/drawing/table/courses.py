"""Painters of terrain that follows a line: walls, hedges, roads, rivers and ditches."""

from collections.abc import Callable
from itertools import pairwise

from fogline.drawing.svg import Content, Svg, el, points
from fogline.drawing.table import nature, works
from fogline.drawing.table.palette import mix
from fogline.drawing.table.plot import Plot, Station
from fogline.geometry.bands import is_ring
from fogline.geometry.lines import Spot


class Course:
    """A line in the drawing. Its art is as wide as the ground that it covers under the rules."""

    def __init__(self, plot: Plot, line: list[Spot], width: int) -> None:
        self.plot, self.palette, self.line, self.width = plot, plot.palette, line, width

    def stroke(self, colour: str, share: float = 1, dashes: tuple[float, ...] = ()) -> Svg:
        """Down its middle, over this share of its width."""
        pen = self.plot.line(colour, share * self.width / self.plot.pen, dashes)
        shape = "polygon" if is_ring(self.line) else "polyline"
        return el(shape, points=points(self.line), fill="none", **pen)

    def stations(self, spacing: float) -> list[Station]:
        return self.plot.along(list(pairwise(self.line)), spacing)


def _masonry(course: Course, colour: str) -> Content:
    palette = course.palette
    return (
        course.plot.shadow(course.stroke(palette.shadow)),
        course.stroke(palette.shaded(colour, 0.45)),
        course.stroke(palette.lit(colour, 0.2), 0.7, (6, 0.8, 4, 0.8)),
    )


def wall(course: Course) -> Content:
    return _masonry(course, course.palette.stone)


def town_wall(course: Course) -> Content:
    return _masonry(course, mix(course.palette.earth, course.palette.tile, 0.3))


def hedge(course: Course) -> Content:
    plot, palette = course.plot, course.palette
    radius = 0.62 * course.width / plot.pen
    shrubs = [
        nature.crown(plot, colour, radius) for colour in (palette.leaf, mix(palette.leaf, palette.scrub, 0.5))
    ]
    places = [place for place, _ in course.stations(1.2 * radius)]
    return course.stroke(palette.shaded(palette.leaf)), plot.sow(shrubs, places)


def boma(course: Course) -> Content:
    plot, palette = course.plot, course.palette
    thorns = plot.line_up(works.thorns(plot), course.stations(8))
    return course.stroke(mix(palette.scrub, palette.timber, 0.25)), thorns


def laager(course: Course) -> Content:
    plot, palette = course.plot, course.palette
    yard = course.stroke(mix(palette.sand, palette.earth, 0.35))
    return yard, plot.line_up(works.wagon(plot), course.stations(24))


def trench(course: Course) -> Content:
    palette = course.palette
    return (
        course.stroke(palette.timber),
        course.stroke(palette.sand, 0.88, (4.5, 1)),
        course.stroke(palette.earth, 0.55),
        course.stroke(palette.shaded(palette.timber, 0.4), 0.3),
    )


def road(course: Course) -> Content:
    palette = course.palette
    dust = mix(palette.sand, palette.earth, 0.45)
    return course.stroke(dust), course.stroke(mix(dust, palette.earth, 0.5), 0.5), course.stroke(dust, 0.36)


def river(course: Course) -> Content:
    plot, palette = course.plot, course.palette
    return (
        course.stroke(mix(palette.sand, palette.earth, 0.4), 1.12),
        course.stroke(palette.lit(palette.water, 0.22)),
        course.stroke(palette.water, 0.7),
        plot.sow([nature.ripple(plot)], [place for place, _ in course.stations(30)]),
    )


def donga(course: Course) -> Content:
    palette = course.palette
    return (
        course.stroke(palette.shaded(palette.earth, 0.1)),
        course.stroke(palette.shaded(palette.earth, 0.45), 1, (0.9, 4)),
        course.stroke(palette.shaded(palette.earth, 0.4), 0.55),
        course.stroke(mix(palette.sand, palette.earth, 0.5), 0.35),
    )


def cliff(course: Course) -> Content:
    plot, palette = course.plot, course.palette
    size = course.width / plot.pen / 8
    places = [place for place, _ in course.stations(6 * size)]
    rocks = plot.sow([nature.stone(plot, size * share) for share in (0.8, 1.1)], places)
    return (
        plot.shadow(course.stroke(palette.shadow), height=3),
        course.stroke(palette.shaded(palette.stone, 0.6)),
        rocks,
    )


COURSES: dict[str, Callable[[Course], Content]] = {
    "donga": donga,
    "water": river,
    "river": river,
    "road": road,
    "impassable": cliff,
    "hedge": hedge,
    "trench": trench,
    "entrenchment": trench,
    "boma": boma,
    "laager": laager,
    "wall": wall,
    "town-wall": town_wall,
}
