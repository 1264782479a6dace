"""What the page is given to draw."""

from fogline.games.steel.game import GAME
from tests.games.steel.field import Field, patch


def scene_of(field, focus="", seat="first"):
    return field.match.view(seat).scene(focus)


def action(scene, words):
    return next(each for each in [*scene.actions, *scene.buttons] if words in each.label)


def test_the_night_hides_the_enemy_and_the_replay_lifts_it():
    field = Field("rifle 200 200", "hmg 200 700")
    playing, replay = scene_of(field).board, GAME.draw(field.state, None, "").board
    assert ("<mask" in playing, "Blue HMG 1" in playing) == (True, False)
    assert ("<mask" in replay, "Blue HMG 1" in replay) == (False, True)


def test_a_firer_flashes_and_a_starshell_repaints_the_ground():
    field = Field("rifle 200 200", "hmg 200 700 fired")
    dark = scene_of(field)
    assert "glow-" in dark.board
    assert "glow-" not in scene_of(Field("rifle 200 200", "hmg 200 290")).board
    assert scene_of(field.support("artillery-1").play("starshell")).ground != dark.ground


def test_the_tray_shows_the_cards_still_to_come():
    tray = scene_of(Field("rifle 200 200").draw("fire")).tray.svg
    assert [tray.count(words) for words in (": in play", ": still to come", ": gone")] == [1, 1, 9]


def test_a_click_on_an_enemy_takes_the_best_shot_with_its_odds():
    field = Field("rifle 200 200, hmg 240 200 F", "rifle 200 280").draw("fire")
    shot = action(scene_of(field), "fires on")
    (preview,) = shot.previews
    assert (shot.moves, preview.headline) == (("fire 2 1",), "38% to kill, 38% to pin")  # d8 + 1
    assert [modifier.rule for modifier in preview.modifiers] == ["steel.night.flares"]
    assert action(scene_of(field, "a1"), "fires on").moves == ("fire 1 1",)


def test_a_click_on_the_ground_advances_the_nearest_units_that_the_points_allow():
    field = Field("rifle 200 100, rifle 200 200, rifle 300 300 pinned, rifle 250 200").draw("move", dice=[2])
    assert action(scene_of(field, "group to 200 500"), "Advance").moves == (
        "march 2 200 500",
        "march 4 200 500",
    )


def test_by_day_a_group_brings_its_detachments():
    field = Field("rifle 200 150, rifle 200 200, rifle 400 200, rifle 250 200", light="day").draw(
        "move", dice=[1]
    )
    advance = action(scene_of(field, "group to 200 500"), "Advance")
    assert field.play(*advance.moves).state.orders.ordered == (1, 3, 0)


def test_a_refused_leg_names_its_rule():
    field = Field("rifle 200 200", terrain=[patch("woods", 100, 220, 300, 300)]).draw("move", dice=[1])
    scene = scene_of(field.play("order 1 untested", dice=[8]), "a1 to 200 750")
    assert scene.buttons[0].rule == "steel.move.difficulty"


def test_a_spent_order_offers_the_carrier_and_a_passenger_may_get_down_with_a_test():
    """steel.move.transport, steel.move.difficulty: without the test it could not enter woods."""
    field = Field("rifle 200 200, truck 200 280").draw("move", dice=[1])
    scene = scene_of(field.play("order 1 untested", "leg 200 230", dice=[3]))
    field.play(*action(scene, "Board").moves, "done").draw("move", dice=[1])
    offered = [button.moves for button in scene_of(field).buttons if "Set down" in button.label]
    assert offered == [("order 1 untested",), ("order 1 tested",)]


def test_a_bombardment_is_forecast_with_its_drift():
    """It stays within 5 cm of the point however that drifts, and a d8 pins on 4: 5 in 8."""
    field = Field("rifle 200 150", "rifle 200 300 fired").support("artillery-1")
    (preview,) = scene_of(field, "shells to 200 700").previews
    assert [(bar.label, bar.exact) for bar in preview.bars] == [("Blue rifle platoon 1", "5/8")]
