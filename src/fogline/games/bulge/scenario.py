"""The keys of a scenario file: the map, and each side's forces, edges and reinforcements."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from fogline.base.errors import suggestion
from fogline.base.words import counted, listed
from fogline.engine.scenarios.scenario import Capitals, Check, Scenario, Section, Text
from fogline.games.bulge.names import (
    LAST_TURN,
    MOST_TURNS,
    PLURALS,
    STACK_LIMIT,
    UNITS,
    VICTORY_TARGET,
)
from fogline.games.bulge.pieces import FULL_STACK, Force, total
from fogline.geometry.hexes import Cell, cell_distance

HexName = Annotated[str, Meta(pattern=r"^[A-Z][1-9][0-9]?\Z", description="a hex such as F6")]
Block = Annotated[
    str,
    Meta(pattern=r"^[A-Z][1-9][0-9]?-[A-Z][1-9][0-9]?\Z", description="two opposite corners, such as E5-G10"),
]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,16}\Z", description="up to 16 of a-z, 0-9 and -")]
Turn = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Count = Annotated[int, Meta(ge=0, le=30)]
MOST_HEXES = 400
MOST_OF_A_KIND, MOST_TRUCKS = 99, 40  # what the procedures take, should they all meet in one hex
MOST_AXIS_FIGHTERS, MOST_AXIS_BOMBERS = 3, 1
MOST_NAMED = 4  # hexes in one warning
ARMIES = ("axis", "allies")


def row_and_column(name: str) -> tuple[int, int]:
    return ord(name[0]) - ord("A"), int(name[1:])


def cell_of(name: str) -> Cell:
    """Rows B, D, F and so on sit half a hex to the east."""
    row, column = row_and_column(name)
    return 2 * column + row % 2, row


def hexes_in(block: str) -> list[str]:
    rows, columns = zip(*map(row_and_column, block.split("-")), strict=True)
    return [
        f"{chr(ord('A') + row)}{column}"
        for row in range(min(rows), max(rows) + 1)
        for column in range(min(columns), max(columns) + 1)
    ]


def rim_of(block: str) -> set[str]:
    """The hexes in its first and last rows and columns."""
    rows, columns = zip(*map(row_and_column, block.split("-")), strict=True)
    places = {name: row_and_column(name) for name in hexes_in(block)}
    return {name for name, (row, column) in places.items() if row in rows or column in columns}


class Town(Section, frozen=True):
    name: Text  # as the map shows it
    hex: HexName  # where it lies
    vp: Annotated[int, Meta(ge=0, le=20)]  # its victory points; 0 makes it a label


class River(Section, frozen=True):
    name: Text  # as the map shows it
    hexsides: Capitals  # "E1/F1 E1/E2 ...", from one end to the other

    def banks(self) -> list[list[str]]:
        return [hexside.split("/") for hexside in self.hexsides.split()]


class Pieces(Section, frozen=True):
    infantry: Count = 0  # infantry units
    tanks: Count = 0  # tank units
    artillery: Count = 0  # artillery units
    trucks: Count = 0  # trucks
    supplies: Count = 0  # supply tokens

    def force(self) -> Force:
        return Force(self.infantry, self.tanks, self.artillery, self.trucks, self.supplies)


class Arrival(Pieces, frozen=True, kw_only=True):
    turn: Turn  # when they are due
    edge: Word  # the name of the edge where they enter


class Edge(Section, frozen=True):
    name: Word  # what reinforcements and moves call it
    title: Text  # what players see
    hexes: Block  # where its reinforcements enter


class Army(Section, frozen=True):
    income: Count  # supply tokens a turn
    trucks: Count  # trucks off the map at the start
    fighters: Annotated[int, Meta(ge=0, le=9)]  # its fighters
    bombers: Annotated[int, Meta(ge=0, le=3)]  # its bombers
    # Its own edges of the map, each with a reinforcement card.
    edges: Annotated[tuple[Edge, ...], Meta(max_length=4)]
    forces: dict[HexName, Pieces]  # what stands in each hex at the start
    reinforcements: tuple[Arrival, ...] = ()  # what comes later

    def all_pieces(self) -> Force:
        """Everything that it ever gets, income apart."""
        groups = [*self.forces.values(), *self.reinforcements]
        return total([Force(trucks=self.trucks), *(group.force() for group in groups)])


class BulgeScenario(Scenario, frozen=True, kw_only=True):
    map: Block  # the whole map; rows are letters from the north, and columns numbers from the west
    area: Block | None = None  # the part of the map that is in play, if not all
    start_line: Capitals  # the Axis controls these hexes and all east of them
    towns: tuple[Town, ...]  # the towns, at most one to a hex
    roads: tuple[Capitals, ...]  # each a chain of neighbouring hexes; one that crosses a river has a bridge
    rivers: tuple[River, ...] = ()  # the rivers, which run between hexes
    woods: Capitals = ""  # the hexes with woods, which are only drawn
    first_turn: Turn = 1  # the turn in which play starts
    last_turn: Turn = LAST_TURN  # the Allies win if the Axis has not done so after this turn
    axis: Army  # the Axis army
    allies: Army  # the Allied army

    def hexes(self) -> list[str]:
        return hexes_in(self.area or self.map)

    def starts_axis(self, name: str) -> bool:
        row, column = row_and_column(name)
        line = map(row_and_column, self.start_line.split())
        return any(row == line_row and column >= line_column for line_row, line_column in line)

    def handicap(self) -> str:
        return " ".join([*self._changed_target(), *self._head_start(), *self._extra_tokens()])

    def checks(self) -> Sequence[Check]:
        of_an_army = self._forces, self._edges, self._reinforcements, self._army_size
        return [
            *(self._map_size, self._area, self._start_line, self._towns, self._towns_in_play),
            *(self._roads, self._rivers, self._woods, self._turns, self._axis_aircraft),
            *(partial(check, key) for key in ARMIES for check in of_an_army),
            *(self._shared_hexes, self._edge_names, self._trucks),
        ]

    def warnings(self) -> list[str]:
        of_an_army = self._odd_edges, self._odd_forces, self._odd_reinforcements, self._odd_supply
        found = [warning for key in ARMIES for check in of_an_army for warning in check(key)]
        return [*self._odd_start_line(), *found]

    def _army(self, key: str) -> Army:
        return self.axis if key == "axis" else self.allies

    def _option(self, name: str, default: int) -> int:
        return int(self.options.get(name, default))

    def _points(self, hexes: Sequence[str]) -> int:
        return sum(town.vp for town in self.towns if town.hex in hexes)

    def starting_points(self) -> int:
        return self._points([name for name in self.hexes() if self.starts_axis(name)])

    def _starts_own(self, key: str, name: str) -> bool:
        return self.starts_axis(name) == (key == "axis")

    # Handicaps

    def _changed_target(self) -> Iterator[str]:
        """A lower target only makes up for fewer turns or a smaller map, and a higher one for more turns."""
        target, turns = self._option("victory-target", VICTORY_TARGET), self.last_turn - self.first_turn + 1
        eased = target < VICTORY_TARGET <= self._points(self.hexes()) and turns >= LAST_TURN
        longer = turns > LAST_TURN and target == VICTORY_TARGET
        if eased or longer or (target > VICTORY_TARGET and turns <= LAST_TURN):
            yield (
                f"The Axis needs {counted(target, 'victory point')} in {counted(turns, 'turn')}, where the "
                f"rule sheet asks for {VICTORY_TARGET} in {LAST_TURN}."
            )

    def _head_start(self) -> Iterator[str]:
        if points := self.starting_points():
            yield f"The Axis starts with towns worth {counted(points, 'victory point')}."

    def _extra_tokens(self) -> Iterator[str]:
        for side in ("Axis", "Allied"):
            if extra := self._option(f"{side.lower()}-extra-tokens", 0):
                change = "raised" if extra > 0 else "cut"
                yield f"{side} income is {change} by {counted(abs(extra), 'token')} a turn."

    # Mistakes

    def _map_size(self) -> Iterator[str]:
        if (size := len(hexes_in(self.map))) > MOST_HEXES:
            yield f"map: {self.map} has {size} hexes, and the most is {MOST_HEXES}"

    def _area(self) -> Iterator[str]:
        if not set(hexes_in(self.map)).issuperset(self.hexes()):
            yield f"area: {self.area} is not inside the map"

    def _off_the_map(self, key: str, names: list[str]) -> list[str]:
        whole = set(hexes_in(self.map))
        return [f"{key}: {name} is not on the map" for name in names if name not in whole]

    def _start_line(self) -> list[str]:
        return self._off_the_map("start-line", self.start_line.split())

    def _woods(self) -> list[str]:
        return self._off_the_map("woods", self.woods.split())

    def _towns(self) -> Iterator[str]:
        whole = set(hexes_in(self.map))
        sites: dict[str, str] = {}
        for number, town in enumerate(self.towns, 1):
            if town.hex not in whole:
                yield f"towns[{number}].hex: {town.hex} is not on the map"
            if town.hex in sites:
                yield f"towns[{number}].hex: {town.hex} already has a town, {sites[town.hex]}"
            sites[town.hex] = town.name

    def _towns_in_play(self) -> Iterator[str]:
        if not self._points(self.hexes()):
            yield "towns: none in play is worth victory points"

    def _roads(self) -> Iterator[str]:
        whole = set(hexes_in(self.map))
        for number, road in enumerate(self.roads, 1):
            if len(road.split()) < 2:
                yield f"roads[{number}]: {road!r} needs two hexes or more"
            yield from _gaps(f"roads[{number}]", list(pairwise(road.split())), whole)

    def _rivers(self) -> Iterator[str]:
        whole = set(hexes_in(self.map))
        for number, river in enumerate(self.rivers, 1):
            yield from _gaps(f"rivers[{number}].hexsides", river.banks(), whole)

    def _turns(self) -> Iterator[str]:
        if self.first_turn > self.last_turn:
            yield f"first-turn: turn {self.first_turn} comes after the last turn, which is {self.last_turn}"

    def _axis_aircraft(self) -> Iterator[str]:
        if self.axis.fighters > MOST_AXIS_FIGHTERS:
            yield f"axis.fighters: the Axis has at most {MOST_AXIS_FIGHTERS} fighters"
        if self.axis.bombers > MOST_AXIS_BOMBERS:
            yield f"axis.bombers: the Axis has at most {MOST_AXIS_BOMBERS} bomber"

    def _forces(self, key: str) -> Iterator[str]:
        in_play, limit = set(self.hexes()), self._option("stack-limit", STACK_LIMIT)
        for name, pieces in self._army(key).forces.items():
            if name not in in_play:
                yield f"{key}.forces.{name}: {name} is not in play"
            if pieces.force().is_overstacked(limit):
                yield (
                    f"{key}.forces.{name}: {name} is over the stacking limit of {limit} units, with at most "
                    f"{FULL_STACK.in_words()}"
                )

    def _edges(self, key: str) -> Iterator[str]:
        in_play = set(self.hexes())
        for number, edge in enumerate(self._army(key).edges, 1):
            if not in_play.issuperset(hexes_in(edge.hexes)):
                yield f"{key}.edges[{number}].hexes: not all of {edge.hexes} is in play"

    def _reinforcements(self, key: str) -> Iterator[str]:
        army, cells = self._army(key), set()
        edges = [edge.name for edge in army.edges]
        for number, arrival in enumerate(army.reinforcements, 1):
            if arrival.edge not in edges:
                named = repr(arrival.edge) + suggestion(arrival.edge, edges)
                yield f"{key}.reinforcements[{number}].edge: this side has no edge named {named}"
            if (arrival.turn, arrival.edge) in cells:
                yield f"{key}.reinforcements[{number}]: turn {arrival.turn} at {arrival.edge} is given twice"
            cells.add((arrival.turn, arrival.edge))

    def _army_size(self, key: str) -> Iterator[str]:
        pieces = self._army(key).all_pieces()
        for kind in UNITS:
            if (count := pieces.count(kind)) > MOST_OF_A_KIND:
                yield f"{key}: it has {count} {PLURALS[kind]} in all, and the most is {MOST_OF_A_KIND}"

    def _trucks(self) -> Iterator[str]:
        """Captured trucks change sides, so those of both count."""
        axis, allies = self.axis.all_pieces().trucks, self.allies.all_pieces().trucks
        if axis + allies > MOST_TRUCKS:
            key = "axis" if axis > allies else "allies"
            yield f"{key}.trucks: the two sides have {axis + allies} trucks, and the most is {MOST_TRUCKS}"

    def _shared_hexes(self) -> Iterator[str]:
        for name in self.axis.forces:
            if name in self.allies.forces:
                yield f"axis.forces.{name}: both sides are in {name}"

    def _edge_names(self) -> Iterator[str]:
        names = set()
        for key in ARMIES:
            for number, edge in enumerate(self._army(key).edges, 1):
                if edge.name in names:
                    yield f"{key}.edges[{number}].name: another edge is named {edge.name!r} already"
                names.add(edge.name)

    # Warnings

    def _odd_start_line(self) -> Iterator[str]:
        line = list(dict.fromkeys(self.start_line.split()))
        for row in sorted({name[0] for name in line}):
            if len(names := [name for name in line if name[0] == row]) > 1:
                yield f"start-line: {listed(names)} are in one row, so only the westernmost counts"
        held, target = self.starting_points(), self._option("victory-target", VICTORY_TARGET)
        if held >= target:
            yield f"start-line: the towns behind it are worth {held}, and the Axis needs only {target} to win"

    def _odd_edges(self, key: str) -> Iterator[str]:
        block = self.area or self.map
        rim = rim_of(block)
        for number, edge in enumerate(self._army(key).edges, 1):
            where, hexes = f"{key}.edges[{number}].hexes", hexes_in(edge.hexes)
            if inside := [name for name in hexes if name not in rim]:
                some = listed(inside) if len(inside) <= MOST_NAMED else f"{len(inside)} hexes of {edge.hexes}"
                yield f"{where}: this edge lies inside the map {block}, so units would appear in {some}"
            if not any(self._starts_own(key, name) for name in hexes):
                yield f"{where}: the enemy starts with all of {edge.hexes}, so nothing can enter there"

    def _odd_forces(self, key: str) -> Iterator[str]:
        army, by_road = self._army(key), self._road_hexes()
        if not army.all_pieces().units():
            yield f"{key}.forces: this side never has a combat unit"
        for name, pieces in army.forces.items():
            if pieces.force().pieces() and not self._starts_own(key, name):
                yield f"{key}.forces.{name}: {name} is on the enemy's side of the start line"
            if pieces.trucks and name not in by_road:
                yield f"{key}.forces.{name}: there is no road in {name}, so a truck there can never move"

    def _odd_reinforcements(self, key: str) -> Iterator[str]:
        """A game that is cut short may keep the cards of the sheet's eight turns."""
        for number, arrival in enumerate(self._army(key).reinforcements, 1):
            where = f"{key}.reinforcements[{number}]"
            if arrival.turn > max(self.last_turn, LAST_TURN):
                yield f"{where}.turn: turn {arrival.turn} never comes, since last-turn is {self.last_turn}"
            if not arrival.force().pieces():
                yield f"{where}: it brings no pieces"

    def _odd_supply(self, key: str) -> Iterator[str]:
        army = self._army(key)
        gates = {name for edge in army.edges for name in hexes_in(edge.hexes)} & self._road_hexes()
        if army.income and not army.all_pieces().trucks:
            yield f"{key}.trucks: tokens enter only on trucks, and this side has an income but no truck"
        if (army.income or army.trucks) and not gates:
            yield f"{key}.edges: no road reaches any of them, so no truck or token can ever enter"

    def _road_hexes(self) -> set[str]:
        in_play = set(self.hexes())
        links = [pair for road in self.roads for pair in pairwise(road.split())]
        return {name for pair in links if in_play.issuperset(pair) for name in pair}


def _gaps(key: str, pairs: Sequence[Sequence[str]], whole: set[str]) -> Iterator[str]:
    for pair in pairs:
        if len(pair) != 2 or not whole.issuperset(pair) or cell_distance(*map(cell_of, pair)) != 1:
            yield f"{key}: {'/'.join(pair)} should be two neighbouring hexes of the map"
