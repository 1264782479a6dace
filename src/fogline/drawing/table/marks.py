"""What a player lays on the table to measure: rulers, reach, arcs, rings and sight lines.

No mark takes a click, and no two meanings differ by colour alone.
"""

from collections.abc import Callable
from math import atan2, cos, degrees, dist, radians, sin

from fogline.drawing.labels import Label, box_at
from fogline.drawing.svg import Content, Point, Svg, at, el, number, points
from fogline.drawing.table.tabletop import MILLIMETRES_IN, Tabletop
from fogline.geometry.lines import Spot, distance_up

FAN_RAYS = 72


def _mark(*content: Content, **attributes: object) -> Svg:
    return el("g", *content, pointer_events="none", **attributes)


def _stroke(table: Tabletop, path: str, colour: str, width: float = 1.6, dashes: str = "") -> Svg:
    """A line on a casing of the paper's colour, so that it shows on any terrain. Sizes are in pixels."""
    px = table.px
    pattern = " ".join(number(int(length) * px) for length in dashes.split()) or None
    return el(
        "g",
        el("path", d=path, stroke=table.palette.paper, stroke_width=(width + 1.8) * px, opacity=0.6),
        el("path", d=path, stroke=colour, stroke_width=width * px),
        fill="none",
        stroke_dasharray=pattern,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _wash(path: str, colour: str, opacity: float) -> Svg:
    return el("path", d=path, fill=colour, opacity=opacity)


def _circle(place: Point, radius: float) -> str:
    x, y = place
    arc = f"A{number(radius)} {number(radius)} 0 1 1 "
    return f"M{points([(x - radius, y)])}{arc}{points([(x + radius, y)])}{arc}{points([(x - radius, y)])}Z"


def _ahead(place: Point, facing: float, length: float) -> Point:
    return place[0] + length * sin(radians(facing)), place[1] - length * cos(radians(facing))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _tag(table: Tabletop, place: Point, words: str, colour: str, needed: bool = True) -> None:
    """The scene's labels are placed last, so this draws nothing here."""
    table.label(
        Label(place, words, table.palette.paper, plate=colour, needed=needed, size=11, reach=21, offer=needed)
    )


def _on_cloth(table: Tabletop, *content: Content) -> Svg:
    """Cut off at the table's edge, as a nested viewport does without needing an id."""
    return el("svg", *content, width=table.width, height=table.height)


def label(table: Tabletop, spot: Spot, words: str, colour: str | None = None) -> Svg:
    _tag(table, table.place(spot), words, colour or table.palette.ink)
    return Svg("")


def ruler(table: Tabletop, start: Spot, end: Spot, words: str | None = None, *, allowed: bool = True) -> Svg:
    """A tape with a tick at each inch or centimetre. It reads the distance, unless given other `words`."""
    if start == end:
        return Svg("")
    a, b, px = table.place(start), table.place(end), table.px
    colour = table.palette.allowed if allowed else table.palette.refused
    length, facing = dist(a, b), degrees(atan2(b[0] - a[0], a[1] - b[1]))
    ticks = "".join(
        f"M{number(-2.5 * px)} {-along}h{number(5 * px)}"
        for along in range(0, int(length), MILLIMETRES_IN[table.unit])
    )
    tape = _stroke(table, f"M0 0V{number(-length)}", colour, 2, "" if allowed else "5 5")
    words = table.measure(distance_up(*start, *end)) if words is None else words
    # On a short tape the pieces at its ends would hide the reading.
    reading = _between(a, b, 0.5) if length > 110 * px else (a[0], a[1] + (42 if b[1] <= a[1] else -42) * px)
    _tag(table, reading, words, colour)
    return _mark(at(a, tape, el("path", d=ticks, stroke=colour, stroke_width=px), turn=facing))


def fan(centre: Spot, limit: int, holds: Callable[[int, int], bool]) -> list[Spot]:
    """The outline of the points within `limit` for which `holds(x, y)`: a reach or a field of sight.

    It bisects along each ray, so once `holds` fails it must fail for the rest of that ray.
    """

    def along(ray: int, length: int) -> Spot:
        angle = radians(360 * ray / FAN_RAYS)
        return centre[0] + int(length * sin(angle)), centre[1] + int(length * cos(angle))

    outline = []
    for ray in range(FAN_RAYS):
        good, bad = (limit if holds(*along(ray, limit)) else 0), limit
        while bad - good > 2:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if holds(*along(ray, middle)) else (good, middle)
        outline.append(along(ray, good))
    return outline


def reach(table: Tabletop, centre: Spot, limit: int, holds: Callable[[int, int], bool] | None = None) -> Svg:
    """Where a piece may go: a disc, or the `fan` of it that the rules allow."""
    path = f"M{table.outline(fan(centre, limit, holds))}Z" if holds else _circle(table.place(centre), limit)
    colour = table.palette.allowed
    return _mark(_on_cloth(table, _wash(path, colour, 0.16), _stroke(table, path, colour)))


def zone(table: Tabletop, corners: list[Spot], words: str = "", colour: str | None = None) -> Svg:
    """A deployment zone or an objective's area, named on its north side."""
    path, colour = f"M{table.outline(corners)}Z", colour or table.palette.allowed
    xs = [x for x, _ in corners]
    top = table.place(((min(xs) + max(xs)) // 2, max(y for _, y in corners)))
    edge = _stroke(table, path, colour, dashes="8 6")
    _tag(table, top, words, colour, needed=False)
    return _mark(_wash(path, colour, 0.1), edge)


def ring(table: Tabletop, centre: Spot, radius: int, words: str = "", colour: str | None = None) -> Svg:
    """A range, named on the side that is towards the middle of the table."""
    place, colour = table.place(centre), colour or table.palette.fire
    edge = _stroke(table, _circle(place, radius), colour, 1.3, "2 5")
    inwards = 0 if place[1] > table.height / 2 else 180
    _tag(table, _ahead(place, inwards, radius), words, colour, needed=False)
    return _mark(_on_cloth(table, edge))


def arc(
    table: Tabletop,
    apex: Spot,
    facing: int,
    radius: int,
    words: str = "",
    either_side: int = 45,
    front: int = 0,
) -> Svg:
    """A field of fire, from a point or a `front` so wide. The washes of several range bands add up."""
    place, colour = table.place(apex), table.palette.fire
    left_end, right_end = (_ahead(place, facing + off, front / 2) for off in (-90, 90))
    left = _ahead(left_end, facing - either_side, radius)
    right = _ahead(right_end, facing + either_side, radius)
    far_left, middle, far_right = (_ahead(start, facing, radius) for start in (left_end, place, right_end))
    bend = f"A{radius} {radius} 0 0 1 "
    path = f"M{points([left_end, left])}{bend}{points([far_left])}L{points([far_right])}"
    path += f"{bend}{points([right])}" + (f"L{points([right_end])}Z" if front else "Z")
    wedge = _on_cloth(table, _wash(path, colour, 0.13), _stroke(table, path, colour, 1.1))
    _tag(table, middle, words, colour, needed=False)
    return _mark(wedge)


def sight_line(table: Tabletop, start: Spot, end: Spot, words: str = "", *, clear: bool = True) -> Svg:
    """Solid with an arrowhead if it is clear; broken and ending in a cross if it is blocked."""
    a, b = table.place(start), table.place(end)
    colour = table.palette.fire if clear else table.palette.refused
    size = 6 * table.px
    if clear:
        tip = f"M{points([(-size, 1.8 * size), (0, 0), (size, 1.8 * size)])}"
    else:
        tip = f"M{points([(-size, -size), (size, size)])}M{points([(size, -size), (-size, size)])}"
    _tag(table, _between(a, b, 0.5), words, colour)
    return _mark(
        _stroke(table, f"M{points([a, b])}", colour, 1.8, "" if clear else "3 6"),
        at(b, _stroke(table, tip, colour, 2.2), turn=degrees(atan2(b[0] - a[0], a[1] - b[1]))),
    )


def halo(table: Tabletop, centre: Spot, radius: int, *, allowed: bool = True) -> Svg:
    """Rings the picked piece, or its ghost."""
    colour = table.palette.allowed if allowed else table.palette.refused
    return _mark(_stroke(table, _circle(table.place(centre), radius), colour, 2, "" if allowed else "4 5"))


def ghost(table: Tabletop, spot: Spot, facing: int, art: Content) -> Svg:
    """A piece's art, faint, where it would stand."""
    return _mark(table.at(spot, art, facing=facing), opacity=0.68)


def turn_handle(table: Tabletop, centre: Spot, facing: int, length: int) -> Svg:
    """A knob on a stalk, `length` ahead of a piece. Only the knob takes the pointer."""
    place, palette = table.place(centre), table.palette
    tip = _ahead(place, facing, length)
    if table.labels:
        table.labels.keep_clear(box_at(tip, 26 * table.px, 26 * table.px))
    arrows = "M-6.5 3A7 7 0 0 1 6.5 3M-7.5-2L-6.5 3L-2 1M7.5-2L6.5 3L2 1"
    knob = (
        el("circle", r=22, fill="transparent"),  # room for a finger
        el("circle", r=12, fill=palette.allowed, stroke=palette.paper, stroke_width=2),
        el("path", d=arrows, fill="none", stroke=palette.paper, stroke_width=1.8, stroke_linecap="round"),
    )
    stalk = _mark(_stroke(table, f"M{points([place, tip])}", palette.allowed, 1.2))
    return el("g", stalk, at(tip, knob, turn=facing, scale=table.px))
