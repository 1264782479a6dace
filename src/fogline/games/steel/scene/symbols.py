"""The counters, drawn around (0, 0) in millimetres. The First Player's are round and the Second's square."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from fogline.drawing.labels import box_at
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.screen import SMALL_PRINT
from fogline.drawing.svg import Content, Svg, at, el, join
from fogline.games.steel.names import FIRST, NEITHER, SECOND
from fogline.games.steel.pieces import Profile, Sighting, Unit


class Colours(NamedTuple):
    base: str
    rim: str


SIDE_COLOURS = (Colours("#a8432c", "#ffc9a8"), Colours("#24629a", "#b9e0ff"))
CHALK = "#fff8ea"
SOOT = "#141821"
AMBER = "#ffc857"
QUERY = "M-4-4A4 4 0 1 1 2-.6Q0 .6 0 3M0 7.4v.1"
FLASH = "M0-6L1.4-2.2L5.2-3.4L2.8-.2L6 2.2L2 2.4L1.6 6.2L-.8 3L-4.4 4.8L-3 1L-6.2-1.2L-2.2-1.8Z"


def _lines(path: str, width: float = 1.7, colour: str = CHALK) -> Svg:
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return el("path", d=path, fill="none", stroke=colour, stroke_width=width, **rounded)


def _solid(path: str) -> Svg:
    return el("path", d=path, fill=CHALK)


def _helmet(x: float, y: float) -> Svg:
    return at((x, y), el("circle", r=1.7, cy=0.5, fill=CHALK), _solid("M-3 .2A2.6 2.6 0 0 1 3 .2Z"))


def _wheel(x: float, y: float, radius: float) -> Svg:
    return el("circle", cx=x, cy=y, r=radius, fill=SOOT, stroke=CHALK, stroke_width=1.2)


def _track(left: float, width: float, wheels: int) -> Svg:
    belt = el("rect", x=left, y=1.6, width=width, height=4.6, rx=2.3, fill=SOOT, stroke=CHALK, stroke_width=1)
    places = (left + 2.4 + (width - 4.8) * wheel / (wheels - 1) for wheel in range(wheels))
    return join(belt, (el("circle", cx=x, cy=3.9, r=1.05, fill=CHALK) for x in places))


SILHOUETTES: dict[str, Content] = {
    "rifle": (
        _helmet(-3, -8.4),
        _lines("M-3.2-5V.5", 3.6),
        _lines("M-3.6.5L-6.2 7.5M-2.8.5L.2 3.4V7.5", 2.2),
        _lines("M-3-4.6L0-2.6L2.4-5M-2-5.4H10", 1.4),
    ),
    "assault": (
        _helmet(1, -8),
        _lines("M-.4-4.6L-3 .4", 3.6),
        _lines("M-3 .4L-5.4 4.4L-10 4.8M-3 .4L1.6 2.6L.8 7.4", 2.2),
        _lines("M-.6-4L2.6-1.2M-4.6.2L7.4-2.8", 1.6),
        _lines("M7.4-2.8L11.8-3.9", 0.8),
    ),
    "hunters": (
        _helmet(-2, -7.6),
        _lines("M-2.6-3.4L-3 2", 3.6),
        _lines("M-3 2L-4 6.6H-8.4M-3 2L1.6 2V6.6", 2.2),
        _lines("M-10-3.4L6-4.6", 1.9),
        _solid("M5.4-4.6L8-7.2L11.6-5L8.4-2.2Z"),
    ),
    "hmg": (
        _lines("M-6-3H-1.4", 4),
        _lines("M0-3H5.6", 3),
        _lines("M6-3H11M-8-3L-10-1", 1.2),
        _lines("M-8.4 6.6L-1.6-.4L4.6 6.6M-1.6-.4V5", 1.5),
    ),
    "mortar": (
        _lines("M-5 4.6L3.4-6.6", 3.2),
        _lines("M1-3L7 6.4M1-3L2.6 6.4", 1.2),
        _lines("M-9.4 5L-2.6 6.8", 1.9),
    ),
    "gun": (
        _lines("M-3-1L11-4.6", 1.9),
        _lines("M0 2.4L-11 6.2M-.8-7L3 0", 1.7),
        _wheel(0, 3, 3.8),
        el("circle", cy=3, r=1, fill=CHALK),
    ),
    "cart": (
        _solid("M-11.4-4H-1.6V1H-10.6Z"),
        _wheel(-6.4, 3.2, 3.3),
        _lines("M2.6-1H7.4", 3.6),
        _lines("M7.6-1.6L9.4-6L11.6-4.4", 2),
        _lines("M-2-1H2M2.2 0L1.4 6.2M3.6 0L4.4 6.2M7 0L6.4 6.2M8 0L9.6 6", 1),
    ),
    "truck": (
        _solid("M-10.6 2.6V-4.4Q-10.6-6.4-8.4-6.4H1.4V2.6ZM2.4 2.6V-4.6H6L7.4-1.2H11V2.6Z"),
        _wheel(-6, 3.8, 2.4),
        _wheel(7, 3.8, 2.4),
    ),
    "half-track": (
        _solid("M-10 1.4L-11.4-4H3L5-1.8L11.4-.6L10.6 2.4H3Z"),
        _lines("M-1-4V-6.6M-2.6-6.6H4", 1.1),
        _track(-10.4, 13.6, 4),
        _wheel(7.8, 4, 2.2),
    ),
    "tank": (
        _solid("M-10.6 1.4L-9.4-2H6.4L10.6 1.4ZM-6.4-2.5L-5.4-6.4H1.2L3.2-2.5Z"),
        _lines("M1-4.7H11.6", 1.3),
        _track(-10.6, 21.2, 6),
    ),
}
ARMOUR_PIPS = {"none": 0, "light": 1, "medium": 2, "heavy": 3}


def base_shape(side: int, grown: float = 0, **style: object) -> Svg:
    if side == FIRST:
        return el("circle", r=14.4 + grown, **style)
    half = 13.2 + grown
    return el("rect", x=-half, y=-half, width=2 * half, height=2 * half, rx=max(2, 6 + grown), **style)


@lru_cache(maxsize=256)
def silhouette(profile: Profile) -> Svg:
    pips = ARMOUR_PIPS[profile.armour]
    dots = (el("circle", cx=2.6 * pip - 1.3 * (pips - 1), cy=-9.2, r=0.9, fill=CHALK) for pip in range(pips))
    return join(SILHOUETTES[profile.symbol], dots)


@lru_cache(maxsize=1024)
def number(profile: Profile, px: float) -> Svg:
    """On the counter's lower edge. It is never drawn smaller than can be read, where a pixel is `px` long."""
    words, size = str(profile.index + 1), max(7.4, 1.02 * SMALL_PRINT * px)
    left, top, width, height = box_at((0, 8 + size / 3), width_of(words, size) + size / 2, 1.05 * size)
    rim = {"stroke": SIDE_COLOURS[profile.side].rim, "stroke_width": 0.5}
    plate = el("rect", x=left, y=top, width=width, height=height, rx=size / 2.5, fill=SOOT, **rim)
    return join(plate, fitted((0, 8 + size / 3), words, size, CHALK, font_weight=700))


