"""A turn's first step: the Mosquito flies, marks and bombs. And its duel, once the squadrons have moved."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.errors import Refusal
from fogline.engine.state import Ask, Step
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    ALTITUDES,
    BALLOON,
    BRITISH,
    GERMAN,
    GROUND,
    HIGH,
    LOW,
    SMOKE,
    TITLES,
    UNCHOSEN,
)
from fogline.games.duel.procedures import MosquitoDuel, bomb_run, bombs_for_a_hit, mosquito_duel
from fogline.games.duel.state import Duel, with_one_fewer, with_one_more


@dataclass(frozen=True)
class MosquitoAsk(Ask):
    def seat(self, state: Duel) -> int:
        return state.seat_of(BRITISH)

    def phase(self, state: Duel) -> str:
        return "flying the Mosquito"


@dataclass(frozen=True)
class FlyMosquito(MosquitoAsk):
    """Its altitude for the move, and its first hex."""

    def applies(self, state: Duel) -> bool:
        return state.mosquito.landed_on == UNCHOSEN

    def choices(self, state: Duel) -> list[int]:
        here, verb = state.mosquito.hex, state.setup.moves.mosquito
        hexes = [here, *state.setup.grid.neighbours[here]]
        return [verb.of(at, altitude) for altitude in (LOW, HIGH) for at in hexes]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        mosquito, verb = state.mosquito, state.setup.moves.mosquito
        if log := dice.log:
            log.tell("duel.mosquito.move", f"{self.describe(state, move)}.")
        mosquito.may_fly_on = verb.arg(move) != mosquito.hex
        mosquito.hex, mosquito.altitude = verb.arg(move), verb.arg(move, 1)
        state.then(OVER_HEX)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        if not state.setup.moves.mosquito.has(move):
            return None
        return Refusal(
            "duel.mosquito.move", "The Mosquito flies low or high, one hex at a time and two at most."
        )

    def prompt(self, state: Duel) -> str:
        return "Fly the Mosquito up to two hexes, low or high."

    def describe(self, state: Duel, move: int) -> str:
        at, altitude = state.setup.moves.mosquito.args(move)
        if at == state.mosquito.hex:
            return f"The Mosquito circles {ALTITUDES[altitude]} over {state.setup.name_of(at)}"
        return f"The Mosquito flies {ALTITUDES[altitude]} to {state.setup.name_of(at)}"


def price_of_a_hit(state: Duel) -> int:
    return bombs_for_a_hit(state.count(SMOKE, state.mosquito.hex))


def can_bomb(state: Duel) -> bool:
    return state.mosquito.altitude == LOW and state.mosquito.markers >= price_of_a_hit(state)


def is_there_to_hit(state: Duel, aim: str) -> bool:
    mosquito = state.mosquito
    if aim == AIRFIELD:
        return mosquito.hex in state.setup.german_airfields
    return state.count(aim, mosquito.hex) > mosquito.aims.count(aim)


def airfields_below(state: Duel) -> list[int]:
    return state.setup.british_airfields_in(state.mosquito.hex) if state.turn > 1 else []


@dataclass(frozen=True)
class MosquitoOverHex(MosquitoAsk):
    """What it drops in the hex that it has entered, and how it goes on."""

    def applies(self, state: Duel) -> bool:
        mosquito = state.mosquito
        return bool(mosquito.may_fly_on or mosquito.markers or mosquito.aims or airfields_below(state))

    def choices(self, state: Duel) -> list[int]:
        moves, mosquito = state.setup.moves, state.mosquito
        choices = [moves.hold.of()]
        if mosquito.may_fly_on:
            choices += [moves.onward.of(at) for at in state.setup.grid.neighbours[mosquito.hex]]
        if mosquito.markers:
            choices.append(moves.mark.of())
        if can_bomb(state):
            choices += [
                moves.bomb.of(number) for number, aim in enumerate(AIMS) if is_there_to_hit(state, aim)
            ]
        return choices + [
            moves.touch_down.of(field) for field in airfields_below(state) if field != state.plan.home
        ]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves, mosquito = state.setup.moves, state.mosquito
        if moves.bomb.has(move):
            mosquito.markers -= price_of_a_hit(state)
            mosquito.aims.append(AIMS[moves.bomb.arg(move)])
            state.then(self)
            return
        if moves.mark.has(move):
            mosquito.markers -= 1
            state.target_markers = with_one_more(state.target_markers, mosquito.hex)
            if log := dice.log:
                log.tell(
                    "duel.drop.target", f"A target marker burns over {state.setup.name_of(mosquito.hex)}."
                )
            state.then(self)
            return
        drop_bombs(state, dice)
        mosquito.may_fly_on = False
        if moves.onward.has(move):
            mosquito.hex = moves.onward.arg(move)
            if log := dice.log:
                log.tell(
                    "duel.mosquito.move", f"The Mosquito flies on to {state.setup.name_of(mosquito.hex)}."
                )
            state.then(self)
        elif moves.touch_down.has(move):
            mosquito.altitude, mosquito.landed_on = GROUND, moves.touch_down.arg(move)
            if log := dice.log:
                name = state.setup.airfield_names[mosquito.landed_on]
                log.tell("duel.mosquito.land", f"The Mosquito lands on airfield {name}.")

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves, mosquito = state.setup.moves, state.mosquito
        if moves.onward.has(move):
            return Refusal("duel.mosquito.move", "The Mosquito flies one hex at a time, and two at most.")
        if moves.touch_down.has(move):
            return Refusal(
                "duel.mosquito.land",
                "From turn 2 the Mosquito may land on a British airfield in its hex, not on the bomber's.",
            )
        if not moves.mark.has(move) and not moves.bomb.has(move):
            return None
        if not mosquito.markers:
            return Refusal("duel.drop.stock", "The Mosquito has nothing left to drop.")
        if mosquito.altitude != LOW:
            return Refusal("duel.drop.bomb", "The Mosquito must be low to bomb.")
        if not can_bomb(state):
            return Refusal("duel.grm.smoke", f"Through the smoke a hit takes {price_of_a_hit(state)} bombs.")
        return Refusal(
            "duel.drop.bomb", f"No {TITLES[AIMS[moves.bomb.arg(move)]]} is left to hit in this hex."
        )

    def prompt(self, state: Duel) -> str:
        ways = "fly on or stay" if state.mosquito.may_fly_on else "end the move"
        drop = "Drop markers if you wish, then" if state.mosquito.markers else "Now"
        return f"The Mosquito is over {state.setup.name_of(state.mosquito.hex)}. {drop} {ways}."

    def describe(self, state: Duel, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.bomb.has(move):
            return f"Bomb the {TITLES[AIMS[moves.bomb.arg(move)]]}"
        if moves.onward.has(move):
            return f"Fly on to {setup.name_of(moves.onward.arg(move))}"
        if moves.touch_down.has(move):
            return f"Land on airfield {setup.airfield_names[moves.touch_down.arg(move)]}"
        return "Drop a target marker" if moves.mark.has(move) else "End the Mosquito's move"


OVER_HEX: Final = MosquitoOverHex()


def drop_bombs(state: Duel, dice: Dice) -> None:
    """All of a hex's bombs fall together, so that balloons which they destroy do not score."""
    at, aims = state.mosquito.hex, state.mosquito.aims
    if not aims:
        return
    run = bomb_run(
        dice,
        bombs=len(aims) * price_of_a_hit(state),
        smoke=state.count(SMOKE, at),
        balloons=state.count(BALLOON, at),
        balloons_aimed=aims.count(BALLOON),
    )
    state.score(GERMAN, run.german_vp)
    for aim in aims:
        if aim == AIRFIELD:
            state.airfield_hits = with_one_more(state.airfield_hits, at)
        else:
            state.markers[aim] = with_one_fewer(state.markers[aim], at)
            state.destroyed[aim] = with_one_more(state.destroyed[aim], at)
    state.mosquito.aims = []
    if log := dice.log:
        hit = ", ".join([TITLES[aim] for aim in aims])
        cost = f" Balloons catch it: German +{run.german_vp}." if run.german_vp else ""
        log.report(run, f"The Mosquito bombs {state.setup.name_of(at)} and hits: {hit}.{cost}")


def duel_in(state: Duel, squadrons: int, dice: Dice) -> MosquitoDuel:
    weather = state.weather()
    return mosquito_duel(
        dice,
        squadrons=squadrons,
        low=state.mosquito.altitude == LOW,
        sky=weather.sky[state.mosquito.hex],
        moon=weather.moon,
        summer=weather.summer,
        turn=state.turn,
    )


@dataclass(frozen=True)
class MosquitoAttacks(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        at = state.mosquito.hex
        squadrons = state.squadrons_at(at, LOW) + state.squadrons_at(at, HIGH)  # duel.mosquito.who
        if state.mosquito.altitude == GROUND or not squadrons:
            return
        duel = duel_in(state, squadrons, dice)
        state.score(BRITISH, duel.british_vp)
        if log := dice.log:
            log.report(
                duel, f"The Mosquito pounces over {state.setup.name_of(at)}: British +{duel.british_vp}."
            )
