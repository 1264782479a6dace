"""What a decision and a scene cost at club size, against the number of units.

python scripts/compiled.py -m benchmarks.club [GAME ...] [--seconds 2]
"""

import argparse
import time
from collections import defaultdict

from fogline.bots import ScriptedBot
from fogline.drawing.screen import DESKTOP
from fogline.engine.dice import Dice
from fogline.engine.registry import find_game

UNITS = {
    "continent": lambda scenario: sum(len(force.units) for force in scenario.forces),
    "steel": lambda scenario: sum(units.count for army in scenario.armies() for units in army.units),
}
ROUNDS = 4
SCENES_A_GAME = 8


def random_game(terms, seed):
    dice, decisions = Dice(seed), 0
    state = terms.start(dice)
    while not state.over:
        state.apply(dice.choice(state.legal()), dice)
        decisions += 1
    return decisions


def scripted_game(terms, seed, views=None):
    dice, bot, decisions = Dice(seed), ScriptedBot(seed), 0
    state = terms.start(dice)
    while not state.over:
        seen = state.seen_by(state.to_act)
        if views is not None:
            views.append(seen)
        state.apply(bot.pick(terms.game, seen), dice)
        decisions += 1
    return decisions


def scenes_of(terms):
    scripted_game(terms, 0, views := [])
    sampled = views[:: len(views) // SCENES_A_GAME]
    terms.game.draw(sampled[0], sampled[0].to_act)  # the ground is drawn once for a match
    return lambda *_: len([terms.game.draw(seen.clone(), seen.to_act, "", DESKTOP) for seen in sampled])


def costs(every, seconds):
    """Microseconds of CPU time for one piece of each kind of work. Rounds share out any busy spell."""
    jobs = [(terms, job) for terms in every for job in (random_game, scripted_game, scenes_of(terms))]
    spent, done, runs = defaultdict(float), defaultdict(int), defaultdict(int)
    for share in range(1, ROUNDS + 1):
        for number, (terms, job) in enumerate(jobs):
            while spent[number] < seconds * share / ROUNDS:
                began = time.process_time()
                done[number] += job(terms, runs[number])
                spent[number] += time.process_time() - began
                runs[number] += 1
    each = [1e6 * spent[number] / done[number] for number in range(len(jobs))]
    return each[:3], each[3:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(UNITS))
    parser.add_argument("--seconds", type=float, default=2, help="for each figure")
    arguments = parser.parse_args()
    print("| | units | random decision, µs | scripted decision, µs | scene, ms |")
    print("| --- |" + " ---: |" * 4)
    for game in map(find_game, arguments.games):
        scenarios = [game.built_in(), max(map(game.built_in, game.scenarios), key=UNITS[game.id])]
        measured = costs([game.terms(scenario) for scenario in scenarios], arguments.seconds)
        rows = [(UNITS[game.id](each), *cost) for each, cost in zip(scenarios, measured, strict=True)]
        for scenario, (units, at_random, scripted, scene) in zip(scenarios, rows, strict=True):
            figures = f"{units} | {at_random:.0f} | {scripted:.0f} | {scene / 1000:.1f}"
            print(f"| `{game.id}` {scenario.name} | {figures} |")
        ratios = " | ".join(f"{club / usual:.1f}×" for usual, club in zip(*rows, strict=True))
        print(f"| the ratio | {ratios} |")


if __name__ == "__main__":
    main()
