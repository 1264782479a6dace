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
        fogline.pettingzoo.env("duel", render_mode="jpeg")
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


@pytest.mark.parametrize("game", GAMES)
def test_a_match_asked_for_late_is_the_one_that_was_followed_from_the_start(game):
    followed, unwatched = fogline.pettingzoo.env(game), fogline.pettingzoo.env(game)
    followed.reset(seed=3)
    unwatched.reset(seed=3)
    match, rng = followed.match, Random(1)
    for _ in range(80):
        if not match.over:
            assert data_equivalence(followed.last(), unwatched.last(), exact=True)
            action = rng.choice(match.state.legal())
            followed.step(action)
            unwatched.step(action)
    assert unwatched.episodes.current._match is None
    assert unwatched.match.record() == match.record()


@pytest.mark.parametrize("copied", WAYS.values(), ids=WAYS)
def test_a_copy_plays_on_alike_before_any_match_is_made(copied):
    def plays_on(env):
        for _ in range(20):
            env.step(np.flatnonzero(env.action_masks())[-1])
        return env

    env = fogline.gymnasium.env("flames")
    env.reset(seed=1)
    other = copied(plays_on(env))
    assert plays_on(other).match.record() == plays_on(env).match.record()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_frame_shows_the_board(game):
    env = gymnasium.make(f"fogline/{game}-v0", render_mode="rgb_array")
    env.reset(seed=1)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((720, 960, 3), np.uint8)
    assert len(np.unique(frame[::4, ::4].reshape(-1, 3), axis=0)) > 100


def test_make_hides_neither_the_mask_nor_the_encoding():
    env = gymnasium.make("fogline/flames-v0")
    observation, info = env.reset(seed=1)
    assert np.array_equal(env.action_masks(), info["action_mask"])
    assert observation[env.encoding.layout["side"]] == [0]


def test_rewards_for_the_score_add_up_to_the_last_lead():
    def expected(match, seat):
        mine, theirs = match.state.scores()[:: 1 if seat == match.seats[0] else -1]
        assert mine != theirs
        return pytest.approx((1 if match.winner == seat else -1) + (mine - theirs) / 4)

    env, rng = fogline.gymnasium.env("flames", seat="axis", score_weight=0.25), Random(1)
    env.reset(seed=1)
    rewards, over = [], False
    while not over:
        _, reward, over, _, _ = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        rewards.append(reward)
    assert any(rewards[:-1])
    assert sum(rewards) == expected(env.match, "axis")

    zoo = fogline.pettingzoo.env("flames", score_weight=0.25)
    zoo.reset(seed=1)
    totals = dict.fromkeys(zoo.agents, 0)
    for agent in zoo.agent_iter():
        observation, reward, over, _, _ = zoo.last()
        totals[agent] += reward
        zoo.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    assert totals == {seat: expected(zoo.match, seat) for seat in totals}


def test_a_random_seat_follows_the_seed():
    env = fogline.gymnasium.env("flames", seat="random")

    def seat(seed):
        env.reset(seed=seed)
        assert env.match.to_act == env.seat
        return env.seat

    seats = [*map(seat, range(12))]
    assert {*seats} == {"allies", "axis"}
    assert [*map(seat, range(12))] == seats


def test_a_bot_of_ones_own_is_kept_and_is_shown_its_log():
    class Reader:
        lines = 0

        def choose(self, view):
            self.lines = len(view.log)
            return view.moves[0]

    reader = Reader()
    env = fogline.gymnasium.env("flames", opponent=reader)
    env.reset(seed=1)
    for _ in range(20):
        env.step(env.action_masks().argmax())
    assert reader.lines


def test_a_policy_sees_as_a_bot_what_it_saw_in_training():
    shown = []

    def last_legal(observation, mask):
        shown.append((observation, mask))
        return np.flatnonzero(mask)[-1]

    env, bot = fogline.gymnasium.env("duel", seat="german"), fogline.gymnasium.PolicyBot(last_legal)
    (observation, info), over = env.reset(seed=1), False
    while not over:
        move = bot.choose(env.match.view("german"))
        assert data_equivalence(shown[-1], (observation, info["action_mask"]), exact=True)
        observation, _, over, _, info = env.step(move.id)
    assert env.match.resigned is None


def test_a_model_of_other_terms_is_refused():
    class Model(fogline.gymnasium.SeatEnv):
        def predict(self, observation, action_masks, deterministic):
            return np.array(np.flatnonzero(action_masks)[0]), None

    bot = fogline.gymnasium.PolicyBot(Model("flames"))
    fitting, other = fogline.new("flames"), fogline.new("flames", "dogfight")
    view = fitting.view(fitting.to_act)
    assert bot.choose(view).id == min(move.id for move in view.moves)
    with pytest.raises(fogline.InvalidInput, match="reads 915 numbers"):
        bot.choose(other.view(other.to_act))
