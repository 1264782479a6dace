import json
from math import exp

import pytest

import fogline
from fogline.engine.network import Features, LearnedValue, Network
from fogline.engine.registry import all_games, find_game
from fogline.lab.training.self_play import SelfPlay
from fogline.lab.training.tables import FIRST_BATTLE, table
from fogline.lab.workers import Executor

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
# A piece's first output is its second number less 1. The hidden layer's first is own less enemy.
BY_HAND = {
    "piece": [[0, 0, 0, 0], [1, 0, 0, 0], [-1, 0, 0, 0]],
    "hidden": [[1, 0, 0, 0], *[[0] * 4] * 3, [-1, 0, 0, 0], *[[0] * 4] * 5],
    "output": [0.5, *[0] * 7, 2, 10, 0, 0, 0, -1],
}


def by_hand():
    return json.loads(json.dumps(BY_HAND), parse_int=float)


def test_a_network_adds_up_its_pieces_by_their_weights():
    own, enemy = [[0.5, 5.0], [1.0, 2.0], [1.0, 0.0]], [[0.25, 5.0]]  # sums of 2 + 1 + 0, and of 1
    assert Network(by_hand()).log_odds(Features(0, [0.25], own, enemy)) == 0.5 * 3 + 2 * 0.25 + 10 * 2 - 1


def test_a_piece_that_has_changed_is_not_taken_from_memory():
    network = Network(by_hand())
    found = [network.log_odds(Features(0, [0.0], [[1.0, size]], [])) for size in (2.0, 3.0, 2.0)]
    assert found == [9.5, 20.0, 9.5]


def test_features_for_the_other_seat_give_the_other_chance(tmp_path):
    (path := tmp_path / "value.json").write_text(json.dumps(by_hand()))
    value, state = LearnedValue(lambda *_: Features(1, [0.0], [], []), path), fogline.new("bulge").state
    assert (value(state, 0), value(state, 1)) == pytest.approx((1 / (1 + exp(-1)), 1 / (1 + exp(1))))


def test_weights_for_other_features_are_refused():
    with pytest.raises(ValueError, match="Train it again"):
        Network(by_hand()).log_odds(Features(0, [0.0], [[1.0, 2.0, 3.0]], []))


@every_game
@pytest.mark.slow
def test_the_shipped_value_foretells_the_winner_better_than_a_coin(game):
    """In the second half of a game. Always saying a half would give a squared error of 0.25."""
    errors = []
    for seed in range(40):
        state, chances = game.terms(game.built_in()).start(dice := fogline.Dice(seed)), []
        while not state.over:
            period = state.period()
            state.apply(game.tactics(state.seen_by(state.to_act), dice), dice)
            chances += [game.value(state, 0)] if state.period() != period and not state.over else []
        errors += [(chance - game.value(state, 0)) ** 2 for chance in chances[len(chances) // 2 :]]
    assert sum(errors) / len(errors) < 0.2


@every_game
@pytest.mark.slow
def test_self_play_repeats_and_suits_the_shipped_weights(game):
    weights = json.loads(game.value.path.read_bytes())
    job = SelfPlay(game.id, 1, None)
    first, again = job.play(0), next(Executor().results(job, 1))
    assert (first.pieces == again.pieces).all()
    assert len(first.pieces) == first.counts.sum()
    assert first.pieces.shape[1] + 1 == len(weights["piece"])


def test_training_never_sees_the_battles_that_measure_the_bots():
    names = [table(find_game("steel"), number).scenario.name for number in range(8)]
    seeds = [int(name.removeprefix("battle-")) for name in names if name.startswith("battle-")]
    assert seeds
    assert min(seeds) >= FIRST_BATTLE


@pytest.mark.slow
def test_what_is_fitted_is_what_the_bots_work_out():
    pytest.importorskip("torch")
    from fogline.lab.training.fitting import Learner, Positions

    episodes = [each for each in Executor().results(SelfPlay("flames", 1, None), 60) if each]
    learner = Learner(1)
    network, episode = Network(learner.fit(episodes, 20)), episodes[0]
    own, enemy = episode.counts[0]
    rows = episode.pieces[: own + enemy].tolist()
    log_odds = network.log_odds(Features(0, episode.wholes[0].tolist(), rows[:own], rows[own:]))
    assert 1 / (1 + exp(-log_odds)) == pytest.approx(
        float(learner.chances(Positions([episode]))[0]), abs=0.01
    )
    assert learner.error(episodes) < 0.2
