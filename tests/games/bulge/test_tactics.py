import pytest

import fogline
from fogline.engine.dice import Dice
from fogline.games.bulge.game import GAME
from fogline.games.bulge.names import ALLIES, AXIS, TANK
from fogline.games.bulge.rules import routes
from fogline.games.bulge.tactics.choose import choose
from tests.games.bulge.positions import FIGHT, MOVE, REINFORCE, position


def played_out(game):
    while not game.has_ended and game.to_act == "axis":
        game.match.play(game.match.view("axis").move(choose(game.state, Dice(1))))
    return game


def test_it_attacks_with_the_odds_and_not_against_them():
    assert played_out(position(FIGHT, "F9 1i 1s", "F8 3i 3a")).at("F9") == "1i 1s"
    strong = position(FIGHT, "F9 3t 2a 1s", "F8 1i")
    assert strong.setup.moves.table.code(choose(strong.state, Dice(1))) == "attack f9"


def test_it_takes_an_empty_town():
    assert played_out(position(MOVE, "F7 1i 1s", "A1 1i")).owner("F6") == "axis"


def test_it_trucks_supplies_to_a_stack_that_has_none():
    state = played_out(position(REINFORCE, "F9 3i 3t", "F8 2i", depot="1k 6s")).state
    assert sum(state.forces[at].supplies for at in state.setup.vicinity[state.setup.numbers["F9"]]) == 6


@pytest.mark.parametrize("road", ["B9 A9 A8 A7", "C9 C8", "D9 D8", "F8 F7", "G9 G8", "H10 H9 H8"])
def test_one_open_road_does_not_hand_the_axis_the_campaign(road):
    """With every defender gone from a road and from beside it, blitzing tanks cannot reach towns worth 24."""
    state = fogline.new("bulge", "campaign").state
    setup = state.setup
    for at in {near for name in road.split() for near in setup.vicinity[setup.numbers[name]]}:
        if state.owner[at] == ALLIES:
            state.lose(at, state.forces[at])
    tanks = [at for at in range(setup.size) if state.owner[at] == AXIS and state.forces[at].tanks]
    reach = {to for at in tanks for to in routes.destinations(state, AXIS, TANK, at, blitz=True)}
    assert 0 < sum(setup.vp[at] for at in reach) < 24


def test_towns_raise_the_value_of_a_position_for_the_axis():
    poor, rich = (position(MOVE, "F9 3t", "A1 3t", held=held).state for held in ("", "F6 A5 D8 B1"))
    assert GAME.value(poor, AXIS) < GAME.value(rich, AXIS) == pytest.approx(1 - GAME.value(rich, ALLIES))
