"""The miniatures, seen from above. Each is drawn around (0, 0) in millimetres, looking up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fogline.drawing.svg import Svg, at, el, join, points
from fogline.games.continent.names import CANNON, MOST_MARKERS, SMALL_ARMS
from fogline.games.continent.pieces import BASE_WIDTH, SQUARE_SIDE, Unit
from fogline.games.continent.rules.forces import Listing

INK, PAPER, STEEL, WOOD, BRASS, GOLD = "#201c16", "#fffaf0", "#3a3f45", "#7a4e26", "#c9992e", "#ffd34d"

NOSE = 9  # how far the point that shows a unit's facing stands out


class Livery(NamedTuple):
    """One side's bases are pale and the other's dark, so they differ by more than hue."""

    colour: str
    base: str
    coat: str
    hat: str
    arms: str


LIVERIES = (
    Livery("#a8231b", "#f3e3c3", "#c0281e", PAPER, INK),
    Livery("#1f3a78", "#27407c", PAPER, "#c58b4a", "#ffe9b8"),
)
MOUNTS = {"heavy-cavalry": "#6b4023", "light-horse": "#a5673a", "camels": "#d2a566"}
RANKS = {
    "soldiers": [(-21, 4), (-7, 4), (7, 4), (21, 4)],
    "warriors": [(-19, 5), (0, 2), (19, 6)],
    "skirmishers": [(-15, 6), (14, 2)],
    "pygmies": [(-17, 3), (2, 7), (19, 2)],
    "muzungu": [(0, 4)],
}


def _line(path: str, colour: str, width: float) -> Svg:
    return el("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


def _oval(x: float, y: float, across: float, along: float, fill: str) -> Svg:
    return el("ellipse", cx=x, cy=y, rx=across, ry=along, fill=fill, stroke=INK, stroke_width=0.8)


def _box(x: float, y: float, across: float, along: float, fill: str) -> Svg:
    size = {"width": across, "height": along, "rx": 1.5}
    return el("rect", x=x - across / 2, y=y - along / 2, fill=fill, stroke=INK, stroke_width=0.8, **size)


def _weapon(weapon: str, colour: str) -> Svg:
    if weapon in SMALL_ARMS:
        return _line("M3.5 0L2.5-15", colour, 2.2)
    if weapon in ("bow", "crossbow"):
        return _line("M-6-7Q0-15 6-7M0-3V-14", colour, 1.5)
    if weapon == "spear":
        return join(_line("M6 6V-15", colour, 1.3), _line("M6-12V-16", colour, 2.8))
    return _line("M5-2V-11L9-14M5-8L9-7", colour, 1.6)


def _man(livery: Livery, weapon: str = "", shield: bool = False) -> Svg:
    return join(
        _weapon(weapon, livery.arms) if weapon else None,
        _oval(0, 0, 6.4, 4.2, livery.coat),
        _oval(-3, -6.5, 6, 2.8, WOOD) if shield else None,
        _oval(0, -0.5, 3.1, 3.1, livery.hat),
    )


def _rider(listing: Listing, livery: Livery) -> Svg:
    hide, camel = MOUNTS[listing.troop], listing.troop == "camels"
    return join(
        _line("M0 18V25", hide, 3),
        _line("M0-6V-22", hide, 4.5 if camel else 6),
        _oval(0, -22, 3.2, 5.5, hide),
        _oval(0, 5, 8.5 if camel else 7, 16, hide),
        _box(0, 5, 17, 22, BRASS) if listing.protected else None,
        at((0, 4), _man(livery, listing.weapon)),
    )


def _gun(weapon: str, livery: Livery) -> Svg:
    crew = [at((x, 19), _man(livery)) for x in (-17, 17)]
    if weapon == "rocket":
        return join(
            _line("M-13 8L0-8L13 8", WOOD, 3),
            _box(0, -7, 6, 36, "#b0b4ba"),
            _line("M0-26V-16", "#d8452b", 5),
            crew,
        )
    if weapon in CANNON:
        barrel = _box(0, -11, 10 if "medium" in weapon else 7.5, 32, BRASS if "smooth" in weapon else STEEL)
    else:
        barrel = join(
            _box(0, -13, 8, 26, BRASS), _box(0, 0, 14, 10, STEEL), _line("M-2-24V-8M2-24V-8", INK, 0.8)
        )
    wheels = [_box(x, -3, 5, 27, WOOD) for x in (-15, 15)]
    return join(_line("M-15-3H15M0 0V24", WOOD, 5), wheels, barrel, crew)


def _baggage(livery: Livery) -> Svg:
    crates = [
        (_box(x, y, 19, 15, "#b98a4e"), _line(f"M{x - 9} {y}h18", WOOD, 1.5))
        for x, y in [(-13, 2), (-11, 19)]
    ]
    bales = [(_oval(13, y, 10, 7, "#e8dcc0"), _line(f"M13 {y - 7}v14", WOOD, 1.2)) for y in (3, 19)]
    return join(crates, bales, [at((x, -17), _man(livery)) for x in (-13, 13)])


@lru_cache(maxsize=64)
def base(listing: Listing) -> Svg:
    livery, depth = LIVERIES[listing.side], listing.base_depth
    if listing.is_gun:
        figures = _gun(listing.weapon, livery)
    elif listing.is_baggage:
        figures = _baggage(livery)
    elif listing.is_mounted:
        figures = join(at((x, 1), _rider(listing, livery)) for x in (-14, 14))
    else:
        man = _man(livery, listing.weapon, listing.troop == "warriors")
        figures = join(at(place, man) for place in RANKS[listing.troop])
    size = {"width": BASE_WIDTH - 1.5, "height": depth - 1.5, "rx": 2.5, "stroke_width": 1.5}
    edge = INK if listing.side else livery.colour
    return join(
        el("rect", x=0.75 - BASE_WIDTH / 2, y=0.75 - depth / 2, fill=livery.base, stroke=edge, **size),
        figures,
    )


def _model_id(listing: Listing) -> str:
    return f"base-{listing.side}-{listing.troop}-{listing.weapon}-{int(listing.protected)}"


def models(listings: Iterable[Listing]) -> Svg:
    """Each kind of base once, for `miniature` to refer to."""
    kinds = {_model_id(each): each for listing in listings for each in (listing, listing.on_foot) if each}
    return el("defs", [el("g", base(listing), id=name) for name, listing in kinds.items()])


def miniature(unit: Unit) -> Svg:
    model, footprint = el("use", href=f"#{_model_id(unit.listing)}"), unit.footprint
    front, half = -int(footprint.half_depth), int(footprint.half_width)
    size = {"width": footprint.width, "height": footprint.depth}
    shadow = el("rect", x=-half, y=front, rx=3, fill=INK, stroke=INK, stroke_width=5, opacity=0.22, **size)
    colour = LIVERIES[unit.listing.side].colour
    nose = el(
        "path", d=f"M-9 {front}L0 {front - NOSE}L9 {front}Z", fill=colour, stroke=PAPER, stroke_width=1.2
    )
    if unit.in_square():
        return join(shadow, _square(unit, model), _star((0, 0)) if unit.listing.chief != "none" else None)
    offsets = [unit.base_offset(number) for number in range(unit.bases)]
    bases = [at((right, -ahead), model) for ahead, right in offsets]
    return join(shadow, nose, bases, _star((-half + 2, -front - 2)) if unit.listing.chief != "none" else None)


def block(unit: Unit, px: float) -> Svg:
    """The unit from afar: its bases in its side's colour, with a slash for riders and a dot for a gun."""
    listing, footprint, colour = unit.listing, unit.footprint, LIVERIES[unit.listing.side].colour
    front, half, depth = -int(footprint.half_depth), int(footprint.half_width), listing.base_depth
    edge = {"fill": WOOD if listing.is_baggage else colour, "stroke": PAPER, "stroke_width": 0.8 * px}
    chief = listing.chief != "none"
    if unit.in_square():
        outer = el("rect", x=-half, y=-half, width=2 * half, height=2 * half, **edge)
        hollow = el("rect", x=-half / 2, y=-half / 2, width=half, height=half, fill=PAPER, opacity=0.8)
        return join(outer, hollow, at((0, 0), _star((0, 0)), scale=px / 2) if chief else None)
    sign = _line("M-20 20L20-20", PAPER, 1.3 * px) if listing.is_mounted else None
    sign = el("circle", r=11, fill=PAPER) if listing.is_gun else sign
    one = el("rect", x=-BASE_WIDTH / 2, y=-depth / 2, width=BASE_WIDTH, height=depth, **edge), sign
    bases = [at((right, -ahead), one) for ahead, right in map(unit.base_offset, range(unit.bases))]
    nose = el("polygon", points=points([(-4 * px, front), (0, front - 4 * px), (4 * px, front)]), **edge)
    return join(nose, bases, at((-half, -front), _star((0, 0)), scale=px / 2.4) if chief else None)


