"""A round robin, and ratings on the Elo scale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import log

from fogline.base.errors import InvalidInput
from fogline.lab.intervals import Estimate, Z
from fogline.lab.results import Results, aligned

ELO = 400 / log(10)  # to a unit of log-odds
PRIOR_DEVIATION = 1000 / ELO  # so that a bot that wins every game still has a rating
NEWTON_STEPS = 50


@dataclass(frozen=True)
class Pairing:
    first: str
    second: str
    games: int
    points: float  # of the first, with a draw as half


@dataclass(frozen=True, repr=False)
class Standings:
    ratings: dict[str, Estimate]  # the best first, with a mean of 0
    first_seat: Estimate  # what that seat is worth
    pairings: list[Pairing]
    seed: int

    def __repr__(self) -> str:
        rows = [["", "rating", "95% interval", "score", "games"]]
        for bot, rating in self.ratings.items():
            own = [each for each in self.pairings if bot in (each.first, each.second)]
            games = sum(each.games for each in own)
            points = sum(each.points if each.first == bot else each.games - each.points for each in own)
            rows.append([bot, *_in_words(rating), f"{points / games:.1%}", str(games)])
        worth, interval = _in_words(self.first_seat)
        return f"{aligned(rows)}\nThe first seat is worth {worth} ({interval}). The seed was {self.seed}."


def _in_words(rating: Estimate) -> tuple[str, str]:
    return f"{rating.value:+.0f}", f"{rating.low:+.0f} to {rating.high:+.0f}"


def round_robin(bots: Sequence[str], play: Callable[[Sequence[str]], Results], seed: int) -> Standings:
    if len({*bots}) != len(bots) or len(bots) < 2:
        raise InvalidInput("A tournament needs two or more bots, each named once.")
    pairings = []
    for pair in permutations(bots, 2):
        results = play(pair)
        pairings.append(Pairing(*pair, results.games, next(iter(results.wins.values())) + results.draws / 2))
    return rated(bots, pairings, seed)


def rated(bots: Sequence[str], pairings: list[Pairing], seed: int) -> Standings:
    """The Bradley-Terry model, with a term for the first seat. The intervals come from its curvature."""
    import numpy as np  # slow to load, and the rest of the lab does without it

    design = np.array([[(bot == p.first) - (bot == p.second) for bot in bots] + [1] for p in pairings], float)
    games, points = np.array([p.games for p in pairings]), np.array([p.points for p in pairings])
    strengths, prior = np.zeros(len(bots) + 1), np.eye(len(bots) + 1) / PRIOR_DEVIATION**2
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-design @ strengths))
        curvature = design.T * (games * expected * (1 - expected)) @ design + prior
        strengths += np.linalg.solve(curvature, design.T @ (points - games * expected) - prior @ strengths)
    centring = np.eye(len(bots) + 1)
    centring[:-1, :-1] -= 1 / len(bots)  # only differences between ratings mean anything
    errors = np.sqrt(np.diag(centring @ np.linalg.inv(curvature) @ centring.T))
    *own, seat = (
        Estimate(*(float(ELO * each) for each in (value, value - Z * error, value + Z * error)))
        for value, error in zip(centring @ strengths, errors, strict=True)
    )
    return Standings(
        dict(sorted(zip(bots, own, strict=True), key=lambda item: -item[1].value)), seat, pairings, seed
    )
