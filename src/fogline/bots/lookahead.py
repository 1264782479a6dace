"""Compares every sensible move by the value of where it leads, and the best few by rollouts."""

from collections.abc import Callable
from math import sqrt
from typing import Final

from fogline.bots.budget import Budget, Spent
from fogline.bots.rollouts import PairedDice, Rollouts, World
from fogline.engine.dice import Dice
from fogline.engine.game import Lookahead
from fogline.engine.state import State

MOST_WORLDS: Final = 12
A_HAIR: Final = 1e-4  # by which a move must beat doing nothing
FINALISTS: Final = 4
VALUES_ERROR: Final = 0.012  # in the difference between two moves, roughly
VALUES_WEIGHT: Final = 24  # in rollouts, whose error is about five times as large
MOST_ROLLOUTS: Final = 150  # for each finalist


class Trial:
    def __init__(self, move: int) -> None:
        self.move = move
        self.worths: list[float] = []
        self.worth = 0.0  # their mean, over the worlds in which it was last compared

    def note(self, worth: float) -> None:
        self.worths.append(worth)
        self.worth += (worth - self.worth) / len(self.worths)


class Looker:
    def __init__(self, lookahead: Lookahead, rollouts: Rollouts, dice: Dice) -> None:
        self.candidates: Callable[[State, bool], list[int]] = lookahead.candidates
        self.is_under_way: Callable[[State], bool] = lookahead.is_under_way
        self.is_pass: Callable[[State, int], bool] = lookahead.is_pass
        self.margin: float = lookahead.margin
        self.rollouts = rollouts
        self.budget: Budget = rollouts.budget
        self.dice = dice
        self.paired = PairedDice()

    def best(self, seen: State, moves: list[int], usual: int) -> int:
        """Only a move that finishes an action is rolled out, for the script would finish others worse."""
        ranked = self.ranked(seen, moves, usual)
        return self._rolled_out(seen, ranked[:FINALISTS]) if self.is_under_way(seen) else ranked[0].move

    def ranked(self, seen: State, moves: list[int], usual: int) -> list[Trial]:
        """By successive halving: all meet one world, the better half meet another, and so on.

        In case time is short the scripted move is tried first, and the others in any order.
        """
        others = sorted([move for move in moves if move != usual], key=lambda _: self.dice.fraction())
        field = [Trial(move) for move in [usual, *others]]
        for worlds in range(MOST_WORLDS):
            world, worths = self.rollouts.world(seen, self.dice), list[float]()
            try:
                for trial in field:
                    worths.append(
                        self._worth(world, trial.move) + (self.margin if trial.move == usual else 0.0)
                    )
            except Spent:
                if worlds or not worths:
                    break
                field = field[: len(worths)]
            for trial, worth in zip(field, worths, strict=True):
                trial.note(worth)
            field = sorted(field, key=lambda trial: -trial.worth)[: max(FINALISTS, (len(field) + 1) // 2)]
            if worlds and all(trial.worths[-1] == trial.worths[0] for trial in field):
                break
        return field

    def _worth(self, world: World, move: int) -> float:
        """An action that the move begins is finished as well as one more move can."""
        self.budget.count_rollout()
        start = world.state
        state = self._after(world, start, move)
        begins = not state.over and state.to_act == start.to_act and not self.is_under_way(start)
        if not (begins and self.is_under_way(state)):
            return self._value(state, start)
        best = self._value(self._after(world, state, self.rollouts.scripted(state, self.dice)), start)
        for ending in self.candidates(state, True):
            best = max(best, self._value(self._after(world, state, ending), start) - self.margin)
        return best

    def _after(self, world: World, state: State, move: int) -> State:
        if self.budget.is_out_of_time():
            raise Spent
        if self.is_pass(state, move):
            return state
        after = state.clone()
        self.paired.restart(world.luck)
        after.apply(move, self.paired)
        return after

    def _value(self, state: State, start: State) -> float:
        return self.rollouts.value(state, self.rollouts.seat) + (A_HAIR if state is start else 0.0)

    def _rolled_out(self, seen: State, field: list[Trial]) -> int:
        """The value's verdict is the prior, and each world in which all are played moves it a little."""
        for worlds in range(VALUES_WEIGHT, VALUES_WEIGHT + MOST_ROLLOUTS):
            doubt = 2 * VALUES_ERROR * sqrt(VALUES_WEIGHT / worlds)
            field = [trial for trial in field if trial.worth >= field[0].worth - doubt]
            if len(field) < 2:
                break
            world = self.rollouts.world(seen, self.dice)
            try:
                worths = [self.rollouts.worth(world, [trial.move]) for trial in field]
            except Spent:
                break
            for trial, worth in zip(field, worths, strict=True):
                trial.worth += (worth - trial.worth) / (worlds + 1)
            field.sort(key=lambda trial: -trial.worth)
        return field[0].move
