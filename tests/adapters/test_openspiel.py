import pickle
from fractions import Fraction
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import fogline
import fogline.openspiel
from fogline.adapters.tree import ChosenDice, Undecided
from tests.adapters.common import GAMES, SECRET_GAMES, twins
from tests.lab.samples import exported


def load(game, **parameters):
    return pyspiel.load_game(f"fogline_{game}", parameters)


def played(game, actions, seed=1):
    """The state after some random actions, at a point where a seat is to move."""
    state, rng = game.new_initial_state(), Random(seed)
    while len(state.history()) < actions or state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_openspiels_own_test_passes(game):
    pyspiel.random_sim_test(load(game), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_as_it_does_in_the_engine_with_the_same_dice(game):
    state, rng, moves, outcomes = load(game).new_initial_state(), Random(2), [], []
    while not state.is_terminal():
        action = rng.choice(state.legal_actions())
        (outcomes if state.is_chance_node() else moves).append(action)
        state.apply_action(np.int64(action))
    dice = ChosenDice(outcomes)
    plain = state.node.terms.start(dice)
    for move in moves:
        plain.apply(move, dice)
    assert plain == state.node.state
    assert state.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[plain.winner]


def test_chance_nodes_have_the_odds_of_the_dice():
    def ways_to_a_hit(outcomes):
        dice = ChosenDice(outcomes)
        try:
            return dice.hits(2, 6, 5, 6) > 0 and dice.draw([1, 0, 3]) == 2
        except Undecided as node:
            branches = [(n, Fraction(w, sum(node.weights))) for n, w in enumerate(node.weights) if w]
            return sum(p * ways_to_a_hit([*outcomes, n]) for n, p in branches)

    assert ways_to_a_hit([]) == (1 - Fraction(4, 6) ** 2) * Fraction(3, 4)


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_action_changes_nothing(game):
    state = played(load(game), 30)
    before = str(state), state.history(), state.information_state_string()
    with pytest.raises(fogline.IllegalMove):
        state.apply_action(min(set(range(10_000)) - set(state.legal_actions())))
    assert (str(state), state.history(), state.information_state_string()) == before


def test_chance_refuses_an_impossible_outcome():
    state = load("duel", scenario="return-match").new_initial_state()
    with pytest.raises(fogline.IllegalMove, match="no outcome 200"):
        state.apply_action(200)
    assert state.history() == []


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_twins_look_the_same(game):
    spiel = load(game)
    for seat, *pair in twins(spiel.encoding.terms):
        one, other = map(spiel.state_at, pair)
        assert one.observation_tensor(seat) == other.observation_tensor(seat)
        assert one.observation_string(seat) == other.observation_string(seat)
        assert one.information_state_string(seat) == other.information_state_string(seat)
        assert one.legal_actions(seat) == other.legal_actions(seat)


def test_neither_a_secret_plan_nor_its_length_reaches_the_other_information_state():
    """duel.secret.plan"""
    spiel = load("duel")
    start = played(spiel, 0)
    while start.current_player() != 0:
        start.apply_action(start.legal_actions()[0])
    ends = []
    for seed in range(8):
        state, bot = start.clone(), fogline.bot("scripted" if seed % 2 else "random", seed)
        while state.current_player() == 0:
            state.apply_action(bot.choose(state.view()).id)
        ends.append(state)
    assert len({len(state.history()) for state in ends}) > 1
    assert len({state.information_state_string(0) for state in ends}) == len(
        {tuple(state.history()) for state in ends}
    )
    assert len({state.information_state_string(1) for state in ends}) == 1


def test_a_seat_recalls_the_order_of_moves_that_led_to_the_same_view():
    spiel = load("duel")
    state = played(spiel, 0)
    while not state.action_to_string(state.legal_actions()[0]).startswith("place"):
        state = played(spiel, len(state.history()) + 1)
    first, second = state.legal_actions()[:2]
    one, other = state.child(first).child(second), state.child(second).child(first)
    seat = state.current_player()
    assert one.observation_string(seat) == other.observation_string(seat)
    assert one.information_state_string(seat) != other.information_state_string(seat)


@pytest.mark.parametrize("game", GAMES)
def test_resampling_agrees_with_the_information_state(game):
    state = played(load(game), 50)
    for seat in (0, 1):
        sample = state.resample_from_infostate(seat, Random(seat).random)
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.legal_actions(seat) == state.legal_actions(seat)
        assert sample.node.state.faults() == []


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_resampling_owes_nothing_to_the_others_secrets(game):
    spiel = load(game)
    for seat, *pair in twins(spiel.encoding.terms):
        one, other = (spiel.state_at(state).resample_from_infostate(seat, lambda: 0.5) for state in pair)
        assert str(one) == str(other)
        assert one.information_state_string(1 - seat) == other.information_state_string(1 - seat)


@pytest.mark.parametrize("game", GAMES)
def test_a_pickled_state_remembers_and_goes_on(game):
    spiel = pickle.loads(pickle.dumps(load(game)))
    state, rng = spiel.new_initial_state(), Random(4)
    for _ in range(40):
        action = rng.choice(state.legal_actions())
        loaded = pickle.loads(pickle.dumps(state))
        state.apply_action(action)
        loaded.apply_action(action)
        for seat in (0, 1):
            assert loaded.information_state_string(seat) == state.information_state_string(seat)


def test_ismcts_and_a_fogline_bot_can_both_move():
    spiel, rng = load("duel"), np.random.RandomState(1)
    state = played(spiel, 40)
    searcher = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(1, rng), 1.4, 10, random_state=rng)
    assert searcher.step(state) in state.legal_actions()
    assert fogline.bot("scripted", seed=1).choose(state.view()).id in state.legal_actions()


def test_parameters_choose_the_scenario_and_options():
    terms = pyspiel.load_game("fogline_duel(options=nights:2 advanced-resources:on)").encoding.terms
    assert (terms.options["nights"], terms.options["advanced-resources"]) == (2, True)
    with pytest.raises(fogline.InvalidInput, match="name:value"):
        load("duel", options="nights")
    with pytest.raises(fogline.InvalidInput, match="Did you mean 'first-night'"):
        load("duel", scenario="first-nite")


@pytest.mark.parametrize(
    "name", ["mine, v2 (a=b).toml", "100%41.toml", "two\nlines.toml", "1942", "True", "Grüße.toml"]
)
def test_a_saved_state_opens_whatever_its_scenario_file_is_called(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(exported("flames"), encoding="utf-8")
    spiel = pyspiel.load_game(
        "fogline_flames", {"scenario": name, "options": "rockets:off\ncritical-hits:off"}
    )
    state = spiel.new_initial_state()
    for _ in range(30):
        state.apply_action(state.legal_actions()[0])
    again, opened = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(spiel, state))
    assert (str(opened), again.encoding.terms) == (str(state), spiel.encoding.terms)
    assert str(pickle.loads(pickle.dumps(state))) == str(state)
