"""A turn's second step: each German squadron acts once."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    ALTITUDES,
    BRITISH,
    FUEL_MEDAL,
    GERMAN,
    GROUND,
    NOWHERE,
    SPECIAL_FUEL,
    TRUCK,
)
from fogline.games.duel.phases.asks import GermanAsk
from fogline.games.duel.pieces import Squadron
from fogline.games.duel.rules.flights import FULLEST_TANK, NO_DICE, Flight
from fogline.games.duel.state import Duel

WIND_WORDS = {"tail": " with the wind", "cross": "", "head": " against the wind"}
AID_WORDS = ("", " on special fuel", " with a medal", " on special fuel, with a medal")


def must_act(state: Duel, squadron: Squadron) -> bool:
    """duel.turn.end: once every raid is over, a squadron on the ground has nothing left to do."""
    if squadron.acted or squadron.hex == NOWHERE:
        return False
    return squadron.altitude != GROUND or state.raid_goes_on() or state.raiders_go_on()


def waiting_squadrons(state: Duel) -> list[int]:
    """Those that may act now. Where several people fly them, they take their turns in order."""
    places = state.setup.crews.squadrons
    waiting: list[int] = []
    for number, squadron in enumerate(state.squadrons):
        if must_act(state, squadron) and (not waiting or places[number] == places[waiting[0]]):
            waiting.append(number)
    return waiting


def flights_of(state: Duel, number: int, aid: int = 0) -> list[Flight]:
    """Where it could fly, had it the fuel."""
    squadron, setup = state.squadrons[number], state.setup
    engines = setup.special_fuel if aid & SPECIAL_FUEL else setup.engines[number]
    return engines.flights(state.weather().wind, squadron.hex, squadron.altitude)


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


def aids_for(state: Duel, number: int) -> list[int]:
    """Each aid that is ready, alone or with the other."""
    ready = aids_ready(state, number)
    return [aid for aid in range(1, ready + 1) if aid & ready == aid]


def boosts_for(state: Duel, number: int) -> list[int]:
    return [
        state.setup.moves.boost.of(number, flight.to, flight.altitude, aid)
        for aid in aids_for(state, number)
        for flight in flights_of(state, number, aid)
        if cost_of(flight, aid) <= state.squadrons[number].fuel
    ]


def has_room_to_land(state: Duel, at: int) -> bool:
    """duel.grm.truck."""
    return state.setup.has_german_airfield[at] and state.squadrons_at(at, GROUND) <= state.count(TRUCK, at)


def actions_of(state: Duel, numbers: list[int]) -> list[int]:
    moves, wind = state.setup.moves, state.weather().wind
    actions: list[int] = []
    for number in numbers:
        squadron, before = state.squadrons[number], len(actions)
        actions.extend(state.setup.fly_moves(number, squadron, wind))
        if squadron.fuel and aids_ready(state, number):
            actions.extend(boosts_for(state, number))
        if squadron.altitude == GROUND:
            actions.append(moves.wait.of(number))
        elif has_room_to_land(state, squadron.hex):
            actions.append(moves.land.of(number))
        elif len(actions) == before:
            actions.append(moves.ditch.of(number))
    return actions


def use_airfield(state: Duel, at: int, title: str, taking_off: bool, dice: Dice) -> None:
    """What a German take-off or landing gives the British."""
    weather, who = state.weather(), f"{title} {'takes off' if taking_off else 'lands'}"
    if weather.fog[at]:
        state.penalty(dice, BRITISH, 1, "duel.squadron.weather", f"{who} in fog")
    if weather.sky[at] == "storm":
        state.penalty(dice, BRITISH, 1, "duel.squadron.weather", f"{who} in a thunderstorm")
    if craters := state.airfield_hits.count(at):
        state.penalty(dice, BRITISH, craters, "duel.drop.airfield", f"{who} among craters")
    if taking_off and any(mosquito.is_over(at) for mosquito in state.mosquitos):
        state.penalty(dice, BRITISH, 1, "duel.mosquito.intruder", f"{who} under a Mosquito")


def fly(state: Duel, number: int, move: int, dice: Dice) -> None:
    squadron, flight, aid = state.squadrons[number], flight_in(state, move), aid_in(state, move)
    assert flight is not None
    if log := dice.log:
        burn = flight.burn(dice, squadron.fuel, bool(aid & FUEL_MEDAL))
        words = flight_in_words(state, number, flight, aid)
        log.report(burn, f"{words}, {burn.fuel_left} left.", rule=flight.rule())
    if squadron.altitude == GROUND:
        use_airfield(state, squadron.hex, state.setup.squadron_titles[number], True, dice)
    squadron.hex, squadron.altitude = flight.to, flight.altitude
    squadron.fuel -= cost_of(flight, aid)
    state.aids_used |= aid
    state.medals[GERMAN] -= int(bool(aid & FUEL_MEDAL))


def land(state: Duel, number: int, dice: Dice) -> None:
    squadron, title = state.squadrons[number], state.setup.squadron_titles[number]
    if log := dice.log:
        log.tell("duel.squadron.land", f"{title} lands in hex {squadron.hex} and refuels.")
    use_airfield(state, squadron.hex, title, False, dice)
    squadron.altitude, squadron.fuel = GROUND, state.setup.tanks[number]


def ditch(state: Duel, number: int, dice: Dice) -> None:
    squadron, title = state.squadrons[number], state.setup.squadron_titles[number]
    squadron.lost = state.setup.terrain[squadron.hex] not in "CK"  # duel.map.terrain
    fate = "is lost for the game" if squadron.lost else "is out for the night"
    reason = f"{title} runs dry over {state.setup.name_of(squadron.hex)} and {fate}"
    state.penalty(dice, BRITISH, 4 if squadron.lost else 2, "duel.squadron.ditch", reason)
    squadron.hex, squadron.altitude = NOWHERE, GROUND


def flight_in_words(state: Duel, number: int, flight: Flight, aid: int) -> str:
    squadron, place = state.squadrons[number], state.setup.name_of(flight.to)
    height = ALTITUDES[flight.altitude]
    if flight.to == squadron.hex:
        doing = (
            f"{'takes off and circles' if squadron.altitude == GROUND else 'circles'} {height} over {place}"
        )
    else:
        verb = "takes off and flies" if squadron.altitude == GROUND else "flies"
        wind = WIND_WORDS[flight.first] if flight.second in ("none", flight.first) else ""
        doing = f"{verb} {height} to {place}{wind}"
    return f"{state.setup.squadron_titles[number]} {doing}{AID_WORDS[aid]}: {cost_of(flight, aid)} fuel"


@dataclass(frozen=True)
class MoveSquadrons(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return any(must_act(state, squadron) for squadron in state.squadrons)

    def place(self, state: Duel) -> int:
        return state.setup.crews.squadrons[waiting_squadrons(state)[0]]

    def choices(self, state: Duel) -> list[int]:
        return actions_of(state, waiting_squadrons(state))

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        verb = moves.fly if moves.fly.has(move) else moves.table.verb_of(move)
        number = verb.arg(move)
        if verb is moves.fly or verb is moves.boost:
            fly(state, number, move, dice)
        elif verb is moves.land:
            land(state, number, dice)
        elif verb is moves.ditch:
            ditch(state, number, dice)
        state.squadrons[number].acted = True
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if verb not in (moves.fly, moves.boost, moves.land, moves.wait, moves.ditch):
            return None
        squadron, title = state.squadrons[verb.arg(move)], state.setup.squadron_titles[verb.arg(move)]
        if squadron.hex == NOWHERE:
            return Refusal("duel.squadron.ditch", f"{title} has ditched.")
        if squadron.acted:
            return Refusal("duel.squadron.move", f"{title} has already acted this turn.")
        if not must_act(state, squadron):
            return Refusal("duel.turn.end", f"The raids are over, so {title} stays on the ground.")
        if verb.arg(move) not in waiting_squadrons(state):
            return Refusal("duel.optional.seats", f"{title} is flown by another player.")
        if verb is moves.boost and aid_in(state, move) not in aids_for(state, verb.arg(move)):
            rule = "duel.medal.fuel" if aid_in(state, move) & FUEL_MEDAL else "duel.advanced.special-fuel"
            return Refusal(rule, f"{title} cannot have that help. Each kind is good for one move a night.")
        if verb is moves.ditch:
            return Refusal(
                "duel.fuel.afford", f"{title} can still fly or land, and nobody ditches by choice."
            )
        if verb is moves.wait:
            return Refusal("duel.squadron.move", f"{title} is airborne, so it must fly, circle or land.")
        if verb is moves.land and squadron.altitude == GROUND:
            return Refusal("duel.squadron.move", f"{title} is already on the ground.")
        if verb is moves.land:
            return Refusal(
                "duel.squadron.land", f"{title} must begin its move over an airfield that has room."
            )
        if flight := flight_in(state, move):
            cost = cost_of(flight, aid_in(state, move))
            return Refusal("duel.fuel.afford", f"That takes {cost} fuel, and {title} has {squadron.fuel}.")
        if squadron.altitude == GROUND:
            return Refusal(
                "duel.squadron.take-off", f"{title} takes off low into the next hex, or in its own."
            )
        if verb.arg(move) == state.setup.uhu:
            return Refusal("duel.blitz.uhu-move", "The Uhu flies two hexes at most.")
        return Refusal("duel.squadron.move", f"{title} flies one hex, or two straight down the wind.")

    def prompt(self, state: Duel) -> str:
        if not state.raid_goes_on():
            return "The raid is over. Bring your squadrons down."
        return "Move each squadron. It scores if it is in the hex that the bomber enters next."

    def describe(self, state: Duel, move: int) -> str:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if (verb is moves.fly or verb is moves.boost) and (flight := flight_in(state, move)):
            return flight_in_words(state, verb.arg(move), flight, aid_in(state, move))
        doing = "lands and refuels" if verb is moves.land else "waits" if verb is moves.wait else "ditches"
        return f"{state.setup.squadron_titles[verb.arg(move)]} {doing}"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"
