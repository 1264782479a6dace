"""What a squadron can expect from the coming turns: interceptions, and enough fuel to land."""

from functools import lru_cache
from typing import Final

from fogline.games.duel.names import GROUND, HIGH, LOW, RADAR
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.outlook import Outlook, bag_of_a_squadron, outlook_in
from fogline.games.duel.tactics.reading import HORIZON, Trail, read_raids, trails_in

WORTH_OF_FUEL: Final = 0.04
DREAD_OF_DITCHING: Final = 1.25  # more than its points, since the squadron is gone too
PATIENCE: Final = 0.93  # what a point next turn is worth now
ESCORT_HINT: Final = 2.0  # how much likelier a hex seems with a Mosquito in it
DROP_HINT: Final = 8.0  # and if it has bombed or marked there


def airfield_toll(weather: Weather, craters: tuple[int, ...], at: int) -> float:
    return float(int(weather.fog[at]) + int(weather.sky[at] == "storm") + craters.count(at))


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


class Hunt:
    """What one squadron can expect to score from each hex, with each amount of fuel, in the coming turns."""

    def __init__(
        self,
        setup: Setup,
        weather: Weather,
        chances: list[list[float]],
        radars: tuple[int, ...],
        craters: tuple[int, ...],
    ) -> None:
        self.setup = setup
        self.weather = weather
        self.chances = chances
        self.craters = craters
        self.tank: int = setup.tanks[0]  # one table serves all the squadrons
        self.needs: list[int] = fuel_to_land(setup, weather.wind)
        self.bags: list[int] = bags_of_a_squadron(setup, weather, radars)
        self._known: dict[int, float] = {}

    def aloft(self, turn: int, at: int, fuel: int) -> float:
        if fuel < self.needs[at]:
            return -DREAD_OF_DITCHING * self.setup.rules.ditching_cost(at not in self.setup.continent)
        if turn == HORIZON:
            return WORTH_OF_FUEL * (fuel - self.needs[at])
        key = (at * 17 + fuel) * HORIZON + turn
        if key not in self._known:
            best = self._best_flight(turn, at, fuel, HIGH)
            if at in self.setup.german_airfields:
                best = max(best, self.grounded(turn + 1, at) - airfield_toll(self.weather, self.craters, at))
            self._known[key] = PATIENCE * best
        return self._known[key]

    def grounded(self, turn: int, at: int) -> float:
        if turn == HORIZON:
            return WORTH_OF_FUEL * self.tank
        key = -(at * HORIZON + turn)
        if key not in self._known:
            flying = self._best_flight(turn, at, self.tank, GROUND) - airfield_toll(
                self.weather, self.craters, at
            )
            self._known[key] = PATIENCE * max(flying, self.grounded(turn + 1, at))
        return self._known[key]

    def _best_flight(self, turn: int, at: int, fuel: int, altitude: int) -> float:
        best, chances = -DREAD_OF_DITCHING * self.setup.rules.ditching_cost(True), self.chances[turn]
        for flight in self.setup.plain_engines.flights(self.weather.wind, at, altitude):
            if flight.cost <= fuel and (altitude == GROUND or flight.altitude == HIGH):
                bag = max(0, self.bags[flight.to] - int(flight.altitude == LOW))
                worth = chances[flight.to] * bag + self.aloft(turn + 1, flight.to, fuel - flight.cost)
                if worth > best:
                    best = worth
        return best


@lru_cache(maxsize=256)
def _hunt(
    outlook: Outlook,
    weather: Weather,
    trails: tuple[Trail, ...],
    marked: tuple[int, ...],
    radars: tuple[int, ...],
    craters: tuple[int, ...],
) -> Hunt:
    return Hunt(outlook.setup, weather, read_raids(outlook, trails, marked), radars, craters)


def hunt_in(state: Duel) -> Hunt:
    marked, radars = state.target_markers, state.markers[RADAR]
    return _hunt(outlook_in(state), state.weather(), trails_in(state), marked, radars, state.airfield_hits)


def chances_now(state: Duel) -> list[float]:
    """The chance that a bomber enters each hex this turn, given where the Mosquitos have gone."""
    chances = hunt_in(state).chances[0]
    for mosquito in state.mosquitos:
        at = mosquito.hex
        if mosquito.altitude != GROUND and chances[at]:
            busy = at in state.target_markers or any(at in hexes for hexes in state.destroyed.values())
            fresh = all(at not in bomber.plan.route for bomber in state.bombers)
            total = 1 + (min(1.0, chances[at]) + 0.02) * ((DROP_HINT if busy and fresh else ESCORT_HINT) - 1)
            chances = [chance / total for chance in chances]
            chances[at] += 1 - 1 / total
    return chances