def _badge(x: float, y: float, fill: str, *art: Content) -> Svg:
    return at((x, y), el("circle", r=4.7, fill=fill, stroke=SOOT, stroke_width=0.8), *art)


def _equipment(profile: Profile) -> Iterator[Content]:
    if profile.infrared:
        eye = el("path", d="M-3.5 0Q0-3.8 3.5 0Q0 3.8-3.5 0Z", fill="#9dffb0")
        yield _badge(-11, 10, SOOT, eye, el("circle", r=1.2, fill=SOOT))
    if profile.flares:
        rays = _lines("M0-3.2V3.2M-3.2 0H3.2M-2-2L2 2M-2 2L2-2", 0.8)
        yield _badge(-13 if profile.infrared else -11, 1 if profile.infrared else 10, SOOT, rays)


def _marks(marks: Unit | Sighting) -> Svg:
    return _badges(marks.pinned, marks.immobilized, marks.fired)


@cache
def _badges(pinned: bool, immobilized: bool, fired: bool) -> Svg:
    chevrons = _lines("M-2.4-2.4L0-.4L2.4-2.4M-2.4.4L0 2.4L2.4.4", 1.2, SOOT)
    wheel = el("circle", r=2.4, fill="none", stroke=SOOT, stroke_width=1.1)
    flash = el("path", d=FLASH, fill="#fff3b0", stroke="#ff8f1f", stroke_width=0.9)
    return join(
        _badge(-11, -11, AMBER, chevrons) if pinned else None,
        _badge(11, 10, "#ff8a80", wheel, _lines("M-3 3L3-3", 1.2, SOOT)) if immobilized else None,
        at((12, -11), flash) if fired else None,
    )


