from random import Random
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import fogline
import fogline.gymnasium
import fogline.pettingzoo
from tests.adapters.common import GAMES, SECRET_GAMES, twins
from tests.engine.test_copies import WAYS


def play_out(env, seed):
    """Plays a PettingZoo episode at random, and gives each agent's reward."""
    env.reset(seed=seed)
    rng, rewards = Random(seed), {}
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # its advice on names and on masks
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests_pass(game):
    api_test(fogline.pettingzoo.env(game), num_cycles=1000)
    seed_test(lambda: fogline.pettingzoo.env(game), num_cycles=100)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_test_passes(game):
    check_env(gymnasium.make(f"fogline/{game}-v0", opponent="random").unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_action_changes_nothing_and_spoils_no_episode(game):
    env = fogline.pettingzoo.env(game)
    env.reset(seed=1)
    before = env.last()
    for action in (np.argmin(before[0]["action_mask"]), -1, 10**9, 1.5, None):
        with pytest.raises(fogline.IllegalMove):
            env.step(action)
    assert data_equivalence(env.last(), before)
    rewards = play_out(env, seed=2)
    winner = env.match.winner
    assert rewards == {seat: 0 if winner is None else 1 if seat == winner else -1 for seat in env.match.seats}
    assert env.agents == []


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_twins_look_the_same(game):
    zoo = fogline.pettingzoo.env(game, render_mode="ansi")
    zoo.reset()
    for seat, *pair in twins(zoo.encoding.terms):
        seen = []
        for zoo.match.state in pair:
            seen.append((zoo.observe(zoo.possible_agents[seat]), zoo.render()))
        assert data_equivalence(*seen, exact=True)


def test_a_seed_gives_the_dice_of_a_match_and_fixes_later_episodes():
    def openings():
        env = fogline.pettingzoo.env("flames", "dogfight")
        return [env.reset(seed=seed) or env.match.state for seed in (np.int64(5), None, None)]

    first, second, third = openings()
    assert first == fogline.new("flames", "dogfight", seed=5).state
    assert first != second != third
    assert openings() == [first, second, third]


def test_rendering(capsys):
    shown = {}
    for mode in ("svg", "ansi", "human"):
        env = fogline.pettingzoo.env("duel", render_mode=mode)
        env.reset(seed=1)
        shown[mode] = env.render()
    assert ElementTree.fromstring(shown["svg"]).tag.endswith("svg")
    assert shown["ansi"].endswith(env.match.view().prompt)
    assert shown["ansi"] in capsys.readouterr().out


def test_mistakes_are_named():
    with pytest.raises(fogline.InvalidInput, match="call reset"):
        fogline.pettingzoo.env("duel").step(0)
    with pytest.raises(fogline.InvalidInput, match="Unknown render mode"):
        fogline.pettingzoo.env("duel", render_mode="rgb_array")
    with pytest.raises(fogline.InvalidInput, match="Unknown seat"):
        fogline.gymnasium.env("duel", seat="axis")
    with pytest.raises(fogline.InvalidInput, match="Unknown bot"):
        fogline.gymnasium.env("duel", opponent="clever")


@pytest.mark.parametrize("seat", ["british", "german"])
def test_a_learner_plays_one_seat_and_an_illegal_action_resigns(seat):
    env = gymnasium.make("fogline/duel-v0", seat=seat, opponent="random")
    _, info = env.reset(seed=1)
    _, reward, over, _, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, over, env.unwrapped.match.resigned) == (-1, True, seat)
    assert info["illegal"]
    with pytest.raises(fogline.IllegalMove, match="call reset"):
        env.step(0)
    (_, info), over, bot = env.reset(seed=2), False, fogline.bot("scripted", seed=1)
    match = env.unwrapped.match
    while not over:
        view = match.view(seat)
        assert list(np.flatnonzero(info["action_mask"])) == sorted(move.id for move in view.moves)
        _, reward, over, _, info = env.step(bot.choose(view).id)
    assert (match.winner, match.resigned, reward) == (seat, None, 1)


@pytest.mark.parametrize("copied", WAYS.values(), ids=WAYS)
def test_a_copy_of_an_environment_is_independent_and_plays_on_alike(copied):
    def table_plays(env):
        for _ in range(15):
            env.step(env.match.state.legal()[-1])
        record = env.match.record()
        env.reset()
        return record, env.match.record()

    for env in (fogline.pettingzoo.env("flames"), fogline.gymnasium.env("flames")):
        env.reset()
        other = copied(env)
        assert table_plays(other) == table_plays(env)


def test_gymnasiums_own_ways_of_seeding_work():
    def dice_seed(seed=None, generator=None):
        env = gymnasium.make("fogline/flames-v0")
        if generator:
            env.unwrapped.np_random = np.random.default_rng(generator)
        env.reset(seed=seed)
        return env.unwrapped.match.dice.seed

    assert dice_seed(generator=1) == dice_seed(generator=1) != dice_seed(generator=2)
    assert dice_seed(2**64 - 1) == dice_seed(2**64 - 1) != dice_seed(2**64 - 2)
