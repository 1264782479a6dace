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
    MAINLAND,
    NOWHERE,
)
from fogline.games.duel.phases.asks import GermanAsk, worded
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.intruder import intruder_toll, would_be_caught
from fogline.games.duel.rules.squadron_actions import (
    actions_of,
    aid_in,
    cost_of,
    flight_in,
    waiting_squadrons,
    why_not_act,
    why_not_aid,
    why_not_ditch,
    why_not_fly,
    why_not_land,
    why_not_now,
    why_not_wait,
)
from fogline.games.duel.rules.squadron_flights import Flight
from fogline.games.duel.state import Duel

WIND_WORDS = {"tail": " with the wind", "cross": "", "head": " against the wind"}
AID_WORDS = ("", " on special fuel", " with a medal", " on special fuel, with a medal")


def use_airfield(
    state: Duel, at: int, title: str, taking_off: bool, dice: Dice, caught: bool = False
) -> None:
    weather, craters = state.weather(), state.airfield_hits.count(at)
    intruder = intruder_toll(state, at, caught) if taking_off else 0
    for toll in tolls.airfield_tolls(
        taking_off, weather.fog[at], weather.sky[at] == "storm", craters, intruder
    ):
        state.pay(dice, toll, title, at)


def fly(state: Duel, number: int, move: int, dice: Dice) -> None:
    squadron, flight, aid = state.squadrons[number], flight_in(state, move), aid_in(state, move)
    assert flight is not None
    if log := dice.log:
        burn = flight.burn(dice, squadron.fuel, bool(aid & FUEL_MEDAL))
        words = flight_in_words(state, number, flight, aid)
        log.report(burn, f"{words}, {burn.fuel_left} left.", rule=flight.rule())
    if squadron.altitude == GROUND:
        squadron.caught = would_be_caught(state, squadron, flight.to)
        use_airfield(state, squadron.hex, state.setup.squadron_titles[number], True, dice, squadron.caught)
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
    squadron.lost = state.setup.terrain[squadron.hex] not in MAINLAND  # duel.map.terrain
    fate = "is lost for the game" if squadron.lost else "is out for the night"
    reason = f"{title} runs dry over {state.setup.name_of(squadron.hex)} and {fate}"
    points = state.setup.rules.ditching_cost(squadron.lost)
    state.penalty(dice, BRITISH, points, "duel.squadron.ditch", reason, squadron.hex)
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
        return any(why_not_act(state, squadron) is None for squadron in state.squadrons)

    def place(self, state: Duel) -> int:
        return state.setup.crews.squadrons[waiting_squadrons(state)[0]]

    def choices(self, state: Duel) -> list[int]:
        return actions_of(state, waiting_squadrons(state))

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        verb = moves.squadron_verb(move)
        assert verb is not None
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
        verb = moves.squadron_verb(move)
        if verb is None:
            return None
        number = verb.arg(move)
        squadron, title = state.squadrons[number], state.setup.squadron_titles[number]
        if refusal := why_not_now(state, number):
            return worded(refusal, title=title)
        if verb is moves.land:
            return worded(why_not_land(state, squadron), title=title)
        if verb is moves.wait:
            return worded(why_not_wait(squadron), title=title)
        if verb is moves.ditch:
            return worded(why_not_ditch(state, number), title=title)
        flight, aid = flight_in(state, move), aid_in(state, move)
        if verb is moves.boost and (refusal := why_not_aid(state, number, aid)):
            return worded(refusal, title=title)
        cost = cost_of(flight, aid) if flight else 0
        return worded(why_not_fly(state, number, flight, aid), title=title, cost=cost, fuel=squadron.fuel)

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
