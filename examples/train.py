"""Trains a linear policy against `random` by REINFORCE, with NumPy alone, and scores it on fresh games."""

import argparse
import time

import numpy as np

import fogline.gymnasium

STEP_SIZE = 0.03
BASELINE_STEP = 0.02
FIRST_TRIAL_SEED = 10**6  # no training game has a seed so high


def play(env, weights, rng, seed):
    """One game: its reward, and for each choice the gradient of its log-probability, in factors."""
    observation, info = env.reset(seed=seed)
    choices, over = [], False
    while not over:
        legal = np.flatnonzero(info["action_mask"])
        features = np.append(observation / np.linalg.norm(observation), 1)
        scores = weights[legal] @ features
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = rng.choice(legal, p=odds)
        choices.append((legal, (legal == action) - odds, features))
        observation, reward, over, _, info = env.step(action)
    return reward, choices


def train(env, weights, rng, games):
    baseline = 0.0
    for seed in range(games):
        reward, choices = play(env, weights, rng, seed)
        for legal, surprise, features in choices:
            weights[legal] += STEP_SIZE * (reward - baseline) * np.outer(surprise, features)
        baseline += BASELINE_STEP * (reward - baseline)


def report(title, env, weights, rng, games):
    """A draw counts as half a win. The margin is that of a 95% interval."""
    points = [(play(env, weights, rng, FIRST_TRIAL_SEED + n)[0] + 1) / 2 for n in range(games)]
    margin = 1.96 * np.std(points) / np.sqrt(games)
    print(f"{title}: {np.mean(points):.1%} ± {margin:.1%} over {games} games", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="flames")
    parser.add_argument("--scenario")
    parser.add_argument("--seat")
    parser.add_argument("--games", type=int, default=1000, help="to learn from")
    parser.add_argument("--trials", type=int, default=300, help="games for each score")
    given = parser.parse_args()
    env = fogline.gymnasium.env(given.game, given.scenario, seat=given.seat, opponent="random")
    weights = np.zeros((env.action_space.n, env.observation_space.shape[0] + 1))
    rng = np.random.default_rng(1)
    report("untrained", env, weights, rng, given.trials)
    started = time.process_time()
    train(env, weights, rng, given.games)
    report(f"after {time.process_time() - started:.0f} s of training", env, weights, rng, given.trials)
