"""Whole games: the bots, and that everything on the sheet comes up."""

import pytest

import fogline
from fogline.engine.events import Log
from fogline.games.flames.game import GAME
from fogline.games.flames.rules.critical_tables import TABLES
from tests.games.flames.habits import plan


def at_random(state, dice):
    return dice.choice(state.legal())


def play(scenario, players, seed, log=None):
    dice, thought = fogline.Dice(seed), fogline.Dice(-seed - 1000)
    dice.log = log
    state = GAME.terms(GAME.built_in(scenario)).start(dice)
    while not state.over:
        state.apply(players[state.to_act](state, thought), dice)
    assert state.faults() == []
    return state


def score(player, scenario, seat, games):
    """The player's share of the points against the scripted bot, with a draw as half."""
    players = [player, GAME.tactics] if seat == 0 else [GAME.tactics, player]
    return sum(GAME.value(play(scenario, players, seed), seat) for seed in range(games)) / games


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_the_scripted_bot_beats_random_play(scenario):
    assert score(at_random, scenario, 0, 8) + score(at_random, scenario, 1, 8) <= 2 * 0.15


def test_the_scripted_bot_plays_the_same_from_its_view_as_from_the_whole_state():
    def twice(state, dice):
        seed = dice.roll(1000)
        move = GAME.tactics(state, fogline.Dice(seed))
        assert move == GAME.tactics(state.seen_by(state.to_act), fogline.Dice(seed))
        return move

    for scenario in GAME.scenarios:
        play(scenario, [twice, twice], 1)


SPOKEN = ("fires its rockets", "the fire is out", "explodes", "crashes")


def happenings(events):
    for place, event in enumerate(events):
        if event.procedure == "critical-effect" and event.outcome["result"] != "ignored":
            table_2 = event.inputs["aircraft_class"] not in ("fighter", "night-fighter", "light-bomber")
            yield event.inputs["card"], 2 if table_2 else int(event.inputs["wingman"])
        yield from (words for words in SPOKEN if words in event.text)
        if "is shot down" in event.text and events[place - 2].rule == "flames.gunner.attack":
            yield "a gunner's kill"


@pytest.mark.slow
def test_every_result_of_both_tables_comes_up_in_play():
    """So do a gunner's kill, a rocket strike and each end of a fire."""
    wanted = {(card, column) for card in TABLES for column in range(3)} | {*SPOKEN, "a gunner's kill"}
    fighter = plan("play", never=("disengage",))
    for seed in range(600):
        log = Log()
        play(GAME.scenarios[seed % 4], [fighter, fighter], seed, log)
        wanted -= set(happenings(log.events))
        if not wanted:
            break
    assert wanted == set()
