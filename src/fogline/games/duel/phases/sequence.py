"""The sequence of play, with the file of each phase. BB marks what only Baby Blitz has.

A night is set up (duel.setup.order, duel.blitz.setup):

1. The British may take Window: `window`.
2. The German bases his squadrons: `basing`.
3. BB: the British choose airfields (`planning`), and the German sites his raiders (`he177`).
4. The weather is drawn: `weather_cards`.
5. The British plan their raids (`planning`). BB: the German plots the He177 (`he177`).
6. The markers are placed (`ground_markers`), then the Wilde Sau (`window`), and the aircraft appear.

Then turns follow until everyone is down (duel.turn.order, duel.blitz.turn):

1. The Mosquitos fly: `mosquito`.
2. The squadrons move (`squadrons`), then railroad flak (`ground_markers`) and the Wilde Sau (`window`).
3. The Mosquitos attack them: `mosquito_duels`.
4. The weather may change (`weather_cards`), and the bombers move (`bomber`).
5. The bombers are attacked, strike and land: `bomber_over_hex`.
6. BB: the He177 (`he177`) and the V1s (`v1`) fly, are attacked (`home_defence`), and strike (`v1`).

Medals are spent and earned between these: `medals`.
"""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import BRITISH, BUNKER, GERMAN, GROUND, LAST_TURN, TRUCK, UNCHOSEN, V1S
from fogline.games.duel.phases.basing import BaseSquadrons, doubled_airfields
from fogline.games.duel.phases.bomber import ChooseAltitude, MayAbort, MoveBombers
from fogline.games.duel.phases.bomber_over_hex import EndMoves, MeetSquadrons, RunTheGauntlet
from fogline.games.duel.phases.ground_markers import MoveRailFlak, PlaceMarkers
from fogline.games.duel.phases.he177 import (
    ChooseHe177Altitude,
    MoveHe177,
    PlanHe177,
    SiteRaiders,
    sites_in_words,
)
from fogline.games.duel.phases.home_defence import AimGuns, AimMosquito, DefendBritain
from fogline.games.duel.phases.medals import CancelInterception, EarnMedals, Repair, StakeMedals, Suppress
from fogline.games.duel.phases.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.phases.mosquito_duels import MosquitosAttack
from fogline.games.duel.phases.planning import (
    PlanRaids,
    Replot,
    StationBritish,
    plan_in_words,
    raids_in_words,
    stations_in_words,
)
from fogline.games.duel.phases.squadrons import MoveSquadrons
from fogline.games.duel.phases.v1 import FlyV1, RaidersStrike
from fogline.games.duel.phases.weather_cards import ChangeWeather, DrawWeather
from fogline.games.duel.phases.window import AnnounceWindow, DeployWildeSau, SendWildeSau, TakeWindow
from fogline.games.duel.pieces import V1, Bomber, Mosquito, Plan, Squadron
from fogline.games.duel.secrets import DuelWithSecrets
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel, no_markers

# duel.turn.order and duel.blitz.turn. A step of a rule that is not in force does nothing.
SQUADRON_STEP: Final[list[Step]] = [
    Repair(), MoveSquadrons(), MoveRailFlak(), SendWildeSau(), MosquitosAttack(), StakeMedals(),
]  # fmt: skip
BOMBER_STEP: Final[list[Step]] = [MayAbort(), ChangeWeather(), ChooseAltitude(), MoveBombers()]
RAIDER_STEP: Final[list[Step]] = [
    MoveHe177(), FlyV1(0), FlyV1(1), FlyV1(2),
    AimMosquito(0), AimMosquito(1), AimGuns(), DefendBritain(), RaidersStrike(),
]  # fmt: skip
# These two are reversed, as they lie on the stack.
BASE_TURN: Final[list[Step]] = [FlyMosquito(0), *SQUADRON_STEP, *BOMBER_STEP][::-1]
BLITZ_TURN: Final[list[Step]] = [FlyMosquito(0), FlyMosquito(1), *SQUADRON_STEP, *BOMBER_STEP, *RAIDER_STEP][
    ::-1
]


def begin(setup: Setup) -> Duel:
    return DuelWithSecrets(setup=setup, stack=[BeginNight()], vp=[0, 0], deck=(1,) * len(setup.weather))


@dataclass(frozen=True)
class BeginNight(Step):
    """duel.setup.order and duel.blitz.setup: clears the map, and stacks the steps of the set-up."""

    def run(self, state: Duel, dice: Dice) -> None:
        rules = state.setup.rules
        state.night += 1
        if rules.swap_sides and state.night == 2:
            swap_sides(state, dice)
        clear_the_map(state)
        bases: list[Step] = [TakeWindow(), BaseSquadrons()]
        plans: list[Step] = [PlanRaids(), AnnounceWindow()]
        if rules.baby_blitz:
            bases += [StationBritish(), SiteRaiders()]
            plans = [PlanRaids(), PlanHe177(), AnnounceWindow(), PlaceMarkers(BRITISH)]
        state.then(*plans, SendPromisedTrucks(), PlaceMarkers(GERMAN), DeployWildeSau(), AircraftAppear())
        if state.swapped:
            state.then(*bases)
        elif rules.swap_sides:
            state.then(DrawWeather(), *bases)
        else:
            state.card = UNCHOSEN
            state.then(*bases, DrawWeather())


def swap_sides(state: Duel, dice: Dice) -> None:
    """Only the points and the weather card remain."""
    state.swapped, state.squadrons, state.markers, state.medals = True, [], no_markers(), [0, 0]
    state.deck = tuple([int(card != state.card) for card in range(len(state.deck))])
    if log := dice.log:
        log.tell("duel.game.swap", "The players change sides. The weather is as it was at dusk.")


