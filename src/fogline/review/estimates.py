"""The first seat's chance of winning: by the learned value, or else by letting the scripted bots play on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from fogline.bots.budget import Budget, Spent
from fogline.bots.rollouts import Rollouts, World, even_handed
from fogline.engine.dice import Dice
from fogline.engine.game import Game, SearchHints
from fogline.engine.network import LearnedValue
from fogline.engine.state import State

MOST_WORLDS = 200
WORLDS_FOR_A_VALUE = 24


class Start(NamedTuple):
    """Where the rollouts of one estimate begin."""

    state: State
    move: int | None = None  # is made first, with fresh dice
    passed: int = 0  # periods gone since the state with which it is compared, so that both look as far ahead
    guessed: bool = False  # the secrets are guessed from the mover's view


class Estimator:
    def __init__(self, game: Game, clock: Callable[[], float], dice: Dice) -> None:
        self.game, self.clock, self.dice = game, clock, dice
        self.hints = SearchHints(max(hints.foresight for hints in game.search_hints))
        self.is_learned = isinstance(game.value, LearnedValue)

    def chances(self, starts: Sequence[Start], seconds: float) -> list[float]:
        if self.is_learned and all(start.move is None and not start.guessed for start in starts):
            return [even_handed(self.game, start.state, 0) for start in starts]
        rounds = self.rounds(starts, seconds) or [[self.game.value(start.state, 0) for start in starts]]
        return [fmean(sample) for sample in zip(*rounds, strict=True)]

    def rounds(self, starts: Sequence[Start], seconds: float) -> list[list[float]]:
        """In each, all starts meet the same luck (common random numbers), which steadies differences."""
        budget, rounds, first = Budget(0, seconds, self.clock), [], self.dice.roll(2**30)
        with suppress(Spent):
            for seed in range(first, first + (WORLDS_FOR_A_VALUE if self.is_learned else MOST_WORLDS)):
                rounds.append([self._worth(start, budget, Dice(seed)) for start in starts])
        return rounds

    def _worth(self, start: Start, budget: Budget, dice: Dice) -> float:
        state, seat = start.state, max(start.state.to_act, 0)
        rollouts = Rollouts(self.game, seat, self.hints, budget)
        world = rollouts.world(state.seen_by(seat), dice) if start.guessed else World(state, dice)
        if self.is_learned:
            after = world.state.clone()
            if start.move is not None and after.allows(start.move):
                after.apply(start.move, dice)
            return even_handed(self.game, after, 0)
        worth = rollouts.worth(world, [] if start.move is None else [start.move], start.passed)
        return 1 - worth if seat else worth
