from collections import Counter
from math import comb

import pytest

from fogline.lab.intervals import paired_change, rate, spread


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_a_rate_has_wilsons_interval(wins, games, low, high):
    """The ends are the roots of (wins/games - p)^2 = 1.96^2 p (1 - p) / games."""
    found = rate(wins, games)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def chance_of_real(pairs, gain, loss):
    """Summed exactly over every count of pairs that gain and lose a win."""
    return sum(
        comb(pairs, up)
        * comb(pairs - up, down)
        * gain**up
        * loss**down
        * (1 - gain - loss) ** (pairs - up - down)
        for up in range(pairs + 1)
        for down in range(pairs - up + 1)
        if paired_change(Counter({1: up, -1: down, 0: pairs - up - down})).excludes_zero
    )


@pytest.mark.parametrize("pairs", [1, 2, 4, 10, 30, 100])
@pytest.mark.parametrize("flips", [0.02, 0.1, 0.25])
def test_chance_alone_is_called_real_at_most_one_time_in_twenty(pairs, flips):
    assert chance_of_real(pairs, flips, flips) <= 0.05


def test_a_gain_of_twenty_points_is_nearly_always_found_in_a_hundred_pairs():
    assert chance_of_real(100, 0.25, 0.05) > 0.95


def test_a_spread_is_worked_out_from_counts():
    found = spread(Counter({1: 2, 4: 1, 10: 1}))
    assert (found.lowest, found.median, found.highest, found.mean) == (1, 1, 10, 4)
    assert found.deviation == pytest.approx((54 / 3) ** 0.5)