def clear_the_map(state: Duel) -> None:
    """duel.game.next-night and duel.blitz.forces: all is new but lost squadrons and the bunkers."""
    setup, blitz = state.setup, state.setup.rules.baby_blitz
    lost = [number for number, squadron in enumerate(state.squadrons) if squadron.lost]
    state.turn, state.settled, state.new_wind, state.aids_used = 0, (), UNCHOSEN, 0
    state.squadrons = [Squadron(tank, lost=number in lost) for number, tank in enumerate(setup.tanks)]
    state.bombers = [Bomber() for _ in setup.bomber_titles]
    state.mosquitos = [Mosquito(setup.rules.mosquito_load) for _ in setup.mosquito_titles]
    state.shared, state.split, state.roles_shown = 0, False, False
    state.he177 = Bomber() if blitz else Bomber(Plan(confirmed=True), finished=True)
    state.v1s = [V1() for _ in V1S] if blitz else []
    state.markers, state.destroyed = no_markers() | {BUNKER: state.markers[BUNKER]}, no_markers()
    state.target_markers, state.airfield_hits, state.rail_fired, state.saus, state.windows = (), (), (), (), 0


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
        setup = state.setup
        for bomber in [*state.bombers, state.he177]:
            bomber.hex = bomber.plan.origin
        for mosquito in state.mosquitos:
            mosquito.hex = setup.british_airfields[mosquito.start]
        if (log := dice.log) and setup.rules.hidden_setup:
            log.tell("duel.setup.order", stations_in_words(state))
        if log and setup.rules.baby_blitz:
            log.tell("duel.blitz.setup", sites_in_words(state))
        state.then(BeginTurn())


@dataclass(frozen=True)
class BeginTurn(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        state.turn += 1
        state.stack.append(END_TURN)
        state.stack.extend(BLITZ_TURN if state.setup.rules.baby_blitz else BASE_TURN)


BEGIN_TURN: Final = BeginTurn()


@dataclass(frozen=True)
class EndTurn(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        tidy_up(state)
        airborne = any(squadron.altitude != GROUND for squadron in state.squadrons)
        goes_on = airborne or state.raid_goes_on() or state.raiders_go_on()
        state.then(BEGIN_TURN if goes_on and state.turn < LAST_TURN else EndNight())


END_TURN: Final = EndTurn()


def tidy_up(state: Duel) -> None:
    """Clears whatever lasts one turn."""
    for squadron in state.squadrons:
        squadron.acted = squadron.caught = False
    for bomber in state.bombers:
        bomber.moved = False
    state.he177.moved = False
    for mosquito in state.mosquitos:
        mosquito.medal_room, mosquito.attacks, mosquito.prey = 0, 0, ()
    for v1 in state.v1s:
        v1.path = (v1.hex,) if v1.launched and not v1.finished else ()
    for side in (BRITISH, GERMAN):
        state.medals[side] += state.new_medals[side]
        state.new_medals[side] = 0
    state.rail_moved, state.sorties, state.stakes, state.jammed, state.gun_targets = (), (), (), (), ()


@dataclass(frozen=True)
class EndNight(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        setup = state.setup
        if log := dice.log:
            he177 = f"; the He177 {plan_in_words(setup, state.he177.plan)}" if setup.rules.baby_blitz else ""
            log.tell("duel.turn.end", f"The night is over. The plans were: {raids_in_words(state)}{he177}.")
        if state.night < setup.rules.nights:
            state.then(BeginNight())
            return
        first, second = state.scores()
        state.finish(None if first == second else 0 if first > second else 1)
        if log := dice.log:
            log.tell("duel.game.win", state.verdict())


# Records hold these names, so they never change.
STEPS: Final[dict[str, type[Step]]] = {
    "begin-night": BeginNight,
    "take-window": TakeWindow,
    "base-squadrons": BaseSquadrons,
    "station-british": StationBritish,
    "site-raiders": SiteRaiders,
    "draw-weather": DrawWeather,
    "plan-raids": PlanRaids,
    "plan-he177": PlanHe177,
    "announce-window": AnnounceWindow,
    "send-promised-trucks": SendPromisedTrucks,
    "place-markers": PlaceMarkers,
    "deploy-wilde-sau": DeployWildeSau,
    "aircraft-appear": AircraftAppear,
    "begin-turn": BeginTurn,
    "fly-mosquito": FlyMosquito,
    "mosquito-over-hex": MosquitoOverHex,
    "repair": Repair,
    "move-squadrons": MoveSquadrons,
    "move-rail-flak": MoveRailFlak,
    "send-wilde-sau": SendWildeSau,
    "mosquitos-attack": MosquitosAttack,
    "stake-medals": StakeMedals,
    "may-abort": MayAbort,
    "change-weather": ChangeWeather,
    "replot": Replot,
    "choose-altitude": ChooseAltitude,
    "move-bombers": MoveBombers,
    "suppress": Suppress,
    "meet-squadrons": MeetSquadrons,
    "cancel-interception": CancelInterception,
    "run-the-gauntlet": RunTheGauntlet,
    "earn-medals": EarnMedals,
    "end-moves": EndMoves,
    "move-he177": MoveHe177,
    "choose-he177-altitude": ChooseHe177Altitude,
    "fly-v1": FlyV1,
    "aim-mosquito": AimMosquito,
    "aim-guns": AimGuns,
    "defend-britain": DefendBritain,
    "raiders-strike": RaidersStrike,
    "end-turn": EndTurn,
    "end-night": EndNight,
}
