"""Plays the search bot against a rival: `python scripts/compiled.py -m benchmarks.strength [GAME ...]`.

All time is CPU time, in one process. docs/bots.md holds the results.
"""

import argparse
import time
from contextlib import suppress
from statistics import fmean

from benchmarks.contest import points, print_head, print_row, shown
from fogline.adapters.learning import reward
from fogline.base.seeds import seed_from
from fogline.bots import BuiltInBot, ScriptedBot, SearchBot
from fogline.bots.budget import Spent
from fogline.bots.search import Allowance
from fogline.engine.dice import Dice
from fogline.engine.registry import all_games, find_game
from fogline.lab.quick_battle import generate

PILOT_SECONDS_A_TURN = 0.02
MOST_SECONDS_A_TURN = 6  # Hard's
GAMES_REMEMBERED = 8
RIVALS = {
    "scripted": "Easy",
    "tactics": "the search's own first choices, with no search",
    "third": "the search with a third of the time for a turn",
    "itself": "the same search; the score is then the first seat's",
    "ismcts": "OpenSpiel's Python ISMCTS, with as much time",
}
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
        self.dice = Dice(seed)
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
        if not self.multiples:
            return PILOT_SECONDS_A_TURN
        return min(MOST_SECONDS_A_TURN, self.seconds / fmean(self.multiples))

    def note(self, seconds_used):
        self.multiples = [*self.multiples, seconds_used / self.budget][-GAMES_REMEMBERED:]


class Unaided(BuiltInBot):
    """The search's own first choices with no search at all, to show how much the search adds."""

    def pick(self, game, seen):
        return (game.hints_for(seen).tactics or game.tactics)(seen, self.dice_for(seen))


def play(terms, bots, seed):
    """The last state, and each seat's seconds of thought."""
    game, dice, seconds = terms.game, Dice(seed), [0.0, 0.0]
    state = terms.start(dice)
    while not state.over:
        seat, started = state.to_act, time.process_time()
        move = bots[seat].pick(game, state.seen_by(seat))
        seconds[seat] += time.process_time() - started
        state.apply(move, dice)
    return state, seconds


def searcher(seconds_a_turn, seed):
    return SearchBot(seed, Allowance(seconds=seconds_a_turn, a_turn=True), time.process_time)


def rival_bot(game, rival, ours, theirs, seed):
    match rival:
        case "scripted":
            return ScriptedBot(seed)
        case "tactics":
            return Unaided(seed)
        case "ismcts":
            return Ismcts(game, seed % 2**32, theirs.budget)
    return searcher(ours.budget / (3 if rival == "third" else 1), seed)


def contest(game, rival, games, seconds, seed, generated):
    """Each pair of games has the same table and dice, with sides swapped. Two pilot games set the pace."""
    paces = [(Pace(seconds), Pace(seconds)) for _ in game.seats]
    scores, seconds_used = [], []
    for number in range(-2, games):
        pair, seat = seed + number // 2, 0 if rival == "itself" else number % 2
        terms = game.terms(generate(game, pair)[1] if generated else game.built_in())
        ours, theirs = paces[seat]
        search = searcher(ours.budget, seed_from(seed, number, "search"))
        other = rival_bot(game, rival, ours, theirs, seed_from(seed, number, "rival"))
        dice_seed = seed_from(pair, number if rival == "itself" else "dice")
        state, used = play(terms, [other, search] if seat else [search, other], dice_seed)
        ours.note(fmean(used) if rival == "itself" else used[seat])
        theirs.note(used[1 - seat])
        if number >= 0:
            scores.append(points(state, seat))
            seconds_used.append((used[seat], used[1 - seat]))
    return scores, seconds_used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=[game.id for game in all_games()])
    rivals = "; ".join(f"{name}: {meaning}" for name, meaning in RIVALS.items())
    parser.add_argument("--against", choices=RIVALS, default="scripted", help=rivals)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=10, help="of thought, for a whole game")
    parser.add_argument("--default-scenario", action="store_true", help="in place of generated battles")
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    print_head("game", "against", "games", "seconds, search / rival", "score", "95% interval", "in each seat")
    for game in map(find_game, given.game):
        is_default = given.default_scenario or given.against in ("itself", "ismcts") or not game.quick_battles
        scores, used = contest(game, given.against, given.games, given.seconds, given.seed, not is_default)
        seconds = " / ".join(f"{fmean(side):.1f}" for side in zip(*used, strict=True))
        seats = (
            ""
            if given.against == "itself"
            else " / ".join(f"{fmean(scores[seat::2]):.0%}" for seat in (0, 1))
        )
        print_row(f"`{game.id}`", given.against, len(scores), seconds, *shown(scores), seats)


if __name__ == "__main__":
    main()
