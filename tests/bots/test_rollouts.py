from dataclasses import replace

import pytest

import fogline
from fogline.bots.budget import Budget
from fogline.bots.rollouts import Rollouts, World
from fogline.engine.game import SearchHints
from fogline.engine.registry import find_game
from fogline.games.duel.phases.squadrons import MoveSquadrons
from tests.bots.wager import HEADS, Ticks, wager


def rollouts(game, hints):
    return Rollouts(game, 0, hints, Budget(99, 0.0, Ticks()))


@pytest.mark.parametrize(("unvalued", "purse"), [(0, (6 + 2 * 12 + 3 * 18) / 6), (1, (2 * 12 + 3 * 18) / 5)])
def test_a_rollout_weighs_each_valued_period_by_its_number(unvalued, purse):
    match = wager(HEADS)
    game = replace(match.terms.game, value=lambda state, seat: state.purse)
    world = World(match.state, fogline.Dice(1))
    assert rollouts(game, SearchHints(3)).worth(world, [], unvalued=unvalued) == pytest.approx(purse)


@pytest.mark.parametrize("side", [0, 1])
def test_in_a_rollout_each_of_duels_squadrons_makes_its_own_guess(side):
    duel, draws = find_game("duel"), []

    def tactics(state, dice):
        if isinstance(state.asking(), MoveSquadrons) and state.turn == 1:
            draws.append(dice.fraction())
        return duel.tactics(state, dice)

    start = duel.terms(duel.built_in()).start(dice := fogline.Dice(1))
    rollouts(replace(duel, tactics=tactics), duel.search_hints[side]).worth(World(start, dice), [])
    assert len(set(draws)) == len(draws) == 4
