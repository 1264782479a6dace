"""Approximate policy iteration: play, fit the value to all games so far, and play again with it."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from fogline.base.errors import InvalidInput
from fogline.base.seeds import seed_from
from fogline.engine.game import Game
from fogline.lab.training.self_play import GAMES_A_TABLE, Episode, SelfPlay, learned_value
from fogline.lab.workers import executor_for

LATER_SHARE = 6  # a later round plays this many times fewer games, since each takes far longer
EPOCHS = (10, 5)  # in the first round, and in later ones
HELD_OUT = 20  # one table in so many is kept from the fit, to measure it


class Round(NamedTuple):
    weights: dict[str, Any]
    error: float  # on the round's tables that were held out


def train(
    game: Game,
    games: int,
    rounds: int = 1,
    seed: int = 1,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Iterator[Round]:
    """The games depend on the seed alone, however they are shared."""
    learned_value(game)
    if games < 2 * GAMES_A_TABLE * LATER_SHARE:
        raise InvalidInput(f"Train on at least {2 * GAMES_A_TABLE * LATER_SHARE} games, not {games}.")
    try:
        from fogline.lab.training.fitting import Learner
    except ImportError:
        raise InvalidInput("Training needs PyTorch. Install fogline with its extra `train`.") from None
    learner, weights, fitted = Learner(seed), None, list[Episode]()
    with closing(executor_for(jobs, scheduler, games)) as executor:
        for number, count in enumerate(sizes(games, rounds)):
            played: tuple[list[Episode], list[Episode]] = [], []
            job = SelfPlay(game.id, seed_from(seed, number), weights)
            for at, episode in enumerate(executor.results(job, count)):
                played[at // GAMES_A_TABLE % HELD_OUT == 0].extend([episode] if episode else [])
                progress()
            fitted += played[0]
            weights = learner.fit(fitted, EPOCHS[number > 0])
            yield Round(weights, learner.error(played[1]))


def sizes(games: int, rounds: int) -> list[int]:
    return [games] + [games // LATER_SHARE] * (rounds - 1)
