"""Whether a squadron can still get down, and the best way home for it or a Mosquito."""

from functools import lru_cache

from fogline.drawing.scene import Action
from fogline.games.duel.names import GROUND, HIGH
from fogline.games.duel.rules.route_limits import is_reserved
from fogline.games.duel.rules.squadron_actions import flights_of, is_full
from fogline.games.duel.rules.squadron_flights import Engines, Flight
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.orders import FLY_HOME

OUT_OF_REACH = 99
FINISH_FOR_ME = Action("Fly the rest for me", order=FLY_HOME)


@lru_cache(maxsize=256)
def _fuel_to_reach(engines: Engines, wind: int, airfields: tuple[int, ...]) -> dict[int, int]:
    needs = {at: 0 if at in airfields else OUT_OF_REACH for at in engines.grid.hexes}
    settled = False
    while not settled:
        before = dict(needs)
        for at in needs:
            needs[at] = min(
                needs[at], *(each.cost + needs[each.to] for each in engines.flights(wind, at, HIGH))
            )
        settled = needs == before
    return needs


def costs_points(state: Duel, at: int) -> bool:
    """Whether landing there does."""
    return state.weather().fog[at] or state.weather().sky[at] == "storm" or at in state.airfield_hits


def fuel_to_land(state: Duel, number: int, for_nothing: bool = False) -> dict[int, int]:
    """By hex, the least fuel with which the squadron reaches an airfield that now has room."""
    free = [at for at in state.setup.german_airfields if not is_full(state, at)]
    wanted = tuple(at for at in free if not (for_nothing and costs_points(state, at)))
    return _fuel_to_reach(state.setup.engines[number], state.weather().wind, wanted)


def is_stranded(state: Duel, number: int) -> bool:
    squadron = state.squadrons[number]
    return squadron.altitude != GROUND and squadron.fuel < fuel_to_land(state, number)[squadron.hex]


def homing(state: Duel, number: int) -> list[int]:
    """Its moves, best first: towards an airfield that costs no points if it can, and clear of Mosquitos."""
    moves, squadron, needs = state.setup.moves, state.squadrons[number], fuel_to_land(state, number, True)
    if needs[squadron.hex] > squadron.fuel:
        needs = fuel_to_land(state, number)

    def drawbacks(flight: Flight) -> tuple[bool, bool, int, int]:
        fuel, hunted = (
            flight.cost + needs[flight.to],
            any(each.is_over(flight.to) for each in state.mosquitos),
        )
        return fuel > squadron.fuel, hunted, fuel, needs[flight.to]

    flights = [
        moves.fly.of(number, each.to, each.altitude)
        for each in sorted(flights_of(state, number), key=drawbacks)
    ]
    return [moves.wait.of(number), *[moves.land.of(number)] * (not needs[squadron.hex]), *flights]


def mosquito_homing(state: Duel, number: int) -> list[int]:
    """One turn's moves towards the nearest free airfield, with the landing if it gets there."""
    setup, moves, here = state.setup, state.setup.moves, state.mosquitos[number].hex
    free = [field for field in range(len(setup.british_airfields)) if not is_reserved(state, field)]
    if not free:
        return []
    field = min(free, key=lambda each: setup.grid.distance(here, setup.british_airfields[each]))
    way = setup.grid.distances[setup.british_airfields[field]]
    first = min([here, *setup.grid.neighbours[here]], key=way.__getitem__)
    flight = [moves.mosquito.of(first, HIGH)]
    if way[first]:
        flight.append(moves.onward.of(min(setup.grid.neighbours[first], key=way.__getitem__)))
    return [*flight, moves.touch_down.of(field) if way[here] <= 2 else moves.hold.of()]
