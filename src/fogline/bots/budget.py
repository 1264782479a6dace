"""How much a search may think: a number of rollouts, or seconds on a clock."""

from collections.abc import Callable


class Spent(Exception):
    """The budget has run out. A search stops wherever it is, and goes by what it has found."""


class Budget:
    def __init__(self, rollouts: int, seconds: float, clock: Callable[[], float]) -> None:
        """It counts rollouts, unless `rollouts` is 0."""
        self.rollouts = rollouts
        self.seconds = seconds
        self.clock = clock
        self.started = clock()
        self.rollouts_begun = 0

    def seconds_used(self) -> float:
        return self.clock() - self.started

    def share_used(self) -> float:
        return self.rollouts_begun / self.rollouts if self.rollouts else self.seconds_used() / self.seconds

    def count_rollout(self) -> None:
        if self.rollouts and self.rollouts_begun >= self.rollouts:
            raise Spent
        self.rollouts_begun += 1

    def is_out_of_time(self) -> bool:
        return not self.rollouts and self.seconds_used() >= self.seconds
