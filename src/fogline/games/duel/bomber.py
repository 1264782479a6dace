"""A turn's last step: the bomber follows its next card, in the order of duel.bomber.step."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.errors import Refusal
from fogline.engine.state import Ask, Step
from fogline.games.duel.names import (
    ALTITUDES,
    BRITISH,
    BUNKER,
    FIRE,
    FLAK,
    GERMAN,
    GROUND,
    HIGH,
    LOW,
    RADAR,
    SEARCHLIGHT,
    SMOKE,
)
from fogline.games.duel.procedures import GroundFire, Interception, Strike, ground_fire, interception, strike
from fogline.games.duel.state import Duel

FIRE_DEPARTMENT_REACH = 2


@dataclass(frozen=True)
class ChooseAltitude(Ask):
    def applies(self, state: Duel) -> bool:
        return state.bomber.flown == 0

    def seat(self, state: Duel) -> int:
        return state.seat_of(BRITISH)

    def choices(self, state: Duel) -> list[int]:
        return [state.setup.moves.bomber.of(LOW), state.setup.moves.bomber.of(HIGH)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        bomber = state.bomber
        bomber.altitude = state.setup.moves.bomber.arg(move)
        if log := dice.log:
            log.tell(
                "duel.bomber.altitude",
                f"The bomber takes off, to fly {ALTITUDES[bomber.altitude]} all night.",
            )
        if state.weather().fog[bomber.hex]:
            state.penalty(dice, GERMAN, 1, "duel.bomber.weather", "The bomber takes off in fog")

    def discloses(self, state: Duel, move: int) -> bool:
        """Its first card is turned, and the German has seen it."""
        return True

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return Refusal("duel.bomber.altitude", "First send the bomber low or high.")

    def prompt(self, state: Duel) -> str:
        return "Choose the bomber's altitude for the night. Low adds 4 to the strike, but triples the flak."

    def describe(self, state: Duel, move: int) -> str:
        return f"Fly {ALTITUDES[state.setup.moves.bomber.arg(move)]} all night"

    def phase(self, state: Duel) -> str:
        return "choosing the bomber's altitude"


def interception_in(state: Duel, at: int, high: int, low: int, dice: Dice) -> Interception:
    weather = state.weather()
    return interception(
        dice,
        high=high,
        low=low,
        bomber_low=state.bomber.altitude == LOW,
        sky=weather.sky[at],
        moon=weather.moon,
        summer=weather.summer,
        turn=state.turn,
        radar=state.count(RADAR, at),
        searchlights=state.count(SEARCHLIGHT, at),
        flak=state.count(FLAK, at),
        squadron_value=state.setup.squadron_value,
    )


def ground_fire_in(state: Duel, at: int, low: bool, dice: Dice) -> GroundFire:
    flak, searchlights = state.count(FLAK, at), state.count(SEARCHLIGHT, at)
    return ground_fire(
        dice, flak=flak, searchlights=searchlights, bomber_low=low, sky=state.weather().sky[at]
    )


def strike_on(state: Duel, at: int, low: bool, dice: Dice) -> Strike:
    weather, distances = state.weather(), state.setup.grid.distances[at]
    return strike(
        dice,
        value=state.setup.city_values[at],
        low=low,
        sky=weather.sky[at],
        fog=weather.fog[at],
        moon=weather.moon,
        markers=state.target_markers.count(at),
        searchlights=state.count(SEARCHLIGHT, at),
        bunkers=state.count(BUNKER, at),
        smoke=state.count(SMOKE, at),
        fire_here=state.count(FIRE, at),
        fire_near=sum(0 < distances[city] <= FIRE_DEPARTMENT_REACH for city in state.markers[FIRE]),
    )


@dataclass(frozen=True)
class MoveBomber(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        bomber, plan = state.bomber, state.plan
        if bomber.landed:
            return
        bomber.hex = plan.route[bomber.flown]
        bomber.flown += 1
        if log := dice.log:
            log.tell(
                "duel.route.cards",
                f"Card {bomber.flown}: the bomber enters {state.setup.name_of(bomber.hex)}.",
            )
        if state.weather().sky[bomber.hex] == "storm":
            state.penalty(dice, GERMAN, 2, "duel.bomber.weather", "The bomber flies into a thunderstorm")
        intercept(state, dice)
        fire_flak(state, dice)
        if bomber.hex == plan.target and not bomber.struck:
            bomb_target(state, dice)
        if bomber.flown == len(plan.route):
            land(state, dice)


def intercept(state: Duel, dice: Dice) -> None:
    at = state.bomber.hex
    high, low = state.squadrons_at(at, HIGH), state.squadrons_at(at, LOW)
    if high + low:
        attack = interception_in(state, at, high, low, dice)
        state.score(GERMAN, attack.german_vp)
        if log := dice.log:
            who = "A squadron intercepts" if high + low == 1 else f"{high + low} squadrons intercept"
            log.report(attack, f"{who} the bomber: German +{attack.german_vp}.")


def fire_flak(state: Duel, dice: Dice) -> None:
    if state.count(FLAK, state.bomber.hex):
        fire = ground_fire_in(state, state.bomber.hex, state.bomber.altitude == LOW, dice)
        state.score(GERMAN, fire.german_vp)
        if log := dice.log:
            log.report(fire, f"Flak opens fire: German +{fire.german_vp}.")


def bomb_target(state: Duel, dice: Dice) -> None:
    bomber = state.bomber
    bomber.struck = True
    raid = strike_on(state, bomber.hex, bomber.altitude == LOW, dice)
    state.score(BRITISH, raid.british_vp)
    if log := dice.log:
        log.report(
            raid, f"The bomber strikes {state.setup.city_names[bomber.hex]}: British +{raid.british_vp}."
        )


def land(state: Duel, dice: Dice) -> None:
    bomber = state.bomber
    bomber.altitude, bomber.landed = GROUND, True
    if log := dice.log:
        log.tell(
            "duel.route.shape", f"The bomber lands on airfield {state.setup.airfield_names[state.plan.home]}."
        )
    if state.weather().fog[bomber.hex]:
        state.penalty(dice, GERMAN, 2, "duel.bomber.weather", "The bomber lands in fog")
