"""The matrix game between two lists of openings: its payoffs, and its equilibrium."""

from collections import defaultdict
from math import exp, log

from fogline.bots.openings.book import Mix, Opening
from fogline.bots.openings.trials import Pair, Trials

TEMPERATURE = 0.02  # an opening that scores this much less is played 1/e as often
STEPS_TO_SETTLE = 150
PACE = 2.0
SWEEPS = 4
# In games: how much evidence it takes to believe half of a surprise, about an opening and about a pair.
DOUBT_OF_AN_OPENING = 3.0
DOUBT_OF_A_PAIR = 12.0
SLOPE = 0.2  # of a chance against its log odds, on average


class Payoffs:
    """Games are dear, so a payoff starts from the value. Games then correct each opening, and each pair."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.results: dict[Pair, list[float]] = defaultdict(list)
        self._log_odds: dict[Pair, float] = {}
        self._biases: tuple[dict[Opening, float], ...] = defaultdict(float), defaultdict(float)

    def of(self, pair: Pair) -> float:
        """The first side's chance."""
        modelled, results = self._modelled(pair), self.results.get(pair, [])
        return (sum(results) + DOUBT_OF_A_PAIR * modelled) / (len(results) + DOUBT_OF_A_PAIR)

    def corrected(self, chance: float, pair: Pair) -> float:
        return _chance(
            _log_odds(chance) + self._biases[0].get(pair[0], 0.0) + self._biases[1].get(pair[1], 0.0)
        )

    def _modelled(self, pair: Pair) -> float:
        if pair not in self._log_odds:
            self._log_odds[pair] = _log_odds(self.trials.estimated(pair, 0)[0])
        return _chance(self._log_odds[pair] + self._biases[0][pair[0]] + self._biases[1][pair[1]])

    def refit(self) -> None:
        """Ridge regression, by Newton's steps for one side at a time."""
        for side in (0, 1) * SWEEPS:
            surprises, games = defaultdict[Opening, float](float), defaultdict[Opening, int](int)
            for pair, results in self.results.items():
                surprises[pair[side]] += sum(results) - len(results) * self._modelled(pair)
                games[pair[side]] += len(results)
            for opening, surprise in surprises.items():
                bias = self._biases[side][opening]
                step = (surprise / SLOPE - DOUBT_OF_AN_OPENING * bias) / (
                    games[opening] + DOUBT_OF_AN_OPENING
                )
                self._biases[side][opening] = bias + step

    def equilibrium(self, rows: list[Opening], columns: list[Opening]) -> tuple[Mix, Mix]:
        first, second = equilibrium([[self.of((row, column)) for column in columns] for row in rows])
        return dict(zip(rows, first, strict=True)), dict(zip(columns, second, strict=True))


def _log_odds(chance: float) -> float:
    return log((chance + 1e-4) / (1 + 1e-4 - chance))


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def equilibrium(payoffs: list[list[float]]) -> tuple[list[float], list[float]]:
    """A logit equilibrium, which unlike Nash's does not chase the noise in the payoffs. Rows maximise.

    It is found by alternating mirror descent, in which old payoffs fade.
    """
    lines = [payoffs, [[-row[column] for row in payoffs] for column in range(len(payoffs[0]))]]
    leanings = [[0.0] * len(each) for each in lines]
    for _ in range(STEPS_TO_SETTLE):
        for side in (0, 1):
            other, own = _shares(leanings[1 - side]), leanings[side]
            for at, line in enumerate(lines[side]):
                worth = 0.0
                for place in range(len(line)):
                    worth += other[place] * line[place]
                own[at] += PACE * (worth - TEMPERATURE * own[at])
    return _shares(leanings[0]), _shares(leanings[1])


def _shares(leanings: list[float]) -> list[float]:
    most = max(leanings)
    weights = [exp(each - most) for each in leanings]
    total = sum(weights)
    return [weight / total for weight in weights]
