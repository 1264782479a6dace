"""What the scenario and options fix, as tables that every state of a match shares."""

from fogline.engine.errors import InvalidInput
from fogline.engine.values import Values
from fogline.games.duel.flights import Flight, flights_from
from fogline.games.duel.moves import Moves
from fogline.games.duel.names import FIRE, MARKERS, ROUTE_CARDS
from fogline.games.duel.scenario import DuelScenario
from fogline.games.duel.weather import Weather
from fogline.geometry.hexes import HexGrid


class Setup:
    def __init__(self, scenario: DuelScenario, options: Values) -> None:
        self.scenario = scenario
        self.nights = int(options["nights"])
        self.swap_sides = bool(options["swap-sides"])
        self.squadron_value = int(options["squadron-value"])
        if self.swap_sides and self.nights != 2:
            raise InvalidInput(f"swap-sides needs nights=2, and nights is {self.nights}.")

        grid = self.grid = HexGrid({number: cell for number, cell, _ in scenario.hexes()})
        self.terrain: dict[int, str] = {number: letter for number, _, letter in scenario.hexes()}
        self.continent: list[int] = [at for at in grid.hexes if self.terrain[at] in "CK"]
        self.city_names: dict[int, str] = {city.hex: city.name for city in scenario.cities}
        self.city_values: dict[int, int] = {city.hex: city.value for city in scenario.cities}
        self.german_airfields: list[int] = sorted(scenario.german_airfields)
        self.british_airfields: list[int] = [field.hex for field in scenario.british_airfields]
        self.airfield_names: list[str] = [field.name for field in scenario.british_airfields]
        self.cards_home: list[int] = [
            min(grid.distances[at][field] for field in self.british_airfields) for at in range(grid.size)
        ]
        self.targets: list[int] = [at for at in self.city_values if 2 * self.cards_home[at] <= ROUTE_CARDS]
        if not self.targets or not is_whole(grid):
            raise InvalidInput(
                f"The map needs a city within {ROUTE_CARDS // 2} hexes of a British airfield, "
                "and no gaps that a straight flight would have to cross."
            )

        self.tanks: list[int] = [squadron.tank for squadron in scenario.squadrons]
        self.squadron_titles: list[str] = [squadron.title for squadron in scenario.squadrons]
        mix = scenario.advanced_markers if options["advanced-resources"] else scenario.basic_markers
        self.stock: dict[str, int] = {kind: getattr(mix, kind) for kind in MARKERS}
        self.weather: list[Weather] = [Weather(card, grid) for card in scenario.weather]

        self.moves = Moves(grid.size, [squadron.name for squadron in scenario.squadrons], self.airfield_names)
        self.placements: dict[str, list[int]] = {
            kind: [self.moves.place.of(number, at) for at in self.sites_for(kind)]
            for number, kind in enumerate(MARKERS)
        }
        self._flights: dict[int, list[Flight]] = {}

    def sites_for(self, kind: str) -> list[int]:
        return sorted(self.city_values) if kind == FIRE else self.continent

    def flights(self, wind: int, origin: int, altitude: int) -> list[Flight]:
        key = (origin * 6 + wind) * 3 + altitude
        if key not in self._flights:
            self._flights[key] = flights_from(self.grid, wind, origin, altitude)
        return self._flights[key]

    def british_airfields_in(self, at: int) -> list[int]:
        return [field for field, place in enumerate(self.british_airfields) if place == at]

    def name_of(self, at: int) -> str:
        return f"{self.city_names[at]} ({at})" if at in self.city_names else f"hex {at}"


def is_whole(grid: HexGrid) -> bool:
    """Whether a shortest way between any two hexes stays on the map, as route planning assumes."""
    return all(
        any(grid.distances[step][goal] < grid.distances[at][goal] for step in grid.neighbours[at])
        for at in grid.hexes
        for goal in grid.hexes
        if at != goal
    )
