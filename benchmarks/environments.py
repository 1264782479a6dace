"""Races the PettingZoo environments against PettingZoo's own `connect_four_v3`, in one run.

Needs the `bench` extra. For the compiled build: python scripts/compiled.py -m benchmarks.environments
"""

import argparse
from itertools import count
from random import Random

from pettingzoo.classic import connect_four_v3

import fogline.pettingzoo
from fogline.cli.speed import race
from fogline.engine.registry import all_games

PEER = "connect_four_v3"


def random_episodes(env):
    """With an observation and a mask at every step, and the reset. Counts decisions."""
    choice, seeds = Random(1).choice, count()

    def play():
        env.reset(seed=next(seeds))
        decisions = 0
        for _ in env.agent_iter():
            observation, _, over, _, _ = env.last()
            env.step(None if over else choice(observation["action_mask"].view(bool).nonzero()[0]))
            decisions += not over
        return decisions

    return play


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU for each environment")
    envs = {PEER: connect_four_v3.env()} | {game.id: fogline.pettingzoo.env(game.id) for game in all_games()}
    paces = race({name: random_episodes(env) for name, env in envs.items()}, parser.parse_args().seconds)
    print(f"| environment | steps a second | against `{PEER}` |\n| --- | ---: | ---: |")
    for name, pace in paces.items():
        print(f"| `{name}` | {pace.rate:,.0f} | {pace.rate / paces[PEER].rate:.1f} times |")