@lru_cache(maxsize=1024)
def _face(profile: Profile, pinned: bool, numbered: bool, unseen: bool) -> Svg:
    (base, rim), dashes = SIDE_COLOURS[profile.side], "3 2.4" if unseen else None
    figure = el("g", silhouette(profile), transform="translate(0 2) scale(1 .62)" if pinned else None)
    return join(
        at((0.8, 1.6), base_shape(profile.side, 0.6, fill="#000", opacity=0.45)),
        base_shape(profile.side, fill=base, stroke=rim, stroke_width=1.2, stroke_dasharray=dashes),
        base_shape(profile.side, -0.6, fill=SOOT, opacity=0.55) if pinned else None,
        at((0, -2.2), figure, scale=0.9) if numbered else at((0, 0.6), figure),
        _equipment(profile),
    )


def counter(unit: Unit, *, numbered: bool = False, unseen: bool = False) -> Svg:
    """A pinned unit lies flat on a dark base. An `unseen` one, hidden from the enemy, has a broken rim.

    A `numbered` one leaves room for its `number`.
    """
    return join(_face(unit.profile, unit.pinned, numbered, unseen), _marks(unit))


def riding(passenger: Profile) -> Svg:
    base, rim = SIDE_COLOURS[passenger.side]
    seat = base_shape(passenger.side, fill=base, stroke=rim, stroke_width=2)
    return at((-10, -11), seat, silhouette(passenger), scale=0.55)


def marker(profile: Profile, sighting: Sighting, turn: int) -> Svg:
    """A hollow counter, fainter as it grows stale."""
    rim = SIDE_COLOURS[profile.side].rim
    outline = base_shape(
        profile.side, -1, fill=SOOT, fill_opacity=0.5, stroke=rim, stroke_width=1.1, stroke_dasharray="2 2.4"
    )
    return el(
        "g",
        outline,
        el("g", silhouette(profile), opacity=0.3),
        _lines(QUERY, 4, SOOT),
        _lines(QUERY, 2.2, rim),
        _marks(sighting),
        opacity=max(0.5, 0.95 - 0.15 * (turn - sighting.turn)),
    )


@lru_cache(maxsize=256)
def wreck(profile: Profile) -> Svg:
    rim = SIDE_COLOURS[profile.side].rim
    return el(
        "g",
        base_shape(profile.side, -7, fill=SOOT, opacity=0.7),
        _lines("M-3.4-3.4L3.4 3.4M-3.4 3.4L3.4-3.4", 1.6, rim),
        opacity=0.7,
    )


def flag(side: int) -> Svg:
    """Each side's has its own shape, and a neutral one is a white swallowtail."""
    base, rim = Colours(CHALK, SOOT) if side == NEITHER else SIDE_COLOURS[side]
    cloth = {FIRST: "M0-27L15-21.5L0-16Z", SECOND: "M0-27H14V-17H0Z", NEITHER: "M0-27H15L10-22L15-17H0Z"}[
        side
    ]
    return join(
        _lines("M0 0V-27", 2.8, SOOT),
        _lines("M0 0V-27", 1.2),
        el("path", d=cloth, fill=base, stroke=rim, stroke_width=1),
        el("circle", r=2, fill=CHALK, stroke=SOOT),
    )


def crosshairs(radius: float, colour: str) -> Svg:
    near, far = radius - 3, radius + 4
    path = f"M0 {-near}V{-far}M0 {near}V{far}M{-near} 0H{-far}M{near} 0H{far}"
    return join(
        el("circle", r=radius, fill="none", stroke=colour, stroke_width=1.4), _lines(path, 1.8, colour)
    )


def parachute_flare() -> Svg:
    return join(
        el("path", d="M-13-24A13 11 0 0 1 13-24Q6.5-27 0-24Q-6.5-27-13-24Z", fill=CHALK, stroke="#8b8570"),
        _lines("M-13-24L0-3L13-24M0-24V-3", 0.5, "#6b6654"),
        el("path", d=FLASH, fill="#fff", stroke="#ffd98a", transform="scale(1.3)"),
    )
