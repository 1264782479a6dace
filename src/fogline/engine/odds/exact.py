"""Exact odds: runs a function once for every way its dice can fall."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any, TypeVar

from fogline.engine.dice import Dice

R = TypeVar("R")
Branches = list[tuple[Any, int]]  # each result of one call to the dice, with its number of ways


@lru_cache(maxsize=256)
def _totals(count: int, sides: int) -> Branches:
    ways = {0: 1}
    for _ in range(count):
        after: dict[int, int] = {}
        for total, weight in ways.items():
            for face in range(1, sides + 1):
                after[total + face] = after.get(total + face, 0) + weight
        ways = after
    return list(ways.items())


@lru_cache(maxsize=256)
def _tallies(count: int, faces_of_box: tuple[int, ...]) -> Branches:
    if not faces_of_box:
        return [] if count else [((), 1)]
    faces = faces_of_box[0]
    return [
        ((landed, *rest), comb(count, landed) * faces**landed * weight)
        for landed in range(count + 1 if faces else 1)
        for rest, weight in _tallies(count - landed, faces_of_box[1:])
    ]


class PathDice(Dice):
    """Follows one path through the dice on each run, and turns to the next like an odometer."""

    def __init__(self) -> None:
        super().__init__(0)
        self.forks: list[Branches] = []
        self.taken: list[int] = []
        self.depth = 0
        self.ways = 1
        self.out_of = 1

    def roll(self, sides: int) -> int:
        return self.total(1, sides)

    def total(self, count: int, sides: int) -> int:
        return int(self._follow(_totals(count, sides), sides**count))

    def tally(self, count: int, boxes: Sequence[int]) -> list[int]:
        faces_of_box = tuple(boxes.count(box) for box in range(max(boxes) + 1))
        return list(self._follow(_tallies(count, faces_of_box), len(boxes) ** count))

    def draw(self, counts: Sequence[int]) -> int:
        return int(self._follow([(kind, held) for kind, held in enumerate(counts) if held], sum(counts)))

    def _follow(self, branches: Branches, out_of: int) -> Any:
        if self.depth == len(self.forks):
            self.forks.append(branches)
            self.taken.append(0)
        result, ways = branches[self.taken[self.depth]]
        self.depth += 1
        self.ways *= ways
        self.out_of *= out_of
        return result

    def next_path(self) -> bool:
        self.depth, self.ways, self.out_of = 0, 1, 1
        while self.forks and self.taken[-1] == len(self.forks[-1]) - 1:
            self.forks.pop()
            self.taken.pop()
        if self.forks:
            self.taken[-1] += 1
        return bool(self.forks)


def exact_odds(run: Callable[[Dice], R]) -> dict[R, Fraction]:
    """Every result that `run` can give, with its probability."""
    dice = PathDice()
    ways: dict[tuple[R, int], int] = {}
    while True:
        result = run(dice)
        key = (result, dice.out_of)
        ways[key] = ways.get(key, 0) + dice.ways
        if not dice.next_path():
            break
    odds: dict[R, Fraction] = {}
    for (result, out_of), count in ways.items():
        odds[result] = odds.get(result, 0) + Fraction(count, out_of)
    return odds
