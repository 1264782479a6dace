"""What a squadron can expect from the coming turns: interceptions, and enough fuel to land."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from fogline.games.duel.names import GROUND, HIGH, LOW
from fogline.games.duel.rules.squadron_flights import FULLEST_TANK, Flight
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel, how_many
from fogline.games.duel.tactics.outlook import Outlook, bag_of_a_squadron, outlook_in
from fogline.games.duel.tactics.reading import HORIZON, Trail, read_raids, trails_in

WORTH_OF_FUEL: Final = 0.02
DREAD_OF_DITCHING: Final = 1.25  # more than its points, since the squadron is gone too
UNKNOWN: Final = -1000.0
PATIENCE: Final = 0.99  # what a point next turn is worth now
# How much likelier a hex seems with a Mosquito in it. More would pay against Easy, but reward any decoy.
ESCORT_HINT: Final = 2.5
DROP_HINT: Final = 40.0  # and if it has bombed or marked there


def airfield_toll(weather: Weather, craters: tuple[int, ...], at: int) -> float:
    return float(int(weather.fog[at]) + int(weather.sky[at] == "storm") + how_many(craters, at))


@lru_cache(maxsize=64)
def fuel_to_land(setup: Setup, wind: int) -> list[int]:
    """The least fuel that reaches an airfield from each hex."""
    needs = [0 if at in setup.german_airfields else 99 for at in range(setup.grid.size)]
    for _ in range(8):
        for at in setup.grid.hexes:
            for flight in setup.plain_engines.flights(wind, at, HIGH):
                needs[at] = min(needs[at], flight.cost + needs[flight.to])
    return needs


@lru_cache(maxsize=64)
def bags_of_a_squadron(setup: Setup, weather: Weather, radars: tuple[int, ...]) -> list[int]:
    return [
        bag_of_a_squadron(setup, sky, weather.moon, radars.count(at)) for at, sky in enumerate(weather.sky)
    ]


class Airways:
    """For each hex in one wind: the flights that keep a squadron high, and those from the ground."""

    def __init__(self, setup: Setup, wind: int) -> None:
        engines, hexes = setup.plain_engines, setup.grid.hexes
        self.high: list[list[Flight]] = [[] for _ in range(setup.grid.size)]
        self.take_offs: list[list[Flight]] = [[] for _ in range(setup.grid.size)]
        for at in hexes:
            self.high[at] = [flight for flight in engines.flights(wind, at, HIGH) if flight.altitude == HIGH]
            self.take_offs[at] = engines.flights(wind, at, GROUND)
        self.ditchings = [
            -DREAD_OF_DITCHING * setup.rules.ditching_cost(at not in setup.continent)
            for at in range(setup.grid.size)
        ]
        self.worst = -DREAD_OF_DITCHING * setup.rules.ditching_cost(True)


@lru_cache(maxsize=64)
def _airways(setup: Setup, wind: int) -> Airways:
    return Airways(setup, wind)


class Hunt:
    """What one squadron can expect to score from each hex, with each amount of fuel, in the coming turns."""

    def __init__(
        self,
        setup: Setup,
        weather: Weather,
        chances: list[list[float]],
        craters: tuple[int, ...],
    ) -> None:
        self.weather = weather
        self.chances = chances
        self.craters = craters
        self.airways: Airways = _airways(setup, weather.wind)
        self.has_airfield: list[bool] = setup.has_german_airfield
        self.tank: int = setup.tanks[0]  # one table serves all the squadrons
        self.needs: list[int] = fuel_to_land(setup, weather.wind)
        self.bags: list[int] = bags_of_a_squadron(setup, weather, tuple(setup.continent))
        # By hex, fuel and turn. The place after the fullest tank is for a squadron on the ground.
        self._known = [UNKNOWN] * (setup.grid.size * (FULLEST_TANK + 2) * HORIZON)

    def aloft(self, turn: i64, at: i64, fuel: i64) -> float:
        need: i64 = self.needs[at]
        if fuel < need:
            return self.airways.ditchings[at]
        if turn == HORIZON:
            return WORTH_OF_FUEL * float(fuel - need)
        key = (at * (FULLEST_TANK + 2) + fuel) * HORIZON + turn
        worth = self._known[key]
        if worth == UNKNOWN:
            best = self._best_flight(turn, self.airways.high[at], fuel)
            if self.has_airfield[at]:
                best = max(best, self.grounded(turn + 1, at) - airfield_toll(self.weather, self.craters, at))
            worth = self._known[key] = PATIENCE * best
        return worth

    def grounded(self, turn: i64, at: i64) -> float:
        if turn == HORIZON:
            return WORTH_OF_FUEL * self.tank
        key = (at * (FULLEST_TANK + 2) + FULLEST_TANK + 1) * HORIZON + turn
        worth = self._known[key]
        if worth == UNKNOWN:
            flying = self._best_flight(turn, self.airways.take_offs[at], self.tank)
            flying -= airfield_toll(self.weather, self.craters, at)
            worth = self._known[key] = PATIENCE * max(flying, self.grounded(turn + 1, at))
        return worth

    def _best_flight(self, turn: i64, flights: list[Flight], fuel: i64) -> float:
        best, chances = self.airways.worst, self.chances[turn]
        for flight in flights:
            to: i64 = flight.to
            cost: i64 = flight.cost
            if cost <= fuel:
                worth, chance = self.aloft(turn + 1, to, fuel - cost), chances[to]
                if chance > 0.0:
                    worth += chance * max(0, self.bags[to] - int(flight.altitude == LOW))
                if worth > best:
                    best = worth
        return best


@lru_cache(maxsize=400)
def _hunt(
    outlook: Outlook,
    weather: Weather,
    trails: tuple[Trail, ...],
    marked: tuple[int, ...],
    craters: tuple[int, ...],
) -> Hunt:
    return Hunt(outlook.setup, weather, read_raids(outlook, trails, marked), craters)


def hunt_in(state: Duel) -> Hunt:
    """It counts on radar everywhere ashore, so that one hunt serves against every spread of markers."""
    trails = trails_in(state)
    return _hunt(outlook_in(state), state.weather(), trails, state.target_markers, state.airfield_hits)


def chances_now(state: Duel) -> list[float]:
    """The chance that a bomber enters each hex this turn, given where the Mosquitos have gone."""
    return hinted(state, hunt_in(state).chances[0])


def hinted(state: Duel, chances: list[float]) -> list[float]:
    for mosquito in state.mosquitos:
        at = mosquito.hex
        if mosquito.altitude != GROUND and chances[at]:
            busy = at in state.target_markers or any(at in hexes for hexes in state.destroyed.values())
            fresh = all(at not in bomber.plan.route for bomber in state.bombers)
            total = 1 + (min(1.0, chances[at]) + 0.02) * ((DROP_HINT if busy and fresh else ESCORT_HINT) - 1)
            chances = [chance / total for chance in chances]
            chances[at] += 1 - 1 / total
    return chances
