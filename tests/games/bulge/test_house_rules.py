"""Each house rule with a changed value: in play, in the odds, in what the page says, and for the bot."""

from fractions import Fraction as F
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fogline
from fogline.engine.dice import Dice
from fogline.games.bulge import procedures
from fogline.games.bulge.game import GAME
from fogline.games.bulge.names import ALLIES, AXIS
from fogline.games.bulge.phases.ground import GroundCombat
from fogline.games.bulge.phases.reinforcement import ReceiveSupplies
from fogline.games.bulge.tactics.choose import choose
from fogline.games.bulge.tactics.estimate import RETREAT_SHARE, WORTH, Estimate
from tests.games.bulge.positions import FIGHT, FLY, HIT, MISS, MOVE, UPKEEP, force, position
from tests.games.bulge.test_air import AXIS_WINS, raid
from tests.games.bulge.test_ground import attack
from tests.games.bulge.test_procedures import TARGETS, assigned, odds
from tests.games.bulge.test_scene import action_of, click, scene_of


@pytest.mark.parametrize(("hit_on", "face", "left"), [(4, 5, "1s"), (7, 7, ""), (7, 8, "1s")])
def test_the_highest_face_that_hits(hit_on, face, left):
    game = position(FIGHT, "F9 1i 1s", "F8 1s", hit_on=hit_on).play(attack("f9", "f8"), dice=[face])
    (fire,) = game.events_under("bulge.ground.round")
    assert (game.at("F8"), fire.cue.hits) == (left, tuple(range(1, hit_on + 1)))


def test_hits_are_rolled_again_wherever_their_numbers_could_not_reach_every_box():
    one_die = {"attacking_infantry": 1, "infantry": 4, "tanks": 1}
    assert odds("ground-attack", **one_die, hit_on=4) == {
        "": F(2, 3),
        "infantry_retreated=1": F(1, 3) * F(10, 12),
        "tanks_retreated=1": F(1, 3) * F(2, 12),  # a 5 or a 10
    }
    assert assigned(7, 9, infantry=6, tanks=1, hit_on=8) == "tanks_retreated=1"


def test_aircraft_hit_and_are_hit_on_the_same_faces():
    # A round ends the fight 1 - (3/4)^2 = 7/16 of the time, and both fall in 1/16.
    assert odds("dogfight", axis_fighters=1, allied_fighters=1, hit_on=3)["winner=none"] == F(1, 7)
    assert odds("anti-aircraft", tanks=1, fighters=1, hit_on=9)[""] == F(1, 4)


@pytest.mark.parametrize(
    ("needed", "hits", "fate"),
    [(1, 1, "destroyed"), (3, 1, "retreated"), (3, 2, "retreated"), (3, 3, "destroyed")],
)
def test_the_hits_that_destroy_a_unit(needed, hits, fate):
    game = position(FIGHT, "F9 1a 1s", "F8 1i", no_return_fire=True, hits_to_destroy=needed)
    game.play(attack("f9", "f8"), dice=[HIT] * hits + [MISS] * (3 - hits))
    assert game.events_under("bulge.ground.round")[0].outcome[f"infantry_{fate}"] == 1


@pytest.mark.parametrize(
    ("rule", "unit", "dice"),
    [("infantry_dice", "1i", 2), ("tank_dice", "1t", 3), ("artillery_dice", "1a", 2)],
)
def test_a_unit_s_dice_in_its_attack_its_return_fire_its_forecast_and_its_card(rule, unit, dice):
    game = position(FIGHT, f"F9 {unit} 1s", f"F8 {unit}", **{rule: dice})
    scene = scene_of(game, "Attack from F9")
    fire, reply = action_of(scene, "Attack Clervaux").previews
    assert (fire.modifiers[0].amount, reply.bars[0].exact) == (dice, f"1/{2**dice}")
    assert f"target for {dice} dice" in scene.prompt
    assert f"rolls {dice} dice" in scene.board
    assert f'{{"label":"Dice","value":"{dice}"}}' in unescape(scene.board)
    game.play(attack("f9", "f8"), dice=[MISS] * 2 * dice)


@pytest.mark.parametrize(
    ("rule", "flak", "strike"),
    [({"fighter_dice": 2}, 1, 6), ({"bomber_dice": 2}, 1, 3), ({"flak_dice": 3}, 3, 5)],
)
def test_the_dice_of_a_raid(rule, flak, strike):
    game = raid(["fighter f6", "bomber f6"], [], allies="F6 2i", **rule)
    game.play("resolve f6", dice=[MISS] * (flak + strike))
    assert [volley.dice for volley in game.state.volleys] == [flak, strike]
    assert [len(game.events(name)[0].dice) for name in ("anti-aircraft", "air-strike")] == [flak, strike]


