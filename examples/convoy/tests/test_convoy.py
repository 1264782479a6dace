from fractions import Fraction

from convoy.game import GAME
from convoy.rules import SEA, SUBMARINE, Shot

import fogline
from fogline.testing import GameSuite, Position


class TestConvoy(GameSuite):
    game = "convoy"

    def change_secrets(self, state, seat, dice):
        if seat != SUBMARINE:
            state.submarine = dice.choice(SEA.hexes)


def test_a_vessel_moves_only_to_a_neighbouring_hex():
    position = Position.start(GAME)
    assert position.codes() == ["go a1", "go a2", "go b2", "go c1", "go c2"]
    assert position.refusal("go b3") == "convoy.night.move"


def test_only_the_submarine_is_told_where_it_went():
    position = Position.start(GAME).play("go b2; go b4")
    assert "b4" in position.told("submarine")
    assert "b4" not in position.told("ship")


def test_a_five_sinks_the_ship_from_the_next_hex_only_under_a_full_moon():
    for full_moon, winner in ((False, None), (True, "submarine")):
        position = Position.start(GAME, options={"full-moon": full_moon})
        assert position.play("go b2; go b4; go b3; go a4", dice=[5]).match.winner == winner


def test_a_torpedo_in_the_same_hex_needs_a_five_or_a_six():
    assert fogline.odds("convoy", "torpedo", distance=0)[Shot(sunk=True)] == Fraction(2, 6)
