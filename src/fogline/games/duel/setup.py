"""What the scenario and options fix, as tables that every state of a match shares."""

from typing import Final

from msgspec.structs import asdict

from fogline.base.errors import InvalidInput
from fogline.games.duel.moves import Moves
from fogline.games.duel.names import (
    AA,
    BRITAIN,
    BRITISH_MARKERS,
    BRITISH_RADAR,
    BRITISH_SEARCHLIGHT,
    CONTINENT,
    FIRE,
    GERMAN_MARKERS,
    HE177_CARDS,
    HIGH,
    LOW,
    MARKERS,
    UNCHOSEN,
    V1_GROUND,
    Terrain,
)
from fogline.games.duel.options import Options, refuse_what_lacks_its_needs
from fogline.games.duel.rules.crews import Crews
from fogline.games.duel.rules.layout import nearest
from fogline.games.duel.rules.squadron_flights import Engines
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.scenario import UHU, BabyBlitz, BritishCity, DuelScenario, SquadronType
from fogline.geometry.hexes import HexGrid

THRIFTY_UHU_TANK: Final = 10


class Setup:
    def __init__(self, scenario: DuelScenario, rules: Options) -> None:
        self.scenario = scenario
        refuse_what_lacks_its_needs(rules)
        self.rules = self.options = rules
        blitz = scenario.baby_blitz if rules.baby_blitz else None
        if rules.baby_blitz and blitz is None:
            raise InvalidInput("baby-blitz needs a scenario with a [baby-blitz] table, and this has none.")

        # The map
        self.route_cards: int = scenario.route_cards
        hexes = scenario.layout(blitz).hexes
        grid = self.grid = HexGrid({number: cell for _, number, cell, _ in hexes})
        self.hex_places: dict[int, int] = {at: place for place, at in enumerate(grid.hexes)}
        self.terrain: dict[int, Terrain] = {number: letter for _, number, _, letter in hexes}
        self.continent: list[int] = self.hexes_of(CONTINENT)
        self.britain: list[int] = self.hexes_of(BRITAIN)
        self.v1_sites: list[int] = self.hexes_of(V1_GROUND)
        self.city_values: dict[int, int] = {city.hex: city.value for city in scenario.cities}
        self.cities: list[int] = list(self.city_values)
        self.british_cities: dict[int, BritishCity] = {
            city.hex: city for city in (blitz.british_cities if blitz else ())
        }
        self.city_names: dict[int, str] = {city.hex: city.name for city in scenario.cities}
        self.city_names.update({at: city.name for at, city in self.british_cities.items()})
        fields = scenario.british_airfields + (blitz.british_airfields if blitz else ())
        self.british_airfields: list[int] = [field.hex for field in fields]
        self._british_airfields_in: list[list[int]] = [
            [number for number, field in enumerate(fields) if field.hex == at] for at in range(grid.size)
        ]
        self.airfield_names: list[str] = [field.name for field in fields]
        self.german_airfields: list[int] = sorted(
            scenario.german_airfields + (blitz.german_airfields if blitz else ())
        )
        self.has_german_airfield: list[bool] = [at in self.german_airfields for at in range(grid.size)]
        self.cards_home: list[int] = [nearest(grid, at, self.british_airfields) for at in range(grid.size)]
        self.cards_to_land: list[int] = [nearest(grid, at, self.german_airfields) for at in range(grid.size)]
        self.targets: list[int] = [at for at in self.city_values if self.is_within_reach(at)]
        self.he177_sites: list[int] = [at for at in self.german_airfields if self.he177_targets(at)]

        # The forces
        self.squadrons: list[SquadronType] = [*scenario.squadrons, *([UHU] if blitz else [])]
        self.uhu: int = len(scenario.squadrons) if blitz else UNCHOSEN
        self.tanks: list[int] = [squadron.tank for squadron in self.squadrons]
        self.plain_engines = Engines(grid)
        self.special_fuel = Engines(grid, special_fuel=True)
        self.engines: list[Engines] = [self.plain_engines] * len(self.squadrons)
        if blitz:
            self.engines[self.uhu] = Engines(grid, uhu=True, uhu_fuel=rules.uhu_fuel)
            self.tanks[self.uhu] = UHU.tank if rules.uhu_fuel == "standard" else THRIFTY_UHU_TANK
        self.squadron_titles: list[str] = [squadron.title for squadron in self.squadrons]
        self.bomber_titles: list[str] = ["Bomber A", "Bomber B"] if blitz else ["The bomber"]
        self.mosquito_titles: list[str] = ["Mosquito 1", "Mosquito 2"] if blitz else ["The Mosquito"]
        self.mosquitos_fly: bool = not scenario.mosquito_grounded
        self.crews = Crews(rules.players, len(self.squadrons), rules.baby_blitz)
        self.stock: dict[str, int] = marker_stock(scenario, rules, blitz)
        self.kinds: list[list[str]] = [  # by side
            [kind for kind in kinds if self.stock[kind]] for kinds in (BRITISH_MARKERS, GERMAN_MARKERS)
        ]
        self.weather: list[Weather] = [Weather(card, grid) for card in scenario.weather]
        self._changed_weather: dict[int, Weather] = {}

        # The moves. Those that play lists again and again are worked out once.
        names = [squadron.name for squadron in self.squadrons]
        aided = rules.medals or rules.special_fuel
        self.moves = Moves(grid.size, names, self.airfield_names, self.route_cards, aided)
        self.placements: dict[str, list[int]] = {
            kind: [self.moves.place.of(number, at) for at in self.sites_for(kind)]
            for number, kind in enumerate(MARKERS)
        }
        self.mosquito_moves: list[list[int]] = [  # by hex
            [self.moves.mosquito.of(to, altitude) for altitude in (LOW, HIGH) for to in [at, *around]]
            for at, around in enumerate(grid.neighbours)
        ]
        self.onward_moves: list[list[int]] = [  # by hex
            [self.moves.onward.of(to) for to in around] for around in grid.neighbours
        ]
        self.rail_moves: list[list[int]] = [  # by hex
            [self.moves.rail.of(at, direction) for direction, to in enumerate(around) if to in self.continent]
            for at, around in enumerate(grid.beyond)
        ]
        self.wait_moves: list[int] = [self.moves.wait.of(number) for number in range(len(names))]
        self.land_moves: list[int] = [self.moves.land.of(number) for number in range(len(names))]
        self.flight_moves: dict[int, list[int]] = {}  # filled by `squadron_actions.flight_moves`

    def is_within_reach(self, at: int) -> bool:
        """Whether a route is long enough to fly there and home."""
        return 2 * self.cards_home[at] <= self.route_cards

    def hexes_of(self, terrains: tuple[Terrain, ...]) -> list[int]:
        return [at for at in self.grid.hexes if self.terrain[at] in terrains]

    def sites_for(self, kind: str) -> list[int]:
        if kind == FIRE:
            return sorted(self.city_values)
        return self.britain if kind in BRITISH_MARKERS else self.continent

    def he177_targets(self, site: int) -> list[int]:
        distances = self.grid.distances[site]
        return [at for at in self.british_cities if distances[at] + self.cards_to_land[at] <= HE177_CARDS]

    def changed_weather(self, card: int, wind: int) -> Weather:
        key = card * 6 + wind
        if key not in self._changed_weather:
            self._changed_weather[key] = Weather(self.scenario.weather[card], self.grid, wind)
        return self._changed_weather[key]

    def british_airfields_in(self, at: int) -> list[int]:
        return self._british_airfields_in[at]

    def name_of(self, at: int) -> str:
        return f"{self.city_names[at]} ({at})" if at in self.city_names else f"hex {at}"


def marker_stock(scenario: DuelScenario, rules: Options, blitz: BabyBlitz | None) -> dict[str, int]:
    """duel.force.grms: how many markers of each kind there are to place."""
    mix = scenario.advanced_markers if rules.advanced_resources else scenario.basic_markers
    stock = dict.fromkeys(MARKERS, 0)
    if blitz:
        mix, british = blitz.markers, blitz.british_markers
        stock.update({AA: british.aa, BRITISH_SEARCHLIGHT: british.searchlight, BRITISH_RADAR: british.radar})
    return stock | {key.replace("_", "-"): count for key, count in asdict(mix).items()}