def test_the_first_turn_of_clear_skies():
    assert position(FLY, turn=3, faces=AXIS_WINS, clear_from_turn=3).moves("place-first")
    late = position(FLY, turn=8, clear_from_turn=9)
    assert late.has_ended
    assert "Clear skies" not in scene_of(late).tray.svg
    assert odds("initiative", phase="air", turn=5, clear_from_turn=6) == {"winner=none": 1}


def test_the_turns_of_surprise():
    pieces = "F9 1i 1s", "F8 3t 1s"
    assert position(GroundCombat(), *pieces, turn=1, faces=(3, 8), surprise_turns=0).to_act == "allies"
    game = position(GroundCombat(), *pieces, turn=2, surprise_turns=2)
    assert game.play(attack("f9", "f8"), dice=[MISS]).has_ended


def test_the_units_in_a_hex():
    full = position(MOVE, "H1 1t 1s; H2 6i 2a", stack_limit=8).play("activate h1; move tank h1")
    assert "a hex holds 8 units" in str(full.refused("to h2"))
    roomy = position(MOVE, "H1 1a 1s; H2 6i 6t", stack_limit=13)
    assert roomy.play("activate h1; move artillery h1; to h2").at("H2") == "6i 6t 1a"
    assert position(UPKEEP, "H2 6i 3t", stack_limit=8).moves("retreat tank")


def test_the_pieces_on_a_truck():
    game = position(MOVE, "H1 1k 9s", truck_capacity=8)
    assert click(game, "Move from H1", "Drive 8 supplies to H5").at("H5") == "1k 8s"
    small = position(MOVE, "H1 1k 9s", truck_capacity=3).play("truck h1", *["load supply"] * 3)
    assert "carries 3 " in str(small.refused("load supply"))


@pytest.mark.parametrize(("side", "tokens"), [(AXIS, 9 - 2), (ALLIES, 11 + 1)])
def test_extra_tokens(side, tokens):
    game = position(ReceiveSupplies(side), axis_extra_tokens=-2, allied_extra_tokens=1)
    assert game.state.depot[side].supplies == tokens


def test_an_income_never_falls_below_nothing():
    assert GAME.terms(GAME.built_in(), {"axis-extra-tokens": -6}).setup.income == [0, 3]


@given(TARGETS, st.integers(3, 9), st.integers(1, 3), st.integers(1, 3))
def test_counting_agrees_with_walking_the_dice_under_house_rules(targets, hit_on, needed, dice):
    shot = targets | {"hit_on": hit_on, "hits_to_destroy": needed, "attacking_tanks": 1, "tank_dice": dice}
    assert procedures.ground_attack.odds(shot) == procedures.ground_attack.enumerate(shot)
    flak = {"tanks": 1, "fighters": 2 * targets["tanks"], "bombers": 1, "hit_on": hit_on, "flak_dice": dice}
    assert procedures.anti_aircraft.odds(flak) == procedures.anti_aircraft.enumerate(flak)


def test_the_bot_expects_what_the_house_rules_give():
    setup = position(FIGHT, hit_on=4, hits_to_destroy=3).setup
    # Of three dice that each hit a third of the time, all hit in 1/27 of volleys, and one or two in 18/27.
    expected = WORTH[0] * (1 + 18 * RETREAT_SHARE) / 27
    assert Estimate(setup, 3, force("1i"), "all").damage == pytest.approx(expected)


@pytest.mark.parametrize(("tank_dice", "artillery_dice", "move"), [(4, 1, "attack f9"), (1, 4, "pass")])
def test_the_bot_picks_its_fights_by_the_house_dice(tank_dice, artillery_dice, move):
    game = position(FIGHT, "F9 2t 1s", "F8 2a", tank_dice=tank_dice, artillery_dice=artillery_dice)
    assert game.setup.moves.table.code(choose(game.state, Dice(1))) == move


def test_more_dice_for_tanks_raise_the_value_of_the_side_that_has_most():
    weak, strong = (fogline.new("bulge", options={"tank-dice": dice}).state for dice in (1, 4))
    assert GAME.value(weak, AXIS) < GAME.value(strong, AXIS)
