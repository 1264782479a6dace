"""What changes on the map: the front line, the towns' owners, the stacks and the aircraft."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from fogline.drawing.hexes import hexagon
from fogline.drawing.svg import Point, Svg, at, el, join, piece, points, text
from fogline.games.bulge.names import ALLIES, AXIS, FIGHTER, GROUND, MOVEMENT, SUPPLY, TRUCK, UNITS
from fogline.games.bulge.phases.air import aircraft_over, hexes_under_aircraft
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.pieces import NOTHING
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene import symbols
from fogline.games.bulge.scene.chart import hexside, place_of
from fogline.games.bulge.scene.table import Table
from fogline.games.bulge.state import Bulge
from fogline.geometry.hexes import OFF_MAP

UNIT_ROW, BAGGAGE_ROW = -1, 27  # below the middle of a hex


def draw(table: Table) -> Svg:
    state = table.state
    return join(
        _inert(_front_line(state)),
        table.under,
        _inert(_trails(state), _town_badges(state)),
        [
            _stack(table, number)
            for number in range(state.setup.size)
            if state.owner[number] in (AXIS, ALLIES)
        ],
        _inert(_truck_on_its_way(state), _aircraft(state), table.over),
    )


def _inert(*content: Svg | list[Svg] | None) -> Svg:
    """Clicks go through to the hex beneath."""
    return el("g", *content, pointer_events="none")


def _front_line(state: Bulge) -> Svg:
    setup = state.setup
    held = [number for number, side in enumerate(state.control) if side == AXIS]
    red, dry, wet = hue.BANNER[AXIS], "", ""
    for number in held:
        for near in setup.neighbours[number]:
            if state.control[near] == ALLIES:
                stretch = f"M{points(hexside(place_of(setup, number), place_of(setup, near)))}"
                dry, wet = (dry, wet + stretch) if near in setup.rivers[number] else (dry + stretch, wet)
    tint = [hexagon(place_of(setup, number), hue.RADIUS) for number in held]
    return join(
        el("g", tint, fill="#8a4a3c", fill_opacity=0.13),
        el("path", d=dry + wet, stroke=red, stroke_width=15, stroke_opacity=0.16, stroke_linecap="round"),
        el("path", d=dry, stroke=red, stroke_width=3.5, stroke_linecap="round"),
        el("path", d=wet, stroke=red, stroke_width=3.5, stroke_dasharray="5 6.75"),  # the river shows through
    )


def _town_badges(state: Bulge) -> list[Svg]:
    """Its points, on a red square for the Axis and a blue disc for the Allies."""
    badges = []
    for town in state.setup.towns:
        side, (x, y) = state.control[town], place_of(state.setup, town)
        corner = 1 if side == AXIS else 8
        plate = el(
            "rect", x=-8, y=-8, width=16, height=16, rx=corner, fill=hue.BANNER[side], stroke=hue.WHITE
        )
        badges.append(
            at((x, y - 40), plate, text((0, 0), state.setup.vp[town], 11, hue.WHITE, font_weight=700))
        )
    return badges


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


def _trails(state: Bulge) -> list[Svg]:
    """Where pieces have gone since the last combat, and where that was."""
    setup = state.setup
    ways = dict.fromkeys(
        (side, origin, to) for side, _, origin, to in state.trail if origin not in (OFF_MAP, to)
    )
    trails = [
        arrow(place_of(setup, origin), place_of(setup, to), hue.BANNER[side], 5, fill_opacity=0.4)
        for side, origin, to in ways
    ]
    if state.phase <= GROUND and not state.moved:
        trails += [
            hexagon(
                place_of(setup, volley.hex),
                hue.RADIUS - 6,
                fill="none",
                stroke=hue.DANGER,
                stroke_dasharray="2 5",
            )
            for volley in state.volleys
        ]
    return trails


def _unit_names(state: Bulge, number: int, kind: int) -> list[str]:
    """Pieces have no names, yet should slide. So each is named for where it stood when the trail began."""
    side, count = state.owner[number], state.forces[number].count(kind)
    moves = [(origin, to) for whose, what, origin, to in state.trail if (whose, what) == (side, kind)]
    arrivals, departures = Counter(to for _, to in moves), Counter(origin for origin, _ in moves)

    def stayed(place: int) -> int:
        there = state.forces[place].count(kind) if place != OFF_MAP and state.owner[place] == side else 0
        return max(0, there - arrivals[place])

    names = [(number, rank) for rank in range(stayed(number))]
    for origin, to in moves:
        departures[origin] -= 1
        if to == number:
            names.append((origin, stayed(origin) + departures[origin]))
    era = f"{state.phase >= MOVEMENT:d}-{sum(sum(volley.faces) for volley in state.volleys)}"
    return [f"{era}-{side}-{kind}-{origin}-{rank}" for origin, rank in names[-count:]]


def _stack(table: Table, number: int) -> Svg:
    state, (x, y) = table.state, table.place(number)
    side, force = state.owner[number], state.forces[number]
    near = [state.forces[other] for other in state.setup.vicinity[number] if state.owner[other] == side]
    warnings = []
    if force.units() and not any(each.supplies for each in near):
        aside = 28 if force.trucks or number in state.frozen else 0
        warnings.append(at((x + aside, y + BAGGAGE_ROW + 1), symbols.no_supply(), scale=0.9))
    if force.is_overstacked():
        warnings.append(at((x - 34, y - 20), symbols.tag("!", hue.DANGER)))
    return join(_units(table, number), _baggage(table, number), _inert(warnings))


def _units(table: Table, number: int) -> Iterator[Svg]:
    """A pile of counters for each kind."""
    state, (x, y) = table.state, table.place(number)
    kinds = [kind for kind in UNITS if state.forces[number].count(kind)]
    scale = 1.0 if len(kinds) > 2 else 1.1
    for position, kind in enumerate(kinds):
        left = x + (position - (len(kinds) - 1) / 2) * (symbols.WIDTH + 2) * scale
        names = _unit_names(state, number, kind)
        spent = number in state.attacked or not state.unmoved(number).count(kind)
        face = at((0, 0), symbols.counter(state.owner[number], kind, len(names), spent), scale=scale)
        drops = [1.6 * min(above, 2) for above in reversed(range(len(names)))]
        pile = [
            piece(name, (left + drop / 2, y + UNIT_ROW + drop), face)
            for name, drop in zip(names, drops, strict=True)
        ]
        if state.retreated.get(number, NOTHING).count(kind):
            pile.append(at((left + 8, y - 15), symbols.white_flag()))
        yield table.grip(number, kind, join(pile))


def _baggage(table: Table, number: int) -> Iterator[Svg]:
    """The trucks and tokens, and then the frozen ones."""
    state, (x, y) = table.state, table.place(number)
    free, frozen = state.forces[number], state.frozen.get(number, NOTHING)
    train = [(kind, part) for part in (free, frozen) for kind in (TRUCK, SUPPLY) if part.count(kind)]
    squeeze = min(1.0, 2.4 / max(1, len(train)))
    for position, (kind, part) in enumerate(train):
        place = (
            x + (position - (len(train) - 1) / 2) * 34 * squeeze,
            y + (BAGGAGE_ROW if free.units() else 20),
        )
        spent = not state.unmoved(number).count(kind)
        low = symbols.baggage(state.owner[number], kind, part.count(kind), spent, part is frozen)
        face = at((0, 0), low, scale=squeeze)
        if kind == TRUCK and part is free:
            yield table.grip(number, kind, piece(_unit_names(state, number, kind)[-1], place, face))
        else:
            yield _inert(at(place, face))


def _truck_on_its_way(state: Bulge) -> Svg | None:
    ask = None if state.over else state.asking()
    if not isinstance(ask, Drive) or ask.hex == OFF_MAP:
        return None
    x, y = place_of(state.setup, ask.hex)
    halo = el("circle", r=19, fill=hue.CHOICE, stroke=hue.WHITE, stroke_width=2)
    load = text((15, 14), state.driving.pieces() - 1, 14, hue.WHITE, hue.INK, font_weight=700)
    return piece("driving", (x + 26, y + 26), halo, symbols.counter(ask.side, TRUCK), load)


def _aircraft(state: Bulge) -> list[Svg]:
    """The Allies fly on the west of a hex, the Axis on the east."""
    flights = []
    for number in hexes_under_aircraft(state):
        x, y = place_of(state.setup, number)
        for side, east in ((AXIS, 1), (ALLIES, -1)):
            for bomber, count in enumerate(aircraft_over(state, side, number)):
                if count:
                    place = x + east * 33, y - 27 + 54 * bomber
                    flights.append(at(place, symbols.flight(side, FIGHTER + bomber, count)))
    return flights
