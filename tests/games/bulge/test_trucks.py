import pytest

from tests.games.bulge.positions import MOVE, PHASE_3, hexes, position


def test_a_truck_carries_six_but_no_tank():
    """bulge.truck.capacity"""
    game = position(MOVE, "H1 2i 1t 1a 1k 9s").play("activate h1; truck h1")
    assert game.refusal("load tank") == "bulge.truck.capacity"
    game.play("load infantry; load infantry; load artillery; load supply; load supply; load supply")
    assert game.refusal("load supply") == "bulge.truck.capacity"
    assert game.play("drive a12; unload").at("A12") == "2i 1a 1k 3s"


def test_a_truck_loads_on_its_way_and_its_cargo_has_then_moved():
    """bulge.truck.load"""
    game = position(MOVE, "H1 1i 2k; H3 1i 2s").play("activate h3; truck h1")
    assert game.moves("load") == set(), "the infantry here is not activated"
    game.play("drive h3; load infantry; load supply; drive h5; unload")
    assert (game.at("H5"), game.moves()) == ("1i 1k 1s", {"truck h1", "done"})
    assert game.play("truck h1; drive h5").moves() == {"unload"}


def test_a_truck_keeps_to_roads_and_out_of_every_enemy_hex():
    assert position(MOVE, "H1 1k", "H3 1s").play("truck h1").moves("drive") == hexes("h2")


def test_a_truck_that_enters_a_zone_may_load_but_not_drive_on():
    game = position(MOVE, "H1 1k; H3 1s", "G4 1i").play("truck h1; drive h3; load supply")
    assert game.refusal("drive h2") == "bulge.move.zoc"


def test_a_truck_drives_on_only_after_loading_and_never_into_a_dead_end():
    """bulge.truck.legs"""
    game = position(MOVE, "H1 1k; H2 6i 6t; H3 6i 5t 2s", "H5 1s").play("truck h1")
    assert game.refusal("drive h2") == "bulge.move.stack"
    assert game.play("drive h3").moves() == {"load supply"}
    game.play("load supply; drive h4")
    assert game.refusal("drive h1") == "bulge.truck.legs"


@pytest.mark.parametrize(
    ("truck", "allies", "recalled"),
    [
        ("E11", "", True),
        ("E12", "E11 1i", True),  # on its own edge, even in a zone
        ("F11", "F10 1i", False),  # in a zone
        ("H5", "", False),  # enemy towns on every road
        ("C11", "C12 1s; A11 1s; E11 1s; G11 1s", False),
        ("C10", "B11 1i; F11 1i", False),
    ],
)
def test_a_truck_is_recalled_by_a_clear_road_to_its_own_edge(truck, allies, recalled):
    """bulge.truck.recall"""
    assert bool(position(PHASE_3, f"{truck} 1k", allies).moves("recall")) == recalled


def test_a_recalled_truck_leaves_its_tokens_and_can_come_back_at_once():
    game = position(PHASE_3, "E11 1k 2s").play(
        "recall e11; done; enter-truck; load supply; drive a12; unload"
    )
    assert (game.at("E11"), game.at("A12")) == ("2s", "1k 1s")


@pytest.mark.parametrize("option", ["zoc_exit_stop", "town_stop"])
def test_the_rulebooks_stops_bind_a_truck_even_if_it_loads_again(option):
    game = position(MOVE, "H1 1k; H2 1s", "G1 1i", **{option: True}).play("truck h1")
    assert game.moves("drive") == hexes("h2")
    assert game.play("drive h2; load supply").moves() == {"unload"}
