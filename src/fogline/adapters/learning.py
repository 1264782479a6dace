"""What the research adapters share: a view as arrays of a fixed shape, actions, and rewards."""

from collections.abc import Mapping
from functools import cached_property
from math import isfinite
from struct import pack_into
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from fogline.base.errors import IllegalMove, InvalidInput, quoted
from fogline.base.files import StrPath
from fogline.base.words import whole_number
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.moves import MoveTable
from fogline.engine.registry import find_game
from fogline.engine.state import State

ScenarioGiven = StrPath | Mapping[str, Any] | None


class Encoding:
    """One game on fixed terms, as a learner meets it. `layout` gives each block's place in an observation."""

    def __init__(
        self, game: str, scenario: ScenarioGiven = None, options: Mapping[str, object] | None = None
    ) -> None:
        found = find_game(game)
        self._measure(found.terms(found.scenario(scenario), options))

    @classmethod
    def of(cls, terms: Terms) -> Self:
        encoding = cls.__new__(cls)
        encoding._measure(terms)
        return encoding

    def _measure(self, terms: Terms) -> None:
        self.game, self.terms = terms.game, terms
        first = self.terms.start(Dice(0))
        self.action_count = first.move_count
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, block in self.game.observe(first.seen_by(0), 0).items():
            self.layout[name] = slice(self.size, self.size + len(block))
            self.size += len(block)

    @cached_property
    def moves(self) -> MoveTable:
        return self.terms.start(Dice(0)).move_table()

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "moves"}

    def observation(self, state: State, seat: int) -> NDArray[np.float32]:
        """What the seat knows of a state, as numbers from -1 to 1."""
        return self.of_view(state.seen_by(seat), seat)

    def of_view(self, seen: State, seat: int) -> NDArray[np.float32]:
        numbers: list[float] = []
        for block in self.game.observe(seen, seat).values():
            numbers += block
        observation = np.empty(self.size, np.float32)
        pack_into(f"{self.size}f", observation.data, 0, *numbers)  # twice as fast as NumPy's own conversion
        return observation

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        """1 for each action that the seat may take now."""
        mask = np.zeros(self.action_count, np.int8)
        if state.to_act == seat:
            mask[state.legal()] = 1
        return mask

    def code(self, action: object) -> str:
        return self.moves.code(self.move(action))

    def move(self, action: object) -> int:
        """The move, legal or not, that a Python or NumPy integer stands for."""
        move = whole_number(action)
        if move is None or not 0 <= move < self.action_count:
            raise IllegalMove(
                f"An action is a whole number from 0 to {self.action_count - 1}, not {quoted(action)}."
            )
        return move


def reward(state: State, seat: int) -> float:
    """1 for a win and -1 for a loss; 0 for a draw, and until the end."""
    if state.winner is None:
        return 0.0
    return 1.0 if state.winner == seat else -1.0


class Rewards:
    """The result, and `score_weight` for each point by which the seat sees its lead grow."""

    def __init__(self, score_weight: float) -> None:
        if not (isinstance(score_weight, int | float | np.number) and isfinite(score_weight)):
            raise InvalidInput(f"score_weight is a number, not {quoted(score_weight)}.")
        self.score_weight = float(score_weight)
        self._leads = [0, 0]

    def begin(self, state: State) -> None:
        if self.score_weight:
            self._leads = [_lead(state, seat) for seat in (0, 1)]

    def since_last(self, state: State, seat: int) -> float:
        if not self.score_weight:
            return reward(state, seat)
        before, self._leads[seat] = self._leads[seat], _lead(state, seat)
        return reward(state, seat) + self.score_weight * (self._leads[seat] - before)


def _lead(state: State, seat: int) -> int:
    scores = state.seen_by(seat).scores()
    return scores[seat] - scores[1 - seat]
