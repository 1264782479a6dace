"""The `search` bot: how long it thinks, and the plan that it is following."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

from fogline.base.errors import InvalidInput, quoted
from fogline.bots.budget import Budget
from fogline.bots.plans import Planner
from fogline.bots.race import Race
from fogline.bots.rollouts import Rollouts
from fogline.bots.simple import BuiltInBot
from fogline.engine.game import Game
from fogline.engine.state import State

NAME = re.compile(
    r"search:(?:(?P<rollouts>[0-9]{1,9})|(?P<seconds>[0-9]{0,6}\.?[0-9]{1,6})s(?P<turn>/turn)?)"
)
SPARE_CHOICES = 4  # a turn's time is shared as if it held this many more, so a short turn is a quick one
MOST_CHOICES_COUNTED = 200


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


class Intention(NamedTuple):
    seen: State
    move: int


class SearchBot(BuiltInBot):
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
        self._intentions: list[Intention] = []
        self._turn: object = None
        self._seconds_used = 0.0  # in this turn

    def pick(self, game: Game, seen: State) -> int:
        """Follows its plan for as long as everything goes as foreseen."""
        if not self._intentions or self._intentions[0].seen != seen:
            self._intentions = self.plan(game, seen)
        return self._intentions.pop(0).move

    def plan(self, game: Game, seen: State) -> list[Intention]:
        """The moves to make until something is rolled or disclosed, each with the view that it answers."""
        if seen.period() != self._turn:
            self._turn, self._seconds_used = seen.period(), 0.0
        budget = Budget(self.allowance.rollouts, self.allowance.seconds - self._seconds_used, self.clock)
        planner = Planner(seen, Rollouts(game, seen.to_act, game.hints_for(seen), budget), self.dice)
        plan = planner.scripted()
        if plan.forks and not budget.is_out_of_time():
            if self.allowance.a_turn:
                choices = max(len(plan.forks), planner.choices_left_in_turn(MOST_CHOICES_COUNTED))
                budget.seconds *= len(plan.forks) / (choices + SPARE_CHOICES)
            plan = Race(planner, plan).run(may_end_early=self.allowance.a_turn)
        self.rollouts_played += budget.rollouts_begun
        if self.allowance.a_turn:
            self._seconds_used = 0.0 if plan.hands_over else self._seconds_used + budget.seconds_used()
        views = [state.seen_by(seen.to_act) for state in plan.states]
        return [Intention(view, move) for view, move in zip(views, plan.moves, strict=True)]
