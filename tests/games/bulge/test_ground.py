import pytest

from fogline.games.bulge.phases.ground import GroundCombat
from tests.games.bulge.positions import FIGHT, HIT, MISS, hexes, position


def attack(origin, target):
    return f"attack {origin}; target {target}; commit-all; fire {target}"


@pytest.mark.parametrize(("faces", "first"), [((8, 3), "axis"), ((3, 8), "allies")])
def test_the_higher_roll_attacks_first(faces, first):
    """bulge.ground.initiative"""
    assert position(GroundCombat(), "F9 1i 1s", "F8 1i 1s", faces=faces).to_act == first


def test_on_turn_one_only_the_axis_fires():
    """bulge.ground.surprise, bulge.ground.surprise-reply"""
    game = position(GroundCombat(), "F9 1i 1s; C10 1i 1s", "F8 3t 1s; C9 1i", turn=1)
    assert game.play(attack("f9", "f8"), dice=[MISS]).to_act == "axis"
    assert game.play("pass").has_ended


def test_each_target_costs_a_token():
    """bulge.ground.declare, bulge.supply.spent"""
    game = position(FIGHT, "F9 3i 2s", "F8 1i; G9 1i; E9 1i").play("attack f9; target f8; commit infantry")
    assert game.at("F9") == "3i 1s"
    game.play("target g9; commit infantry")
    assert (game.at("F9"), game.refusal("target e9")) == ("3i", "bulge.supply.source")


def test_the_payer_picks_one_of_his_own_tokens_in_or_next_to_the_hex():
    """bulge.supply.source"""
    game = position(FIGHT, "F9 1i 1s; F10 1s; F11 1s", "F8 1i 1s").play("attack f9; target f8")
    assert game.moves("pay") == hexes("f9 f10")
    assert (game.play("pay f10").at("F10"), game.at("F9")) == ("", "1i 1s")
    assert position(FIGHT, "F9 1i; F11 1s", "F8 1i").has_ended


def test_supply_behind_the_line_takes_no_token_from_an_enemy_neighbour():
    pieces = {"axis": "F8 1i 1s; F9 1s; E8 1s", "allies": "F7 1i"}
    game = position(FIGHT, **pieces, supply_behind_line=True).play("attack f8; target f7")
    assert game.moves("pay") == hexes("f8 f9")


def test_groups_are_formed_before_any_roll_and_fight_in_any_order():
    """bulge.ground.groups"""
    game = position(FIGHT, "F9 2i 1t 3s", "F8 1i; G9 2s; F7 1i").play("attack f9")
    assert game.moves("target") == hexes("f8 g9")
    game.play("target f8")
    assert game.moves() == {"commit-all", "commit infantry", "commit tank"}
    assert game.play("commit tank").moves("target") == hexes("g9")
    game.play("target g9; commit infantry; fire g9", dice=[HIT])
    assert (game.at("G9"), game.moves()) == ("1s", {"fire f8"})
    assert game.play("fire f8", dice=[MISS, MISS, MISS]).to_act == "allies"
    assert game.play("pass").has_ended, "the infantry held back cannot attack later"


def test_defenders_that_are_hit_still_fire_back():
    """bulge.ground.round"""
    game = position(FIGHT, "F9 1t 1s", "F8 1t").play(attack("f9", "f8"), dice=[HIT, HIT, HIT, HIT])
    assert (game.at("F9"), game.at("F8")) == ("", "")


def test_return_fire_is_free_repeats_and_hits_only_the_group():
    """bulge.ground.reply"""
    game = position(FIGHT, "F9 2i 1t 1k 1s; E8 1i 1s", "F8 1t 1s")
    game.play("attack f9; target f8; commit tank; fire f8", dice=[MISS, MISS, 1, 2])
    assert (game.at("F9"), game.at("F8")) == ("2i 1k", "1t 1s")
    game.play("pass").play(attack("e8", "f8"), dice=[MISS, MISS, MISS])
    assert game.moves("attack") == hexes("f8")


def test_an_overstacked_hex_fires_as_a_full_one():
    game = position(FIGHT, "F9 7i 1s", "F8 4a").play(attack("f9", "f8"), dice=[MISS] * (6 + 9))
    assert game.events_under("bulge.ground.reply")[0].inputs["infantry"] == 6


def test_without_return_fire_only_the_attacker_rolls():
    game = position(FIGHT, "F9 1i 1s", "F8 3a", no_return_fire=True).play(attack("f9", "f8"), dice=[MISS])
    assert game.at("F9") == "1i"


def test_the_defender_retreats_first_and_both_by_the_position_before_the_rolls():
    """bulge.ground.resolve"""
    game = position(FIGHT, "F2 1i 1s", "F3 1i").play(attack("f2", "f3"), dice=[HIT, HIT])
    assert (game.to_act, game.moves("retreat infantry")) == ("allies", hexes("e4 f4 g4"))
    game.play("retreat infantry f4")
    assert (game.to_act, game.moves("retreat infantry")) == ("axis", hexes("e2 f1 g2"))


