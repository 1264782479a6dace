"""The map itself: sea, coasts, rivers, hexes, cities and airfields."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from fogline.drawing.hexes import centre, hexagon
from fogline.drawing.scene import Box
from fogline.drawing.svg import Point, Svg, at, el, join, points, smooth_path, text
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.coast import coastlines, rippled
from fogline.games.duel.scene.palette import RADIUS
from fogline.games.duel.setup import Setup

SKY_BAND = 62.0  # above the map, for the moon and the wind
SKYLINE = "M-21 0v-8h5v-5h6v7h3v-9l3-9l3 9v6h4v-4l4-4l4 4v5h3v-6h3v6h4v8z"


def place_of(setup: Setup, number: int) -> Point:
    return centre(setup.grid.cells[number], RADIUS)


def box_round(places: list[Point], margin: float) -> Box:
    xs, ys = [x for x, _ in places], [y for _, y in places]
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def frame(setup: Setup) -> Box:
    left, top, width, height = box_round([place_of(setup, n) for n in setup.grid.hexes], RADIUS + 6)
    return left, top - SKY_BAND, width, height + SKY_BAND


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
        _region_names(setup),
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
    for river in setup.scenario.rivers:
        stops = [place_of(setup, number) for number in river if setup.grid.has(number)]
        bends = [
            rippled((x + (to_x - x) * step / 5, y + (to_y - y) * step / 5))
            for (x, y), (to_x, to_y) in pairwise(stops)
            for step in range(5)
        ]
        courses += [smooth_path(bends)] if bends else []
    return el("path", d="".join(courses), fill="none", stroke=hue.SHALLOWS, stroke_width=2, opacity=0.45)


def _region_names(setup: Setup) -> Svg:
    names = []
    for region in setup.scenario.regions:
        if all(map(setup.grid.has, region.between)):
            (x, y), (to_x, to_y) = (place_of(setup, number) for number in region.between)
            names.append(text(((x + to_x) / 2, (y + to_y) / 2), region.name.upper(), 14, hue.SHORE))
    return el("g", names, font_family=hue.SERIF, font_style="italic", letter_spacing=3, opacity=0.42)


def city(name: str, worth: str, colour: str) -> Svg:
    windows = "M-18-5h2m5-4h-2m9-3v2m0 4v2m10-6h2m0 5h2m7 0h2"
    half = 6 + 4 * len(worth)
    return join(
        el("ellipse", cy=-4, rx=54, ry=36, fill="url(#duel-town)"),
        at(
            (-14, 0),
            el("path", d=SKYLINE, fill=hue.INK, stroke="#d9b877", stroke_width=1, stroke_linejoin="round"),
            el("path", d=windows, stroke="#ffd98a", stroke_width=2),
        ),
        el("rect", x=10, y=-19, width=2 * half, height=20, rx=6, fill=colour, stroke=hue.INK),
        text((10 + half, -9), worth, 15, hue.INK, font_weight=800),
        text((0, 11), name, 15, hue.MOONLIGHT, hue.INK, font_family=hue.SERIF, font_weight=700),
    )


def airfield(colour: str) -> Svg:
    runways = "M-12 5L12-5M-7-9L8 10"
    return join(
        el("circle", r=15, fill=hue.INK, fill_opacity=0.55, stroke=colour, stroke_opacity=0.55),
        el("path", d=runways, stroke=colour, stroke_width=4.5, opacity=0.75),
        el("path", d=runways, stroke=hue.INK, stroke_width=1, stroke_dasharray="2 2"),
    )


def airfield_place(setup: Setup, field: int) -> Point:
    """British airfields may share a hex with each other, and with a city."""
    number = setup.british_airfields[field]
    (x, y), fields = place_of(setup, number), setup.british_airfields_in(number)
    across = fields.index(field) - (len(fields) - 1) / 2
    return (x + 88 * (across or 0.5), y + 24) if number in setup.city_names else (x + 42 * across, y - 32)


@lru_cache(maxsize=8)
def landmarks(setup: Setup) -> Svg:
    """What must stay readable through the weather."""
    places = {number: place_of(setup, number) for number in setup.grid.hexes}
    outline = {"fill": "none", "stroke": hue.GRID, "stroke_opacity": 0.24}
    parts = [el("g", [hexagon(place, RADIUS) for place in places.values()], **outline)]
    parts += [text((x, y + 58), number, 11, hue.MUTED) for number, (x, y) in places.items()]
    for town in setup.scenario.cities:
        x, y = places[town.hex]
        parts.append(at((x, y - 40), city(town.name, str(town.value), hue.CITY_COLOURS[town.colour])))
    for number, port in setup.british_cities.items():
        x, y = places[number]
        worth = f"{port.he177}·{port.v1}"
        parts.append(at((x - 3, y - 33), city(port.name, worth, hue.SIDE_COLOURS[0]), scale=0.88))
    for x, y in (places[number] for number in setup.german_airfields):
        parts.append(at((x, y - 36), airfield("#c9b48f")))
    for field in range(len(setup.british_airfields)):
        parts.append(at(airfield_place(setup, field), airfield(hue.SIDE_COLOURS[0])))
    return join(parts)


def track(stops: list[Point], colour: str, **style: object) -> Svg:
    line = {"points": points(stops), "fill": "none", "stroke_linejoin": "round", "stroke_linecap": "round"}
    return el(
        "g",
        el("polyline", stroke=hue.INK, stroke_width=7, opacity=0.5, **line),
        el("polyline", stroke=colour, stroke_width=3.5, **line),
        **style,
    )
