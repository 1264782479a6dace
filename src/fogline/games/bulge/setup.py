"""What the scenario and the options fix: the map as tables, and the reinforcement cards."""

from itertools import pairwise

from fogline.base.errors import InvalidInput
from fogline.games.bulge.moves import Moves
from fogline.games.bulge.names import ALLIES, AXIS, INFANTRY
from fogline.games.bulge.options import Options
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.procedures import strike_power
from fogline.games.bulge.scenario import Arrival, BulgeScenario, Edge, cell_of, hexes_in
from fogline.geometry.hexes import HexGrid


class Formation:
    """One turn's units on one reinforcement card."""

    def __init__(self, side: int, arrival: Arrival, edge: Edge, hexes: list[int]) -> None:
        self.side = side
        self.turn: int = arrival.turn
        self.force: Force = arrival.force()
        self.name = f"{edge.name}-{arrival.turn}"
        self.card: str = edge.title
        self.title = f"the {edge.title} card of turn {arrival.turn}"
        self.edge = hexes


class Setup:
    """Hexes are numbered from 0, row by row, and index every table."""

    def __init__(self, scenario: BulgeScenario, options: Options) -> None:
        self.scenario = scenario
        self.options = options
        self.first_turn: int = scenario.first_turn
        self.last_turn: int = scenario.last_turn
        self.stack_limit: int = options.stack_limit
        self.unit_dice = Force(options.infantry_dice, options.tank_dice, options.artillery_dice)
        self.income: list[int] = [
            max(0, scenario.axis.income + options.axis_extra_tokens),
            max(0, scenario.allies.income + options.allied_extra_tokens),
        ]

        # bulge.map.board
        self.names: list[str] = scenario.hexes()
        self.size = len(self.names)
        self.numbers = {name: at for at, name in enumerate(self.names)}
        self.grid = HexGrid({at: cell_of(name) for at, name in enumerate(self.names)})
        self.neighbours = self.grid.neighbours
        self.vicinity = [[at, *self.neighbours[at]] for at in range(self.size)]
        towns = {self.numbers[town.hex]: town for town in scenario.towns if town.hex in self.numbers}
        self.town_names: dict[int, str] = {at: town.name for at, town in towns.items()}
        self.vp: list[int] = [towns[at].vp if at in towns else 0 for at in range(self.size)]
        self.towns = [at for at in range(self.size) if self.vp[at]]
        self.first_control = [AXIS if scenario.starts_axis(name) else ALLIES for name in self.names]
        self.roads = self._links([list(pair) for road in scenario.roads for pair in pairwise(road.split())])
        self.rivers = self._links([banks for river in scenario.rivers for banks in river.banks()])
        # bulge.river.bridge: a road over a river hexside is a bridge.
        self.dry_neighbours = [
            [to for to in self.neighbours[at] if to in self.roads[at] or to not in self.rivers[at]]
            for at in range(self.size)
        ]

        # bulge.map.edges
        armies = self.armies = (scenario.axis, scenario.allies)
        self.edge_roads = [
            sorted({at for edge in army.edges for at in self.hexes_of(edge) if self.roads[at]})
            for army in armies
        ]
        self.formations = [
            Formation(side, arrival, edge, self.hexes_of(edge))
            for side in (AXIS, ALLIES)
            for edge in armies[side].edges
            for arrival in armies[side].reinforcements
            if arrival.edge == edge.name
        ]
        self.all_pieces: Force = scenario.axis.all_pieces().plus(scenario.allies.all_pieces())
        self.moves = Moves(self.names, [formation.name for formation in self.formations])
        if options.victory_target > sum(self.vp):
            raise InvalidInput(
                f"victory-target is {options.victory_target}, but this scenario's towns total {sum(self.vp)}."
            )

    def is_clear(self, turn: int) -> bool:
        """bulge.air.weather"""
        return turn >= self.options.clear_from_turn

    def is_surprise(self, turn: int) -> bool:
        """bulge.ground.surprise"""
        return turn <= self.options.surprise_turns

    def power(self, force: Force) -> int:
        return force.power(self.unit_dice)

    def strike_power(self, fighters: int, bombers: int) -> int:
        return strike_power(fighters, bombers, self.options.fighter_dice, self.options.bomber_dice)

    def hexes_of(self, edge: Edge) -> list[int]:
        return [self.numbers[name] for name in hexes_in(edge.hexes)]

    def steps(self, kind: int, at: int) -> list[int]:
        """bulge.river.cross: the neighbours that a unit of this kind can cross to."""
        return self.neighbours[at] if kind == INFANTRY else self.dry_neighbours[at]

    def called(self, at: int) -> str:
        """A hex's name as the map prints it."""
        return self.town_names.get(at) or self.names[at]

    def name_of(self, at: int) -> str:
        return f"{self.town_names[at]} ({self.names[at]})" if at in self.town_names else self.names[at]

    def _links(self, pairs: list[list[str]]) -> list[list[int]]:
        """For each hex, those that it is paired with. Pairs that leave the area in play are dropped."""
        linked: list[set[int]] = [set() for _ in self.names]
        for one, other in pairs:
            if one in self.numbers and other in self.numbers:
                linked[self.numbers[one]].add(self.numbers[other])
                linked[self.numbers[other]].add(self.numbers[one])
        return [sorted(hexes) for hexes in linked]
