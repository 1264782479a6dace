"""The keys of a scenario file: the map, and each side's forces, edges and reinforcements."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from fogline.base.errors import suggestion
from fogline.engine.scenarios.scenario import Capitals, Scenario, Section, Text
from fogline.games.bulge.names import LAST_TURN, PLURALS
from fogline.games.bulge.pieces import Force, total
from fogline.geometry.hexes import Cell, cell_distance

HexName = Annotated[str, Meta(pattern=r"^[A-Z][1-9][0-9]?\Z", description="a hex such as F6")]
Block = Annotated[
    str,
    Meta(pattern=r"^[A-Z][1-9][0-9]?-[A-Z][1-9][0-9]?\Z", description="two opposite corners, such as E5-G10"),
]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,16}\Z", description="up to 16 of a-z, 0-9 and -")]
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

    def mistakes(self) -> list[str]:
        found = [
            *self._map_mistakes(),
            *self._army_mistakes("axis", self.axis),
            *self._army_mistakes("allies", self.allies),
        ]
        if self.first_turn > self.last_turn:
            found.append("first-turn comes after last-turn")
        if self.axis.fighters > MOST_AXIS_FIGHTERS or self.axis.bombers > MOST_AXIS_BOMBERS:
            found.append(f"axis: at most {MOST_AXIS_FIGHTERS} fighters and {MOST_AXIS_BOMBERS} bomber")
        found += [
            f"axis.forces.{name}: both sides are in {name}"
            for name in self.axis.forces
            if name in self.allies.forces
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

    def _army_mistakes(self, key: str, army: Army) -> Iterator[str]:
        in_play = set(self.hexes())
        for name, pieces in army.forces.items():
            if name not in in_play:
                yield f"{key}.forces: {name} is not in play"
            if pieces.force().is_overstacked():
                yield f"{key}.forces: {name} is over the stacking limit"
        for edge in army.edges:
            if not in_play.issuperset(hexes_in(edge.hexes)):
                yield f"{key}.edges: not all of {edge.hexes} is in play"
        edges = [edge.name for edge in army.edges]
        for number, arrival in enumerate(army.reinforcements, 1):
            if arrival.edge not in edges:
                named = repr(arrival.edge) + suggestion(arrival.edge, edges)
                yield f"{key}.reinforcements[{number}]: this side has no edge named {named}"
        cells = [f"turn {arrival.turn} at {arrival.edge}" for arrival in army.reinforcements]
        yield from _repeated(f"{key}.reinforcements", cells)


def _repeated(key: str, names: list[str]) -> list[str]:
    return [f"{key}: {name} is given twice" for name, times in Counter(names).items() if times > 1]
