"""Every public object can be copied and pickled. The copy is independent, and plays on alike."""

import copy
import pickle

import pytest

import fogline
from fogline.base.errors import OutOfFaces
from fogline.engine.registry import all_games

WAYS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda thing: pickle.loads(pickle.dumps(thing)),
}
each_way = pytest.mark.parametrize("copied", WAYS.values(), ids=WAYS)
each_game = pytest.mark.parametrize("game", [game.id for game in all_games()])


def play(match, bot, moves):
    for _ in range(moves):
        match.play(bot.choose(match.view(match.to_act)))
    return match.record()


@each_way
@each_game
def test_a_match_and_its_bot(game, copied):
    match, bot = fogline.new(game, seed=3), fogline.bot("scripted")
    before = play(match, bot, 3)  # in the middle of an opening
    ahead = play(copied(match), copied(bot), 60)
    assert match.record() == before
    assert play(match, bot, 60) == ahead


@each_way
@each_game
def test_a_loaded_match_its_views_and_its_states(game, copied, tmp_path):
    play(match := fogline.new(game, seed=3), fogline.bot("random", 1), 20)
    match.save(tmp_path / "game.json")
    assert copied(fogline.load(tmp_path / "game.json")).record() == match.record()
    view = match.view(match.to_act)
    assert (copied(view).to_json(), copied(view.moves[0])) == (view.to_json(), view.moves[0])
    assert copied(view.state) == view.state
    state, before = copied(match.state), match.state.clone()
    assert state.setup is before.setup
    state.apply(state.legal()[0], fogline.Dice(1))
    assert match.state == before != state


@each_way
def test_dice(copied):
    dice = fogline.Dice(5)
    dice.roll(6)
    other = copied(dice)
    assert [other.roll(1000) for _ in range(5)] == [dice.roll(1000) for _ in range(5)]
    assert copied(fogline.Dice()).seed is None


@each_way
def test_a_search(copied):
    match, bot = fogline.new("flames", seed=1), fogline.bot("search:4", 1)
    play(match, bot, 12)
    assert play(copied(match), copied(bot), 4) == play(match, bot, 4)


@each_way
def test_results_odds_and_errors(copied):
    results = fogline.simulate("bulge", 2, bots=("random", "random"), seed=1, jobs=1)
    assert str(copied(fogline.Interrupted(results)).results) == str(copied(results)) == str(results)
    for game in all_games():
        odds = fogline.odds(game.id, game.calculations[-1].procedure.name)
        assert copied(odds) == odds
    for error in (fogline.IllegalMove("No.", "a.rule"), OutOfFaces(6), fogline.BadRecord("Cut short.")):
        other = copied(error)
        assert (type(other), str(other)) == (type(error), str(error))
    assert copied(fogline.IllegalMove("No.", "a.rule")).rule == "a.rule"
