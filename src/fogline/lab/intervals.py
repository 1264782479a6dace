"""95% intervals and summaries, all from counts, so that no game needs to be kept."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """What was measured, and its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float
    lowest: int
    median: int
    highest: int
    counts: dict[int, int]  # how many games gave each value


def rate(successes: float, trials: int) -> Estimate:
    """Wilson's interval. Where draws count as half, it errs on the wide side."""
    if not trials:
        return Estimate(0, 0, 1)
    centre, scale = successes + Z * Z / 2, trials + Z * Z
    reach = Z * sqrt(successes * (trials - successes) / trials + Z * Z / 4)
    value = successes / trials
    return Estimate(
        value, min(value, max(0, (centre - reach) / scale)), max(value, min(1, (centre + reach) / scale))
    )


def paired_change(changes: Counter[float]) -> Estimate:
    """The mean change between paired games, each from -1 to 1.

    Agresti and Min's interval, with a continuity correction: a few lucky pairs never look like an effect.
    """
    pairs = changes.total()
    if not pairs:
        return Estimate(0, -1, 1)
    total = sum(change * count for change, count in changes.items())
    squares = sum(change * change * count for change, count in changes.items())
    padded = pairs + 2
    centre = total / padded
    reach = Z * sqrt(squares + 1 - total * centre) / padded + 0.5 / padded
    value = total / pairs
    return Estimate(value, max(-1, min(value, centre - reach)), min(1, max(value, centre + reach)))


def spread(counts: Counter[int]) -> Spread:
    if not (games := counts.total()):
        return Spread(0, 0, 0, 0, 0, {})
    values = sorted(counts)
    mean = sum(value * counts[value] for value in values) / games
    variance = sum((value - mean) ** 2 * counts[value] for value in values) / max(1, games - 1)
    so_far = accumulate(counts[value] for value in values)
    median = next(value for value, seen in zip(values, so_far, strict=True) if 2 * seen >= games)
    return Spread(mean, sqrt(variance), values[0], median, values[-1], {v: counts[v] for v in values})
