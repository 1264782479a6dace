"""What a drag or a click does while deploying and on the move card."""

from math import dist

import fogline
from fogline.scenes.focus import write_focus
from fogline.scenes.pointer import PointerFocus
from tests.games.steel.field import Field, patch, place
from tests.games.steel.screen import PHONE, action, dropping, picking, primary, scene_of

WOODS = [patch("woods", 100, 220, 300, 300)]


def flag(owner):
    return [{"name": "the mill", "at": [200, 800], "points": 10, "owner": owner}]


def aboard():
    field = Field("rifle 200 200, truck 200 240").draw("move", dice=[1])
    return field.play("order 1 untested", "board 2", "done", dice=[3]).draw("move", dice=[2])


def test_a_click_on_the_ground_advances_the_nearest_units_that_the_points_allow():
    field = Field("rifle 200 100, rifle 200 200, rifle 300 300 pinned, rifle 250 200").draw("move", dice=[2])
    advance = primary(scene_of(field, dropping("group", 200, 500)))
    assert advance.moves == ("march 2 200 500", "march 4 200 500")


def test_by_day_a_group_brings_its_detachments():
    field = Field("rifle 200 150, rifle 200 200, rifle 400 200, rifle 250 200", light="day")
    advance = primary(scene_of(field.draw("move", dice=[1]), dropping("group", 200, 500)))
    assert field.play(*advance.moves).state.orders.ordered == (1, 3, 0)


def test_an_attacker_is_offered_an_advance_and_warned_of_idle_points_but_a_defender_is_not():
    attacker, defender = (
        Field("rifle 200 200", objectives=flag(owner)).draw("move", dice=[1]) for owner in ("second", "first")
    )
    assert primary(scene_of(attacker, primary(scene_of(attacker)).focus)).moves == ("march 1 200 800",)
    assert action(scene_of(attacker), "End the").warning
    assert (primary(scene_of(defender)), action(scene_of(defender), "End the").warning) == (None, "")


def test_a_refused_leg_names_its_rule():
    field = Field("rifle 200 200", terrain=WOODS).draw("move", dice=[1])
    scene = scene_of(field.play("order 1 untested", dice=[8]), dropping("a1", 200, 250))
    assert (scene.buttons[0].rule, scene.release) == ("steel.move.difficulty", None)


def test_a_vehicle_is_warned_of_bogging_and_kept_out_of_barred_ground_before_any_roll():
    field = Field("truck 200 200", terrain=[*WOODS, patch("forest", 350, 100, 500, 210)]).draw(
        "move", dice=[1]
    )
    assert "17% to be immobilized" in scene_of(field, dropping("a1", 200, 350)).release.warning
    assert not scene_of(field, dropping("a1", 200, 100)).release.warning
    assert scene_of(field, dropping("a1", 400, 200)).buttons[0].rule == "steel.table.terrain"


def test_a_platoon_dropped_on_its_carrier_boards_it():
    field = Field("rifle 200 200, truck 200 240").draw("move", dice=[1])
    field.play(*scene_of(field, dropping("a1", 203, 236)).release.moves, dice=[1])
    assert field.red().carrier == 1


def test_it_walks_to_a_carrier_that_a_good_roll_would_reach():
    field = Field("rifle 200 200, truck 200 290").draw("move", dice=[1])
    boarding = scene_of(field, dropping("a1", 200, 290)).release
    assert boarding.moves == ("order 1 untested", "leg 200 240", "board 2")
    assert boarding.previews[0].headline.startswith("63% to get aboard")  # 4 or more on a d8


def test_a_carrier_that_is_too_far_or_full_is_refused_before_the_order_is_spent():
    far = scene_of(Field("rifle 200 200, truck 200 340").draw("move", dice=[1]), dropping("a1", 200, 340))
    assert (far.release, "14 cm away" in far.prompt) == (None, True)
    field = Field("rifle 200 200, truck 200 240, rifle 240 240").draw("move", dice=[2])
    full = scene_of(field.play("order 1 untested", "board 2", dice=[3]), dropping("a3", 200, 240))
    assert (full.release, "is full" in full.prompt) == (None, True)


def test_a_spent_order_offers_the_carrier_first():
    field = Field("rifle 200 200, truck 200 280").draw("move", dice=[1])
    assert primary(scene_of(field.play("order 1 untested", "leg 200 230", dice=[3]))).moves == ("board 2",)


def test_a_passenger_is_set_down_from_its_carrier_and_takes_no_button_until_then():
    field = aboard()
    assert [button.label for button in scene_of(field, screen=PHONE).buttons] == ["End the move card"]
    in_hand = action(scene_of(field, picking("a2")), "Set down").focus
    assert "a1" in scene_of(field, in_hand).spots
    assert scene_of(field, dropping("a1", 260, 240)).release.moves == ("march 1 260 240",)


def test_a_carrier_that_has_moved_hands_over_its_passenger():
    field = aboard().play("march 2 200 300", dice=[5])
    assert action(scene_of(field), "Set down").focus == picking("a1")


def test_a_platoon_that_halts_on_its_carrier_is_drawn_beside_it_and_dragged_from_there():
    field = aboard().play("order 1 untested", "halt", "done", dice=[3]).draw("move", dice=[1])
    scene = scene_of(field)
    assert place(field.red(1)) == place(field.red(2))
    assert dist(scene.spots["a1"], scene.spots["a2"]) > 29
    assert action(scene, "Red rifle platoon 1").origin == scene.spots["a1"]


def test_like_units_are_deployed_in_a_block_and_a_drop_loads_a_carrier():
    match = fogline.new("steel", "owl-eyes", seed=1)
    for piece, x in (("a1", 100), ("a4", 400), ("a6", 700)):
        scene = match.view("first").scene(write_focus(PointerFocus(piece, (x, 550))))
        match.play_gesture(action(scene, "Place all").moves)
    assert primary(match.view("first").scene()).moves == ("ready",)
    drop = write_focus(PointerFocus("a4", (700, 550), (700, 550)))
    assert match.view("first").scene(drop).release.moves == ("load 6 4",)


def test_the_camera_stays_with_the_unit_that_was_last_ordered():
    field = Field("rifle 100 200, rifle 800 600", "rifle 800 680").draw("move", dice=[2])
    left, _, width, _ = scene_of(field, screen=PHONE).interest
    assert left < 800 < left + width
    left, _, width, _ = scene_of(field.play("march 1 100 250", dice=[8]), screen=PHONE).interest
    assert left < 100 < left + width < 800


def test_an_orders_forecast_lists_only_what_the_die_can_give():
    scene = scene_of(Field("rifle 200 200").draw("move", dice=[1]), picking("a1"))
    bars = action(scene, "Roll first").previews[0].bars
    assert [(bar.label, bar.exact) for bar in bars] == [
        (f"{low} to {low + 1} cm", "1/4") for low in (1, 3, 5, 7)
    ]


def test_a_drag_says_what_would_stop_the_unit_short():
    forest = [patch("forest", 100, 220, 300, 260)]
    field = Field("truck 200 200, rifle 300 150", terrain=forest).draw("move", dice=[1])
    assert scene_of(field, dropping("a1", 290, 150)).prompt == "It will stop 3 cm from rifle platoon 2."
    assert "cannot cross the forest" in scene_of(field, dropping("a1", 200, 300)).prompt
