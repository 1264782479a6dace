"""The German's squadrons: each looks a few turns ahead, for interceptions and for its fuel."""

from functools import lru_cache
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.bomber import interception_in
from fogline.games.duel.flights import NO_DICE
from fogline.games.duel.mosquito import duel_in
from fogline.games.duel.names import GROUND, HIGH, LOW, RADAR
from fogline.games.duel.procedures import interception
from fogline.games.duel.setup import Setup
from fogline.games.duel.squadrons import actions_of, flight_to, must_act
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.outlook import Outlook, outlook_for
from fogline.games.duel.tactics.reading import HORIZON, read_raid
from fogline.games.duel.weather import Weather

WORTH_OF_FUEL: Final = 0.04
PATIENCE: Final = 0.93  # what a point next turn is worth now
WHIM: Final = 0.12
ESCORT_HINT: Final = 2.0  # how much likelier a hex seems with the Mosquito in it
DROP_HINT: Final = 8.0  # and if it has bombed or marked there


def airfield_toll(weather: Weather, craters: tuple[int, ...], at: int) -> float:
    return float(int(weather.fog[at]) + int(weather.sky[at] == "storm") + craters.count(at))


@lru_cache(maxsize=64)
def fuel_to_land(setup: Setup, wind: int) -> list[int]:
    """The least fuel that reaches an airfield from each hex."""
    needs = [0 if at in setup.german_airfields else 99 for at in range(setup.grid.size)]
    for _ in range(8):
        for at in setup.grid.hexes:
            for flight in setup.flights(wind, at, HIGH):
                needs[at] = min(needs[at], flight.cost + needs[flight.to])
    return needs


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
        self.needs: list[int] = fuel_to_land(setup, weather.wind)
        self.bags: list[int] = [
            interception(NO_DICE, sky=weather.sky[at], moon=weather.moon, radar=radars.count(at)).german_vp
            for at in range(setup.grid.size)
        ]
        self._known: dict[int, float] = {}

    def aloft(self, turn: int, at: int, fuel: int) -> float:
        if fuel < self.needs[at]:
            return -2.5 if at in self.setup.continent else -5.0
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
            return WORTH_OF_FUEL * 12
        key = -(at * HORIZON + turn)
        if key not in self._known:
            flying = self._best_flight(turn, at, 12, GROUND) - airfield_toll(self.weather, self.craters, at)
            self._known[key] = PATIENCE * max(flying, self.grounded(turn + 1, at))
        return self._known[key]

    def _best_flight(self, turn: int, at: int, fuel: int, altitude: int) -> float:
        best, chances = -5.0, self.chances[turn]
        for flight in self.setup.flights(self.weather.wind, at, altitude):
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
    stops: tuple[int, ...],
    strike_card: int,
    marked: tuple[int, ...],
    radars: tuple[int, ...],
    craters: tuple[int, ...],
) -> Hunt:
    idle = [[0.0] * outlook.setup.grid.size] * HORIZON
    chances = read_raid(outlook, stops, strike_card, marked) if stops else idle
    return Hunt(outlook.setup, weather, chances, radars, craters)


def hunt_in(state: Duel) -> Hunt:
    bomber, plan, weather = state.bomber, state.plan, state.weather()
    stops = () if bomber.landed else (state.setup.british_airfields[plan.start], *plan.route[: bomber.flown])
    outlook, radars = outlook_for(state.setup, weather), state.markers[RADAR]
    strike_card = plan.route.index(plan.target) + 1 if bomber.struck else 0
    return _hunt(outlook, weather, stops, strike_card, state.target_markers, radars, state.airfield_hits)


def squadrons_in_reach(state: Duel, at: int) -> int:
    found = 0
    for squadron in state.squadrons:
        if squadron.hex and state.setup.grid.distance(squadron.hex, at) <= int(not squadron.acted):
            found += 1
    return found


def hinted_chances(state: Duel, hunt: Hunt) -> list[float]:
    """The chance of each hex this turn, once the Mosquito's doings are taken into account."""
    chances, at = hunt.chances[0], state.mosquito.hex
    if state.mosquito.altitude == GROUND or not chances[at]:
        return chances
    busy = at in state.target_markers or any(at in hexes for hexes in state.destroyed.values())
    hint = DROP_HINT if busy and at not in state.plan.route else ESCORT_HINT
    total = 1 + (chances[at] + 0.02) * (hint - 1)
    hinted = [chance / total for chance in chances]
    hinted[at] += 1 - 1 / total
    return hinted


def worth_this_turn(state: Duel, chances: list[float], at: int, altitude: int) -> float:
    """What one more squadron adds in a hex, less its share of what the Mosquito takes there."""
    chance, worth = chances[at], 0.0
    if state.mosquito.hex == at and state.mosquito.altitude != GROUND:
        company = max(1, squadrons_in_reach(state, at))
        worth -= duel_in(state, company, NO_DICE).british_vp / company
    if chance > 0.01:
        there = [other.altitude for other in state.squadrons if other.acted and other.hex == at]
        high, low = there.count(HIGH), there.count(LOW)
        before = interception_in(state, at, high, low, NO_DICE).german_vp
        after = interception_in(state, at, high + int(altitude == HIGH), low + int(altitude == LOW), NO_DICE)
        worth += chance * (after.german_vp - before)
    return worth


def worth_of_action(state: Duel, hunt: Hunt, chances: list[float], number: int, move: int) -> float:
    moves, squadron = state.setup.moves, state.squadrons[number]
    toll = airfield_toll(state.weather(), state.airfield_hits, squadron.hex)
    if not moves.fly.has(move):
        homing = 1.0 if state.bomber.landed else 0.0
        return hunt.grounded(1, squadron.hex) + homing - (toll if moves.land.has(move) else 0.0)
    flight = flight_to(state, squadron, moves.fly.arg(move, 1), moves.fly.arg(move, 2))
    assert flight is not None
    worth = worth_this_turn(state, chances, flight.to, flight.altitude)
    if squadron.altitude == GROUND:
        worth -= toll + int(state.mosquito.hex == squadron.hex)
    elif flight.altitude == LOW:
        worth -= WHIM
    if state.bomber.landed:
        worth -= 0.3 * hunt.needs[flight.to]
    fuel = squadron.fuel - flight.cost
    if fuel < 2 and state.squadrons_at(flight.to, GROUND) + state.squadrons_at(flight.to, HIGH) > int(
        flight.to == squadron.hex
    ):
        worth -= 1.0  # the airfield may be taken
    return worth + hunt.aloft(1, flight.to, fuel)


def move_squadron(state: Duel, dice: Dice) -> int:
    waiting = [number for number, squadron in enumerate(state.squadrons) if must_act(state, squadron)]
    number = min(waiting, key=lambda n: (state.squadrons[n].altitude != GROUND, state.squadrons[n].fuel))
    hunt, actions = hunt_in(state), actions_of(state, number)
    chances = hinted_chances(state, hunt)
    worths = [
        worth_of_action(state, hunt, chances, number, move) + WHIM * dice.fraction() for move in actions
    ]
    return actions[worths.index(max(worths))]
