"""Prints the tables of docs/balance.md: `python scripts/compiled.py -m benchmarks.balance [GAME ...]`.

The first has every scenario. The others play each optional rule on and off with the same seeds, on the first
scenario where a short trial shows that the rule comes up. It exits 1 if a scenario is out of balance.
"""

import argparse
import csv
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import fogline
from benchmarks.contest import print_head, print_row
from fogline.engine.registry import all_games, find_game
from fogline.lab.intervals import paired_change

FAIR = (0.35, 0.65)
RULEBOOK = "The published rulebook"  # the set of options that must be fair too
TRIAL_GAMES, TRIAL_DIFFERENCES = 12, 3

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("ids", nargs="*", metavar="GAME", help="every game if left out")
parser.add_argument("--games", type=int, default=400, help="for each scenario")
parser.add_argument("--pairs", type=int, default=400, help="for each optional rule; 0 leaves them out")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--jobs", type=int)
parser.add_argument("--scheduler")
ARGUMENTS = parser.parse_args()


@cache
def _played(game, scenario, options, games):
    with TemporaryDirectory() as folder:
        path = Path(folder, "games.csv")
        shared = {name: getattr(ARGUMENTS, name) for name in ("seed", "jobs", "scheduler")}
        results = fogline.simulate(game, games, scenario=scenario, options=dict(options), csv=path, **shared)
        with path.open(encoding="utf-8-sig", newline="") as file:
            return results, list(csv.DictReader(file))


def played(game, scenario, games, options=None):
    """The results and each game's row. Every comparison shares the games on the scenario's own options."""
    terms = game.terms(game.built_in(scenario), options)
    return _played(game.id, scenario, tuple(terms.options.items()), games)


def with_and_without(game, scenario, rule, games):
    return [played(game, scenario, games, {rule.name: on}) for on in (True, False)]


def differing(one, other):
    return sum(row != twin for row, twin in zip(one, other, strict=True))


def scenario_for(game, rule):
    """None if no scenario can be played both with and without the rule."""
    differences = {}
    for scenario in game.scenarios:
        with suppress(fogline.InvalidInput):
            (_, on), (_, off) = with_and_without(game, scenario, rule, TRIAL_GAMES)
            differences[scenario] = differing(on, off)
            if differences[scenario] >= TRIAL_DIFFERENCES:
                break
    return max(differences, key=differences.get, default=None)


def print_scenario(game, scenario, option_set=None):
    """Returns whether it is fair."""
    results, _ = played(game, scenario, ARGUMENTS.games, game.option_sets.get(option_set))
    seat = game.seats[0]
    share, counts = results.shares[seat], (results.wins[seat], results.draws, results.wins[game.seats[1]])
    interval = f"{100 * share.low:.0f} to {share.high:.0%}"
    cells = seat, " / ".join(map(str, counts)), f"{share.value:.1%}", interval, f"{results.length.mean:.0f}"
    print_row(f"`{game.id}`", f"`{scenario}`" + (f", {option_set.lower()}" if option_set else ""), *cells)
    is_default = scenario == game.scenarios[0] and not option_set  # which is balanced for the search bots
    return is_default or FAIR[0] <= share.value <= FAIR[1]


def print_rule(game, rule):
    if (scenario := scenario_for(game, rule)) is None:
        return print_row(f"`{rule.name}`", "none allows both", *[""] * 5)
    seat = game.seats[0]
    (on, on_rows), (off, off_rows) = with_and_without(game, scenario, rule, ARGUMENTS.pairs)
    points = {seat: 1, "draw": 0.5, game.seats[1]: 0}
    change = paired_change(
        Counter(points[a["winner"]] - points[b["winner"]] for a, b in zip(on_rows, off_rows, strict=True))
    )
    return print_row(
        f"`{rule.name}`",
        f"`{scenario}`",
        *(f"{results.shares[seat].value:.1%}" for results in (off, on)),
        f"{100 * change.value:+.1f} ({100 * change.low:+.1f} to {100 * change.high:+.1f})",
        "yes" if change.excludes_zero else "no",
        differing(on_rows, off_rows),
    )


def main():
    games = [find_game(name) for name in ARGUMENTS.ids] or all_games()
    print(
        f"## Scenarios\n\n{ARGUMENTS.games} games each between scripted bots, with seed {ARGUMENTS.seed}.\n"
    )
    print_head("game", "scenario", "first seat", "won / drawn / lost", "share", "95% interval", "decisions")
    unfair = [name for game in games for name in game.scenarios if not print_scenario(game, name)]
    for game in games:
        if RULEBOOK in game.option_sets:
            unfair += [name for name in game.scenarios if not print_scenario(game, name, RULEBOOK)]
    for game in games if ARGUMENTS.pairs else ():
        print(f"\n### {game.title}\n")
        print(f"The share of `{game.seats[0]}`, over {ARGUMENTS.pairs} pairs of games with the same seeds.\n")
        print_head("rule", "scenario", "off", "on", "change (95% interval)", "real", "games that differ")
        for rule in game.settings:
            if isinstance(rule.default, bool):
                print_rule(game, rule)
    sys.exit(f"Outside {FAIR[0]:.0%} to {FAIR[1]:.0%}: {', '.join(unfair)}" if unfair else 0)


if __name__ == "__main__":
    main()
