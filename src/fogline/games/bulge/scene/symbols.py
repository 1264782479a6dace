"""Counters, badges and signs, each drawn around (0, 0)."""

from functools import lru_cache

from fogline.drawing.hexes import towards
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.svg import Point, Svg, at, el, join, points
from fogline.games.bulge.names import AXIS, FIGHTER, SUPPLY
from fogline.games.bulge.scene import palette as hue

WIDTH, HEIGHT = 27, 34  # of a combat unit's counter
LOW = 19  # the height of a counter of trucks, tokens or aircraft
FAR_WIDTH, FAR_HEIGHT = 72, 40  # of the one counter that stands for a distant stack

# Silhouettes by kind, about 22 wide and facing east.
SILHOUETTES = (
    "M-2.6-5.6a2.7 2.9 0 0 1 5.4 0h.7v.8h-1.3v1.5h-3.7v-1.5h-1.7v-.8zM-2.6-3h4.2"
    "l1.2 1.9 6.9-3 .4.9-7.2 3.8-1.4-1v2.2l2.8 2.6v3.2h1.5v1h-3.6v-3.4"
    "l-2.6-2-1.2 2.8-3 2.6-1.3-1.3 2.5-2.3.6-4h-1.8v-3.4z",
    "M-8.5 1.4h16a2.5 2.5 0 0 1 0 5h-16a2.5 2.5 0 0 1 0-5zM-10 .7v-2.3h16l3.4 2.3zM-5.6-2.2l.9-3.4h2v-1.1"
    "h2.6v1.1h2.2l1.3.9h8.4v1.4h-8.2v1.1z",
    "M-4.8-.4l7-4.6.5.6 7.3-4 .8 1.4-7.2 4.2.3.7-7 4zM1.4-6.6l1.2-.3 2.2 7.2-1.2.3zM-2.6 2l.8 1.6-8 4h-1.6"
    "v-1.6h1zM.6-.4a4.2 4.2 0 1 1-.01 0zM.6 1.2a2.6 2.6 0 1 0 .01 0zM.6 2.6a1.2 1.2 0 1 1-.01 0z",
    "M-10.5-4.4q0-1.4 1.4-1.4h10.6v7h-12zM2.3-4h4l1 2.6h3.2v4.9h-21v-1.7h12.8zM3.5-3v1.8h2.6l-.7-1.8z"
    "M-5.8 2.2a2.4 2.4 0 1 1-.01 0zM6.2 2.2a2.4 2.4 0 1 1-.01 0z",
    "M-5-6.5h6.4l3.6 3.4v9.6h-10zM-3.6-5.3v1.3h4.6v-1.3zM2.6-7.2l2.6 2.4.9-1-2.6-2.4zM-3.2-1.4"
    "l2.4 3-2.4 3 .8.6 2.4-2.9 2.4 2.9.8-.6-2.4-3 2.4-3-.8-.6-2.4 2.9-2.4-2.9z",
    "M9 0l-2-1.2h-2.4l-1.2-7.4q-1.2-1-2.2 0l-1.4 7.5-5.4.5-1-3h-1.6v7.2h1.6l1-3 5.4.5 1.4 7.5q1 1 2.2 0"
    "l1.2-7.4h2.4z",
    "M11 0l-2-1.4h-4l-.2-1.6h2v-1.4h-2.1l-.2-1.3h1.8v-1.4h-2l-.6-3.9h-2l-2.4 9.7-6.3.4-1.4-3.9h-1.8v9.6h1.8"
    "l1.4-3.9 6.3.4 2.4 9.7h2l.6-3.9h2v-1.4h-1.8l.2-1.3h2.1v-1.4h-2l.2-1.6h4z",
)


def silhouette(side: int, kind: int, fill: str) -> Svg:
    """The two sides face each other."""
    facing = "scale(-1 1)" if side == AXIS and kind != SUPPLY else None
    return el("path", d=SILHOUETTES[kind], fill=fill, transform=facing)


