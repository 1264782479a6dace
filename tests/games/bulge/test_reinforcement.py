from fogline.games.bulge.names import ALLIES, AXIS
from fogline.games.bulge.phases.reinforcement import Reinforce
from tests.games.bulge.positions import PHASE_3, REINFORCE, hexes, position, short


def test_the_axis_receives_nine_tokens_and_the_allies_eleven():
    """bulge.reinforce.income"""
    game = position(PHASE_3).play("done")
    assert [depot.supplies for depot in game.state.depot] == [9, 0]
    assert [depot.supplies for depot in game.play("done").state.depot] == [9, 11]


def test_units_enter_on_their_own_edge_from_their_own_turn():
    """bulge.reinforce.cards"""
    game = position(REINFORCE, cards={"sixth-2": "1i", "fifth-3": "1i"})
    assert game.moves("enter infantry") == {"sixth-2"}
    assert game.play("enter infantry sixth-2").moves("to") == hexes("a12 b12 c12")


def test_an_open_hex_is_controlled_and_free_of_enemy_units_but_may_be_in_a_zone():
    """bulge.reinforce.open"""
    game = position(Reinforce(ALLIES), "A3 1i", cards={"north-2": "1a"}, held="A6 A7 A8 A9")
    assert game.play("enter artillery north-2").moves("to") == hexes("a1 a2 a4 a5")


def test_tanks_drive_on_unless_they_enter_in_a_zone():
    """bulge.reinforce.entry"""
    cards = {"fifth-1": "1t"}
    assert "b1" in position(REINFORCE, cards=cards).play("enter tank fifth-1").moves("to")
    game = position(REINFORCE, allies="D11 1i", cards=cards).play("enter tank fifth-1")
    assert game.moves("to") == hexes("d12 e12 f12")


def test_a_truck_loads_from_every_card_and_enters_by_any_edge():
    game = position(REINFORCE, "G11 1s", depot="1k 2s", cards={"sixth-2": "1a", "seventh-2": "1i"})
    game.play("enter-truck; load supply; board artillery sixth-2; board infantry seventh-2")
    assert game.moves("drive") >= hexes("a12 c12 e12 g12 h12")
    assert "b12" not in game.moves("drive")
    assert game.play("drive g11; load supply; drive h10; unload").at("H10") == "1i 1a 1k 2s"


def test_a_token_off_the_map_lets_one_formation_blitz():
    """bulge.reinforce.blitz"""
    game = position(REINFORCE, depot="1s", cards={"fifth-1": "1t", "sixth-2": "1t"}).play(
        "enter-blitz fifth-1"
    )
    assert game.refusal("enter-blitz sixth-2") == "bulge.reinforce.blitz"
    assert "f2" not in game.play("enter tank sixth-2").moves("to")
    assert "f2" in game.play("to a12; enter tank fifth-1").moves("to")


def test_what_does_not_enter_waits_for_a_later_turn():
    """bulge.reinforce.wait"""
    game = position(REINFORCE, depot="1k 4s", cards={"fifth-1": "2t"}, turn=7)
    assert game.moves("enter tank") == {"fifth-1"}
    game.play("done")
    assert short(game.state.depot[AXIS]) == "1k 4s"
    assert [short(waiting) for waiting in game.state.waiting if waiting.pieces()] == ["2t"]
