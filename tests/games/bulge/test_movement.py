import pytest

from tests.games.bulge.positions import MOVE, PHASE_3, hexes, position


def reach(kind, origin, blitz=False, axis="", **more):
    """Where one unit can move to."""
    game = position(MOVE, f"{origin.upper()} 1{kind[0]} 2s;{axis}", **more).play(f"activate {origin}")
    if blitz:
        game.play(f"blitz {origin}")
    return game.play(f"move {kind} {origin}").moves("to")


def test_trucks_are_recalled_and_then_each_side_moves_and_reinforces():
    """bulge.move.order, bulge.move.steps"""
    game, asked = position(PHASE_3, "E12 1k", "H1 1k"), []
    for move in ("recall e12", "recall h1", "done", "done", "done", "done"):
        asked.append((game.to_act, type(game.state.asking()).__name__))
        game.play(move)
    assert asked == [
        ("axis", "RecallTrucks"),
        ("allies", "RecallTrucks"),
        ("axis", "MovePieces"),
        ("axis", "Reinforce"),
        ("allies", "MovePieces"),
        ("allies", "Reinforce"),
    ]


def test_one_token_lets_each_unit_in_a_hex_go_its_own_way_once():
    """bulge.move.activate"""
    game = position(MOVE, "F2 2i 1s; F3 1i 1s")
    assert game.refusal("move infantry f2") == "bulge.move.activate"
    game.play("activate f2; pay f2; move infantry f2; to f1; move infantry f2; to f3")
    game.play("activate f3; move infantry f3; to f4")
    assert [game.at(name) for name in ("F1", "F2", "F3", "F4")] == ["1i", "", "1i", "1i"]
    assert game.moves() == {"done"}


def test_a_token_that_was_just_delivered_cannot_pay():
    game = position(MOVE, "H1 1k 1s; H4 1i").play("truck h1; load supply; drive h4; unload")
    assert game.refusal("activate h4") == "bulge.supply.move-source"


def test_activation_is_paid_from_the_hex_or_next_to_it_and_only_for_units():
    """bulge.supply.move-source"""
    assert position(MOVE, "F1 1i; F2 1i; F3 1s; H1 1k 1s").moves("activate") == hexes("f2")


@pytest.mark.parametrize("kind", ["infantry", "artillery"])
def test_infantry_and_artillery_move_one_hex_even_on_a_road(kind):
    """bulge.move.foot"""
    assert reach(kind, "h2") == hexes("h1 h3 g2 g3 i2 i3")


def test_only_infantry_crosses_a_river_without_a_bridge():
    """bulge.river.cross"""
    assert reach("infantry", "g9") == hexes("f8 f9 g8 g10 h8 h9")
    assert reach("artillery", "g9") == hexes("f8 g8 g10")
    assert "f9" not in reach("tank", "g9", allies="F7 1i; G11 1i")


def test_a_tank_follows_roads_as_far_as_it_likes_or_leaves_them_for_one_hex():
    """bulge.move.road, bulge.move.off-road"""
    assert reach("tank", "h1") >= hexes("a12 b1 g1 g2 i1 i2")
    assert not reach("tank", "h1") & hexes("g3 i3")
    assert reach("tank", "f2") == hexes("e2 e3 f1 f3 g2 g3")


def test_a_move_stops_on_entering_any_of_the_six_hexes_round_an_enemy():
    """bulge.move.zoc, bulge.zoc.extent"""
    assert reach("tank", "h1", allies="G4 1i") == hexes("g1 g2 i1 i2 h2 h3")
    state = position(MOVE, allies="F2 1a").state
    zone = {name.lower() for at, name in enumerate(state.setup.names) if state.in_enemy_zoc(0, at)}
    assert zone == hexes("f2 f1 f3 e2 e3 g2 g3")


def test_only_combat_units_have_a_zone_and_nothing_cancels_it():
    """bulge.zoc.who"""
    assert "h5" in reach("tank", "h1", allies="G4 1k 1s")
    assert "h4" not in reach("tank", "h1", axis="H3 1i", allies="G4 1i")
    assert "h8" not in reach("tank", "h5", allies="G7 1i; G4 1i"), "the zone reaches over the Sûre"


