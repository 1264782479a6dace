"""The German's squadrons, and the medals that he stakes on them."""

from math import log
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import AA, BRITISH, GERMAN, GROUND, HIGH, LOW
from fogline.games.duel.phases.mosquito_duels import can_fight, duel_with, wing_of
from fogline.games.duel.rules.bomber_combat import interception_in
from fogline.games.duel.rules.intruder import intruder_toll, would_be_caught
from fogline.games.duel.rules.squadron_actions import (
    actions_of,
    aid_in,
    cost_of,
    flight_in,
    waiting_squadrons,
)
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import best_of
from fogline.games.duel.tactics.hunt import Hunt, airfield_toll, chances_now, hinted, hunt_in

WHIM: Final = 0.12
HEDGE: Final = 0.75  # the power of a hex's chance to which the guesses at it are in proportion
STEADINESS: Final = 0.1  # without it, one wild guess could outweigh any chance
PRICES_OF_AID: Final = (0.0, 0.7, 0.9, 1.6)


def squadrons_in_reach(state: Duel, at: int) -> list[int]:
    return [
        number
        for number, squadron in enumerate(state.squadrons)
        if squadron.hex
        and not squadron.caught
        and state.setup.grid.distance(squadron.hex, at) <= int(not squadron.acted)
    ]


def worth_of_duels(state: Duel, number: int, at: int, altitude: int, caught: bool) -> float:
    """The Uhu's own score, or a squadron's share of what Mosquitos take from all that may gather there."""
    worth, uhu = 0.0, state.setup.uhu
    for mosquito in state.mosquitos:
        if can_fight(state, mosquito, at, altitude):
            others = (
                [] if number == uhu else [n for n in squadrons_in_reach(state, at) if n not in (uhu, number)]
            )
            duel = duel_with(state, mosquito, [number, *others], NO_DICE)
            lost = 0 if caught else duel.british_vp
            worth += (duel.german_vp - lost) / (1 + len(others)) / len(wing_of(state, mosquito))
    return worth


def worth_of_joining(state: Duel, at: int, altitude: int) -> int:
    """What one more squadron adds to an interception."""
    there = [other.altitude for other in state.squadrons if other.acted and other.hex == at]
    high, low = there.count(HIGH), there.count(LOW)
    before = interception_in(state, at, high, low, NO_DICE).german_vp if high + low else 0
    after = interception_in(state, at, high + int(altitude == HIGH), low + int(altitude == LOW), NO_DICE)
    return after.german_vp - before


def worth_of_action(state: Duel, hunt: Hunt, chances: list[float], number: int, move: int) -> float:
    moves, squadron, homing = state.setup.moves, state.squadrons[number], float(not state.raid_goes_on())
    toll = airfield_toll(hunt.weather, state.airfield_hits, squadron.hex)
    flight = flight_in(state, move) if moves.fly.has(move) or moves.boost.has(move) else None
    if flight is None:
        return hunt.grounded(1, squadron.hex) + homing - (toll if moves.land.has(move) else 0.0)
    at, aid = flight.to, aid_in(state, move)
    fuel, caught = squadron.fuel - cost_of(flight, aid), would_be_caught(state, squadron, at)
    worth = (
        worth_of_duels(state, number, at, flight.altitude, caught) - state.count(AA, at) - PRICES_OF_AID[aid]
    )
    if chances[at] > 0.01:
        worth += chances[at] * worth_of_joining(state, at, flight.altitude)
    if squadron.altitude == GROUND:
        worth -= toll + intruder_toll(state, squadron.hex, caught)
    elif flight.altitude == LOW:
        worth -= WHIM
    if fuel < 4 and any(other.hex == at and other is not squadron for other in state.squadrons):
        worth -= 2.0 if fuel < 2 else 0.3  # the airfield may be taken
    return worth - 0.3 * homing * hunt.needs[at] + hunt.aloft(1, at, fuel)


def hunch(chances: list[float], dice: Dice) -> list[float]:
    """A squadron that always took the likeliest hex could always be dodged, so each backs its own guess."""
    guesses = [
        chance**HEDGE / (STEADINESS - log(1 - dice.fraction())) if chance > 0.01 else 0.0
        for chance in chances
    ]
    scale = sum(chances) / max(1e-9, sum(guesses))
    return [scale * guess for guess in guesses]


def move_squadron(state: Duel, dice: Dice) -> int:
    """Those on the ground go first, to clear their airfields, and then those shortest of fuel."""
    squadrons = state.squadrons
    number = min(waiting_squadrons(state), key=lambda n: (squadrons[n].altitude != GROUND, squadrons[n].fuel))
    hunt, actions = hunt_in(state), actions_of(state, [number])
    chances = hinted(state, hunch(hunt.chances[0], dice))
    return best_of(
        actions,
        [worth_of_action(state, hunt, chances, number, move) + WHIM * dice.fraction() for move in actions],
    )


def stake_medals(state: Duel, dice: Dice) -> int:
    """The first medal in a hex also keeps the British from cancelling."""
    verb, legal, chances = state.setup.moves.stake, state.legal(), chances_now(state)
    worths = [0.75 if state.night < state.setup.rules.nights else 0.9 / state.medals[GERMAN]]
    for move in legal[1:]:
        at = verb.arg(move)
        barred = (
            0
            if at in state.stakes
            else min(state.medals[BRITISH], state.setup.rules.squadron_value * state.airborne_at(at))
        )
        worths.append(chances[at] * (1 + 0.4 * barred))
    return best_of(legal, worths)
