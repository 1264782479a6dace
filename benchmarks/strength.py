"""Plays the search bot against the scripted bot, or against OpenSpiel's Python ISMCTS at equal time.

Run it on the compiled build. All time is CPU time, in one process. docs/bots.md holds the results.
"""

import argparse
import time
from contextlib import suppress
from statistics import fmean

from fogline.adapters.learning import reward
from fogline.bots import BuiltInBot, ScriptedBot, SearchBot
from fogline.bots.budget import Spent
from fogline.bots.search import Allowance
from fogline.engine.dice import Dice
from fogline.engine.registry import all_games, find_game
from fogline.lab.intervals import rate

PILOT_SECONDS_A_TURN = 0.02
GAMES_REMEMBERED = 8
EXPLORATION = 2.0  # OpenSpiel's own examples use this for rewards of -1 and 1


class RandomRollouts:
    """ISMCTS's usual evaluator, but on the compiled state, which gives it many more simulations."""

    def __init__(self, dice):
        self.dice = dice

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, spiel_state):
        state = spiel_state.node.state.clone()
        while not state.over:
            state.apply(self.dice.choice(state.legal()), self.dice)
        return [reward(state, 0), reward(state, 1)]


class Ismcts(BuiltInBot):
    """Earns its seconds with each choice, and simulates for as long as it is in credit."""

    def __init__(self, game, seed, seconds_a_choice):
        import numpy as np
        import pyspiel
        from open_spiel.python.algorithms.ismcts import ISMCTSBot

        import fogline.openspiel  # noqa: F401

        super().__init__(seed)
        self.seconds_a_choice, self.credit, self.deadline = seconds_a_choice, 0.0, 0.0
        self.spiel = pyspiel.load_game(f"fogline_{game.id}")
        options = {"random_state": np.random.RandomState(seed), "allow_inconsistent_action_sets": True}
        self.bot = ISMCTSBot(self.spiel, RandomRollouts(self.dice), EXPLORATION, 10**9, **options)
        self.bot.set_resampler(self.resample_if_in_credit)

    def resample_if_in_credit(self, state, player):
        """ISMCTS counts only simulations, so it is stopped here, where each one begins."""
        if time.process_time() >= self.deadline:
            raise Spent
        return state.resample_from_infostate(player, self.dice.fraction)

    def pick(self, game, seen):
        if len(seen.legal()) == 1:
            return seen.legal()[0]
        self.deadline = time.process_time() + self.credit + self.seconds_a_choice
        state = self.spiel.state_at(seen.guess(self.dice))
        with suppress(Spent):
            self.bot.run_search(state)
        self.credit = self.deadline - time.process_time()
        tried = self.bot.lookup_node(state).child_info
        if not tried:
            return self.dice.choice(seen.legal())
        return max(tried, key=lambda move: (tried[move].visits, tried[move].value(), self.dice.fraction()))


class Pace:
    """Learns from earlier games what budget makes a bot think for about `seconds` in a whole game."""

    def __init__(self, seconds):
        self.seconds, self.multiples = seconds, []

    @property
    def budget(self):
        return self.seconds / fmean(self.multiples) if self.multiples else PILOT_SECONDS_A_TURN

    def note(self, seconds_used):
        self.multiples = [*self.multiples, seconds_used / self.budget][-GAMES_REMEMBERED:]


class Unaided(BuiltInBot):
    """The search's own first choices with no search at all, to show how much the search adds."""

    def pick(self, game, seen):
        return (game.hints_for(seen).tactics or game.tactics)(seen, self.dice)


def play(game, bots, seed):
    """The last state, and each seat's seconds of thought."""
    dice, seconds = Dice(seed), [0.0, 0.0]
    state = game.terms(game.built_in()).start(dice)
    while not state.over:
        seat, started = state.to_act, time.process_time()
        move = bots[seat].pick(game, state.seen_by(seat))
        seconds[seat] += time.process_time() - started
        state.apply(move, dice)
    return state, seconds


def contest(game, rival, games, seconds, seed):
    """Each pair of games has the same dice, with sides swapped. Two pilot games set the pace."""
    paces = [(Pace(seconds), Pace(seconds)) for _ in game.seats]
    scores, seconds_used = [], []
    for number in range(-2, games):
        seat, bots_seed = number % 2, seed + number + 2
        ours, theirs = paces[seat]
        search = SearchBot(bots_seed, Allowance(seconds=ours.budget, a_turn=True), time.process_time)
        search = search if seconds else Unaided(bots_seed)
        other = ScriptedBot(bots_seed) if rival == "scripted" else Ismcts(game, bots_seed, theirs.budget)
        state, used = play(game, [other, search] if seat else [search, other], 10**6 + seed + number // 2)
        if seconds:
            ours.note(used[seat])
            theirs.note(used[1 - seat])
        if number >= 0:
            scores.append((1 + reward(state, seat)) / 2)
            seconds_used.append((used[seat], used[1 - seat]))
    return scores, seconds_used


def row(game, rival, scores, seconds_used):
    score = rate(sum(scores), len(scores))
    cells = [
        f"`{game.id}`",
        rival,
        str(len(scores)),
        " / ".join(f"{fmean(side):.1f}" for side in zip(*seconds_used, strict=True)),
        f"{score.value:.1%}",
        f"{100 * score.low:.0f} to {score.high:.0%}",
        " / ".join(f"{fmean(scores[seat::2]):.0%}" for seat in (0, 1)),
    ]
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=[game.id for game in all_games()])
    parser.add_argument("--against", choices=["scripted", "ismcts"], default="scripted")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=5, help="a side, for a whole game; 0 for no search")
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    print("| game | against | games | seconds, search / rival | score | 95% interval | in each seat |")
    print("| --- " * 7 + "|")
    for game in map(find_game, given.game):
        results = contest(game, given.against, given.games, given.seconds, given.seed)
        print(row(game, given.against, *results), flush=True)


if __name__ == "__main__":
    main()
