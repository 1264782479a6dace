"""A model of where bombers fly, which serves the British to plot and the German to guess.

Dynamic programming gives the least toll from each hex with each number of cards left. A bomber is taken to
prefer cheap cards without always playing the cheapest, so that its route cannot be read.
"""

from math import exp
from typing import Final

from fogline.games.duel.names import NOWHERE
from fogline.games.duel.setup import Setup

NO_WAY: Final = 1000.0
CARD_WHIM: Final = 1.1  # in VP: a card that costs this much more is played 1/e as often
TARGET_WHIM: Final = 3.0
NEGLIGIBLE: Final = 0.002


def softened(worths: list[float], whim: float) -> list[float]:
    """Shares that add up to 1, and favour the greater worths."""
    best = max(worths)
    weights = [exp((worth - best) / whim) for worth in worths]
    total = sum(weights)
    return [weight / total for weight in weights]


def best_of(moves: list[int], worths: list[float]) -> int:
    return moves[worths.index(max(worths))]


class Course:
    """The ways to a target and then along `homeward`, if that is given. With no target, the ways home."""

    def __init__(self, setup: Setup, tolls: list[float], target: int, homeward: "Course | None") -> None:
        self.grid = setup.grid
        self.cards = setup.route_cards
        self.target = target
        self.homeward = homeward
        self.ends: list[int] = setup.british_airfields if target == NOWHERE else [target]
        self.is_end = [at in self.ends for at in range(self.grid.size)]
        self.tolls: list[list[float]] = []  # by the cards left after entering a hex, and that hex
        self._shares: dict[int, list[float]] = {}
        for left in range(self.cards):
            row = [NO_WAY] * self.grid.size
            for at in self.grid.hexes:
                row[at] = tolls[at] + self._toll_beyond(at, left)
            self.tolls.append(row)

    def _toll_beyond(self, at: int, left: int) -> float:
        if not self.is_end[at]:
            return self.toll_from(at, left)
        return 0.0 if self.homeward is None else self.homeward.toll_from(at, left)

    def toll_from(self, here: int, left: int) -> float:
        least = NO_WAY
        if left > 0:
            row = self.tolls[left - 1]
            for at in self.grid.neighbours[here]:
                if row[at] < least:
                    least = row[at]
        return least

    def shares(self, here: int, left: int) -> list[float]:
        """How often the next card leads to each neighbour."""
        key = here * (self.cards + 1) + left
        if key not in self._shares:
            row = self.tolls[left - 1]
            self._shares[key] = softened([-row[at] for at in self.grid.neighbours[here]], CARD_WHIM)
        return self._shares[key]


class Atlas:
    """The courses to every city, given what each hex is expected to cost and each city to pay."""

    def __init__(self, setup: Setup, tolls: list[float], prizes: dict[int, float], spoofs: bool) -> None:
        self.prizes = prizes
        self.home = Course(setup, tolls, NOWHERE, None)
        self.raids: dict[int, Course] = {city: Course(setup, tolls, city, self.home) for city in prizes}
        self.spoofs: dict[int, Course] = {
            city: Course(setup, tolls, city, None) for city in (setup.city_values if spoofs else {})
        }

    def worth(self, city: int, here: int, left: int) -> float:
        return self.prizes[city] - self.raids[city].toll_from(here, left)


class Flow:
    """Where a bomber may be, as the chance of each hex on each course."""

    def __init__(self, size: int, left: int) -> None:
        self.size = size
        self.left = left
        self.chances: dict[Course, list[float]] = {}

    def add(self, course: Course, at: int, chance: float) -> None:
        self._row(course)[at] += chance

    def _row(self, course: Course) -> list[float]:
        if course not in self.chances:
            self.chances[course] = [0.0] * self.size
        return self.chances[course]

    def fly_a_card(self) -> list[float]:
        """Moves on by one card, and gives the chance that it enters each hex."""
        before, entered = self.chances, [0.0] * self.size
        self.chances = {}
        for course, chances in before.items():
            for here, chance in enumerate(chances):
                if chance > NEGLIGIBLE and self.left > 0:
                    self._spread(course, here, chance, entered)
        self.left -= 1
        return entered

    def _spread(self, course: Course, here: int, chance: float, entered: list[float]) -> None:
        shares, onward = course.shares(here, self.left), self._row(course)
        for way, at in enumerate(course.grid.neighbours[here]):
            part = chance * shares[way]
            entered[at] += part
            if not course.is_end[at]:
                onward[at] += part
            elif course.homeward is not None:
                self.add(course.homeward, at, part)
