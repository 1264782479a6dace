"""The British station their aircraft and plan their raids in secret, and may plot them anew in flight."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.games.duel.names import UNCHOSEN, mid_sentence
from fogline.games.duel.phases.asks import BritishAsk, unless_allowed, worded
from fogline.games.duel.pieces import Bomber, Plan
from fogline.games.duel.rules.plan_choices import (
    draft,
    draft_choices,
    may_delay,
    raid_in_hand,
    reopen,
    stage_of,
    station,
    station_choices,
    take_back,
    why_not_start,
    why_not_target,
)
from fogline.games.duel.rules.route_limits import cards_left, next_hexes
from fogline.games.duel.secrets import RAIDS, STATIONS
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel

PROMPTS = {
    "roles": "Choose which bomber is the Main Raid. The other is the Spoof Raid.",
    "split": "Choose the last hex that the two raids share.",
    "start": "Choose the airfield where the bomber starts.",
    "escort": "Choose another airfield for the Mosquito, the fast escort that you steer.",
    "window": "Choose the hex of the route in which Window falls.",
}


def raid_title(state: Duel, plan: Plan) -> str:
    return "the bomber" if len(state.bombers) == 1 else "the Spoof Raid" if plan.spoof else "the Main Raid"


def plan_in_words(setup: Setup, plan: Plan) -> str:
    words = f"from {setup.name_of(plan.origin)}"
    words += f" after {counted(plan.delay, 'turn')}" if plan.delay else ""
    words += " on a feint" if plan.feint else f" to {setup.name_of(plan.target)}" if plan.target else ""
    words += f" and home to airfield {setup.airfield_names[plan.home]}" if plan.home != UNCHOSEN else ""
    cards = [f"{at} (Window)" if n + 1 in plan.windows else str(at) for n, at in enumerate(plan.route)]
    return f"{words}, by hexes {', '.join(cards)}"


def raids_in_words(state: Duel) -> str:
    return "; ".join(
        [f"{raid_title(state, b.plan)} {plan_in_words(state.setup, b.plan)}" for b in state.bombers]
    )


def stations_in_words(state: Duel) -> str:
    setup, fields = state.setup, state.setup.airfield_names
    bombers = state.bombers[:1] if state.is_joint() else state.bombers
    stands = [f"{state.bomber_title(n)} on {fields[bomber.plan.start]}" for n, bomber in enumerate(bombers)]
    stands += [
        f"{setup.mosquito_titles[n]} on {fields[each.start]}" for n, each in enumerate(state.mosquitos)
    ]
    return f"On the British airfields: {mid_sentence(', '.join(stands))}."


@dataclass(frozen=True)
class StationBritish(BritishAsk):
    """duel.blitz.setup: the British put each aircraft on an airfield, before the weather is known."""

    def place(self, state: Duel) -> int:
        escorting = state.setup.moves.escort.has(station_choices(state)[0])
        return state.setup.crews.mosquitos if escorting else 1

    def choices(self, state: Duel) -> list[int]:
        return station_choices(state)

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        return state.setup.moves.unplot.has(move) and state.bombers[0].plan.start != UNCHOSEN

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.done.has(move):
            state.settled += (STATIONS,)
            if (log := dice.log) and state.setup.rules.hidden_setup:
                log.tell("duel.optional.hidden-setup", "The British have chosen their airfields in secret.")
            elif log:
                log.tell("duel.blitz.start", stations_in_words(state))
            return
        if not moves.unplot.has(move):
            station(state, move)
        elif stationed := [each for each in state.mosquitos if each.start != UNCHOSEN]:
            stationed[-1].start = UNCHOSEN
        else:
            state.bombers[int(state.bombers[1].plan.start != UNCHOSEN)].plan = Plan()
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return unless_allowed(
            state,
            move,
            "duel.blitz.setup",
            f"Each aircraft needs an airfield of its own. {self.prompt(state)}",
        )

    def prompt(self, state: Duel) -> str:
        if state.bombers[0].plan.start == UNCHOSEN:
            return "Choose an airfield for Bomber A."
        if state.bombers[1].plan.start == UNCHOSEN:
            return "Choose an airfield for Bomber B, or Bomber A's to start them as one stream."
        for title, mosquito in zip(state.setup.mosquito_titles, state.mosquitos, strict=True):
            if mosquito.start == UNCHOSEN:
                return f"Choose an airfield for {title}."
        return "Every aircraft has an airfield. Confirm them."

    def describe(self, state: Duel, move: int) -> str:
        return "Confirm the airfields" if state.setup.moves.done.has(move) else choice_in_words(state, move)

    def phase(self, state: Duel) -> str:
        return "choosing airfields"


def choice_in_words(state: Duel, move: int) -> str:
    setup, moves = state.setup, state.setup.moves
    verb = moves.table.verb_of(move)
    first = verb.arg(move) if verb.fields else 0
    if verb is moves.target or verb is moves.plot:
        return f"{'Target' if verb is moves.target else 'Plot a card to'} {setup.name_of(first)}"
    if verb is moves.start or verb is moves.escort:
        aircraft = "bomber" if verb is moves.start else "Mosquito"
        return f"Start the {aircraft} from airfield {setup.airfield_names[first]}"
    if verb is moves.home:
        return f"Land the bomber on airfield {setup.airfield_names[first]}"
    if verb is moves.main:
        return f"{setup.bomber_titles[first]} is the Main Raid"
    if verb is moves.split:
        return f"Split after card {first}"
    if verb is moves.delay:
        return f"Delay {[*setup.bomber_titles, 'the He177'][first]} by {counted(verb.arg(move, 1), 'turn')}"
    if verb is moves.window:
        plan, card = state.bombers[first].plan, verb.arg(move, 1)
        return (
            f"Window with card {card} of {raid_title(state, plan)}, in {setup.name_of(plan.route[card - 1])}"
        )
    if verb is moves.feint:
        return "Fly a feint: three hexes out, and home"
    return "Confirm the plan" if verb is moves.done else "Take back the last choice"


def too_long_by(state: Duel, plan: Plan, at: int) -> Refusal:
    """The refusal of a hex from which the plan cannot be finished."""
    if plan.feint:
        return Refusal("duel.optional.feint", "After three cards a feint takes a shortest way home.")
    window = ", Window included" if state.windows else ""
    cards = state.setup.route_cards
    return Refusal("duel.route.cards", f"By hex {at} the raid needs more than {cards} cards{window}.")


def why_not_plot(state: Duel, bomber: Bomber, at: int) -> Refusal | None:
    plan = bomber.plan
    if at not in state.setup.grid.neighbours[plan.end()]:
        return Refusal(
            "duel.route.free", f"A card moves the bomber one hex, and {at} is not next to {plan.end()}."
        )
    return None if at in next_hexes(state, bomber, plan) else too_long_by(state, plan, at)


@dataclass(frozen=True)
class PlanRaids(BritishAsk):
    """duel.setup.plan. The whole plan is one step, so the German cannot count its decisions."""

    def choices(self, state: Duel) -> list[int]:
        return draft_choices(state)

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        return state.setup.moves.unplot.has(move) and is_drafting(state) and take_back(state.clone())

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        if state.setup.moves.unplot.has(move):
            take_back(state)
        else:
            draft(state, move)
        if not state.setup.moves.done.has(move):
            state.then(self)
            return
        if log := dice.log:
            log.tell("duel.secret.plan", f"Your secret plan: {raids_in_words(state)}.", only=self.seat(state))
        self.close(state, dice)

    def close(self, state: Duel, dice: Dice) -> None:
        state.settled += (RAIDS,)
        if log := dice.log:
            log.tell("duel.setup.plan", "The British have made their plans.", echo=True)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves, stage, bomber = state.setup.moves, stage_of(state), raid_in_hand(state)
        if bomber and stage == "target" and moves.target.has(move):
            return worded(why_not_target(state, bomber, moves.target.arg(move)), at=moves.target.arg(move))
        if bomber and stage == "start" and moves.start.has(move):
            refusal = why_not_start(state, bomber, bomber.plan, moves.start.arg(move))
            return worded(refusal, cards=state.setup.route_cards)
        if bomber and stage == "route" and moves.plot.has(move):
            return why_not_plot(state, bomber, moves.plot.arg(move))
        if stage == "route" and (moves.home.has(move) or moves.done.has(move)):
            text = "The route must reach the target, and then a free airfield."
            return unless_allowed(state, move, "duel.route.shape", text)
        if stage == "escort" and moves.escort.has(move):
            text = "The bomber starts there. The Mosquito needs another airfield."
            return unless_allowed(state, move, "duel.setup.plan", text)
        if stage == "split":
            text = "The raids share a card or more, and part before a target."
            return unless_allowed(state, move, "duel.blitz.split-limits", text)
        if stage == "window":
            text = "Window must go before an unturned card of a raid that has room."
            return unless_allowed(state, move, "duel.window.plot", text)
        return None

    def prompt(self, state: Duel) -> str:
        stage, bomber = stage_of(state), raid_in_hand(state)
        if stage in PROMPTS:
            return PROMPTS[stage]
        if bomber is None:
            delay = " You may first delay one bomber's take-off." if may_delay(state) else ""
            return f"The plan is complete. Confirm it.{delay}"
        plan, title = bomber.plan, raid_title(state, bomber.plan)
        if stage == "target":
            return f"Choose a city as the secret target of {title}."
        goal = "out" if plan.feint else f"to {state.setup.city_names[plan.target]}"
        goal = "home to an airfield" if plan.is_homeward() else goal
        return f"Plot {title} {goal}. Cards left: {cards_left(state.setup, plan)}."

    def describe(self, state: Duel, move: int) -> str:
        return choice_in_words(state, move)

    def phase(self, state: Duel) -> str:
        return "planning the raid"


def is_drafting(state: Duel) -> bool:
    return any(not bomber.plan.confirmed for bomber in state.bombers)


@dataclass(frozen=True)
class Replot(PlanRaids):
    """duel.secret.no-tells: always asked, and told in the same words whether or not the plan has changed."""

    bombers: tuple[int, ...]
    after_strike: bool

    def choices(self, state: Duel) -> list[int]:
        moves = state.setup.moves
        return draft_choices(state) if is_drafting(state) else [moves.pass_.of(), moves.replot.of()]

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        if is_drafting(state):
            super().play(state, move, dice)
        elif state.setup.moves.replot.has(move):
            for number in self.bombers:
                reopen(state, state.bombers[number])
            state.then(self)
        else:
            self.close(state, dice)

    def close(self, state: Duel, dice: Dice) -> None:
        if log := dice.log:
            rule = "duel.advanced.replot-target" if self.after_strike else "duel.advanced.replot-weather"
            log.tell(rule, "The British have had their chance to plot a new course.")

    def prompt(self, state: Duel) -> str:
        if is_drafting(state):
            return super().prompt(state)
        if self.after_strike:
            return "The target is struck. Keep the way home, or plot a new one."
        return "The weather has changed. Keep your plan, or plot a new one."

    def describe(self, state: Duel, move: int) -> str:
        if is_drafting(state):
            return choice_in_words(state, move)
        return "Plot anew" if state.setup.moves.replot.has(move) else "Keep the plan"

    def phase(self, state: Duel) -> str:
        return "reviewing the route"
