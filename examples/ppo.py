"""Trains MaskablePPO against `scripted`, and then seats it as a bot. Needs `pip install sb3-contrib`."""

import argparse
import time
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import fogline
from fogline.gymnasium import PolicyBot

MODEL = "ppo.zip"
STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 16_384
torch.set_num_threads(1)  # a network this small gains nothing from more


@cache
def model():
    return MaskablePPO.load(MODEL)


def trained():
    """The bot, for `--bots ppo:trained,scripted` and `serve --bot ppo=ppo:trained`."""
    return PolicyBot(model())


def train(game, scenario, seat, minutes):
    settings = {"scenario": scenario, "seat": seat, "score_weight": 0.1}
    envs = make_vec_env(f"fogline/{game}-v0", n_envs=32, seed=1, env_kwargs=settings)
    learner = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, learning_rate=1e-3, gae_lambda=0.9, seed=1
    )
    started = time.process_time()
    while (share := (time.process_time() - started) / 60 / minutes) < 1:
        learner.lr_schedule = lambda _, left=1 - share: 1e-3 * left
        learner.learn(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, reset_num_timesteps=False)
        rewards = [episode["r"] for episode in learner.ep_info_buffer]
        print(f"{learner.num_timesteps:,} steps: mean reward {sum(rewards) / len(rewards):+.2f}", flush=True)
    learner.save(MODEL)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="flames")
    parser.add_argument("--scenario")
    parser.add_argument("--seat", default="random")
    parser.add_argument("--minutes", type=float, default=12, help="of CPU, to learn in")
    parser.add_argument("--trials", type=int, default=200, help="fresh games in each seat")
    given = parser.parse_args()
    train(given.game, given.scenario, given.seat, given.minutes)
    for bots in (["ppo:trained", "scripted"], ["scripted", "ppo:trained"]):
        print(fogline.simulate(given.game, given.trials, scenario=given.scenario, bots=bots, seed=2, jobs=1))
