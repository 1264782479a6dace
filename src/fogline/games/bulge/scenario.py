"""The keys of a scenario file: the map, and each side's forces, edges and reinforcements."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from fogline.engine.scenario import Scenario, Table, Text
from fogline.games.bulge.names import LAST_TURN, PLURALS
from fogline.games.bulge.pieces import Force, total
from fogline.geometry.hexes import Cell, cell_distance

HexName = Annotated[str, Meta(pattern=r"^[A-Z][1-9][0-9]?\Z")]
Block = Annotated[str, Meta(pattern=r"^[A-Z][1-9][0-9]?-[A-Z][1-9][0-9]?\Z")]  # two opposite corners
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,16}\Z")]
Turn = Annotated[int, Meta(ge=1, le=LAST_TURN)]
Count = Annotated[int, Meta(ge=0, le=30)]
MOST_PIECES = Force(99, 99, 99, 20, 250)  # what the procedures take, should they all meet in one hex
MOST_AXIS_FIGHTERS, MOST_AXIS_BOMBERS = 3, 1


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


class Town(Table, frozen=True):
    name: Text
    hex: HexName
    vp: Annotated[int, Meta(ge=0, le=20)]  # 0 makes it a label


class River(Table, frozen=True):
    name: Text
    hexsides: Text  # "E1/F1 E1/E2 ...", from one end to the other

    def banks(self) -> list[list[str]]:
        return [hexside.split("/") for hexside in self.hexsides.split()]


class Pieces(Table, frozen=True):
    infantry: Count = 0
    tanks: Count = 0
    artillery: Count = 0
    trucks: Count = 0
    supplies: Count = 0

    def force(self) -> Force:
        return Force(self.infantry, self.tanks, self.artillery, self.trucks, self.supplies)


class Arrival(Pieces, frozen=True, kw_only=True):
    turn: Turn
    edge: Word


class Edge(Table, frozen=True):
    name: Word
    title: Text
    hexes: Block


class Army(Table, frozen=True):
    income: Count  # supply tokens a turn
    trucks: Count  # off the map at the start
    fighters: Annotated[int, Meta(ge=0, le=9)]
    bombers: Annotated[int, Meta(ge=0, le=3)]
    edges: Annotated[tuple[Edge, ...], Meta(max_length=4)]
    forces: dict[HexName, Pieces]
    reinforcements: tuple[Arrival, ...] = ()

    def all_pieces(self) -> Force:
        """Everything that it ever gets, income apart."""
        groups = [*self.forces.values(), *self.reinforcements]
        return total([Force(trucks=self.trucks), *(group.force() for group in groups)])


class BulgeScenario(Scenario, frozen=True, kw_only=True):
    map: Block
    area: Block | None = None  # the part of the map that is in play, if not all
    start_line: Text  # the Axis controls these hexes and all east of them
    towns: tuple[Town, ...]
    roads: tuple[Text, ...]  # each a chain of neighbouring hexes
    rivers: tuple[River, ...] = ()
    woods: Text = ""  # only drawn
    first_turn: Turn = 1
    last_turn: Turn = LAST_TURN
    axis: Army
    allies: Army

    def hexes(self) -> list[str]:
        return hexes_in(self.area or self.map)

    def starts_axis(self, name: str) -> bool:
        row, column = row_and_column(name)
        line = map(row_and_column, self.start_line.split())
        return any(row == line_row and column >= line_column for line_row, line_column in line)

    def mistakes(self) -> list[str]:
        found = [*self._map_mistakes(), *self._army_mistakes("axis"), *self._army_mistakes("allies")]
        if self.first_turn > self.last_turn:
            found.append("first-turn comes after last-turn")
        if self.axis.fighters > MOST_AXIS_FIGHTERS or self.axis.bombers > MOST_AXIS_BOMBERS:
            found.append(f"axis: at most {MOST_AXIS_FIGHTERS} fighters and {MOST_AXIS_BOMBERS} bomber")
        found += [
            f"forces: both sides are in {name}" for name in self.axis.forces if name in self.allies.forces
        ]
        found += _repeated("edges", [edge.name for edge in (*self.axis.edges, *self.allies.edges)])
        income = (self.axis.income + self.allies.income) * (self.last_turn - self.first_turn + 1)
        axis, allies = self.axis.all_pieces(), self.allies.all_pieces()
        # Trucks and tokens of both sides can end in one stack, but combat units cannot.
        pieces = axis.plus(allies).minus(axis.at_most(allies).combat_units()).plus(Force(supplies=income))
        return found + [
            f"a side could come to have {count} {kind}, and the most is {most}"
            for kind, count, most in zip(PLURALS, pieces.counts(), MOST_PIECES.counts(), strict=False)
            if count > most
        ]

    def _map_mistakes(self) -> Iterator[str]:
        whole = set(hexes_in(self.map))
        if len(whole) > 400:
            yield "map: at most 400 hexes"
        if not whole.issuperset(self.hexes()):
            yield f"area: {self.area} is not inside the map"
        links = [("roads", list(pair)) for road in self.roads for pair in pairwise(road.split())]
        links += [("rivers", banks) for river in self.rivers for banks in river.banks()]
        for key, pair in links:
            if len(pair) != 2 or not whole.issuperset(pair) or cell_distance(*map(cell_of, pair)) != 1:
                yield f"{key}: {'/'.join(pair)} should be two neighbouring hexes of the map"
        yield from (
            f"roads: {road!r} needs two hexes or more" for road in self.roads if len(road.split()) < 2
        )
        towns = [town.hex for town in self.towns]
        for key, names in (
            ("towns", towns),
            ("start-line", self.start_line.split()),
            ("woods", self.woods.split()),
        ):
            yield from (f"{key}: {name} is not on the map" for name in names if name not in whole)
        yield from _repeated("towns", towns)
        if not any(town.vp and town.hex in self.hexes() for town in self.towns):
            yield "towns: none in play is worth victory points"

    def _army_mistakes(self, key: str) -> Iterator[str]:
        army: Army = getattr(self, key)
        in_play = set(self.hexes())
        for name, pieces in army.forces.items():
            if name not in in_play:
                yield f"{key}.forces: {name} is not in play"
            if pieces.force().is_overstacked():
                yield f"{key}.forces: {name} is over the stacking limit"
        for edge in army.edges:
            if not in_play.issuperset(hexes_in(edge.hexes)):
                yield f"{key}.edges: not all of {edge.hexes} is in play"
        for arrival in army.reinforcements:
            if arrival.edge not in [edge.name for edge in army.edges]:
                yield f"{key}.reinforcements: this side has no edge named {arrival.edge!r}"
        cells = [f"turn {arrival.turn} at {arrival.edge}" for arrival in army.reinforcements]
        yield from _repeated(f"{key}.reinforcements", cells)


def _repeated(key: str, names: list[str]) -> list[str]:
    return [f"{key}: {name} is given twice" for name, times in Counter(names).items() if times > 1]
