"""The ground of a scene: the table, its cloth and the terrain on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fogline.drawing.cards import InfoCard, inspectable
from fogline.drawing.labels import Label
from fogline.drawing.svg import Content, Svg, el, join
from fogline.drawing.table import nature, works
from fogline.drawing.table.courses import COURSES, Course
from fogline.drawing.table.plot import Plot
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import Polygon, rectangle_corners

# In the order of painting, so that a trench lies on its hill whichever the scenario lists first.
PAINTERS: dict[str, Callable[[Plot], Content]] = {
    "hill": nature.hill,
    "marsh": nature.marsh,
    "rough": nature.rough,
    "donga": nature.donga,
    "water": nature.water,
    "river": nature.water,
    "road": works.road,
    "airfield": works.airfield,
    "impassable": nature.crags,
    "bush": nature.bush,
    "woods": nature.woods,
    "forest": nature.forest,
    "jungle": nature.jungle,
    "village": works.village,
    "burning-village": works.burning_village,
    "buildings": works.buildings,
    "trench": works.trench,
    "entrenchment": works.trench,
    "hedge": works.hedge,
    "boma": works.boma,
    "laager": works.laager,
    "wall": works.wall,
    "town-wall": works.town_wall,
    "tembe": works.tembe,
    "building": works.building,
    "bunker": works.bunker,
}


class Feature(NamedTuple):
    kind: str  # a key of `PAINTERS`
    corners: Sequence[Spot]  # of its outline
    caption: str = ""
    card: InfoCard | None = None  # what it does, for a player who inspects it
    line: Sequence[Spot] = ()  # if it follows one, in which case its kind is a key of `COURSES` too
    width: int = 0


def ground(table: Tabletop, features: Iterable[Feature]) -> Svg:
    """For `Scene.ground`. The picture is remembered, so a game may ask for it with every scene."""
    return _ground(
        table, tuple(each._replace(corners=tuple(each.corners), line=tuple(each.line)) for each in features)
    )


@lru_cache(maxsize=32)
def _ground(table: Tabletop, features: tuple[Feature, ...]) -> Svg:
    models: dict[str, Svg] = {}
    order = {kind: position for position, kind in enumerate(PAINTERS)}
    art = [nature.cloth(Plot(table, rectangle_corners(0, 0, table.width, table.height), models))]
    for feature in sorted(features, key=lambda feature: order[feature.kind]):
        plot = Plot(table, list(feature.corners), models)
        if feature.line:
            course = Course(plot, list(map(table.place, feature.line)), feature.width)
            art.append(COURSES[feature.kind](course))
            shape = course.stroke("transparent")
        else:
            art.append(PAINTERS[feature.kind](plot))
            shape = el("polygon", points=table.outline(feature.corners), fill="transparent")
        if feature.card:
            art.append(inspectable(feature.card, shape))
    cloth = el("svg", art, width=table.width, height=table.height)  # cuts off what overhangs the edge
    return join(el("defs", models.values()), _rim(table), cloth)


def _rim(table: Tabletop) -> Svg:
    palette, (left, top, width, height) = table.palette, table.box
    wood = el("rect", x=left, y=top, width=width, height=height, rx=5 * table.pen, fill=palette.timber)
    lip = palette.shaded(palette.timber, 0.5)
    return join(
        wood, el("rect", width=table.width, height=table.height, stroke=lip, stroke_width=4 * table.pen)
    )


@lru_cache(maxsize=512)
def _middle(corners: tuple[Spot, ...], line: tuple[Spot, ...]) -> Spot:
    if not line:
        return Polygon(corners).centre
    (ax, ay), (bx, by) = line[len(line) // 2 - 1], line[len(line) // 2]
    return (ax + bx) // 2, (ay + by) // 2


def captions(table: Tabletop, features: Iterable[Feature]) -> Iterator[Label]:
    """Each stands on the terrain that it names, and gives way to every other label."""
    for feature in features:
        xs, ys = zip(*feature.corners, strict=True)
        middle = table.place(_middle(tuple(feature.corners), tuple(feature.line)))
        reach = (feature.width if feature.line else min(max(xs) - min(xs), max(ys) - min(ys))) / table.px / 2
        ink, paper = table.palette.ink, table.palette.paper
        yield Label(
            middle, feature.caption, ink, halo=paper, rank=-9, size=11, reach=min(reach, 35), italic=True
        )
