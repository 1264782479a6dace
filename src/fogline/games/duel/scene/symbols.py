"""Ground markers and aircraft, each drawn around (0, 0)."""

from functools import cache, lru_cache
from typing import NamedTuple

from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.screen import PRINT, SMALL_PRINT
from fogline.drawing.svg import Svg, at, el, join
from fogline.games.duel.names import BRITISH, GROUND
from fogline.games.duel.scene import palette as hue

# In pixels, and a little over the least allowed, since the drawing rounds its numbers.
SMALL, LARGE = SMALL_PRINT + 0.1, PRINT + 0.1
DROP = "M0-5Q3-1 3 1.5a3 3 0 0 1-6 0Q-3-1 0-5z"

# Each marker's colour, its filled shape and its lines.
MARKER_ART = {
    "flak": ("#ff8f7a", "M-8 8l3-7h8l4 7z", "M-2 2L7-8M-8-5l3 2M-3-9l1 3"),
    "searchlight": ("#ffe27a", "M-5 4L1-10L10-3L-3 6z", "M-8 9h8M-4 9V5"),
    "radar": ("#7fe3d0", "M-6-7A8 8 0 0 0 6 4z", "M0-1L6-7M-2 4v5M-6 9h8"),
    "balloon": ("#d4dbe6", "M-5-4C-2-11 10-10 10-4S-2 3-5-4l-5-4v8z", "M3 1L0 10"),
    "bunker": ("#c2b8a3", "M-9 8V0A9 8 0 0 1 9 0V8H3V1H-3V8z", ""),
    "fire": ("#ff9c52", "M0-10C2-4 8-2 7 4A7 6 0 0 1-7 4C-7 0-4-1-4-5L-1-2z", ""),
    "truck": ("#b4d67a", "M-10-5H2V4H-10zM3-2h4l3 3v3H3z", "M-6 7h.1M6 7h.1"),
    "smoke": ("#aab0bd", "M-7 2a4 4 0 0 1 1-8a5 5 0 0 1 9-1a5 5 0 1 1 2 9z", "M-3 4q-3 2 0 5M3 4q-3 2 0 5"),
    "quad-flak": ("#ff9ec4", "M-8 9l2-6H6l2 6z", "M-6 1l2-9M-2 1l2-9M2 1l2-9M6 1l2-9"),
    "rail-flak": ("#ff8f7a", "M-10 1H10V5H-10z", "M-2 1L7-8M-6 8h.1M6 8h.1M0 8h.1"),
    "mirror": ("#c7b3ff", "M-8-9H0A11 11 0 0 0 0 9H-8z", "M4-3q-2 3 0 6M8-6q-4 6 0 12"),
    "flare": ("#7dffa6", "M0-10L2-3L8-6L4 0L9 5L2 3L0 10L-2 3L-9 5L-4 0L-8-6L-2-3z", ""),
    "crater": ("#e0a184", "M-10 7L-6 0L-3 4H3L6 0L10 7z", "M0-1V-9M-4-3l-3-5M4-3l3-5"),
    "window": ("#dff1ff", "", "M-8-6l3 4M-2-9l1 5M5-8L3-3M-7 3l4-1M0 1l2 4M7 0l1 5M-4 7l2 2"),
    "medal": ("#ffd45e", "M0-1a5 5 0 1 0 .1 0zM-6-10h4L0-5L2-10h4L2-2H-2z", ""),
}
BRITISH_TWINS = {"aa": "flak", "british-searchlight": "searchlight", "british-radar": "radar"}