def _square(unit: Unit, model: Svg) -> Svg:
    """Four faces. Its bases beyond four, or short of four, show in the name tag."""
    livery, half = LIVERIES[unit.listing.side], SQUARE_SIDE // 2
    size = {"width": SQUARE_SIDE, "height": SQUARE_SIDE, "rx": 3, "stroke_width": 1.5}
    ground = el("rect", x=-half, y=-half, fill=livery.base, stroke=livery.colour, **size)
    return join(ground, [at((0, 0), at((0, 15 - half), model), turn=turn) for turn in (0, 90, 180, 270)])


def _star(place: tuple[float, float]) -> Svg:
    star = "M0-13L3.5-4.5L12.4-4L5.5 1.8L7.6 10.5L0 5.7L-7.6 10.5L-5.5 1.8L-12.4-4L-3.5-4.5Z"
    return at(place, el("path", d=star, fill=GOLD, stroke=INK, stroke_width=1.5, stroke_linejoin="round"))


def markers(unit: Unit, radius: float, across: int = MOST_MARKERS) -> Svg:
    """Rows of disorder markers from (0, 0) rightwards. They are red from the one that shakes it."""
    return join(
        at(
            ((2 * (number % across) + 1) * radius, 2 * radius * (number // across)),
            el(
                "circle",
                r=9,
                fill="#ffc233" if number + 1 < unit.listing.shaken_at else "#ff5a3c",
                stroke=INK,
                stroke_width=1.6,
            ),
            _line("M0-4.5V1M0 4.6v.1", INK, 2.8),
            scale=radius / 9.5,
        )
        for number in range(unit.markers)
    )


def swords(radius: float) -> Svg:
    blades = _line("M-6 6L6-6M6 6L-6-6M-6 2L-2 6M6 2L2 6", PAPER, 1.8)
    return at((0, 0), el("circle", r=10, fill=INK, stroke=PAPER, stroke_width=1.4), blades, scale=radius / 10)


def flag(colour: str, size: float) -> Svg:
    cloth = el(
        "path", d="M0-20L15-14.5L0-9Z", fill=colour, stroke=INK, stroke_width=1, stroke_linejoin="round"
    )
    return at((0, 0), _line("M0 0V-20", INK, 1.8), cloth, scale=size / 20)
