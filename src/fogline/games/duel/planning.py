"""Set-up, third step: the British plan the raid in secret.

The whole plan is one step, and its progress lies in the plan, so the German cannot count its decisions.
"""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.errors import Refusal
from fogline.engine.state import Ask
from fogline.games.duel.names import BRITISH, NOWHERE, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.pieces import Plan
from fogline.games.duel.secrets import route_end
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel


def cards_to_finish(setup: Setup, plan: Plan, at: int) -> int:
    """The fewest cards that lead from `at` to the target, if that is still to come, and home."""
    if plan.target in plan.route:
        return setup.cards_home[at]
    return setup.grid.distances[at][plan.target] + setup.cards_home[plan.target]


def next_hexes(setup: Setup, plan: Plan) -> list[int]:
    """duel.route.shape: only cards that still leave a legal plan."""
    left = ROUTE_CARDS - len(plan.route)
    return [
        at for at in setup.grid.neighbours[route_end(setup, plan)] if cards_to_finish(setup, plan, at) < left
    ]


def plan_in_words(setup: Setup, plan: Plan) -> str:
    return (
        f"from airfield {setup.airfield_names[plan.start]} to {setup.name_of(plan.target)} and home to "
        f"airfield {setup.airfield_names[plan.home]}, by hexes {', '.join([str(at) for at in plan.route])}"
    )


def take_back_last_choice(plan: Plan) -> None:
    if plan.mosquito_start != UNCHOSEN:
        plan.mosquito_start = UNCHOSEN
    elif plan.home != UNCHOSEN:
        plan.home = UNCHOSEN
    elif plan.route:
        plan.route.pop()
    elif plan.start != UNCHOSEN:
        plan.start = UNCHOSEN
    else:
        plan.target = NOWHERE


@dataclass(frozen=True)
class PlanRaid(Ask):
    def seat(self, state: Duel) -> int:
        return state.seat_of(BRITISH)

    def choices(self, state: Duel) -> list[int]:
        setup, moves, plan = state.setup, state.setup.moves, state.plan
        if plan.target == NOWHERE:
            return [moves.target.of(at) for at in setup.targets]
        if plan.start == UNCHOSEN:
            return [
                moves.start.of(field)
                for field, at in enumerate(setup.british_airfields)
                if cards_to_finish(setup, plan, at) <= ROUTE_CARDS
            ]
        if plan.home == UNCHOSEN:
            choices = [moves.plot.of(at) for at in next_hexes(setup, plan)]
            if plan.target in plan.route:
                choices += [moves.home.of(field) for field in setup.british_airfields_in(plan.route[-1])]
            return choices
        if plan.mosquito_start == UNCHOSEN:
            return [
                moves.escort.of(field) for field in range(len(setup.british_airfields)) if field != plan.start
            ]
        return [moves.done.of()]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        return state.setup.moves.unplot.has(move) and state.plan.target != NOWHERE

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves, plan = state.setup.moves, state.plan
        if moves.done.has(move):
            state.planned = True
            if log := dice.log:
                secret = f"Your secret plan: {plan_in_words(state.setup, plan)}."
                log.tell("duel.secret.plan", secret, only=self.seat(state))
                log.tell("duel.setup.plan", "The British have planned their raid.")
            return
        if moves.plot.has(move):
            plan.route.append(moves.plot.arg(move))
        elif moves.target.has(move):
            plan.target = moves.target.arg(move)
        elif moves.start.has(move):
            plan.start = moves.start.arg(move)
        elif moves.home.has(move):
            plan.home = moves.home.arg(move)
        elif moves.escort.has(move):
            plan.mosquito_start = moves.escort.arg(move)
        else:
            take_back_last_choice(plan)
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        setup, moves, plan = state.setup, state.setup.moves, state.plan
        if moves.target.has(move) and plan.target == NOWHERE:
            return Refusal(
                "duel.setup.plan", f"Hex {moves.target.arg(move)} has no city within the bomber's reach."
            )
        if moves.start.has(move) and plan.target != NOWHERE and plan.start == UNCHOSEN:
            return Refusal("duel.route.cards", f"From there the raid needs more than {ROUTE_CARDS} cards.")
        if moves.escort.has(move) and plan.home != UNCHOSEN and plan.mosquito_start == UNCHOSEN:
            return Refusal("duel.setup.plan", "The bomber starts there. The Mosquito needs another airfield.")
        if plan.start == UNCHOSEN or plan.home != UNCHOSEN:
            return None
        if moves.home.has(move) or moves.done.has(move):
            return Refusal(
                "duel.route.shape", "The route must reach the target, and then the landing airfield."
            )
        if not moves.plot.has(move):
            return None
        at, end = moves.plot.arg(move), route_end(setup, plan)
        if at not in setup.grid.neighbours[end]:
            return Refusal(
                "duel.route.free", f"A card moves the bomber one hex, and {at} is not next to {end}."
            )
        cards = len(plan.route) + 1 + cards_to_finish(setup, plan, at)
        return Refusal(
            "duel.route.cards", f"By hex {at} the raid takes {cards} cards, and you have {ROUTE_CARDS}."
        )

    def prompt(self, state: Duel) -> str:
        setup, plan = state.setup, state.plan
        if plan.target == NOWHERE:
            return "Choose a city as your secret target."
        if plan.start == UNCHOSEN:
            return "Choose the airfield where the bomber starts."
        if plan.home == UNCHOSEN:
            goal = (
                "home to an airfield" if plan.target in plan.route else f"to {setup.city_names[plan.target]}"
            )
            return f"Plot the route {goal}. Cards left: {ROUTE_CARDS - len(plan.route)}."
        if plan.mosquito_start == UNCHOSEN:
            return "Choose another airfield for the Mosquito."
        return "The plan is complete. Confirm it."

    def describe(self, state: Duel, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.target.has(move):
            return f"Target {setup.name_of(moves.target.arg(move))}"
        if moves.plot.has(move):
            return f"Plot a card to {setup.name_of(moves.plot.arg(move))}"
        for verb, words in (
            (moves.start, "Start the bomber from"),
            (moves.home, "Land the bomber on"),
            (moves.escort, "Start the Mosquito from"),
        ):
            if verb.has(move):
                return f"{words} airfield {setup.airfield_names[verb.arg(move)]}"
        return "Confirm the plan" if moves.done.has(move) else "Take back the last choice"

    def phase(self, state: Duel) -> str:
        return "planning the raid"
