"""The map itself: sea, coasts, rivers, hexes and cities. It holds no text."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from fogline.drawing.hexes import centre, each_link_once, hexagon
from fogline.drawing.scene import Box
from fogline.drawing.svg import Point, Svg, at, box_round, el, join, points, smooth_path
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.coast import coastlines, rippled
from fogline.games.duel.scene.palette import RADIUS
from fogline.games.duel.setup import Setup

MOST_RIVERS_DRAWN, LONGEST_RIVER_DRAWN = 40, 60
SKYLINE = "M-21 0v-8h5v-5h6v7h3v-9l3-9l3 9v6h4v-4l4-4l4 4v5h3v-6h3v6h4v8z"


@lru_cache(maxsize=8)
def places_of(setup: Setup) -> dict[int, Point]:
    return {number: centre(setup.grid.cells[number], RADIUS) for number in setup.grid.hexes}


def frame(setup: Setup) -> Box:
    left, top, width, height = box_round(places_of(setup).values(), RADIUS + 4)
    return left + 8, top, width - 16, height  # a hex is not as wide as it is high


def glow(name: str, colour: str, strength: float) -> Svg:
    stops = [
        el("stop", offset=offset, stop_color=colour, stop_opacity=strength * share)
        for offset, share in ((0.0, 1), (0.55, 0.55), (1.0, 0))
    ]
    return el("radialGradient", stops, id=f"duel-{name}")


@lru_cache(maxsize=8)
def land_and_sea(setup: Setup) -> Svg:
    left, top, width, height = box = frame(setup)
    terrain = tuple((cell, setup.terrain[number]) for number, cell in setup.grid.cells.items())
    shores = {
        land: "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in ring) + "Z" for ring in rings)
        for land, rings in coastlines(terrain, box).items()
    }
    sheet = {"x": left, "y": top, "width": width, "height": height, "rx": 14}
    return join(
        el(
            "defs",
            el("clipPath", el("rect", **sheet), id="duel-sheet"),
            el("clipPath", el("path", d=shores["B"] + shores["C"]), id="duel-land"),
            el("path", d=shores["B"] + shores["C"], id="duel-shore", stroke_linejoin="round"),
            glow("hill", "#5c7358", 0.3),
            glow("wood", "#060e0e", 0.45),
            glow("town", "#ffca6e", 0.34),
        ),
        el(
            "g",
            el("rect", fill=hue.SEA, **sheet),
            [
                el("use", href="#duel-shore", stroke=hue.SHALLOWS, stroke_width=reach, opacity=0.09)
                for reach in (54, 30, 13)
            ],
            el("path", d=shores["B"], fill=hue.BRITAIN),
            el("path", d=shores["C"], fill=hue.CONTINENT),
            el("g", _relief(box), _rivers(setup), clip_path="url(#duel-land)"),
            el("use", href="#duel-shore", fill="none", stroke=hue.SHORE, stroke_width=1.3, opacity=0.7),
            clip_path="url(#duel-sheet)",
        ),
    )


def _relief(box: Box) -> list[Svg]:
    rng = Random(1943)
    return [
        el(
            "ellipse",
            cx=round(box[0] + rng.random() * box[2]),
            cy=round(box[1] + rng.random() * box[3]),
            rx=rng.randrange(40, 130),
            ry=rng.randrange(25, 70),
            fill=f"url(#duel-{kind})",
        )
        for kind in ("hill", "wood") * 34
    ]


def _rivers(setup: Setup) -> Svg:
    courses = []
    rivers = each_link_once(filter(setup.grid.has, river) for river in setup.scenario.rivers)
    for river in rivers[:MOST_RIVERS_DRAWN]:
        stops = [places_of(setup)[number] for number in river[:LONGEST_RIVER_DRAWN]]
        bends = [
            rippled((x + (to_x - x) * step / 5, y + (to_y - y) * step / 5))
            for (x, y), (to_x, to_y) in pairwise(stops)
            for step in range(5)
        ]
        courses += [smooth_path(bends)] if bends else []
    return el("path", d="".join(courses), fill="none", stroke=hue.SHALLOWS, stroke_width=2, opacity=0.45)


def skyline() -> Svg:
    windows = "M-18-5h2m5-4h-2m9-3v2m0 4v2m10-6h2m0 5h2m7 0h2"
    return join(
        el("ellipse", cy=6, rx=62, ry=42, fill="url(#duel-town)"),
        el("path", d=SKYLINE, fill=hue.INK, stroke="#d9b877", stroke_width=1, stroke_linejoin="round"),
        el("path", d=windows, stroke="#ffd98a", stroke_width=2),
    )


@lru_cache(maxsize=8)
def grid_and_cities(setup: Setup) -> Svg:
    """What must stay visible through the weather."""
    places = places_of(setup)
    outline = {"fill": "none", "stroke": hue.GRID, "stroke_opacity": 0.26, "stroke_width": 1.3}
    cities = [
        at((places[number][0], places[number][1] - 45), skyline(), scale=0.85) for number in setup.city_names
    ]
    return join(el("g", [hexagon(place, RADIUS) for place in places.values()], **outline), cities)


def track(stops: list[Point], colour: str, px: float, **style: object) -> Svg:
    line = {"points": points(stops), "fill": "none", "stroke_linejoin": "round", "stroke_linecap": "round"}
    return el(
        "g",
        el("polyline", stroke=hue.INK, stroke_width=5.5 * px, opacity=0.5, **line),
        el("polyline", stroke=colour, stroke_width=2.8 * px, **line),
        **style,
    )
