"""Hidden units, and that nothing gives them away before a rule does."""

import msgspec
import pytest

from fogline.engine.dice import Dice
from fogline.games.continent.pieces import Status
from fogline.games.continent.scene.board import Picked
from fogline.scenes.focus import write_focus
from fogline.testing.received import received
from tests.games.continent.tables import GAME, Battle, pose

RIFLES = "soldiers 4 breech-loader @900,400,0"
LURKING = "warriors 4 spear @900,600,180"  # its front edge is at y = 585


def ambush(defender=RIFLES, attacker=LURKING, **more):
    return Battle(defender, attacker, hidden=["a1"], **more)


def test_a_hidden_unit_cannot_be_attacked_blocks_nothing_and_holds_nothing():
    """continent.ambush.hidden"""
    goal = {"kind": "hold", "name": "it", "rectangle": [700, 500, 1100, 700], "score": 20}
    battle = ambush(attacker=[LURKING, "soldiers 4 none @900,800,180"], objectives=[goal])
    assert battle.state.scores() == (0, 0)
    assert battle.play("roll d1 good", dice=[6]).refusal("charge d1 a1") == "continent.move.charge"
    assert battle.play("stay d1", "stay a1").to_shooting().codes() == ["aim d1 a2", "hold d1"]
    assert battle.a1.is_hidden()


def test_rolling_or_shooting_reveals_it():
    """continent.ambush.hidden"""
    assert ambush().play("all-stay", "roll a1 good").a1.is_visible()
    battle = ambush("soldiers 4 none @900,500,0").to_shooting().play("aim a1 d1")
    assert battle.a1.is_hidden() and battle.play("fire").a1.is_visible()


def test_a_friend_that_must_slide_round_it_reveals_it():
    """continent.ambush.hidden"""
    battle = Battle(["soldiers 2 none @900,420,0", "pygmies 1 bow @900,570,0"], LURKING, hidden=["d2"])
    assert battle.play("roll d1 good", "charge d1 a1", dice=[6]).d2.is_visible()


def test_a_mover_stops_within_two_inches_and_loses_its_charge():
    """continent.ambush.found"""
    battle = ambush().play("roll d1 good", "move d1 900 600 0 4", dice=[6])
    assert (pose(battle.d1), battle.a1.status) == ((900, 520, 0), Status.VISIBLE)
    assert ambush().play("roll d1 good", "move d1 900 519 0 4", dice=[6]).a1.is_hidden()
    charger = ambush("warriors 4 none @900,400,0", [LURKING, "soldiers 4 none @900,700,180"])
    charger.play("roll d1 good", "charge d1 a2", dice=[6, 6])
    assert (charger.d1.y, charger.d1.engaged) == (520, False)


def test_a_late_unit_placed_beside_an_ambush_is_placed_again():
    """continent.ambush.found"""
    battle = ambush("soldiers 2 none late=2,south", "warriors 4 spear @900,80,180").end_turn([6])
    battle.play("place d1 900 15 0 2")
    assert (battle.d1.status, battle.a1.status) == (Status.LATE, Status.VISIBLE)
    assert battle.refusal("place d1 900 15 0 2") == "continent.late.enter"


def test_an_ambush_within_eight_inches_causes_one_test():
    """continent.morale.ambush"""

    def tests(y, **options):
        force = ["soldiers 2 none @800,800,180", "soldiers 2 none @1000,800,180"]
        battle = Battle("soldiers 4 none @900,400,0", force, hidden=["a1", "a2"], options=options).play(
            "all-stay"
        )
        battle.play("roll a1 good", f"move a1 800 {y} 180 2", dice=[6])
        battle.play("roll a2 good", f"move a2 1000 {y} 180 2", dice=[6]).end_turn()
        return [event.outcome["tests"] for event in battle.events("morale")], battle.d1.outgrown

    assert [tests(630), tests(631)] == [([1], ("ambush",)), ([], ())]