@lru_cache(maxsize=256)
def blank(side: int, width: float, height: float, fill: str, dashed: bool = False) -> Svg:
    """Axis counters have square corners and Allied ones round, so colour is not all that parts them."""
    edge = {
        "stroke": hue.COUNTER_EDGE[side],
        "stroke_width": 0.9,
        "stroke_dasharray": "3 2" if dashed else None,
    }
    corner = 1 if side == AXIS else min(width, height) / 4
    return el("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=corner, fill=fill, **edge)


def colour(side: int, spent: bool = False) -> str:
    return (hue.SPENT_COUNTER if spent else hue.COUNTER)[side]


def _ink(kind: int) -> str:
    return hue.SUPPLY if kind == SUPPLY else hue.WHITE


def _figure(place: Point, count: int, size: float, fill: str) -> Svg:
    return fitted(place, str(count), size, fill, font_weight=700)


@lru_cache(maxsize=32)
def single(side: int, kind: int) -> Svg:
    """One piece, as a tray shows it."""
    return join(blank(side, WIDTH, WIDTH, colour(side)), silhouette(side, kind, _ink(kind)))


@lru_cache(maxsize=512)
def counter(side: int, kind: int, count: int, size: float, spent: bool = False) -> Svg:
    """The top of a pile, with its height written on it."""
    figure = at((0, -8), silhouette(side, kind, _ink(kind)))
    return join(
        blank(side, WIDTH, HEIGHT, colour(side, spent)), figure, _figure((0, 8.5), count, size, hue.WHITE)
    )


def _symbol_width(kind: int) -> float:
    return 10 if kind == SUPPLY else 17


def low_width(kind: int, count: int, size: float) -> float:
    return _symbol_width(kind) + width_of(str(count), size) + 6


@lru_cache(maxsize=512)
def low(side: int, kind: int, count: int, size: float, fill: str) -> Svg:
    """A symbol beside a count: trucks, tokens or aircraft."""
    width, symbol = low_width(kind, count, size), _symbol_width(kind)
    ink = hue.INK if fill in (hue.ICE, hue.CHOICE) else _ink(kind)
    return join(
        blank(side, width, LOW, fill, dashed=fill == hue.ICE),
        at((2.5 + (symbol - width) / 2, 0), silhouette(side, kind, ink), scale=0.8),
        _figure((symbol / 2 + 0.5, 0), count, size, ink),
    )


@lru_cache(maxsize=512)
def distant(side: int, kind: int, count: int, size: float, spent: bool) -> Svg:
    """A whole stack from afar: its chief kind of piece, and how many it has."""
    digits = width_of(str(count), size)
    return join(
        blank(side, FAR_WIDTH, FAR_HEIGHT, colour(side, spent)),
        at((-digits / 2 - 2, 0), silhouette(side, kind, _ink(kind)), scale=1.9 if count < 10 else 1.4),
        _figure(((FAR_WIDTH - digits) / 2 - 4, 0), count, size, _ink(kind)),
    )


def distant_flight(side: int, count: int, size: float) -> Svg:
    wings = points([(-0.8 * size, -0.5 * size), (0.8 * size, -0.5 * size), (0, 0.9 * size)])
    look = {"fill": hue.BANNER[side], "stroke": hue.BANNER[side], "stroke_width": size / 5}
    return join(
        el("polygon", points=wings, stroke_linejoin="round", **look), _figure((0, 0), count, size, hue.WHITE)
    )


@lru_cache(maxsize=128)
def points_badge(side: int, worth: int, size: float) -> Svg:
    """A town's points, on a red square for the Axis and a blue disc for the Allies."""
    half = 0.58 * size
    look = {"rx": 1 if side == AXIS else half, "fill": hue.BANNER[side], "stroke": hue.WHITE}
    plate = el("rect", x=-half, y=-half, width=2 * half, height=2 * half, **look)
    return join(plate, _figure((0, 0), worth, size, hue.WHITE))


def white_flag() -> Svg:
    return el("path", d="M0 4v-13h9l-2.5 3 2.5 3h-9", fill=hue.WHITE, stroke=hue.INK, stroke_width=1.1)


def no_supply() -> Svg:
    disc = el("circle", r=9, fill=hue.WHITE, stroke=hue.DANGER, stroke_width=2)
    bar = el("path", d="M-6.3 6.3L6.3-6.3", stroke=hue.DANGER, stroke_width=2)
    return join(disc, at((0, 0), silhouette(AXIS, SUPPLY, hue.INK), scale=0.75), bar)


def overstacked() -> Svg:
    sign = el("path", d="M0-9L10 9H-10z", fill=hue.DANGER, stroke=hue.WHITE, stroke_linejoin="round")
    return join(sign, el("path", d="M0-3v6m0 2v2", stroke=hue.WHITE, stroke_width=2))


def hit() -> Svg:
    """A twelve-sided die, too small for its face."""
    corners = points(towards((0, 0), 72 * corner - 90, 5) for corner in range(5))
    return el("polygon", points=corners, fill=hue.DANGER, stroke=hue.WHITE, stroke_width=0.8)


def sky(clear: bool, fill: str) -> Svg:
    if not clear:
        bands = "M-8-4h13M-5 0h13M-8 4h13"
        return el("path", d=bands, stroke=fill, stroke_width=2, stroke_linecap="round")
    return at((0, 0), el("path", d=SILHOUETTES[FIGHTER], fill=fill), turn=-45, scale=0.85)