# The right half of each aircraft, nose up, and where its engines are.
AIRFRAMES = {
    "lancaster": ("M0-14Q2-14 2-9V-6L19-3Q20-1 18 0L2 2L1.2 11L7 11V9.5H8V15H7V14L0 14.5", (5.5, 10.5)),
    "mosquito": ("M0-12Q2-11 2-6L16-5Q17.5-3.5 16-2.5L2 2L1 11L6 12Q6 14 0 14.5", (5.0,)),
    "me110": ("M0-13Q1.7-12 1.7-6L16-4V-1L1.7 1L.9 11H5.5V9.5H6.5V15H5.5V13.5H0", (5.0,)),
    "do217": ("M0-14Q2.6-14 2.2-6L16-4Q18-2 16 0L1.7 2L.8 12H6V10.5H7V16H6V14.5H0", (5.5,)),
    "he219": ("M0-16L3-18L1.6-13V-4L17-3V-1L7 2H1.5L.9 11L6 12V10H7V16H6V14.5H0", (5.5,)),
    "he177": ("M0-15Q2.2-15 2.2-11V-6H9L19-4V-1.5L9 1H2L1.3 10L8 12V14.5H0", (6.0, 7.5)),
    "v1": ("M0-14Q2.2-9 2.2-4H11V1H2L1.6 8H5.5V11H1.4V15H0", ()),
    "fw190": ("M0-12H2.4V-7L14-5V-1.5L2 1L1 9L6 10V12.5H0", ()),
}


class Sized(NamedTuple):
    """A symbol, and the pixels that it takes up."""

    art: Svg
    width: float
    height: float


@cache
def marker(kind: str) -> Svg:
    colour, shape, lines = MARKER_ART[BRITISH_TWINS.get(kind, kind)]
    ours = kind in BRITISH_TWINS or kind in ("flare", "crater", "window")
    edge = hue.SIDE_COLOURS[BRITISH] if ours else colour
    return join(
        el("rect", x=-13, y=-13, width=26, height=26, rx=13 if ours else 5, fill=hue.INK, stroke=edge),
        el("path", d=shape, fill=colour),
        el("path", d=lines, fill="none", stroke=colour, stroke_width=2.2, stroke_linecap="round"),
    )


@lru_cache(maxsize=1024)
def chip(kind: str, count: int, size: int) -> Sized:
    """A marker, with its count beside it if there are several."""
    icon, print_size = at((0, 0), marker(kind), scale=size / 27), SMALL if size < 18 else LARGE
    if count == 1:
        return Sized(icon, size, size)
    digits = width_of(str(count), print_size)
    width = size + digits + 3
    back = el("rect", x=-width / 2, y=-size / 2, width=width, height=size, rx=3, fill=hue.INK)
    figure = fitted(((size - 1) / 2, 0), str(count), print_size, hue.PAPER, font_weight=700)
    return Sized(join(back, at(((size - width) / 2, 0), icon), figure), width, size)


@lru_cache(maxsize=64)
def heap(count: int) -> Sized:
    """Markers of several kinds, as a shield and a count."""
    width = width_of(str(count), SMALL) + 10
    art = join(
        el("rect", x=-width / 2, y=-6.5, width=width, height=13, rx=3, fill=hue.INK),
        at(
            (4.5 - width / 2, 0),
            el("path", d="M-3-4h6v4q0 3-3 4.5q-3-1.5-3-4.5z", fill=MARKER_ART["flak"][0]),
        ),
        fitted((3.5, 0), str(count), SMALL, hue.PAPER, font_weight=700),
    )
    return Sized(art, width, 13)


@lru_cache(maxsize=256)
def plate(words: str, colour: str, fuel: bool = False) -> Sized:
    """A figure that a decision needs. With `fuel`, a drop stands for the word."""
    drop = 7 * fuel
    width = width_of(words, LARGE) + 4 + drop
    art = join(
        el(
            "rect",
            x=-width / 2,
            y=-7,
            width=width,
            height=14,
            rx=4,
            fill=colour,
            stroke=hue.INK,
            stroke_width=0.7,
        ),
        at((5 - width / 2, 0), el("path", d=DROP, fill=hue.INK)) if fuel else None,
        fitted((drop / 2, 0), words, LARGE, hue.INK, font_weight=700, class_="needed"),
    )
    return Sized(art, width, 14)


@lru_cache(maxsize=64)
def airfield(colour: str, size: int) -> Sized:
    runways = "M-12 5L12-5M-7-9L8 10"
    art = join(
        el(
            "circle",
            r=15,
            fill=hue.INK,
            fill_opacity=0.55,
            stroke=colour,
            stroke_opacity=0.7,
            stroke_width=1.5,
        ),
        el("path", d=runways, stroke=colour, stroke_width=4.5, opacity=0.85),
        el("path", d=runways, stroke=hue.INK, stroke_width=1, stroke_dasharray="2 2"),
    )
    return Sized(at((0, 0), art, scale=size / 31), size, size)


