"""What each side is told, and twins that differ only in what it is not."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.pieces import Sighting
from fogline.testing.received import received
from tests.games.steel.field import FIRST, SECOND, Field, is_eliminated, patch, place


def look_alike(one, other, seat="second"):
    return all(received(one.match, who) == received(other.match, who) for who in (seat, None))


def test_twins_with_hidden_units_in_different_places_look_alike_until_one_is_spotted():
    """steel.secret.units"""
    near = Field("rifle 200 330, hmg 600 100 pinned", "rifle 200 500")
    far = Field("rifle 700 330, hmg 100 100", "rifle 200 500")
    for field in (near, far):
        field.draw("move", SECOND, dice=[2]).play("order 1 untested", "leg 200 440", dice=[8])
    assert look_alike(near, far)
    assert not look_alike(near.play("leg 200 430"), far.play("leg 200 430"))


def test_twins_with_different_numbers_of_hidden_orders_look_alike():
    """steel.secret.no-leak, steel.secret.public: only the roll of points is shown."""
    busy, idle = (Field("rifle 200 200, truck 240 200, hmg 400 200", "rifle 200 700") for _ in range(2))
    for field in (busy, idle):
        field.draw("move", dice=[5])
    assert "5 command points" in busy.told("second")
    for code, dice in [
        ("order 1 untested", [6]),
        ("leg 210 220", []),
        ("board 2", []),
        ("order 2 tested", [9, 1, 1]),
        ("march 3 400 400", [2]),
    ]:
        assert look_alike(busy.play(code, dice=dice), idle)
    assert look_alike(busy.play("done"), idle.play("done"))


def test_twins_with_different_deployments_look_alike():
    """steel.secret.units"""
    matches = [fogline.new("steel", "noon-village", seed=1) for _ in range(2)]
    for match, name in zip(matches, ("random", "scripted"), strict=True):
        bot = fogline.bot(name, seed=5)
        while match.to_act == "first":
            match.play(bot.choose(match.view("first")))
    assert received(matches[0], "second") == received(matches[1], "second")


def test_a_side_is_not_told_that_it_has_been_spotted():
    """steel.secret.units, steel.secret.rolls: infrared watches one twin move and rally."""
    watched, alone = (Field("rifle 200 200, rifle 240 200 pinned", f"rifle {x} 500 IR") for x in (200, 900))
    for field in (watched, alone):
        field.draw("move", dice=[1]).play("order 1 untested", "leg 200 240", dice=[4])
    assert "is seen to move 4 cm north" in watched.told("second")
    assert look_alike(watched, alone, "first")
    assert look_alike(watched.draw("rally", dice=[6]), alone.draw("rally", dice=[6]), "first")
    assert "rallies" in watched.told("second")
    assert "rallies" not in alone.told("second")


def test_a_spotted_carrier_does_not_show_its_passenger():
    """steel.secret.units"""
    loaded, empty = (Field("rifle 200 160, truck 200 200", "rifle 200 300") for _ in range(2))
    loaded.draw("move", dice=[1]).play("order 1 untested", "board 2", "done", dice=[1])
    assert place(loaded.seen_by(SECOND).armies[FIRST][1]) == (200, 200)
    assert look_alike(loaded, empty.draw("move", dice=[1]).play("done"))


def test_a_unit_that_slips_away_leaves_a_marker_where_it_was_last_seen():
    """steel.secret.last-seen"""
    field = Field("rifle 200 220", "rifle 200 300").draw("move", dice=[1])
    field.play("order 1 untested", "leg 200 150", "done", dice=[7])
    assert field.seen_by(SECOND).armies[FIRST][0].last_seen == Sighting(200, 200, 1, False, False, False)
    assert "seen to move 2 cm south" in field.told("second")
    assert field.seen_by(FIRST).armies[FIRST][0].last_seen is None
    assert not field.draw("fire", SECOND).allows("fire 1 1")
    field.draw("move", SECOND, dice=[1]).play("order 1 untested", "leg 200 250", dice=[5])
    assert field.red().last_seen is None


def test_a_marker_left_by_a_starshell_bears_the_turn_that_it_lit():
    """steel.secret.last-seen, steel.night.starshell"""
    field = Field("rifle 200 200", "rifle 200 500").support("artillery-1").play("starshell")
    field.play("done", dice=[3])
    assert (field.state.turn, field.seen_by(FIRST).armies[SECOND][0].last_seen.turn) == (2, 1)


def test_shells_on_a_hidden_unit_tell_only_of_its_elimination():
    """steel.secret.rolls, steel.secret.public"""
    hit, missed, killed = (Field(f"rifle {x} 200", "rifle 200 380") for x in (200, 600, 200))
    for field, dice in ((hit, [3, 5]), (missed, [3]), (killed, [3, 8])):
        field.support("artillery-1", SECOND).play("bombard 200 200", dice=dice)
    assert hit.red().pinned
    assert look_alike(hit, missed)
    wreck = killed.seen_by(SECOND).armies[FIRST][0]
    assert (is_eliminated(wreck), place(wreck)) == (True, (-1, -1))
    assert "Red rifle platoon 1 is eliminated" in killed.told("second")


def test_friendly_fire_shows_the_firer_and_not_a_hidden_victim():
    """steel.secret.rolls"""
    field = Field("rifle 200 200, hmg 200 290").event("friendly-fire", FIRST, [1, 1, 4])
    assert "HMG 2 is given away" in field.told("second")
    assert "platoon 1" not in field.told("second")


def test_the_owner_of_a_card_is_asked_even_if_he_can_only_stop():
    """steel.secret.no-leak"""
    field = Field("rifle 200 200 pinned", "rifle 800 800", reserves=0)
    for card, dice in (("move", [3]), ("fire", []), ("assault", []), ("support", [4])):
        assert (field.draw(card, dice=dice).match.to_act, field.codes()) == ("first", ["done"])


def test_a_leg_boarding_or_dismount_cannot_be_undone():
    """steel.secret.no-leak"""
    field = Field("rifle 200 200, truck 240 200", light="day").draw("move", dice=[3])
    assert field.play("order 1 untested").match.view("first").can_undo
    assert not field.play("leg 200 210").match.view("first").can_undo
    assert not field.play("board 2").match.view("first").can_undo
    assert not field.draw("move", dice=[1]).play("order 1 untested").match.view("first").can_undo


def test_the_end_shows_everything():
    """steel.secret.no-leak"""
    field = Field("rifle 200 200", turns=1).play("done")
    assert place(field.seen_by(SECOND).armies[FIRST][0]) == (200, 200)


def test_an_open_table_shows_every_unit_and_roll_but_allows_no_more():
    field = Field("rifle 200 200", "rifle 200 350", options={"open-table": True}).draw("move", dice=[1])
    field.play("order 1 untested", "halt", "done", dice=[4])
    assert place(field.seen_by(SECOND).armies[FIRST][0]) == (200, 200)
    assert "may move 4 cm" in field.told("second")
    assert field.draw("fire").codes() == ["done"]


@pytest.mark.parametrize(
    "scenario", [*GAME.scenarios[:-1], pytest.param(GAME.scenarios[-1], marks=pytest.mark.slow)]
)
def test_a_guess_never_puts_a_hidden_unit_where_it_would_have_been_spotted(scenario):
    dice, guesses = fogline.Dice(3), 0
    state = GAME.terms(GAME.scenario(scenario)).start(dice)
    while not state.over and state.turn < 5:
        if state.turn and dice.roll(8) == 1:
            for side in (FIRST, SECOND):
                view = state.seen_by(side)
                world = view.guess(dice)
                for seen, unit in zip(view.armies[1 - side], world.armies[1 - side], strict=True):
                    if seen.status.name == "HIDDEN":
                        guesses += 1
                        assert not world.sight().reveals(world.armies[side], unit)
        state.apply(GAME.tactics(state.seen_by(state.to_act), dice), dice)
    assert guesses > 50


def test_a_guess_finds_the_one_dark_corner():
    """By day four units watch all but a thicket of 2 by 2 cm."""
    watchers = "rifle 250 250, rifle 750 250, rifle 250 750, rifle 750 750"
    field = Field(
        "rifle 511 511", watchers, light="day", reserves=0, terrain=[patch("bush", 501, 501, 521, 521)]
    )
    x, y = place(field.seen_by(SECOND).guess(fogline.Dice(1)).armies[FIRST][0])
    assert 501 <= min(x, y) <= max(x, y) <= 521


def test_a_spectators_guess_hides_both_sides_where_one_sees_the_whole_table():
    """steel.secret.units: Red's infrared sees Blue everywhere, but Blue does not see Red."""
    field = Field("hmg 500 500 IR", "rifle 100 900", reserves=0, options={"day-open-cm": 200})
    seen = field.seen_by(None)
    assert seen.guess(fogline.Dice(1)).seen_by(None) == seen
