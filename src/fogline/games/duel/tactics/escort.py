"""The Mosquito: it clears the bomber's way, marks the target at the last moment, and lies in wait."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.mosquito import is_there_to_hit
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    FIRE,
    FLAK,
    GROUND,
    HIGH,
    LOW,
    RADAR,
    SEARCHLIGHT,
    SMOKE,
)
from fogline.games.duel.procedures import bombs_for_a_hit
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.fighters import hunt_in, squadrons_in_reach

WHIM: Final = 0.9


def worth_of_a_bomb(state: Duel, aim: str, at: int) -> float:
    plan, bomber, mosquito = state.plan, state.bomber, state.mosquito
    visits = plan.route[bomber.flown :].count(at)
    striking = float(at == plan.target and not bomber.struck)
    flak = state.count(FLAK, at) - (mosquito.aims.count(FLAK) if at == mosquito.hex else 0)
    price, worth = bombs_for_a_hit(state.count(SMOKE, at)), 0.0
    if aim == AIRFIELD:
        worth = 0.0 if bomber.landed else 0.8 * state.squadrons_at(at, GROUND)
    elif not state.count(aim, at):
        return 0.0
    elif aim == FLAK and flak:
        silenced = state.count(SEARCHLIGHT, at) / flak if flak * price <= mosquito.markers else 0.0
        worth = visits * ((3 if bomber.altitude == LOW else 1) + silenced)
    elif aim == SEARCHLIGHT:
        worth = visits * (0.4 + int(flak > 0)) + striking
    elif aim == RADAR:
        worth = visits * 1.1 / state.count(RADAR, at)
    elif aim == FIRE:
        worth = striking
    return worth / price


def best_bomb(state: Duel, at: int) -> float:
    return max([worth_of_a_bomb(state, aim, at) for aim in (FLAK, SEARCHLIGHT, RADAR)])


def worth_of_keeping(state: Duel) -> float:
    """What a marker would fetch later."""
    ahead = state.plan.route[state.bomber.flown + 1 :]
    later = max([0.0] + [0.75 * best_bomb(state, at) for at in ahead])
    return max(later, 0.3 if state.bomber.struck else 0.9)


def is_due(state: Duel, at: int) -> bool:
    """Dropping any earlier would give the route away."""
    return at in state.plan.route[state.bomber.flown : state.bomber.flown + 1]


def worth_of_dropping(state: Duel, at: int, altitude: int, keeping: float) -> float:
    if not state.mosquito.markers or not is_due(state, at):
        return 0.0
    each = 1.0 if at == state.plan.target and not state.bomber.struck else 0.0
    worth = state.mosquito.markers * each
    if altitude == LOW and (bomb := best_bomb(state, at)) > max(each, keeping):
        worth += min(3, state.mosquito.markers) * (bomb - max(each, keeping))
    return worth


def worth_of_waiting(state: Duel, at: int, altitude: int, chances: list[float]) -> float:
    """Squadrons go where they expect the bomber, and pay to take off beneath the Mosquito."""
    bomber, route, near = state.bomber, state.plan.route, min(2, squadrons_in_reach(state, at))
    if bomber.landed:
        return 0.1 * near
    duel = max(0, near - int(altitude == LOW))
    worth = duel * (2 * chances[at] + 0.25 * int(is_due(state, at))) + 0.4 * state.squadrons_at(at, GROUND)
    coming = route[min(bomber.flown + 1, len(route) - 1)]
    return worth - max(0, state.setup.grid.distance(at, coming) - 2) - 0.2 * int(altitude == LOW)


def fly_mosquito(state: Duel, dice: Dice) -> int:
    grid, here = state.setup.grid, state.mosquito.hex
    chances, keeping = hunt_in(state).chances[0], worth_of_keeping(state)
    best, chosen = -1000.0, 0
    for altitude in (HIGH, LOW):
        for first in [here, *grid.neighbours[here]]:
            onward = [
                worth_of_waiting(state, at, altitude, chances)
                + worth_of_dropping(state, at, altitude, keeping)
                for at in ([] if first == here else grid.neighbours[first])
            ]
            staying = worth_of_waiting(state, first, altitude, chances)
            dropping = worth_of_dropping(state, first, altitude, keeping)
            worth = max([staying + dropping, *onward]) + 0.3 * WHIM * dice.fraction()
            if worth > best:
                best, chosen = worth, state.setup.moves.mosquito.of(first, altitude)
    return chosen


def drop_something(state: Duel) -> int | None:
    moves, at = state.setup.moves, state.mosquito.hex
    if not state.mosquito.markers or not is_due(state, at):
        return None
    best, chosen = worth_of_keeping(state), None
    if at == state.plan.target and not state.bomber.struck and best < 1.3:
        best, chosen = 1.0, moves.mark.of()
    for number, aim in enumerate(AIMS):
        worth = worth_of_a_bomb(state, aim, at)
        if worth > best and is_there_to_hit(state, aim) and state.allows(moves.bomb.of(number)):
            best, chosen = worth, moves.bomb.of(number)
    return chosen


def over_hex(state: Duel, dice: Dice) -> int:
    moves, mosquito = state.setup.moves, state.mosquito
    if (drop := drop_something(state)) is not None:
        return drop
    if not mosquito.may_fly_on:
        return moves.hold.of()
    chances, keeping = hunt_in(state).chances[0], worth_of_keeping(state)
    best = worth_of_waiting(state, mosquito.hex, mosquito.altitude, chances) + WHIM * dice.fraction()
    chosen = moves.hold.of()
    for at in state.setup.grid.neighbours[mosquito.hex]:
        worth = worth_of_waiting(state, at, mosquito.altitude, chances) + WHIM * dice.fraction()
        worth += worth_of_dropping(state, at, mosquito.altitude, keeping)
        if worth > best:
            best, chosen = worth, moves.onward.of(at)
    return chosen
