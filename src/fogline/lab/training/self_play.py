"""Games that teach the value: the bots play with some random moves, and positions are noted as numbers."""

import time
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fogline.base.errors import InvalidInput
from fogline.base.seeds import seed_from
from fogline.bots.budget import Budget
from fogline.bots.lookahead import Looker
from fogline.bots.openings.book import Opening, book_for, setup_of
from fogline.bots.openings.plans import play_opening, varied
from fogline.bots.openings.trials import choice_in, drawn
from fogline.bots.plans import other_move
from fogline.bots.rollouts import Rollouts
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.network import Features, LearnedValue
from fogline.engine.registry import find_game
from fogline.engine.state import State
from fogline.lab.training.tables import table

GAMES_A_TABLE = 24  # since preparing a table takes as long as a few games
NOTED_SHARE = 0.14  # of the positions
RANDOM_SHARES = (0.0, 0.01, 0.04)  # of one side's moves, in one game
RANDOM_CANDIDATE_SHARES = (0.03, 0.1, 0.25)  # and of those that the search would choose by value alone
VALUED_SHARES = (0.0, 0.4, 0.9)  # of those, once there is a value
BOOK_SHARE = 0.6  # of the openings, where there is a book
VARIED_SHARE = 0.5  # of the openings
MOST_VARIATIONS = 10
TRIES_TO_BEGIN = 2  # moves that are compared, where each has many ways to be finished


class Episode(NamedTuple):
    """Positions from one game, in order, all for one seat."""

    wholes: NDArray[np.float16]
    pieces: NDArray[np.float16]  # for each position the seat's own, and then the enemy's
    counts: NDArray[np.int16]  # how many there are of those two
    signs: NDArray[np.int8]  # -1 where a position is described for the other seat
    result: float


def learned_value(game: Game) -> LearnedValue:
    if not isinstance(game.value, LearnedValue):
        raise InvalidInput(f"{game.title} has nothing to train: its `value` is no LearnedValue.")
    return game.value


class Player:
    def __init__(self, game: Game, dice: Dice, has_value: bool) -> None:
        self.game, self.dice = game, dice
        self.random_share = dice.choice(RANDOM_SHARES)
        self.random_candidate_share = dice.choice(RANDOM_CANDIDATE_SHARES)
        self.valued_share = dice.choice(VALUED_SHARES) if has_value else 0.0
        self.is_careful = dice.fraction() < 0.5
        self.began_by_value = False

    def pick(self, seen: State) -> int:
        hints, dice = self.game.hints_for(seen), self.dice
        usual = (hints.tactics if hints.tactics and self.is_careful else self.game.tactics)(seen, dice)
        ahead = hints.lookahead
        if not (ahead and (candidates := ahead.candidates(seen, True))):
            share = self.random_candidate_share if seen.is_setting_up() and ahead else self.random_share
            return other_move(seen, usual, dice) if dice.fraction() < share else usual
        finishes = ahead.is_under_way(seen)
        if dice.fraction() < self.random_candidate_share:
            return dice.choice(
                [move for move in candidates if finishes or not ahead.is_pass(seen, move)] or [usual]
            )
        if not finishes:
            self.began_by_value = dice.fraction() < self.valued_share
        if not self.began_by_value:
            return usual
        budget = Budget(len(candidates) + 1 if finishes else TRIES_TO_BEGIN, 0.0, time.process_time)
        looker = Looker(ahead, Rollouts(self.game, seen.to_act, hints, budget), dice)
        return looker.ranked(seen, candidates, usual)[0].move


@dataclass(frozen=True)
class SelfPlay:
    game_id: str
    seed: int
    weights: dict[str, Any] | None  # of the value so far
    is_bulky = False

    @cached_property
    def game(self) -> Game:
        game = find_game(self.game_id)
        return replace(game, value=learned_value(game).with_weights(self.weights)) if self.weights else game

    def play(self, number: int) -> Episode | None:
        dice, game, seat = Dice(seed_from(self.seed, number)), self.game, number % 2
        terms = table(find_game(self.game_id), seed_from(self.seed, number // GAMES_A_TABLE) % 10**9)
        players = [Player(game, dice, self.weights is not None) for _ in game.seats]
        state, noted = terms.start(dice), list[Features]()
        while not state.over:
            ahead, legal = game.hints_for(state).lookahead, state.legal()
            share = NOTED_SHARE / 3 if state.is_setting_up() else NOTED_SHARE
            if dice.fraction() < share and not (ahead and ahead.is_under_way(state)):
                noted.append(learned_value(game).features(state, seat))
            if choice := choice_in(game, state):
                mix = book_for(game, setup_of(state)).mixes.get(choice, {})
                wanted = drawn(mix, dice) if dice.fraction() < BOOK_SHARE else ()
                variations = dice.roll(MOST_VARIATIONS) if dice.fraction() < VARIED_SHARE else 0
                if wanted or variations:
                    _play_varied_opening(game, state, wanted, variations, dice)
                    continue
            move = legal[0] if len(legal) == 1 else players[state.to_act].pick(state.seen_by(state.to_act))
            state.apply(move, dice)
        return _episode(noted, seat, game.value(state, seat)) if noted else None


def _play_varied_opening(game: Game, state: State, wanted: Opening, variations: int, dice: Dice) -> None:
    """The solver will ask the value about openings that the script would never play."""
    opening = partner = play_opening(game, state.clone(), wanted, dice)
    for _ in range(variations):
        opening = play_opening(game, state.clone(), varied(state, opening, partner, (), dice), dice)
    play_opening(game, state, opening, dice)


def _episode(noted: list[Features], seat: int, result: float) -> Episode:
    return Episode(
        np.array([each.whole for each in noted], np.float16),
        np.array([piece for each in noted for piece in each.own + each.enemy], np.float16),
        np.array([(len(each.own), len(each.enemy)) for each in noted], np.int16),
        np.array([1 if each.seat == seat else -1 for each in noted], np.int8),
        result,
    )
