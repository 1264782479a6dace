"""Races fogline against its peers in one run, and prints the tables of docs/performance.md.

Needs the `bench` extra. For the compiled build: python scripts/compiled.py benchmarks/peers.py
"""

import argparse
import platform
from fractions import Fraction
from importlib.metadata import version
from itertools import count
from random import Random

import catanatron
import chess
import icepool
import pyspiel
from catanatron.game import TURNS_LIMIT

from fogline.base.reflect import is_compiled
from fogline.cli.speed import copying, figure, mid_game, race, random_play
from fogline.engine.odds import exact as paths
from fogline.engine.registry import all_games

DARK_CHESS, BACKGAMMON, CATAN = "OpenSpiel `dark_chess` (C++)", "OpenSpiel `backgammon` (C++)", "catanatron"
TARGETS = {"duel": DARK_CHESS, "flames": DARK_CHESS, "bulge": BACKGAMMON, "continent": CATAN, "steel": CATAN}
WHOLE_GAME = 10**9


# Each peer plays at random, for at most so many decisions, and gives its position and the number made.


def spiel(name):
    game, rng = pyspiel.load_game(name), Random(1)
    choice, has_dice = rng.choice, game.max_chance_outcomes() > 0

    def play(most):
        state, decisions = game.new_initial_state(), 0
        while decisions < most and not state.is_terminal():
            if has_dice and state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
            else:
                state.apply_action(choice(state.legal_actions()))
                decisions += 1
        return state.clone, decisions

    return play


def catan():
    choice, seeds = Random(1).choice, count(1)

    def play(most):
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game, decisions = catanatron.Game(players, seed=next(seeds)), 0
        while decisions < most and game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(choice(game.state.playable_actions), validate_action=False)
            decisions += 1
        return game.copy, decisions

    return play


def python_chess():
    choice = Random(1).choice

    def play(most):
        board, decisions = chess.Board(), 0
        while decisions < most and not board.is_game_over():
            board.push(choice(list(board.legal_moves)))
            decisions += 1
        return lambda: board.copy(stack=False), decisions

    return play


PEERS = {
    DARK_CHESS: lambda: spiel("dark_chess"),
    BACKGAMMON: lambda: spiel("backgammon"),
    CATAN: catan,
    "python-chess": python_chess,
}


def peer_workloads(peer):
    """Whole games, and copies of the position halfway through the first of them."""
    play = peer()
    copy, _ = peer()(peer()(WHOLE_GAME)[1] // 2)
    return lambda: play(WHOLE_GAME)[1], copying(copy)


def print_play(seconds):
    entrants = {name: (None, *peer_workloads(peer)) for name, peer in PEERS.items()}
    for game in all_games():
        for scenario in game.scenarios:
            terms = game.terms(game.built_in(scenario))
            entry = (TARGETS.get(game.id), random_play(terms), copying(mid_game(terms).clone))
            entrants[f"`{game.id}` {scenario}"] = entry
    plays = race({name: play for name, (_, play, _) in entrants.items()}, seconds)
    clones = race({name: clone for name, (_, _, clone) in entrants.items()}, seconds / 4)
    print_heading("", "decisions/s", "games/s", "against its peer", "clone, µs", "against catanatron's clone")
    for name, (target, _, _) in entrants.items():
        play, clone = plays[name], clones[name]
        print_row(
            name,
            figure(play.rate),
            figure(play.runs_a_second),
            f"{play.rate / plays[target].rate:.2f}× {target.removeprefix('OpenSpiel ')}" if target else "",
            figure(clone.microseconds),
            f"{figure(clone.rate / clones[CATAN].rate)}×",
        )


# Each problem as a fogline procedure would put it, and as icepool would.


def exchange(dice):
    hits = dice.hits(8, 20, 1, 7)
    return hits, dice.hits(8 - hits, 20, 1, 9)


def exchange_in_icepool():
    first, second = icepool.d20 <= 7, icepool.d20 <= 9
    return (8 @ first).map(lambda hits: icepool.tupleize(hits, (8 - hits) @ second))


BOXES = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3]
PROBLEMS = {
    "the sum of 20 d6": (lambda dice: dice.total(20, 6), lambda: 20 @ icepool.Die(range(1, 7))),
    "8 d20 fire, and the survivors fire back": (exchange, exchange_in_icepool),
    "12 d12 fall on four boxes": (
        lambda dice: tuple(dice.tally(12, BOXES)),
        lambda: (12 @ icepool.Die([icepool.Vector(int(box == n) for n in range(4)) for box in BOXES])).map(
            tuple
        ),
    ),
}


def our_odds(procedure):
    paths._totals.cache_clear()
    paths._tallies.cache_clear()
    return paths.exact_odds(procedure)


def their_odds(make_die):
    die = make_die()
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def print_odds(seconds):
    print_heading("exact odds", "outcomes", "fogline, ms", "icepool, ms")
    for name, (procedure, make_die) in PROBLEMS.items():
        assert our_odds(procedure) == their_odds(make_die), name
        solvers = {our_odds: procedure, their_odds: make_die}
        paces = race({solve: lambda s=solve, p=put: len(s(p)) for solve, put in solvers.items()}, seconds / 4)
        print_row(name, len(our_odds(procedure)), *(figure(1000 / p.runs_a_second) for p in paces.values()))


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|")


def print_heading(*cells):
    print()
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each row's random play")
    seconds = parser.parse_args().seconds
    peers = ", ".join(f"{name} {version(name)}" for name in ("open-spiel", "catanatron", "chess", "icepool"))
    build = "Compiled" if is_compiled() else "Interpreted"
    print(f"{build} build on Python {platform.python_version()}, {platform.machine()}; {peers}.")
    print_play(seconds)
    print_odds(seconds)
