"""The sequence of play: a night's set-up, its turns, and the end of the game."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.basing import BaseSquadrons, doubled_airfields
from fogline.games.duel.bomber import ChooseAltitude, MoveBomber
from fogline.games.duel.defences import PlaceMarkers
from fogline.games.duel.mosquito import FlyMosquito, MosquitoAttacks, MosquitoOverHex
from fogline.games.duel.names import BUNKER, LAST_TURN, TRUCK, UNCHOSEN
from fogline.games.duel.pieces import Bomber, Mosquito, Plan, Squadron
from fogline.games.duel.planning import PlanRaid, plan_in_words
from fogline.games.duel.setup import Setup
from fogline.games.duel.squadrons import MoveSquadrons
from fogline.games.duel.state import Duel, no_markers


def begin(setup: Setup) -> Duel:
    squadrons = [Squadron(tank) for tank in setup.tanks]
    return Duel(
        setup=setup, stack=[BeginNight()], vp=[0, 0], deck=[1] * len(setup.weather), squadrons=squadrons
    )


@dataclass(frozen=True)
class BeginNight(Step):
    """duel.game.next-night and duel.setup.order."""

    def run(self, state: Duel, dice: Dice) -> None:
        setup = state.setup
        state.night, state.turn = state.night + 1, 0
        state.swapped = setup.swap_sides and state.night == 2
        carries_over = not state.swapped
        state.squadrons = [
            Squadron(tank, lost=carries_over and state.squadrons[number].lost)
            for number, tank in enumerate(setup.tanks)
        ]
        bunkers = state.markers[BUNKER] if carries_over else ()
        state.markers, state.destroyed = no_markers(), no_markers()
        state.markers[BUNKER] = bunkers
        state.target_markers, state.airfield_hits = (), ()
        state.plan, state.planned, state.bomber, state.mosquito = Plan(), False, Bomber(), Mosquito()

        state.then(PlanRaid(), SendPromisedTrucks(), PlaceMarkers(), AircraftAppear(), BEGIN_TURN)
        if not setup.swap_sides:
            state.card = UNCHOSEN
            state.then(BaseSquadrons(), DrawWeather())
        elif not state.swapped:
            state.then(DrawWeather(), BaseSquadrons())
        else:
            state.then(BaseSquadrons())
            if log := dice.log:
                log.tell("duel.game.swap", "The players change sides. The weather stays as it was.")


@dataclass(frozen=True)
class DrawWeather(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        if not any(state.deck):
            state.deck = [1] * len(state.deck)
        state.card = dice.draw(state.deck)
        state.deck[state.card] = 0
        if log := dice.log:
            log.tell("duel.weather.deck", f"The weather: {state.weather().in_words()}.")


@dataclass(frozen=True)
class SendPromisedTrucks(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        doubled = doubled_airfields(state)
        state.markers[TRUCK] = tuple(doubled)
        if log := dice.log:
            for at in doubled:
                log.tell("duel.setup.truck-promise", f"A fuel truck joins the two squadrons in hex {at}.")


@dataclass(frozen=True)
class AircraftAppear(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        setup, plan = state.setup, state.plan
        state.bomber.hex = setup.british_airfields[plan.start]
        state.mosquito.hex = setup.british_airfields[plan.mosquito_start]
        if log := dice.log:
            bomber, mosquito = setup.airfield_names[plan.start], setup.airfield_names[plan.mosquito_start]
            log.tell(
                "duel.setup.order", f"The bomber stands on airfield {bomber}, the Mosquito on {mosquito}."
            )


@dataclass(frozen=True)
class BeginTurn(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        state.turn += 1
        for squadron in state.squadrons:
            squadron.acted = False
        state.then(*TURN_ORDER)


@dataclass(frozen=True)
class EndTurn(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        all_down = state.bomber.landed and not state.any_squadron_airborne()
        state.then(EndNight() if all_down or state.turn == LAST_TURN else BEGIN_TURN)


@dataclass(frozen=True)
class EndNight(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        if log := dice.log:
            log.tell(
                "duel.turn.end", f"The night is over. The raid flew {plan_in_words(state.setup, state.plan)}."
            )
        if state.night < state.setup.nights:
            state.then(BeginNight())
            return
        first, second = state.scores()
        state.finish(None if first == second else 0 if first > second else 1)
        if log := dice.log:
            log.tell("duel.game.win", state.verdict())


BEGIN_TURN: Final = BeginTurn()
TURN_ORDER: Final[tuple[Step, ...]] = (
    FlyMosquito(),
    MoveSquadrons(),
    MosquitoAttacks(),
    ChooseAltitude(),
    MoveBomber(),
    EndTurn(),
)

# Records hold these names, so they never change.
STEPS: Final[dict[str, type[Step]]] = {
    "begin-night": BeginNight,
    "base-squadrons": BaseSquadrons,
    "draw-weather": DrawWeather,
    "plan-raid": PlanRaid,
    "send-promised-trucks": SendPromisedTrucks,
    "place-markers": PlaceMarkers,
    "aircraft-appear": AircraftAppear,
    "begin-turn": BeginTurn,
    "fly-mosquito": FlyMosquito,
    "mosquito-over-hex": MosquitoOverHex,
    "move-squadrons": MoveSquadrons,
    "mosquito-attacks": MosquitoAttacks,
    "choose-altitude": ChooseAltitude,
    "move-bomber": MoveBomber,
    "end-turn": EndTurn,
    "end-night": EndNight,
}
