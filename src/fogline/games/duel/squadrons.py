"""A turn's second step: each German squadron acts once."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.errors import Refusal
from fogline.engine.state import Ask
from fogline.games.duel.flights import Flight
from fogline.games.duel.names import ALTITUDES, BRITISH, GERMAN, GROUND, NOWHERE, TRUCK
from fogline.games.duel.pieces import Squadron
from fogline.games.duel.procedures import fuel
from fogline.games.duel.state import Duel

WIND_WORDS = {"tail": " with the wind", "cross": "", "head": " against the wind"}


def must_act(state: Duel, squadron: Squadron) -> bool:
    """duel.turn.end: once the bomber is down, a squadron on the ground has nothing left to do."""
    if squadron.acted or squadron.hex == NOWHERE:
        return False
    return squadron.altitude != GROUND or not state.bomber.landed


def flights_of(state: Duel, squadron: Squadron) -> list[Flight]:
    """Where it could fly, had it the fuel."""
    return state.setup.flights(state.weather().wind, squadron.hex, squadron.altitude)


def flight_to(state: Duel, squadron: Squadron, at: int, altitude: int) -> Flight | None:
    for flight in flights_of(state, squadron):
        if flight.to == at and flight.altitude == altitude:
            return flight
    return None


def has_room_to_land(state: Duel, at: int) -> bool:
    return at in state.setup.german_airfields and state.squadrons_at(at, GROUND) <= state.count(TRUCK, at)


def actions_of(state: Duel, number: int) -> list[int]:
    squadron, moves = state.squadrons[number], state.setup.moves
    actions = [
        moves.fly.of(number, flight.to, flight.altitude)
        for flight in flights_of(state, squadron)
        if flight.cost <= squadron.fuel
    ]
    if squadron.altitude == GROUND:
        actions.append(moves.wait.of(number))
    elif has_room_to_land(state, squadron.hex):
        actions.append(moves.land.of(number))
    return actions or [moves.ditch.of(number)]


def use_airfield(state: Duel, number: int, dice: Dice, doing: str) -> None:
    """What a take-off or a landing gives the British."""
    at, weather = state.squadrons[number].hex, state.weather()
    who = f"{state.setup.squadron_titles[number]} {doing}"
    if weather.fog[at]:
        state.penalty(dice, BRITISH, 1, "duel.squadron.weather", f"{who} in fog")
    if weather.sky[at] == "storm":
        state.penalty(dice, BRITISH, 1, "duel.squadron.weather", f"{who} in a thunderstorm")
    state.penalty(dice, BRITISH, state.airfield_hits.count(at), "duel.drop.airfield", f"{who} among craters")


def fly(state: Duel, number: int, flight: Flight, dice: Dice) -> None:
    squadron = state.squadrons[number]
    burn = fuel(dice, action=flight.action, first=flight.first, second=flight.second, fuel=squadron.fuel)
    if log := dice.log:
        log.report(
            burn, f"{flight_in_words(state, number, flight)}, {burn.fuel_left} left.", rule=flight.rule()
        )
    if squadron.altitude == GROUND:
        use_airfield(state, number, dice, "takes off")
        if state.mosquito.hex == squadron.hex and state.mosquito.altitude != GROUND:
            reason = f"{state.setup.squadron_titles[number]} takes off under the Mosquito"
            state.penalty(dice, BRITISH, 1, "duel.mosquito.intruder", reason)
    squadron.hex, squadron.altitude, squadron.fuel = flight.to, flight.altitude, burn.fuel_left


def land(state: Duel, number: int, dice: Dice) -> None:
    squadron = state.squadrons[number]
    if log := dice.log:
        title = state.setup.squadron_titles[number]
        log.tell("duel.squadron.land", f"{title} lands in hex {squadron.hex} and refuels.")
    use_airfield(state, number, dice, "lands")
    squadron.altitude, squadron.fuel = GROUND, state.setup.tanks[number]


def ditch(state: Duel, number: int, dice: Dice) -> None:
    squadron, title = state.squadrons[number], state.setup.squadron_titles[number]
    squadron.lost = squadron.hex not in state.setup.continent
    fate = "is lost for the game" if squadron.lost else "is out for the night"
    reason = f"{title} runs dry over {state.setup.name_of(squadron.hex)} and {fate}"
    state.penalty(dice, BRITISH, 4 if squadron.lost else 2, "duel.squadron.ditch", reason)
    squadron.hex, squadron.altitude = NOWHERE, GROUND


def flight_in_words(state: Duel, number: int, flight: Flight) -> str:
    squadron, place = state.squadrons[number], state.setup.name_of(flight.to)
    height = ALTITUDES[flight.altitude]
    if flight.to == squadron.hex:
        doing = (
            f"{'takes off and circles' if squadron.altitude == GROUND else 'circles'} {height} over {place}"
        )
    else:
        verb = "takes off and flies" if squadron.altitude == GROUND else "flies"
        doing = f"{verb} {height} to {place}{WIND_WORDS[flight.first]}"
    return f"{state.setup.squadron_titles[number]} {doing}: {flight.cost} fuel"


@dataclass(frozen=True)
class MoveSquadrons(Ask):
    def applies(self, state: Duel) -> bool:
        return any(must_act(state, squadron) for squadron in state.squadrons)

    def seat(self, state: Duel) -> int:
        return state.seat_of(GERMAN)

    def choices(self, state: Duel) -> list[int]:
        choices: list[int] = []
        for number, squadron in enumerate(state.squadrons):
            if must_act(state, squadron):
                choices.extend(actions_of(state, number))
        return choices

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        verb = moves.fly if moves.fly.has(move) else moves.table.verb_of(move)
        number = verb.arg(move)
        if verb is moves.fly:
            fly(state, number, self._flight(state, move), dice)
        elif verb is moves.land:
            land(state, number, dice)
        elif verb is moves.ditch:
            ditch(state, number, dice)
        state.squadrons[number].acted = True
        state.then(self)

    def discloses(self, state: Duel, move: int) -> bool:
        """The last squadron's move turns the bomber's next card."""
        return sum(must_act(state, squadron) for squadron in state.squadrons) == 1

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if verb not in (moves.fly, moves.land, moves.wait, moves.ditch):
            return None
        squadron, title = state.squadrons[verb.arg(move)], state.setup.squadron_titles[verb.arg(move)]
        if squadron.hex == NOWHERE:
            return Refusal("duel.squadron.ditch", f"{title} has ditched.")
        if squadron.acted:
            return Refusal("duel.squadron.move", f"{title} has already acted this turn.")
        if not must_act(state, squadron):
            return Refusal("duel.turn.end", f"The bomber is home, so {title} stays on the ground.")
        if verb is moves.ditch:
            return Refusal(
                "duel.fuel.afford", f"{title} can still fly or land, and nobody ditches by choice."
            )
        if verb is moves.wait:
            return Refusal("duel.squadron.move", f"{title} is airborne, so it must fly, circle or land.")
        if verb is moves.land:
            return Refusal(
                "duel.squadron.land", f"{title} must begin its move over an airfield that has room."
            )
        if flight := flight_to(state, squadron, verb.arg(move, 1), verb.arg(move, 2)):
            return Refusal(
                "duel.fuel.afford", f"That takes {flight.cost} fuel, and {title} has {squadron.fuel}."
            )
        if squadron.altitude == GROUND:
            return Refusal(
                "duel.squadron.take-off", f"{title} takes off low into the next hex, or in its own."
            )
        return Refusal("duel.squadron.move", f"{title} flies one hex, or two straight down the wind.")

    def prompt(self, state: Duel) -> str:
        if state.bomber.landed:
            return "The bomber is home. Bring your squadrons down."
        return "Move each squadron. It scores if it is in the hex that the bomber enters next."

    def describe(self, state: Duel, move: int) -> str:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if verb is moves.fly:
            return flight_in_words(state, verb.arg(move), self._flight(state, move))
        doing = "lands and refuels" if verb is moves.land else "waits" if verb is moves.wait else "ditches"
        return f"{state.setup.squadron_titles[verb.arg(move)]} {doing}"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"

    def _flight(self, state: Duel, move: int) -> Flight:
        verb = state.setup.moves.fly
        flight = flight_to(state, state.squadrons[verb.arg(move)], verb.arg(move, 1), verb.arg(move, 2))
        assert flight is not None
        return flight
