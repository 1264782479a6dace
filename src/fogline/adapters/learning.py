"""What the research adapters share: a view as arrays of a fixed shape, actions, and rewards."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from fogline.base.errors import IllegalMove, quoted
from fogline.base.files import StrPath
from fogline.base.words import whole_number
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.registry import find_game
from fogline.engine.state import State


class Encoding:
    """One game on fixed terms, as a learner meets it. `layout` gives each block's place in an observation."""

    def __init__(
        self, game: str, scenario: StrPath | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        self.game = find_game(game)
        self.terms = self.game.terms(self.game.scenario(scenario), options)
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
        blocks = self.game.observe(state.seen_by(seat), seat)
        return np.fromiter(chain.from_iterable(blocks.values()), np.float32, self.size)

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        """1 for each action that the seat may take now."""
        mask = np.zeros(self.action_count, np.int8)
        if state.to_act == seat:
            mask[state.legal()] = 1
        return mask

    def code(self, action: object) -> str:
        """The move, legal or not, that a Python or NumPy integer stands for."""
        move = whole_number(action)
        if move is None or not 0 <= move < self.action_count:
            raise IllegalMove(
                f"An action is a whole number from 0 to {self.action_count - 1}, not {quoted(action)}."
            )
        return self.moves.code(move)


def reward(state: State, seat: int) -> float:
    """1 for a win and -1 for a loss; 0 for a draw, and until the end."""
    if state.winner is None:
        return 0.0
    return 1.0 if state.winner == seat else -1.0
