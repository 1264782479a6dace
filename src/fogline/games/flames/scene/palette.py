"""The colours of the table, and the small shapes that every part of it uses."""

from fogline.drawing.svg import Point, Svg, at, el, text

BACKDROP = "#141c27"
BAIZE = "#1c2a2a"
INK = "#1d2329"
FADED = "#4d555e"
PAPER = "#f5eedb"
SCORCHED = "#dcc0a0"
CHALK = "#e9eef3"
MIST = "#a9b8c4"
LIT = "#ffd24a"
DANGER = "#b3261e"
FLAME = "#f57c1f"
BORDERS = {"red": "#c0352b", "white": "#ffffff", "blue": "#2863b4"}
SIDE_COLOURS = ("#3f5f2f", "#3d4450")
SKY = ("#b9d6e2", "#8fbbd9", "#679cca", "#4679b1", "#2c5590")  # from very low to very high
CALLSIGN_COLOURS = {
    "red": "#e5483c",
    "blue": "#4d94f0",
    "green": "#4fc06a",
    "yellow": "#f4cf3a",
    "white": "#ffffff",
    "black": "#111111",
}


def box(
    left: float, top: float, width: float, height: float, fill: str, round_: float = 0, **more: object
) -> Svg:
    return el("rect", x=left, y=top, width=width, height=height, rx=round_ or None, fill=fill, **more)


def centred(width: float, height: float, fill: str, round_: float = 0, **more: object) -> Svg:
    return box(-width / 2, -height / 2, width, height, fill, round_, **more)


def stroke(path: str, colour: str, width: float, **more: object) -> Svg:
    style = {"stroke_width": width, "stroke_linecap": "round", "stroke_linejoin": "round"}
    return el("path", d=path, fill="none", stroke=colour, **style, **more)


def label(place: Point, words: object, size: float, fill: str, anchor: str = "middle", **more: object) -> Svg:
    return text(place, words, size, fill, None, text_anchor=anchor, font_weight=700, **more)


def fitted(words: str, size: float, width: float) -> float:
    """The size, at most this one, at which bold text is about as wide as that."""
    return min(size, width / (0.6 * max(1, len(words))))


def chip_width(words: str, size: float) -> float:
    return size * (0.6 * len(words) + 1.1)


def chip(place: Point, words: str, size: float, fill: str, ink: str, height: float = 0) -> Svg:
    """Words on a rounded plate."""
    height = height or size * 1.5
    plate = centred(chip_width(words, size), height, fill, height / 2, stroke=INK, stroke_opacity=0.5)
    return at(place, plate, label((0, 0), words, size, ink))


def glow(width: float, height: float, colour: str = LIT, **more: object) -> Svg:
    """The outline of something that can be clicked, or that is acting."""
    return centred(width + 6, height + 6, "none", 10, stroke=colour, stroke_width=4, **more)