@pytest.mark.parametrize(("options", "tests"), [({}, 1), ({"ambush-test-once": False}, 2)])
def test_the_ambush_test_is_taken_once_only(options, tests):
    """continent.morale.ambush"""
    force = ["soldiers 2 none @800,600,180", "soldiers 2 none @1000,600,180"]
    battle = Battle("soldiers 4 none @900,400,0", force, hidden=["a1", "a2"], options=options)
    for ambusher in ("a1", "a2"):
        battle.play("all-stay", f"roll {ambusher} good", f"stay {ambusher}").end_turn()
    assert len(battle.events("morale")) == tests


def test_an_ambush_that_breaks_cover_causes_the_test_even_if_it_goes_nowhere():
    """continent.morale.emerging"""
    battle = ambush("soldiers 4 none @900,400,0").play("all-stay", "roll a1 good", "stay a1").end_turn()
    assert [event.inputs["ambushed"] for event in battle.events("morale")] == [True]


def test_an_ambush_that_is_found_and_driven_back_frightens_nobody():
    """continent.morale.ambush"""
    force = ["soldiers 4 none @900,400,0", "soldiers 2 none @1150,600,270"]
    battle = ambush(force, "soldiers 2 none @900,600,180", options={"immediate-fall-back": True})
    battle.play("roll d1 good", "move d1 900 600 0 4", "all-stay", dice=[6])
    battle.play("roll d2 good", "charge d2 a1", dice=[6]).end_turn([6, 2, 2])
    assert (pose(battle.a1), battle.events("morale")) == ((800, 600, 90), [])


def test_only_open_ambush_shows_the_opponent_where_it_lies():
    assert ambush().state.seen_by(0).units[4].x < 0
    assert ambush(options={"open-ambush": True}).state.seen_by(0).units[4].x == 900


def twins(*codes):
    """Two battles that differ only in where a1 lies: in d1's way, or far off."""
    battles = ambush("soldiers 4 none @900,400,0"), ambush("soldiers 4 none @900,400,0")
    battles[1].a1.put(300, 900, 90, 2)
    return [battle.play(*codes) for battle in battles]


@pytest.mark.parametrize("codes", [(), ("roll d1 good",), ("stay d1", "stay a1"), ("all-stay", "all-stay")])
def test_moves_previews_and_refusals_are_alike_wherever_the_ambush_lies(codes):
    near, far = (battle.match for battle in twins(*codes))
    views = near.view("defender"), far.view("defender")
    assert received(near, "defender") == received(far, "defender")
    for focus in (Picked("d1"), Picked("d1", (900, 600)), Picked("d1", (300, 300)), Picked(looking="a1")):
        one, other = (msgspec.json.encode(view.scene(write_focus(focus)), enc_hook=str) for view in views)
        assert one == other


def test_a_side_with_an_ambush_is_always_asked_for_targets():
    far_off = twins("all-stay", "all-stay")[1]
    assert (far_off.match.to_act, far_off.codes()) == ("attacker", ["fire"])


def test_targets_are_secret_until_both_sides_have_chosen():
    def after(*orders):
        battle = Battle(RIFLES, "soldiers 4 breech-loader @900,600,180").to_shooting()
        return received(battle.play(*orders, "fire").match, "attacker")

    assert after("aim d1 a1") == after("hold d1") == after("aim d1 a1", "hold d1", "aim d1 a1")


def test_a_guess_hides_the_ambush_where_nobody_has_found_it():
    state, dice = GAME.terms(GAME.scenario("forest-path")).start(Dice(1)), Dice(2)
    while state.turn < 2:
        state.apply(state.legal()[0], dice)
    guesses = [state.seen_by(1).guess(dice) for _ in range(10)]
    assert len({pose(guess.units[4]) for guess in guesses}) > 5
    for guess in guesses:
        hidden = guess.units[4]
        assert any(hidden.is_in(patch.area) for patch in state.setup.ground.cover)
        assert min(hidden.footprint.gap(enemy.footprint) for enemy in guess.visible_enemies(0)) > 50
