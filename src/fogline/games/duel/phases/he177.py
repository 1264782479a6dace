"""Baby Blitz: the German sites his raiders and plots the He177 in secret, and it flies its cards."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import (
    ALTITUDES,
    GROUND,
    HE177,
    HE177_CARDS,
    HIGH,
    LONGEST_DELAY,
    LOW,
    NOWHERE,
)
from fogline.games.duel.phases.asks import GermanAsk, unless_allowed
from fogline.games.duel.phases.planning import choice_in_words, plan_in_words
from fogline.games.duel.phases.squadrons import use_airfield
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.news import flight_of
from fogline.games.duel.rules.route_limits import HE177_ROUTE, he177_next_hexes, why_not_he177_card
from fogline.games.duel.secrets import HE177_RAID, SITES
from fogline.games.duel.state import Duel


@dataclass(frozen=True)
class RaiderAsk(GermanAsk):
    def place(self, state: Duel) -> int:
        return state.setup.crews.raiders

    def phase(self, state: Duel) -> str:
        return "flying the He177 and V1s"


def sites_in_words(state: Duel) -> str:
    hexes = ", ".join([str(v1.hex) for v1 in state.v1s])
    return f"The He177 stands in hex {state.he177.plan.origin}, and the V1s in hexes {hexes}."


def sited(state: Duel) -> int:
    """How many raiders have a site: first the He177, then the V1s."""
    return int(state.he177.plan.origin != NOWHERE) + sum(v1.hex != NOWHERE for v1 in state.v1s)


def put_raider(state: Duel, number: int, at: int) -> None:
    if number:
        state.v1s[number - 1].hex = at
    else:
        state.he177.plan.origin = at


@dataclass(frozen=True)
class SiteRaiders(RaiderAsk):
    def choices(self, state: Duel) -> list[int]:
        setup = state.setup
        if sited(state) > len(state.v1s):
            return [setup.moves.done.of()]
        return [setup.moves.site.of(at) for at in (setup.v1_sites if sited(state) else setup.he177_sites)]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        return state.setup.moves.unplot.has(move) and sited(state) > 0

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.done.has(move):
            state.settled += (SITES,)
            if log := dice.log:
                log.tell("duel.secret.raiders", f"In secret: {sites_in_words(state)}", only=self.seat(state))
                log.tell("duel.blitz.sites", "The German has sited the He177 and the V1s.", echo=True)
            return
        if moves.site.has(move):
            put_raider(state, sited(state), moves.site.arg(move))
        else:
            put_raider(state, sited(state) - 1, NOWHERE)
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        if sited(state):
            text = "Each of the three V1s starts on the continent, not on its coast."
        else:
            text = "The He177 starts on a German airfield within reach of a target."
        return unless_allowed(state, move, "duel.blitz.sites", text)

    def prompt(self, state: Duel) -> str:
        if sited(state) > len(state.v1s):
            return "The He177 and the V1s are sited. Confirm them."
        if sited(state):
            return f"Choose a secret site for V1 number {sited(state)}. It can fly eight hexes in all."
        return "Choose the He177's secret airfield."

    def describe(self, state: Duel, move: int) -> str:
        moves = state.setup.moves
        if moves.site.has(move):
            raider = "a V1" if sited(state) else "the He177"
            return f"Site {raider} in {state.setup.name_of(moves.site.arg(move))}"
        return "Confirm the sites" if moves.done.has(move) else choice_in_words(state, move)

    def phase(self, state: Duel) -> str:
        return "siting the He177 and V1s"


@dataclass(frozen=True)
class PlanHe177(RaiderAsk):
    def choices(self, state: Duel) -> list[int]:
        setup, moves, plan = state.setup, state.setup.moves, state.he177.plan
        if plan.target == NOWHERE:
            return [moves.target.of(at) for at in setup.he177_targets(plan.origin)]
        delays = [] if plan.delay else [moves.delay.of(HE177, n) for n in range(1, LONGEST_DELAY + 1)]
        return [moves.plot.of(at) for at in he177_next_hexes(setup, plan)] or [moves.done.of(), *delays]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        return state.setup.moves.unplot.has(move) and state.he177.plan.target != NOWHERE

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves, plan = state.setup.moves, state.he177.plan
        if moves.done.has(move):
            plan.confirmed = True
            state.settled += (HE177_RAID,)
            if log := dice.log:
                secret = f"Your secret plan: the He177 {plan_in_words(state.setup, plan)}."
                log.tell("duel.secret.raiders", secret, only=self.seat(state))
                log.tell("duel.blitz.he177-route", "The German has plotted the He177.", echo=True)
            return
        if moves.plot.has(move):
            plan.add_card(moves.plot.arg(move))
        elif moves.target.has(move):
            plan.target = moves.target.arg(move)
        elif moves.delay.has(move):
            plan.delay = moves.delay.arg(move, 1)
        elif plan.delay:
            plan.delay = 0
        elif plan.route:
            plan.remove_card()
        else:
            plan.target = NOWHERE
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        plot, plan = state.setup.moves.plot, state.he177.plan
        if plan.target and plot.has(move):
            return why_not_he177_card(state.setup, plan, plot.arg(move))
        return None if state.allows(move) else HE177_ROUTE

    def prompt(self, state: Duel) -> str:
        plan = state.he177.plan
        if plan.target == NOWHERE:
            return "Choose a British city as the He177's secret target."
        if not he177_next_hexes(state.setup, plan):
            delay = "" if plan.delay else " You may first delay its take-off by some turns."
            return f"The plan is complete. Confirm it.{delay}"
        goal = "back to an airfield" if plan.outbound else f"to {state.setup.city_names[plan.target]}"
        return f"Plot the He177 {goal}. Cards left: {HE177_CARDS - len(plan.route)}."

    def describe(self, state: Duel, move: int) -> str:
        return choice_in_words(state, move)

    def phase(self, state: Duel) -> str:
        return "plotting the He177"


@dataclass(frozen=True)
class ChooseHe177Altitude(RaiderAsk):
    def choices(self, state: Duel) -> list[int]:
        return [state.setup.moves.bomber.of(LOW), state.setup.moves.bomber.of(HIGH)]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        he177 = state.he177
        he177.altitude = state.setup.moves.bomber.arg(move)
        if log := dice.log:
            log.tell("duel.blitz.he177-route", f"The He177 takes off, to fly {ALTITUDES[he177.altitude]}.")
        use_airfield(state, he177.hex, "The He177", True, dice)  # duel.blitz.he177-hazards
        state.then(MoveHe177())

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(state, move, "duel.blitz.he177-route", "First send the He177 low or high.")

    def prompt(self, state: Duel) -> str:
        return "Choose the He177's altitude for the night. Low adds 2 to its strike, but doubles the AA."

    def describe(self, state: Duel, move: int) -> str:
        return f"Fly {ALTITUDES[state.setup.moves.bomber.arg(move)]} all night"


@dataclass(frozen=True)
class MoveHe177(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        he177 = state.he177
        if he177.finished:
            return
        if he177.altitude != GROUND:
            fly_a_card(state, dice)
        elif he177.waited == he177.plan.delay:
            state.then(ChooseHe177Altitude())
        else:
            he177.waited += 1
            if log := dice.log:
                log.tell("duel.blitz.he177-route", "A Delay card: the He177 waits.")


def fly_a_card(state: Duel, dice: Dice) -> None:
    he177 = state.he177
    he177.hex, he177.moved = he177.plan.route[he177.flown], True
    he177.flown += 1
    if log := dice.log:
        card = "Bombs Away" if he177.is_striking() else f"Card {he177.flown}"
        words = f"{card}: the He177 enters {state.setup.name_of(he177.hex)}."
        log.tell("duel.blitz.he177-route", words, cue=flight_of(state, he177, "he177", "The He177"))
    if state.weather().sky[he177.hex] == "storm":
        state.pay(dice, tolls.HE177_IN_A_STORM, "The He177", he177.hex)


def land_he177(state: Duel, dice: Dice) -> None:
    he177 = state.he177
    if he177.moved and he177.is_on_last_card():
        he177.finished = True
        if log := dice.log:
            log.tell("duel.blitz.he177-route", f"The He177 lands in hex {he177.hex}.")
        use_airfield(state, he177.hex, "The He177", False, dice)
