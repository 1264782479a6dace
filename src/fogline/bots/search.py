"""The `search` bot: how long it thinks, and the plan that it is following."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

from fogline.base.errors import InvalidInput, quoted
from fogline.bots.budget import Budget
from fogline.bots.lookahead import Looker
from fogline.bots.openings.book import informed_hints
from fogline.bots.openings.choosing import solved_mix
from fogline.bots.openings.trials import choice_in
from fogline.bots.plans import Plan, Planner
from fogline.bots.race import Race
from fogline.bots.rollouts import Rollouts
from fogline.bots.simple import Intention, ScriptedBot
from fogline.engine.game import Game
from fogline.engine.state import State

NAME = re.compile(
    r"search:(?:(?P<rollouts>[0-9]{1,9})|(?P<seconds>[0-9]{0,6}\.?[0-9]{1,6})s(?P<turn>/turn)?)"
)
SPARE_CHOICES = 4  # a turn's time is shared as if it held this many more, so a short turn is a quick one
MOST_CHOICES_COUNTED = 200
SHARE_FOR_OPENING = 0.85  # of a turn's time, which leaves some to write the opening out


class Allowance(NamedTuple):
    """A number of rollouts for each plan, or seconds for each plan or for a whole turn."""

    rollouts: int = 0
    seconds: float = 0.0
    a_turn: bool = False

    @classmethod
    def of(cls, name: str) -> "Allowance":
        if name == "search":
            return USUAL_ALLOWANCE
        found = NAME.fullmatch(name)
        if not found or not float(found["rollouts"] or found["seconds"]):
            raise InvalidInput(
                f"Cannot read the bot {quoted(name)}. Give it a budget above zero: seconds a move as in "
                "search:0.5s, seconds a turn as in search:3s/turn, or rollouts a move as in search:200."
            )
        return cls(int(found["rollouts"] or 0), float(found["seconds"] or 0), bool(found["turn"]))


USUAL_ALLOWANCE = Allowance(seconds=2.0, a_turn=True)


class SearchBot(ScriptedBot):
    def __init__(
        self,
        seed: int | None = None,
        allowance: Allowance = USUAL_ALLOWANCE,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        super().__init__(seed)
        self.allowance = allowance
        self.clock = clock
        self.rollouts_played = 0
        self._turn: object = None
        self._seconds_used = 0.0  # in this turn

    def plan(self, game: Game, seen: State) -> list[Intention]:
        """The moves to make until something is rolled or disclosed, each with the view that it answers."""
        if seen.period() != self._turn:
            self._turn, self._seconds_used = seen.period(), 0.0
        budget = Budget(self.allowance.rollouts, self.allowance.seconds - self._seconds_used, self.clock)
        if choice := choice_in(game, seen):
            budget.seconds *= SHARE_FOR_OPENING if self.allowance.a_turn else 1.0
            intentions = self._opening(
                game, seen, solved_mix(game, seen, choice, budget, self.dice_for(seen))
            )
            hands_over = True
        else:
            plan = self._search(game, seen, budget)
            views = [state.seen_by(seen.to_act) for state in plan.states]
            intentions = [Intention(view, move) for view, move in zip(views, plan.moves, strict=True)]
            hands_over = plan.hands_over
        self.rollouts_played += budget.rollouts_begun
        if self.allowance.a_turn:
            self._seconds_used = 0.0 if hands_over else self._seconds_used + budget.seconds_used()
        return intentions

    def _search(self, game: Game, seen: State, budget: Budget) -> Plan:
        hints = informed_hints(game, seen)
        planner = Planner(seen, Rollouts(game, seen.to_act, hints, budget), self.dice_for(seen))
        candidates = hints.lookahead.candidates(seen, False) if hints.lookahead else []
        plan = planner.only(planner.usual()) if candidates else planner.scripted()
        if not plan.forks or budget.is_out_of_time():
            return plan
        if self.allowance.a_turn:
            choices = max(len(plan.forks), planner.choices_left_in_turn(MOST_CHOICES_COUNTED))
            budget.seconds *= len(plan.forks) / (choices + SPARE_CHOICES)
        if hints.lookahead and candidates:
            looker = Looker(hints.lookahead, planner.rollouts, planner.dice)
            return planner.only(looker.best(seen, candidates, plan.moves[0]))
        return Race(planner, plan).run(may_end_early=self.allowance.a_turn)
