"""The colours of the table, and the small shapes that every part of it uses."""

from collections.abc import Sequence

from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.svg import Point, Svg, at, el, join

BACKDROP = "#141c27"
BAIZE = "#1c2a2a"
INK = "#1d2329"
FADED = "#4d555e"
PAPER = "#f5eedb"
SCORCHED = "#dcc0a0"
CHALK = "#e9eef3"
MIST = "#a9b8c4"
LIT = "#ffd24a"
DISCARDING = "#ff9d8a"
DANGER = "#b3261e"
BORDERS = {"red": "#c0352b", "white": "#ffffff", "blue": "#2863b4"}
SIDE_COLOURS = ("#35682a", "#33373f")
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


def label(
    place: Point, words: object, size: float, fill: str, anchor: str = "middle", room: float = 0
) -> Svg:
    """Words that are too long for their `room` are set closer, and never smaller."""
    said = str(words)
    closer = {"textLength": float(room)} if len(said) > 1 and 0 < room < width_of(said, size) else {}
    return fitted(place, said, size, fill, None, text_anchor=anchor, font_weight=600, **closer)


def best_fit(wordings: Sequence[str], size: float, room: float) -> str:
    """The first wording that fits, or else the last."""
    return next((words for words in wordings if width_of(words, size) <= room), wordings[-1])


def chip_width(words: str, size: float) -> float:
    return width_of(words, size) + 0.6 * size


def chip(place: Point, words: str, size: float, fill: str, ink: str, height: float = 0) -> Svg:
    """Words on a rounded plate."""
    height = height or size * 1.25
    return at(
        place, centred(chip_width(words, size), height, fill, height / 3), label((0, 0), words, size, ink)
    )


def glow(width: float, height: float, colour: str = LIT) -> Svg:
    """The outline of something that can be clicked, or that is acting."""
    casing = centred(width + 3, height + 3, "none", 7, stroke=INK, stroke_width=5.5)
    return join(casing, centred(width + 3, height + 3, "none", 7, stroke=colour, stroke_width=3))


def callsign_colour(callsign: str) -> str:
    return CALLSIGN_COLOURS.get(callsign.split(maxsplit=1)[0].lower(), MIST)
