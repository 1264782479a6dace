from dataclasses import replace
from functools import cache

import pytest

import fogline
from fogline.bots import SearchBot
from fogline.bots.rollouts import PairedDice
from fogline.bots.search import Allowance
from fogline.engine.game import SearchHints
from fogline.engine.registry import all_games
from tests.bots.wager import HEADS, RASH, SAFE, SOUND, TAILS, Ticks, value, wager

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def bet(match, name, seed):
    return fogline.bot(name, seed=seed).choose(match.view(match.to_act)).id


@cache
def position(game, seat, moves=60):
    """The seat's first real choice after that many scripted moves."""
    dice = fogline.Dice(4)
    state = game.terms(game.built_in()).start(dice)
    while moves > 0 or state.to_act != seat or len(state.legal()) == 1:
        state.apply(game.tactics(state.seen_by(state.to_act), dice), dice)
        moves -= 1
    return state


def test_it_leaves_a_bad_script_for_the_best_bet():
    assert {bet(wager(RASH, [SAFE, SOUND, RASH]), "search:200", seed) for seed in range(10)} == {SOUND}


def test_it_keeps_to_a_good_script_among_bets_that_are_only_lucky():
    assert [bet(wager(SOUND), "search:200", seed) for seed in range(20)].count(SOUND) >= 18


@pytest.mark.parametrize(("farthest", "chosen"), [(0, RASH), (3, SOUND)])
def test_rollouts_that_grow_see_past_a_value_that_is_wrong_at_first(farthest, chosen):
    def deluded(state, seat):
        return 0.5 - state.purse / 200 if state.round == 2 else value(state, seat)

    match = wager(SAFE, [SAFE, SOUND, RASH])
    game = replace(match.terms.game, value=deluded, search_hints=(SearchHints(1, farthest=farthest),) * 2)
    bots = [SearchBot(seed, Allowance(rollouts=600)) for seed in range(5)]
    assert {bot.pick(game, match.state.seen_by(0)) for bot in bots} == {chosen}


def test_it_cannot_call_a_coin_that_it_has_not_seen():
    heads, tails = (
        [bet(wager(SAFE, coin=coin), "search:9", n) for n in range(20)] for coin in (HEADS, TAILS)
    )
    assert heads == tails


def test_a_stream_of_dice_is_fair_and_untouched_by_the_others():
    def rolls(luck, others):
        dice = PairedDice()
        dice.restart(luck)
        faces = []
        for _ in range(6):
            dice.switch_to(1)
            dice.total(others, 6)
            dice.switch_to(2)
            faces.append(dice.roll(6))
        return faces

    assert rolls(1, others=0) == rolls(1, others=5) != rolls(2, others=0)
    firsts = [rolls(luck, 0)[0] for luck in range(1200)]
    assert all(160 < firsts.count(face) < 240 for face in range(1, 7))


@every_game
@pytest.mark.parametrize("seat", [0, 1])
def test_a_seeded_search_repeats_its_plan(game, seat):
    state = position(game, seat)
    bots = [SearchBot(5, Allowance(rollouts=6)) for _ in range(2)]
    assert bots[0].plan(game, state.seen_by(seat)) == bots[1].plan(game, state.seen_by(seat))
    assert bots[0].rollouts_played == 6


@every_game
def test_a_plan_holds_whatever_the_secrets_and_the_dice(game):
    state = position(game, 0).clone()
    for seen, move in SearchBot(1, Allowance(rollouts=6)).plan(game, state.seen_by(0)):
        assert state.seen_by(0) == seen
        state.apply(move, fogline.Dice(2))


@every_game
def test_it_thinks_for_its_seconds_at_most(game):
    clock = Ticks()
    SearchBot(1, Allowance(seconds=0.2), clock).plan(game, position(game, 0).seen_by(0))
    assert 0.1 < clock.now < 0.24


@every_game
def test_a_turn_keeps_its_budget_however_many_choices_it_holds(game):
    state, clock, dice = position(game, 0).clone(), Ticks(), fogline.Dice(1)
    bot, heading = SearchBot(1, Allowance(seconds=0.5, a_turn=True), clock), state.heading()
    while state.to_act == 0 and state.heading() == heading:
        state.apply(bot.pick(game, state.seen_by(0)), dice)
    assert 0.02 < clock.now < 0.6


def test_it_mixes_its_secret_plans():
    game = fogline.new("duel").terms.game
    seen = position(game, 0, moves=0).seen_by(0)
    plans = [SearchBot(seed, Allowance(rollouts=6)).plan(game, seen) for seed in range(16)]
    assert len({tuple(move for _, move in plan) for plan in plans}) >= 10


def test_a_plan_is_dropped_when_the_game_goes_otherwise():
    game = fogline.new("duel").terms.game
    bot, seen = SearchBot(1, Allowance(rollouts=1)), position(game, 1, moves=70).seen_by(1)
    bot.pick(game, seen)
    assert bot.pick(game, seen) in seen.legal()
    assert bot.rollouts_played == 2


@pytest.mark.parametrize(
    "name", ["search:", "search:0", "search:0s", "search:-1", "search:fast", "search:nans"]
)
def test_a_budget_that_cannot_be_read_is_refused_with_examples(name):
    with pytest.raises(fogline.InvalidInput, match=r"search:0\.5s"):
        fogline.bot(name)


@pytest.mark.slow
@every_game
def test_it_plays_a_whole_game_and_repeats_it(game):
    first, again = (fogline.simulate(game.id, games=1, bots=["search:4"] * 2, seed=3) for _ in range(2))
    assert (first.wins, first.decisions) == (again.wins, again.decisions)


def test_a_bot_with_more_time_for_its_turn_thinks_for_longer():
    game = fogline.new("flames").terms.game
    state, used = position(game, 0), []
    for seconds in (6, 30):
        bot = SearchBot(1, Allowance(seconds=seconds, a_turn=True), clock := Ticks())
        bot.plan(game, state.seen_by(0))
        used.append(clock.now)
    assert used[1] > 2 * used[0] > 0
