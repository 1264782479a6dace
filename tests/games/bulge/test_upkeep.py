import pytest

from tests.games.bulge.positions import END, MOVE, UPKEEP, hexes, position

TOWNS_WORTH_23 = "D8 F8 E7 G8 E5 E3 F4 C7 D7 D6 F5 G4 H6 H8 H10"


def gained(game):
    first = game.setup.first_control
    return {name.lower() for at, name in enumerate(game.setup.names) if game.state.control[at] != first[at]}


def test_the_axis_claims_the_three_hexes_behind_it_and_the_allies_none():
    """bulge.upkeep.control"""
    assert gained(position(UPKEEP, "G2 1i")) == hexes("g2 f2 g3")  # H2 is Bouillon
    assert gained(position(UPKEEP, "F1 1i")) == hexes("f1 e2 f2 g2")
    assert gained(position(UPKEEP, "F1 1i", "F2 1s")) == hexes("f1 e2 g2")
    assert gained(position(UPKEEP, allies="B11 1i")) == hexes("b11")
    assert gained(position(UPKEEP, held="A1")) == hexes("a1")


def test_a_town_is_taken_only_by_a_combat_unit_in_it():
    """bulge.upkeep.towns"""
    assert position(UPKEEP, "F5 1i; F6 1k 3s").control("F6") == "allies"
    assert position(UPKEEP, "F6 1a").control("F6") == "axis"


def test_an_empty_town_scores_until_the_enemy_walks_in():
    """bulge.game.occupy"""
    assert position(UPKEEP, held="F6").state.scores()[0] == 4
    assert position(UPKEEP, allies="F6 1i", held="F6").state.scores()[0] == 0


@pytest.mark.parametrize(
    ("turn", "axis", "winner"), [(3, "", None), (3, "B9 1i", "axis"), (8, "B9 1i", "axis"), (8, "", "allies")]
)
def test_the_axis_wins_with_24_and_the_allies_after_turn_eight(turn, axis, winner):
    """bulge.game.victory"""
    assert position(UPKEEP, axis, turn=turn, held=TOWNS_WORTH_23).match.winner == winner


def test_the_victory_target_can_be_changed():
    assert position(UPKEEP, held="F6", victory_target=4).match.winner == "axis"


def test_captured_pieces_are_commandeered_before_stacking_and_victory_comes_last():
    """bulge.upkeep.steps"""
    game = position(MOVE, "F7 6i 6t 1s", "F6 1k", victory_target=4)
    game.state.stack[:1] = [END, UPKEEP]
    game.play("activate f7" + "; move infantry f7; to f6" * 6 + "; move tank f7; to f6" * 6 + "; done")
    assert (game.control("F6"), game.at("F6"), game.match.over) == ("axis", "6i 6t 1k", False)
    assert game.play("retreat tank f7").match.winner == "axis"


def test_the_opponent_pushes_out_a_unit_that_is_one_too_many():
    """bulge.upkeep.stack"""
    game = position(UPKEEP, "F2 7i 1t; F1 6i", "G4 1i")
    assert game.to_act == "allies"
    assert game.moves() == {f"retreat infantry {name}" for name in hexes("e2 e3 g2")}
    assert game.play("retreat infantry e2").has_ended


def test_the_owner_destroys_a_piece_when_none_can_be_pushed():
    game = position(UPKEEP, "A1 6i 6t 1k 1s", "B2 1i")
    assert (game.to_act, game.moves("destroy")) == ("axis", {"infantry", "tank", "truck"})
    assert game.play("destroy truck; destroy infantry").at("A1") == "5i 6t 1s"


def test_hexes_are_repaired_row_by_row_and_never_on_to_the_pushers_pieces():
    """bulge.upkeep.stack-order"""
    game = position(UPKEEP, "H1 7i", "A12 7i; G2 1s")
    assert game.to_act == "axis"
    game.play("retreat infantry a11")
    assert game.moves("retreat infantry") == hexes("g1 h2 i1 i2")
    assert (game.play("retreat infantry g1").control("A11"), game.control("G1")) == ("axis", "allies")