@pytest.mark.parametrize(
    ("option", "furthest"), [({}, "h2 h3 h4"), ({"zoc_exit_stop": True}, "h2"), ({"town_stop": True}, "h2")]
)
def test_leaving_a_zone_and_passing_an_enemy_town_are_free_unless_an_option_says_not(option, furthest):
    """bulge.move.leave-zoc"""
    assert reach("tank", "h1", allies="G1 1i; G5 1i", **option) - hexes("g2 i1 i2") == hexes(furthest)


def test_no_piece_enters_a_hex_with_enemy_units():
    """bulge.move.enemy"""
    game = position(MOVE, "F2 1i 1s", "F3 1a").play("activate f2; move infantry f2")
    assert game.refusal("to f3") == "bulge.move.enemy"
    assert "e3" in game.moves("to"), "from one hex of the zone to another"


def test_a_second_token_takes_every_tank_in_the_hex_one_hex_further():
    """bulge.move.blitz"""
    game = position(MOVE, "H1 1i 2t 3s", "G4 1i").play("activate h1; blitz h1")
    game.play("move tank h1; to h4; move tank h1; to i4; move infantry h1")
    assert (game.at("H1"), game.moves("to")) == ("1i 1s", hexes("g1 g2 h2 i1 i2"))


def test_a_blitz_step_leaves_roads_and_zones_but_obeys_rivers_and_enemies():
    """bulge.move.blitz-how"""
    further = reach("tank", "h1", True, allies="G4 1i") - reach("tank", "h1", allies="G4 1i")
    assert further == hexes("f1 f2 g3 h4 i3 i4")
    assert not reach("tank", "c2", True, allies="E3 1i; C4 1i") & hexes("b1 c1 e3 c4")


@pytest.mark.parametrize(
    ("there", "kind", "fits"),
    [
        ("5i", "infantry", True),
        ("6i", "infantry", False),
        ("6t", "tank", False),
        ("3a", "artillery", False),
        ("5i 6t", "artillery", True),
        ("6i 6t", "artillery", False),
        ("5i 5t 9s", "artillery", True),
        ("5i 5t 1k 1s", "artillery", False),
    ],
)
def test_a_hex_holds_twelve_with_its_tokens_counting_as_one(there, kind, fits):
    """bulge.stack.limit, bulge.stack.count"""
    game = position(MOVE, f"H1 1{kind[0]} 1s; H2 {there}").play("activate h1" + "; pay h1" * ("s" in there))
    assert ("h2" in game.play(f"move {kind} h1").moves("to")) == fits


def test_a_full_hex_can_be_passed_and_an_overstacked_one_joined_by_another_kind():
    """bulge.move.stack"""
    assert reach("tank", "h1", axis="H2 6t") & hexes("h2 h3") == hexes("h3")
    assert "h2" in reach("tank", "h1", axis="H2 7i")
    assert "h2" in reach("tank", "h1", axis="H2 6t", loose_stacking=True)


def test_pieces_are_captured_where_a_move_ends_and_stay_frozen():
    """bulge.capture.when"""
    game = position(MOVE, "H1 1t 1s; G3 1i", "H2 1s; H3 1k 2s").play("activate h1; move tank h1; to h3")
    assert (game.owner("H2"), game.at("H3"), game.frozen("H3")) == ("allies", "1t", "1k 2s")
    assert game.moves() == {"done"}, "frozen tokens do not pay, and frozen trucks do not drive"


@pytest.mark.parametrize(
    ("origin", "options", "rule"),
    [
        ("g2", {}, "bulge.move.off-road"),
        ("h1", {"allies": "G1 1i", "zoc_exit_stop": True}, "bulge.move.leave-zoc"),
        ("h1", {"allies": "G3 1i"}, "bulge.move.zoc"),
    ],
)
def test_a_tank_is_told_what_keeps_it_from_a_far_road_hex(origin, options, rule):
    game = position(MOVE, f"{origin.upper()} 1t 1s", **options).play(f"activate {origin}; move tank {origin}")
    assert game.refusal("to h5") == rule