@cache
def silhouette(model: str, colour: str) -> Svg:
    outline, engines = AIRFRAMES[model]
    half = [el("path", d=outline), [el("ellipse", cx=x, cy=-5, rx=1.5, ry=5) for x in engines]]
    return el("g", half, el("g", half, transform="scale(-1 1)"), fill=colour, stroke=colour, stroke_width=0.4)


def _outline(side: int, size: float) -> dict[str, object]:
    """British counters are round and German ones square."""
    return {
        "x": -size / 2,
        "y": -size / 2,
        "width": size,
        "height": size,
        "rx": size / (2 if side == BRITISH else 5.5),
    }


def _halo(side: int, size: float) -> Svg:
    return el("rect", fill="none", stroke="#fff", stroke_width=2.5, **_outline(side, size + 2.0))


@cache
def _face(side: int, model: str, altitude: int, heading: float) -> Svg:
    """It is 44 across. One chevron is low, and two are high. A bomber is bright, to stand out."""
    colour, aloft = hue.SIDE_COLOURS[side], altitude != GROUND
    bright = aloft and model in ("lancaster", "he177")
    chevrons = "".join(
        f"M-4.5 {4 - 5 * step + 2.5 * (altitude - 1)}l4.5-4.5l4.5 4.5" for step in range(altitude)
    )
    height = el("path", d=chevrons, fill="none", stroke=hue.INK, stroke_width=2.4)
    return join(
        el(
            "rect",
            fill=colour if bright else hue.SIDE_SHADES[side] if aloft else hue.CARD,
            stroke=colour,
            stroke_width=2.4,
            stroke_dasharray=None if aloft else "5 3",
            **_outline(side, 42.0),
        ),
        at((0, 0), silhouette(model, hue.INK if bright else hue.PAPER if aloft else hue.MUTED), turn=heading),
        at((14, -14), el("circle", r=9, fill=colour, stroke=hue.INK), height) if aloft else None,
    )


@lru_cache(maxsize=1024)
def counter(side: int, model: str, altitude: int, heading: float, size: int, picked: bool) -> Sized:
    face = at((0, 0), _face(side, model, altitude, heading), scale=size / 44)
    return Sized(join(_halo(side, size) if picked else None, face), size, size)


@lru_cache(maxsize=256)
def strip(side: int, label: str, fuel: int | None, size: float) -> Sized:
    """An aircraft's name and its fuel."""
    figure = "" if fuel is None else str(fuel)
    name, digits, high = width_of(label, size), width_of(figure, size), size + 2
    width = name + (digits + 3 if figure else 0) + 4
    art = [
        el("rect", x=-width / 2, y=-high / 2, width=width, height=high, rx=3, fill=hue.INK, stroke=hue.EDGE),
        fitted((2 + (name - width) / 2, 0), label, size, hue.SIDE_COLOURS[side], font_weight=700),
    ]
    if fuel is not None:
        art.append(fitted(((width - digits) / 2 - 2, 0), figure, size, fuel_colour(fuel), font_weight=700))
    return Sized(join(art), width, high)


def hung_under(face: Sized, label: Sized) -> Sized:
    height = face.height + label.height - 4
    art = join(at((0, (face.height - height) / 2), face.art), at((0, (height - label.height) / 2), label.art))
    return Sized(art, max(face.width, label.width), height)


def set_beside(face: Sized, label: Sized) -> Sized:
    width = face.width + label.width
    art = join(at(((face.width - width) / 2, 0), face.art), at(((width - label.width) / 2, 0), label.art))
    return Sized(art, width, face.height)


def pile(side: int, count: int, size: int, picked: bool) -> Sized:
    art = join(
        _halo(side, size) if picked else None,
        el(
            "rect",
            fill=hue.SIDE_SHADES[side],
            stroke=hue.SIDE_COLOURS[side],
            stroke_width=1.5,
            **_outline(side, size - 1.0),
        ),
        fitted((0, 0), str(count), LARGE, hue.PAPER, font_weight=800),
    )
    return Sized(art, size, size)


def fuel_colour(fuel: int) -> str:
    return hue.RED if fuel <= 2 else hue.YELLOW if fuel <= 5 else hue.GREEN
