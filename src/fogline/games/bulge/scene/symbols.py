"""Counters, dice and tags, each drawn around (0, 0)."""

from fogline.drawing.hexes import towards
from fogline.drawing.svg import Svg, at, el, join, points, text
from fogline.games.bulge.names import AXIS, SUPPLY
from fogline.games.bulge.scene import palette as hue

WIDTH, HEIGHT = 27, 32  # of a combat unit's counter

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


def _card(side: int, width: float, height: float, fill: str, **more: object) -> Svg:
    """Axis counters have square corners and Allied ones round, so colour is not all that parts them."""
    style: dict[str, object] = {"stroke": hue.COUNTER_EDGE[side], "stroke_width": 0.9, **more}
    corner = 1 if side == AXIS else 7
    return el("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=corner, fill=fill, **style)


def counter(side: int, kind: int, count: int = 0, spent: bool = False) -> Svg:
    """A counter, with the height of its pile written on it if that is given."""
    card = _card(side, WIDTH, HEIGHT if count else WIDTH, (hue.SPENT_COUNTER if spent else hue.COUNTER)[side])
    figure = silhouette(side, kind, hue.SUPPLY if kind == SUPPLY else hue.WHITE)
    if not count:
        return join(card, figure)
    return join(card, at((0, -6), figure), text((0, 9), count, 13, hue.WHITE, font_weight=700))


def baggage(side: int, kind: int, count: int, spent: bool = False, frozen: bool = False) -> Svg:
    """The low counter of trucks or tokens."""
    if frozen:
        card, ink = _card(side, 32, 18, hue.ICE, stroke_dasharray="3 2"), hue.INK
    else:
        card, ink = _card(side, 32, 18, (hue.SPENT_COUNTER if spent else hue.COUNTER)[side]), hue.WHITE
        ink = hue.SUPPLY if kind == SUPPLY else ink
    figure = at((-7 if kind == SUPPLY else -5, 0), silhouette(side, kind, ink), scale=0.85)
    return join(card, figure, text((6 if kind == SUPPLY else 10, 0), count, 12, ink, font_weight=700))


def flight(side: int, kind: int, count: int) -> Svg:
    disc = el("circle", r=13, fill=hue.BANNER[side], stroke=hue.WHITE, stroke_width=1.5)
    number = text((11, 10), count, 13, hue.WHITE, hue.INK, font_weight=700)
    return join(disc, silhouette(side, kind, hue.WHITE), number)


def white_flag() -> Svg:
    return el("path", d="M0 4v-13h9l-2.5 3 2.5 3h-9", fill=hue.WHITE, stroke=hue.INK, stroke_width=1.1)


def no_supply() -> Svg:
    disc = el("circle", r=9, fill=hue.WHITE, stroke=hue.DANGER, stroke_width=2)
    bar = el("path", d="M-6.3 6.3L6.3-6.3", stroke=hue.DANGER, stroke_width=2)
    return join(disc, at((0, 0), silhouette(AXIS, SUPPLY, hue.INK), scale=0.75), bar)


def die(face: int, hit: bool = True) -> Svg:
    corners = points(towards((0, 0), 72 * corner - 90, 10.5) for corner in range(5))
    fill, ink = (hue.DANGER, hue.WHITE) if hit else ("#46525e", hue.CHALK)
    outline = el("polygon", points=corners, fill=fill, stroke=hue.WHITE if hit else hue.FAINT_INK)
    return join(outline, text((0, 0.5), face, 11, ink, font_weight=700))


def tag(words: str, colour: str) -> Svg:
    width = 12 + 7 * len(words)
    plate = el("rect", x=-width / 2, y=-9, width=width, height=18, rx=9, fill=colour, stroke=hue.WHITE)
    return join(plate, text((0, 0), words, 12, hue.WHITE, font_weight=700))
