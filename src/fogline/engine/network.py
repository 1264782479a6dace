"""A position's value from a small neural network, which self-play has trained (`lab/training`).

It is a "deep set": every piece passes through one shared layer, and the results are added up for each side.
So one network serves any number of pieces on any table.
"""

import json
from collections.abc import Callable
from math import exp
from pathlib import Path
from typing import Any, Final

from fogline.engine.state import State

SUREST: Final = 12.0  # in log odds


class Features:
    """A position as numbers, from which to tell one seat's chance. A piece's first number is its weight.

    A game whose sides are unlike may describe every position for the same side, whichever seat asks.
    """

    def __init__(
        self, seat: int, whole: list[float], own: list[list[float]], enemy: list[list[float]]
    ) -> None:
        self.seat = seat
        self.whole = whole
        self.own = own
        self.enemy = enemy


class _Four:
    """Compiled, attributes are bare floats and a list's items are not, so outputs go four at a time."""

    def __init__(self, numbers: list[float]) -> None:
        self.a, self.b, self.c, self.d = numbers


class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """A row of weights for each input, and then one of biases. A row's length is a multiple of four."""
        self.inputs = len(rows) - 1
        self.outputs = len(rows[0])
        self._blocks = [[_Four(row[at : at + 4]) for row in rows] for at in range(0, self.outputs, 4)]

    def rectified(self, inputs: list[float]) -> list[float]:
        if len(inputs) != self.inputs:
            raise ValueError(f"The network takes {self.inputs} numbers, not {len(inputs)}. Train it again.")
        used = [at for at in range(len(inputs)) if inputs[at] != 0.0]
        outputs: list[float] = []
        for block in self._blocks:
            bias = block[self.inputs]
            a, b, c, d = bias.a, bias.b, bias.c, bias.d
            for at in used:
                number, weights = inputs[at], block[at]
                a += number * weights.a
                b += number * weights.b
                c += number * weights.c
                d += number * weights.d
            outputs.append(a if a > 0.0 else 0.0)
            outputs.append(b if b > 0.0 else 0.0)
            outputs.append(c if c > 0.0 else 0.0)
            outputs.append(d if d > 0.0 else 0.0)
        return outputs


class Network:
    def __init__(self, weights: dict[str, Any]) -> None:
        self.piece = Layer(weights["piece"])
        self.hidden = Layer(weights["hidden"])
        self.output: list[float] = weights["output"]  # for the hidden layer's inputs, its outputs, and 1
        # Positions that a search compares differ in few pieces, so each place keeps its last result.
        self._recent: dict[int, tuple[list[float], list[float]]] = {}

    def log_odds(self, features: Features) -> float:
        summary = self._sum(features.own, 0) + self._sum(features.enemy, 1) + features.whole
        total = self.output[-1]
        for at, number in enumerate(summary + self.hidden.rectified(summary)):
            total += number * self.output[at]
        return total

    def _sum(self, pieces: list[list[float]], side: int) -> list[float]:
        encoded = [self._encoded(piece, 2 * place + side) for place, piece in enumerate(pieces)]
        sums: list[float] = []
        for at in range(self.piece.outputs):
            total = 0.0
            for outputs in encoded:
                total += outputs[at]
            sums.append(total)
        return sums

    def _encoded(self, piece: list[float], place: int) -> list[float]:
        recent = self._recent.get(place)
        if recent is not None and _are_equal(recent[0], piece):
            return recent[1]
        weight = piece[0]
        outputs = [weight * output for output in self.piece.rectified(piece)]
        self._recent[place] = piece, outputs
        return outputs


def _are_equal(one: list[float], other: list[float]) -> bool:
    for at in range(len(one)):  # noqa: SIM110  (compiled, this is several times as fast as == or `all`)
        if one[at] != other[at]:
            return False
    return True


class LearnedValue:
    """A game's `value`. The weights are read when they are first needed."""

    def __init__(self, features: Callable[[Any, int], Features], path: Path) -> None:
        self.features = features
        self.path = path
        self._network: Network | None = None

    def __call__(self, state: State, seat: int) -> float:
        if state.over:
            return 0.5 if state.winner is None else float(state.winner == seat)
        if self._network is None:
            self._network = Network(json.loads(self.path.read_bytes()))
        features = self.features(state, seat)
        odds = self._network.log_odds(features) * (1.0 if features.seat == seat else -1.0)
        return 1 / (1 + exp(-max(-SUREST, min(SUREST, odds))))

    def with_weights(self, weights: dict[str, Any]) -> "LearnedValue":
        other = LearnedValue(self.features, self.path)
        other._network = Network(weights)
        return other


def flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def nearness(length: float, scale: float) -> float:
    """From 1 at no distance to 0 at `scale` and beyond."""
    return 1.0 - length / scale if length < scale else 0.0
