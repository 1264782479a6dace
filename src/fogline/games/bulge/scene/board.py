"""What lies under the stacks: the front line, the latest moves, the towns' owners and the names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import dist

from fogline.drawing.cards import inspectable
from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import Label, box_at
from fogline.drawing.lettering import width_of
from fogline.drawing.screen import SMALL_PRINT
from fogline.drawing.svg import Point, Svg, at, el, join, points
from fogline.games.bulge.names import ALLIES, AXIS
from fogline.games.bulge.phases.air import hexes_under_aircraft
from fogline.games.bulge.scene import cards, chart, symbols
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.table import OVER, Table
from fogline.games.bulge.setup import Setup
from fogline.geometry.hexes import DIRECTIONS, OFF_MAP

NAME_ROW, FAR_NAME_ROW = -33, -26  # below the middle of a hex
NAME_SIZE, LARGEST_NAME = 10.5, 17  # in the board's units, and in pixels


def lay_front(table: Table) -> None:
    table.under.append(_front_line(table.setup, tuple(table.state.control)))


@lru_cache(maxsize=16)
def _front_line(setup: Setup, control: tuple[int, ...]) -> Svg:
    held, place = [number for number, side in enumerate(control) if side == AXIS], chart.places(setup)
    red, dry, wet = hue.BANNER[AXIS], "", ""
    for number in held:
        for near in setup.neighbours[number]:
            if control[near] == ALLIES:
                stretch = f"M{points(chart.hexside(place[number], place[near]))}"
                dry, wet = (dry, wet + stretch) if near in setup.rivers[number] else (dry + stretch, wet)
    tint = [hexagon(place[number], hue.RADIUS) for number in held]
    line = inspectable(
        cards.FRONT_LINE,
        el("path", d=dry + wet, stroke=red, stroke_width=15, stroke_opacity=0.16, stroke_linecap="round"),
        el("path", d=dry, stroke=red, stroke_width=3.5, stroke_linecap="round"),
        el("path", d=wet, stroke=red, stroke_width=3.5, stroke_dasharray="5 6.75"),  # the river shows through
    )
    return join(el("g", tint, fill="#8a4a3c", fill_opacity=0.13, pointer_events="none"), line)


def arrow(origin: Point, to: Point, colour: str, width: float = 3, gap: float = 26, **more: object) -> Svg:
    """From one hex's middle to another's, leaving a `gap` at each end."""
    length = dist(origin, to)
    east, south = (to[0] - origin[0]) / length, (to[1] - origin[1]) / length

    def along(distance: float, aside: float) -> Point:
        return origin[0] + east * distance - south * aside, origin[1] + south * distance + east * aside

    neck = length - gap - 3 * width
    half = [(gap, width / 4), (neck, width / 2), (neck - width / 2, width * 1.6)]
    outline = [*half, (length - gap, 0), *((distance, -aside) for distance, aside in reversed(half))]
    return el("polygon", points=points(along(*corner) for corner in outline), fill=colour, **more)


def trails(table: Table) -> Svg:
    """Where pieces have gone since the last combat. They make way for a move that is being aimed."""
    if table.focus.hex is not None:
        return Svg()
    ways = dict.fromkeys(
        (side, origin, to) for side, _, origin, to in table.state.trail if origin not in (OFF_MAP, to)
    )
    place = table.places
    arrows = [arrow(place[one], place[to], hue.BANNER[side], 5, fill_opacity=0.35) for side, one, to in ways]
    return inspectable(cards.TRAIL, arrows)


def places(table: Table) -> Iterator[Svg]:
    """The top of a hex has its name and its victory points, and makes room for aircraft."""
    setup, crowded = table.setup, hexes_under_aircraft(table.state)
    size = max(SMALL_PRINT, min(LARGEST_NAME, NAME_SIZE / table.px))
    for number, (x, y) in table.places.items():
        if setup.vp[number]:
            yield _town(table, number, size, number in crowded)
        elif table.near:
            table.labels.add(
                Label((x, y + NAME_ROW), table.called(number), hue.FAINT_INK, size=size, reach=0)
            )
    for name, place in chart.river_names(setup) if table.near else ():
        table.labels.add(
            Label(place, name, hue.RIVER_NAME, halo=hue.SNOW[0], rank=-1, size=size, italic=True)
        )


def _town(table: Table, number: int, size: float, crowded: bool) -> Svg:
    setup, px, (x, y) = table.setup, table.px, table.places[number]
    name, worth, side = setup.town_names[number], setup.vp[number], table.state.control[number]
    figure = table.print if table.near else max(26, SMALL_PRINT * OVER * px)
    half, (west, east) = 0.58 * figure, _room_for_name(setup, number)
    room = west + east - 2 * half - 4 * px
    # Under a stack there is no room for the name either.
    squeezed = table.near and not crowded and table.state.forces[number].pieces()
    shown = _cut(name, size * OVER * px, room) if squeezed else name
    width = width_of(shown, size * OVER * px) + 4 * px
    beside = table.near and not crowded and width + 2 * half <= west + east
    if beside:
        x += max(0, width / 2 + half - west) - max(0, width / 2 + half - east)
    badge = x - width / 2 * beside, y + (NAME_ROW if table.near else FAR_NAME_ROW)
    if table.near or worth > 1:
        place = (x + half, badge[1]) if beside else (x, y + (26 if table.near else 10))
        reach = 7 if beside or not table.near else 14
        name_tag = Label(place, shown, hue.INK, halo=hue.SNOW[0], rank=worth, size=size, reach=reach)
        table.labels.add(replace(name_tag, needed=True) if crowded and table.near else name_tag)
    card = cards.town(name, worth, side)
    area = hexagon(table.places[number], hue.RADIUS, fill="transparent")
    if crowded and not table.near:
        return inspectable(card, area)
    table.labels.keep_clear(box_at(badge, 2 * half, 2 * half))
    return inspectable(card, area, at(badge, symbols.points_badge(side, worth, figure)))


def _cut(name: str, size: float, room: float) -> str:
    wordings = [name, *(f"{name[:end].rstrip()}." for end in range(len(name) - 2, 2, -1))]
    return next((words for words in wordings if width_of(words, size) <= room), name)


@lru_cache(maxsize=128)
def _room_for_name(setup: Setup, number: int) -> tuple[float, float]:
    """To the west and to the east. A name may run over its hex where no town lies beside it."""
    (x, _), (left, _, width, _) = chart.places(setup)[number], chart.frame(setup)
    beside = (setup.grid.beyond[number][DIRECTIONS.index(way)] for way in "WE")
    west, east = (45 if near != OFF_MAP and setup.vp[near] else 78 for near in beside)
    return min(west, x - left), min(east, left + width - x)
