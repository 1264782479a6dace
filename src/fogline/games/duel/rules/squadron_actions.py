"""What each squadron may do in its move: fly, land, wait or ditch."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.duel.names import (
    AIDS,
    FUEL_MEDAL,
    GERMAN,
    GROUND,
    NOWHERE,
    SPECIAL_FUEL,
    TRUCK,
)
from fogline.games.duel.pieces import Squadron
from fogline.games.duel.procedures import can_afford
from fogline.games.duel.rules.squadron_flights import FULLEST_TANK, NO_DICE, Engines, Flight
from fogline.games.duel.state import Duel

DITCHED: Final = Refusal("duel.squadron.ditch", "{title} has ditched.")
ACTED: Final = Refusal("duel.squadron.move", "{title} has already acted this turn.")
RAIDS_OVER: Final = Refusal("duel.turn.end", "The raids are over, so {title} stays on the ground.")
PARTNERS: Final = Refusal("duel.optional.seats", "{title} is flown by another player.")
NO_AID: Final = "{title} cannot have that help. Each kind is good for one move a night."
NO_FUEL_MEDAL: Final = Refusal("duel.medal.fuel", NO_AID)
NO_SPECIAL_FUEL: Final = Refusal("duel.advanced.special-fuel", NO_AID)
TOO_DEAR: Final = Refusal("duel.fuel.afford", "That takes {cost} fuel, and {title} has {fuel}.")
TOO_FAR: Final = Refusal("duel.squadron.move", "{title} flies one hex, or two straight down the wind.")
UHU_TOO_FAR: Final = Refusal("duel.blitz.uhu-move", "The Uhu flies two hexes at most.")
TAKE_OFF_TOO_FAR: Final = Refusal(
    "duel.squadron.take-off", "{title} takes off low into the next hex, or in its own."
)
AIRBORNE: Final = Refusal("duel.squadron.move", "{title} is airborne, so it must fly, circle or land.")
LANDED: Final = Refusal("duel.squadron.move", "{title} is already on the ground.")
NO_AIRFIELD: Final = Refusal("duel.squadron.land", "To land, {title} must begin its move over an airfield.")
NO_ROOM: Final = Refusal(
    "duel.squadron.land",
    "The airfield is full, so {title} has no room to land.",
)
NOT_DRY: Final = Refusal("duel.fuel.afford", "{title} can still fly or land, and nobody ditches by choice.")


def why_not_act(state: Duel, squadron: Squadron) -> Refusal | None:
    if squadron.hex == NOWHERE:
        return DITCHED
    if squadron.acted:
        return ACTED
    if squadron.altitude == GROUND and not state.raid_goes_on() and not state.raiders_go_on():
        return RAIDS_OVER
    return None


def waiting_squadrons(state: Duel) -> list[int]:
    """Those that may act now. Where several people fly them, they take their turns in order."""
    places = state.setup.crews.squadrons
    waiting: list[int] = []
    for number, squadron in enumerate(state.squadrons):
        if why_not_act(state, squadron) is None and (not waiting or places[number] == places[waiting[0]]):
            waiting.append(number)
    return waiting


def engines_of(state: Duel, number: int, aid: int) -> Engines:
    return state.setup.special_fuel if aid & SPECIAL_FUEL else state.setup.engines[number]


def flights_of(state: Duel, number: int, aid: int = 0) -> list[Flight]:
    """Where it could fly, had it the fuel."""
    squadron = state.squadrons[number]
    return engines_of(state, number, aid).flights(state.weather().wind, squadron.hex, squadron.altitude)


def aid_in(state: Duel, move: int) -> int:
    boost = state.setup.moves.boost
    return boost.arg(move, 3) if boost.has(move) else 0


def flight_in(state: Duel, move: int) -> Flight | None:
    """The flight that a `fly` or a `boost` names."""
    moves = state.setup.moves
    verb = moves.fly if moves.fly.has(move) else moves.boost
    to, altitude = verb.arg(move, 1), verb.arg(move, 2)
    for flight in flights_of(state, verb.arg(move), aid_in(state, move)):
        if flight.to == to and flight.altitude == altitude:
            return flight
    return None


def cost_of(flight: Flight, aid: int) -> int:
    return flight.burn(NO_DICE, FULLEST_TANK, True).cost if aid & FUEL_MEDAL else flight.cost


def aids_ready(state: Duel, number: int) -> int:
    """duel.advanced.special-fuel and duel.medal.fuel, each once a night. The Uhu needs no special fuel."""
    rules = state.setup.rules
    ready = SPECIAL_FUEL if rules.special_fuel and number != state.setup.uhu else 0
    return (ready | (FUEL_MEDAL if state.medals[GERMAN] else 0)) & ~state.aids_used


def why_not_aid(state: Duel, number: int, aid: int) -> Refusal | None:
    if aid and aid & aids_ready(state, number) == aid:
        return None
    return NO_FUEL_MEDAL if aid & FUEL_MEDAL else NO_SPECIAL_FUEL


def aids_for(state: Duel, number: int) -> list[int]:
    """Each aid that is ready, alone or with the other."""
    return [aid for aid in range(1, len(AIDS)) if why_not_aid(state, number, aid) is None]


def why_not_burn(squadron: Squadron, flight: Flight, aid: int) -> Refusal | None:
    return None if can_afford(squadron.fuel, cost_of(flight, aid)) else TOO_DEAR


def why_not_fly(state: Duel, number: int, flight: Flight | None, aid: int) -> Refusal | None:
    """`flight` is None where `flights_of` has none to the place that was asked for."""
    squadron = state.squadrons[number]
    if flight is not None:
        return why_not_burn(squadron, flight, aid)
    if squadron.altitude == GROUND:
        return TAKE_OFF_TOO_FAR
    return UHU_TOO_FAR if number == state.setup.uhu else TOO_FAR


def why_not_wait(squadron: Squadron) -> Refusal | None:
    return None if squadron.altitude == GROUND else AIRBORNE


def is_full(state: Duel, at: int) -> bool:
    """duel.grm.truck: an airfield holds one squadron, and one more for each fuel truck."""
    return state.squadrons_at(at, GROUND) > state.count(TRUCK, at)


def why_not_land(state: Duel, squadron: Squadron) -> Refusal | None:
    at = squadron.hex
    if squadron.altitude == GROUND:
        return LANDED
    if not state.setup.has_german_airfield[at]:
        return NO_AIRFIELD
    return NO_ROOM if is_full(state, at) else None


def flight_moves(state: Duel, number: int, wind: int, aid: int) -> list[int]:
    """Its `fly` or `boost` moves. They are listed often, so they are kept under all that they depend on."""
    setup, squadron = state.setup, state.squadrons[number]
    place = (((number * 4 + aid) * setup.grid.size + squadron.hex) * 3 + squadron.altitude) * 6 + wind
    key = place * FULLEST_TANK + min(squadron.fuel, engines_of(state, number, aid).most_burnt)
    moves = setup.flight_moves.get(key)
    if moves is None:
        verb = setup.moves.boost if aid else setup.moves.fly
        moves = setup.flight_moves[key] = [
            verb.of(number, flight.to, flight.altitude, aid)
            for flight in flights_of(state, number, aid)
            if why_not_burn(squadron, flight, aid) is None
        ]
    return moves


def actions_of(state: Duel, numbers: list[int]) -> list[int]:
    """A squadron ditches only if it can do nothing else."""
    setup, wind = state.setup, state.weather().wind
    actions: list[int] = []
    for number in numbers:
        squadron, before = state.squadrons[number], len(actions)
        actions.extend(flight_moves(state, number, wind, 0))
        if aids_ready(state, number):
            for aid in aids_for(state, number):
                actions.extend(flight_moves(state, number, wind, aid))
        if why_not_wait(squadron) is None:
            actions.append(setup.wait_moves[number])
        if why_not_land(state, squadron) is None:
            actions.append(setup.land_moves[number])
        if len(actions) == before:
            actions.append(setup.moves.ditch.of(number))
    return actions


def why_not_ditch(state: Duel, number: int) -> Refusal | None:
    return None if state.setup.moves.ditch.of(number) in actions_of(state, [number]) else NOT_DRY


def why_not_now(state: Duel, number: int) -> Refusal | None:
    """Why the player who is asked cannot move this squadron at all."""
    return (
        None
        if number in waiting_squadrons(state)
        else why_not_act(state, state.squadrons[number]) or PARTNERS
    )
