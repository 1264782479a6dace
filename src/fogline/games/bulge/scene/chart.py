"""The ground: snow, woods, rivers, roads and towns. What is out of play is drawn too, under a haze."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

from fogline.drawing import hexes
from fogline.drawing.cards import inspectable
from fogline.drawing.svg import Box, Point, Svg, at, box_round, el, join, points, smooth_path
from fogline.games.bulge.scenario import BulgeScenario, cell_of, hexes_in
from fogline.games.bulge.scene import cards
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.palette import RADIUS
from fogline.games.bulge.setup import Setup

FIR = "l5 9h-2.4l4 7h-13.2l4-7h-2.4z"


def centre(name: str) -> Point:
    return hexes.centre(cell_of(name), RADIUS)


@lru_cache(maxsize=8)
def places(setup: Setup) -> dict[int, Point]:
    return dict(enumerate(map(centre, setup.names)))


def frame(setup: Setup) -> Box:
    left, top, width, height = box_round(places(setup).values(), RADIUS + 2)
    spare = RADIUS * (1 - 3**0.5 / 2)  # a hex is less wide than high
    return left + spare, top, width - 2 * spare, height


def hexside(one: Point, other: Point) -> tuple[Point, Point]:
    return hexes.side(one, round(_bearing(one, other) / 60), RADIUS)


def _bearing(one: Point, other: Point) -> float:
    return degrees(atan2(other[1] - one[1], other[0] - one[0]))


def _middle(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


@lru_cache(maxsize=8)
def ground(setup: Setup) -> Svg:
    scenario = setup.scenario
    whole = hexes_in(scenario.map)
    snow = [
        hexes.hexagon(centre(name), RADIUS, fill=Random(name).choice(hue.SNOW), stroke=hue.GRID)
        for name in whole
    ]
    haze = [
        hexes.hexagon(centre(name), RADIUS + 0.3, fill=hue.BACKDROP, fill_opacity=0.8)
        for name in whole
        if name not in setup.numbers
    ]
    areas = [
        inspectable(cards.terrain(setup, number), hexes.hexagon(place, RADIUS, fill="transparent"))
        for number, place in places(setup).items()
    ]
    return el(
        "g",
        snow,
        map(_wood, dict.fromkeys(scenario.woods.split())),
        [_river(banks) for _, banks in _rivers(scenario)],
        _roads(scenario),
        _bridges(scenario),
        [_town(centre(town.hex), town.vp) for town in scenario.towns],
        haze,
        areas,
        pointer_events="none",
    )


def _wood(name: str) -> Svg:
    scatter, middle = Random(name), centre(name)
    spots = [
        hexes.towards(middle, 360 * (tree + scatter.random() * 0.6) / count, reach + scatter.uniform(-4, 4))
        for count, reach in ((9, 32), (4, 13))
        for tree in range(count)
    ]
    firs = [
        el("path", d=f"M{x:.0f} {y - 9:.0f}{FIR}", fill=scatter.choice((hue.FIR, hue.FIR_SHADE)))
        for x, y in sorted(spots, key=lambda spot: spot[1])
    ]
    return el("g", firs, opacity=0.5)


def _rivers(scenario: BulgeScenario) -> list[tuple[str, list[list[str]]]]:
    """Each river's name, and those of its hexsides that no earlier one has."""
    drawn: set[frozenset[str]] = set()
    rivers = []
    for river in scenario.rivers:
        new = {frozenset(banks): banks for banks in river.banks() if frozenset(banks) not in drawn}
        drawn |= new.keys()
        rivers += [(river.name, [*new.values()])] if new else []
    return rivers


def _courses(hexsides: list[list[str]]) -> list[list[Point]]:
    """Its hexsides, joined end to end wherever they meet."""
    courses: list[list[Point]] = []
    for one, other in hexsides:
        ends = list(hexside(centre(one), centre(other)))
        course = courses[-1] if courses else []
        if len(course) == 2 and min(dist(course[0], end) for end in ends) < 1:
            course.reverse()
        if course and min(dist(course[-1], end) for end in ends) < 1:
            course.append(max(ends, key=lambda end: dist(course[-1], end)))
        else:
            courses.append(ends)
    return courses


def _links(scenario: BulgeScenario) -> set[frozenset[str]]:
    return {frozenset(pair) for road in scenario.roads for pair in pairwise(road.split())}


def _river(hexsides: list[list[str]]) -> Svg:
    return _strokes("".join(map(smooth_path, _courses(hexsides))), (hue.RIVER_BANK, 11), (hue.RIVER, 6))


@lru_cache(maxsize=8)
def river_names(setup: Setup) -> list[tuple[str, Point]]:
    """Each on the first stretch in play that has no bridge."""
    roads, named = _links(setup.scenario), []
    for name, hexsides in _rivers(setup.scenario):
        in_play = [banks for banks in hexsides if set(banks) <= setup.numbers.keys()]
        clear = [banks for banks in in_play if frozenset(banks) not in roads]
        named += [(name, _middle(centre(one), centre(other))) for one, other in clear[:1]]
    return named


def _roads(scenario: BulgeScenario) -> Svg:
    """Roads bend gently, but run straight into the middle of a hex where they meet."""
    roads = hexes.each_link_once(road.split() for road in scenario.roads)
    stops = Counter(name for road in roads for name in road)
    stretches: list[list[Point]] = []
    for road in roads:
        stretches.append([])
        for name in road:
            stretches[-1].append(centre(name))
            if stops[name] > 1:
                stretches.append([centre(name)])
    path = "".join(smooth_path(stretch) for stretch in stretches if len(stretch) > 1)
    return _strokes(path, (hue.ROAD_EDGE, 7), (hue.ROAD, 3.6))


def _strokes(path: str, *pens: tuple[str, float]) -> Svg:
    return join(
        el("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")
        for colour, width in pens
    )


def _bridges(scenario: BulgeScenario) -> list[Svg]:
    roads = _links(scenario)
    crossings = [
        banks for _, hexsides in _rivers(scenario) for banks in hexsides if frozenset(banks) in roads
    ]
    rails = el("path", d="M-10-8l3 3h14l3-3M-10 8l3-3h14l3 3", fill="none", stroke=hue.INK, stroke_width=1.7)
    deck = el("rect", x=-7, y=-5, width=14, height=10, fill=hue.WALL)
    return [
        at(_middle(centre(one), centre(other)), deck, rails, turn=_bearing(centre(one), centre(other)))
        for one, other in crossings
    ]


def _house(x: float, y: float, height: float = 7) -> Svg:
    wall = el("rect", x=x - 5, y=y - height, width=10, height=height, fill=hue.WALL)
    roof = points([(x - 6.5, y - height), (x, y - height * 1.9), (x + 6.5, y - height)])
    return el("g", wall, el("polygon", points=roof, fill=hue.ROOF), stroke=hue.INK, stroke_width=0.6)


def _town(place: Point, vp: int) -> Svg:
    """The more it is worth, the more houses it has."""
    plots = [(-7, 6), (6, 9), (-17, 11), (16, 4), (-4, 16), (18, 15)][: vp + 2]
    church = _house(2, 2, 11) if vp > 1 else None
    houses = [_house(x, y) for x, y in sorted(plots, key=lambda plot: plot[1])]
    return at(place, church, houses)