def test_a_target_that_has_been_captured_meanwhile_is_skipped():
    game = position(FIGHT, "F2 2i 2s", "F3 1i; F1 1s")
    game.play("attack f2; target f3; commit infantry; target f1; commit infantry; fire f3", dice=[MISS, HIT])
    assert game.play("retreat infantry f1").has_ended
    assert (game.at("F2"), game.frozen("F1")) == ("1i", "1s")


def test_attackers_do_not_advance_and_trucks_and_tokens_do_not_retreat():
    """bulge.ground.no-advance, bulge.capture.take"""
    game = position(FIGHT, "F9 1t 1s", "F8 1i 1k 1s").play(attack("f9", "f8"), dice=[1, MISS, MISS])
    game.play("retreat infantry f7")
    assert (game.at("F9"), game.at("F8"), game.owner("F8")) == ("1t", "1k 1s", "allies")


def test_the_sides_alternate_until_both_pass():
    """bulge.ground.alternate, bulge.ground.end"""
    game = position(FIGHT, "F9 1i 1s; C10 1i 1s", "F8 1i 1s; C9 1i 1s")
    assert game.play("pass").to_act == "allies"
    assert game.play(attack("f8", "f9"), dice=[MISS, MISS]).to_act == "axis"
    assert game.play(attack("f9", "f8"), dice=[MISS, MISS]).to_act == "allies"
    assert not game.play("pass").has_ended
    assert game.play("pass").has_ended


def test_units_retreat_one_by_one_to_any_hex_outside_enemy_zones():
    """bulge.retreat.where"""
    game = position(FIGHT, "F2 1t 1s; G4 1s", "F3 2i", no_return_fire=True).play(
        attack("f2", "f3"), dice=[1, 2]
    )
    assert game.refusal("retreat infantry e3") == "bulge.retreat.where"
    game.play("retreat infantry e4; retreat infantry g4")
    assert (game.at("E4"), game.at("G4"), game.frozen("G4")) == ("1i", "1i", "1s")


def test_a_unit_with_nowhere_to_go_dies_of_one_hit():
    """bulge.retreat.blocked"""
    game = position(FIGHT, "F2 1i 1s; F4 1i", "F3 2i", no_return_fire=True).play(
        attack("f2", "f3"), dice=[HIT]
    )
    assert (game.at("F3"), game.state.lost[1].infantry) == ("1i", 1)


def test_rivers_bind_retreats_but_not_fire_or_payment():
    """bulge.river.bridge"""
    game = position(FIGHT, "E10 1t 1s; E8 1i", "E9 1i", no_return_fire=True).play("attack e10")
    assert game.moves("target") == hexes("e9")
    game = position(FIGHT, "E10 1i; E9 1s", "F10 1i").play("attack e10; target f10")
    assert game.at("E9") == ""
    game = position(FIGHT, "C3 1t 1s", "C2 1i 1t", no_return_fire=True).play(attack("c3", "c2"), dice=[1, 2])
    assert game.moves("retreat infantry") == hexes("b1 c1 d1")
    assert game.state.lost[1].tanks == 1, "the Meuse has no bridge there"


@pytest.mark.parametrize(("strict", "refuge", "lost"), [(False, "7i", 0), (True, "6i", 1)])
def test_a_retreat_may_overstack_unless_retreats_are_strict(strict, refuge, lost):
    """bulge.retreat.overstack"""
    game = position(FIGHT, "B1 1t 1s", "A2 2i; A3 5i", no_return_fire=True, strict_retreat=strict)
    game.play(attack("b1", "a2"), dice=[1, 2])
    if strict:
        game.play("retreat infantry a3")
    assert (game.at("A3"), game.state.lost[1].infantry) == (refuge, lost)


@pytest.mark.parametrize(
    ("options", "attackers"), [({}, {"infantry", "tank"}), ({"no_attack_after_retreat": True}, {"infantry"})]
)
def test_a_unit_that_has_retreated_may_attack_unless_the_option_forbids_it(options, attackers):
    """bulge.retreat.after: all that the sheet asks of a unit that is hit once is to retreat one hex."""
    game = position(FIGHT, "F2 1i 1s; F5 1s", "F3 1t; F4 1i 1s", no_return_fire=True, **options)
    game.play(attack("f2", "f3"), dice=[HIT]).play("retreat tank f4; attack f4; target f5")
    assert game.moves("commit") == attackers


@pytest.mark.parametrize(
    ("options", "left"),
    [({}, "1k 3s"), ({"one_truck_box": True}, "3s")],
)
def test_two_hits_on_the_first_box_of_a_convoy(options, left):
    assert (
        position(FIGHT, "F9 1t 1s", "F8 2k 3s", **options).play(attack("f9", "f8"), dice=[1, 1]).at("F8")
        == left
    )


@pytest.mark.parametrize(("separate", "left"), [(False, "1s"), (True, "2s")])
def test_two_hits_on_the_first_box_of_a_dump(separate, left):
    game = position(FIGHT, "F9 1t 1s", "F8 3s", box_per_token=separate)
    assert game.play(attack("f9", "f8"), dice=[1, 1]).at("F8") == left
