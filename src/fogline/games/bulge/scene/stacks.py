"""The pieces on the map. From near a stack has a pile for each kind, and from afar it is one counter."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from fogline.drawing.cards import inspectable
from fogline.drawing.labels import box_at
from fogline.drawing.screen import SMALL_PRINT
from fogline.drawing.svg import Point, Svg, at, join, piece
from fogline.games.bulge.names import (
    ALLIES,
    ARTILLERY,
    AXIS,
    BOMBER,
    FIGHTER,
    INFANTRY,
    MOVEMENT,
    SUPPLY,
    TANK,
    TRUCK,
    UNITS,
)
from fogline.games.bulge.phases.air import aircraft_over, hexes_under_aircraft
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.pieces import NOTHING
from fogline.games.bulge.rules.cues import sky_spot
from fogline.games.bulge.scene import cards, symbols
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.board import FAR_NAME_ROW, NAME_ROW
from fogline.games.bulge.scene.table import OVER, Table, baggage_row
from fogline.games.bulge.state import Bulge
from fogline.geometry.hexes import OFF_MAP

UNIT_ROW, FAR_ROW = -4, 13  # below the middle of a hex
CONVOY = 28, 19  # the size of a truck that is on its way
SIGN = 19  # the width of a warning sign


class Names:
    """Pieces have no names, yet should slide. So each is named for where it stood when the trail began."""

    def __init__(self, state: Bulge) -> None:
        self.state = state
        self.era = f"{state.phase >= MOVEMENT:d}-{sum(sum(volley.faces) for volley in state.volleys)}"
        self.arrivals = Counter((side, kind, to) for side, kind, _, to in state.trail)
        self.incomers: defaultdict[tuple[int, int, int], list[tuple[int, int]]] = defaultdict(list)
        leaving = Counter((side, kind, origin) for side, kind, origin, _ in state.trail)
        for side, kind, origin, to in state.trail:
            leaving[side, kind, origin] -= 1
            rank = self._stayed(side, kind, origin) + leaving[side, kind, origin]
            self.incomers[side, kind, to].append((origin, rank))

    def _stayed(self, side: int, kind: int, number: int) -> int:
        if number == OFF_MAP or self.state.owner[number] != side:
            return 0
        return max(0, self.state.forces[number].count(kind) - self.arrivals[side, kind, number])

    def of(self, number: int, kind: int) -> tuple[str, ...]:
        side, count = self.state.owner[number], self.state.forces[number].count(kind)
        homes = [(number, rank) for rank in range(self._stayed(side, kind, number))]
        homes += self.incomers[side, kind, number]
        return tuple(f"{self.era}-{side}-{kind}-{home}-{rank}" for home, rank in homes[len(homes) - count :])


def stacks(table: Table) -> Iterator[Svg]:
    state, names = table.state, Names(table.state)
    ask = None if state.over else state.asking()
    truck_at = ask.hex if isinstance(ask, Drive) else OFF_MAP
    for number, side in enumerate(state.owner):
        if side not in (AXIS, ALLIES):
            continue
        if table.near:
            art = join(_units(table, names, number), _baggage(table, names, number, number == truck_at))
        else:
            art = _distant(table, names, number)
        yield inspectable(cards.stack(state, number), art)
    if truck_at != OFF_MAP and not (table.near and state.owner[truck_at] in (AXIS, ALLIES)):
        x, y = table.places[truck_at]
        yield _convoy(table, (x, y) if table.near else (x + 42, y + FAR_NAME_ROW))
    yield from _aircraft(table)


@lru_cache(maxsize=1024)
def _pile(names: tuple[str, ...], place: Point, back: Svg, top: Svg) -> Svg:
    """Only the top counter has a face, and the edges of the next two show."""
    drops = [1.3 * min(above, 2) for above in reversed(range(len(names)))]
    return join(
        piece(name, (place[0] + drop / 2, place[1] + drop), back if drop else top)
        for name, drop in zip(names, drops, strict=True)
    )


def _let_drag(table: Table, number: int, kind: int, name: str, place: Point) -> None:
    if (number, kind) in table.drags:
        table.carry(name, table.drags[number, kind])
        table.scene.spots[name] = round(place[0]), round(place[1])


def _is_spent(state: Bulge, number: int, kind: int) -> bool:
    return (kind in UNITS and number in state.attacked) or not state.unmoved(number).count(kind)


def _units(table: Table, names: Names, number: int) -> Iterator[Svg]:
    state, (x, y) = table.state, table.places[number]
    side, kinds = state.owner[number], [kind for kind in UNITS if state.forces[number].count(kind)]
    pitch = symbols.WIDTH + (2 if len(kinds) < len(UNITS) else -2)  # or it would touch the next hex's row
    if kinds:
        width = pitch * (len(kinds) - 1) + symbols.WIDTH + 2
        table.labels.keep_clear(box_at((x, y + UNIT_ROW + 1), width, symbols.HEIGHT + 2))
    for position, kind in enumerate(kinds):
        left, spent = x + (position - (len(kinds) - 1) / 2) * pitch, _is_spent(state, number, kind)
        back = symbols.blank(side, symbols.WIDTH, symbols.HEIGHT, symbols.colour(side, spent))
        top = symbols.counter(side, kind, state.forces[number].count(kind), table.print, spent)
        pile = names.of(number, kind)
        _let_drag(table, number, kind, pile[-1], (left, y + UNIT_ROW))
        yield _pile(pile, (left, y + UNIT_ROW), back, top)
        if state.retreated.get(number, NOTHING).count(kind):
            yield at((left + 6, y + UNIT_ROW - 9), symbols.white_flag(), scale=0.85)


def _baggage(table: Table, names: Names, number: int, visited: bool) -> Iterator[Svg]:
    """A row of the trucks, the tokens, the frozen pieces and any warning signs."""
    state, (x, y), size = table.state, table.places[number], table.print
    side, force, frozen = state.owner[number], state.forces[number], state.frozen.get(number, NOTHING)
    lots = [
        (kind, force.count(kind), symbols.colour(side, _is_spent(state, number, kind)))
        for kind in (TRUCK, SUPPLY)
        if force.count(kind)
    ]
    if frozen.pieces():
        lots.append((SUPPLY if frozen.supplies else TRUCK, frozen.pieces(), hue.ICE))
    row = [
        (symbols.low_width(kind, n, size), symbols.low(side, kind, n, size, fill)) for kind, n, fill in lots
    ]
    if force.units() and not cards.tokens_in_reach(state, number):
        row.append((SIGN, symbols.no_supply()))
    if force.is_overstacked(state.setup.stack_limit):
        row.append((SIGN, symbols.overstacked()))
    whole, y = sum(width + 1 for width, _ in row) + CONVOY[0] * visited, y + baggage_row(force)
    if row:
        table.labels.keep_clear(box_at((x, y), whole, symbols.LOW))
    left = x - whole / 2
    for position, (width, art) in enumerate(row):
        place, left = (left + width / 2, y), left + width + 1
        if force.trucks and not position:
            _let_drag(table, number, TRUCK, names.of(number, TRUCK)[-1], place)
            yield piece(names.of(number, TRUCK)[-1], place, art)
        else:
            yield at(place, art)
    if visited:
        yield _convoy(table, (left + CONVOY[0] / 2, y))


def _far_print(table: Table) -> float:
    return max(28, SMALL_PRINT * OVER * table.px)


def _distant(table: Table, names: Names, number: int) -> Svg:
    state, (x, y) = table.state, table.places[number]
    side, force, place = state.owner[number], state.forces[number], (x, y + FAR_ROW)
    force = force if force.pieces() else state.frozen[number]
    kind = next(kind for kind in (TANK, INFANTRY, ARTILLERY, SUPPLY, TRUCK) if force.count(kind))
    spent = all(_is_spent(state, number, each) for each in (UNITS if force.units() else [kind]))
    top = symbols.distant(side, kind, force.units() or force.count(kind), _far_print(table), spent)
    back = symbols.blank(side, symbols.FAR_WIDTH, symbols.FAR_HEIGHT, symbols.colour(side, spent))
    table.labels.keep_clear(box_at(place, symbols.FAR_WIDTH + 2, symbols.FAR_HEIGHT + 4))
    pile = tuple(name for each in (TRUCK, *UNITS) for name in names.of(number, each))
    if not pile:
        return at(place, top)
    _let_drag(table, number, kind if kind in UNITS else TRUCK, pile[-1], place)
    return _pile(pile, place, back, top)


def _convoy(table: Table, place: Point) -> Svg:
    """The truck that has stopped to load. The prompt names its cargo."""
    art = symbols.blank(table.side, *CONVOY, hue.CHOICE), symbols.silhouette(table.side, TRUCK, hue.INK)
    if table.is_my_move:
        table.carry("driving")
        table.scene.spots["driving"] = round(place[0]), round(place[1])
    return table.piece("driving", place, CONVOY, cards.convoy(table.state), *art)


def _aircraft(table: Table) -> Iterator[Svg]:
    """The Allies fly on the west of a hex, the Axis on the east."""
    state = table.state
    for number in hexes_under_aircraft(state):
        x, y = table.places[number]
        table.scene.spots[sky_spot(number)] = round(x), round(y + (NAME_ROW if table.near else FAR_NAME_ROW))
        for side, east in ((AXIS, 1), (ALLIES, -1)):
            fighters, bombers = aircraft_over(state, side, number)
            if not (count := fighters + bombers):
                continue
            if table.near:
                kind = BOMBER if bombers else FIGHTER
                size: Point = symbols.low_width(kind, count, table.print), symbols.LOW
                beside = 0.58 * table.print if table.setup.vp[number] else 0.5
                place = x + east * (size[0] / 2 + beside), y + NAME_ROW
                art = symbols.low(side, kind, count, table.print, hue.BANNER[side])
            else:
                size, place = (46, 42), (x + east * 22, y + FAR_NAME_ROW)
                art = symbols.distant_flight(side, count, _far_print(table))
            yield table.piece(f"flight-{side}-{number}", place, size, cards.flight(state, side, number), art)
