"""The obvious gesture does the obvious thing, or says why not before any die is rolled."""

import pytest

from fogline.drawing.screen import Screen
from fogline.games.continent.scene.board import Picked
from fogline.scenes.focus import write_focus
from tests.games.continent.seat import Seat
from tests.games.continent.tables import Battle, pose

RIFLES = "Rifles: soldiers 4 breech-loader @900,400,0"
SQUARE = "Guards: soldiers 6 breech-loader square @900,400,0"
SPEARS = "Spears: warriors 4 spear @900,400,0"
FAR = "Foe: warriors 4 spear @900,1000,180"
NEAR = "Foe: skirmishers 4 spear @900,580,180"  # 6 in from the front of a line
KRAAL = {"kind": "hold", "name": "the kraal", "rectangle": [700, 350, 1100, 450], "score": 20}


def test_a_line_grabbed_by_its_end_goes_as_far_as_the_pointer():
    battle = Battle(RIFLES, FAR)
    seat = Seat(battle).drag("Rifles", (1010, 470), grabbed=(1010, 405), dice=[3])
    assert seat.scene.prompt.startswith("Rifles rolled 5″.")
    seat.press("Move here")
    assert pose(battle.d1) == (900, 465, 0)


def test_a_square_moves_less_than_its_own_width():
    battle = Battle(SQUARE, FAR)
    Seat(battle).drag("Guards", (900, 450), dice=[2]).press("Move here")
    assert pose(battle.d1) == (900, 450, 0)


def test_a_short_step_back_keeps_the_front_to_the_enemy_and_a_long_one_turns_about():
    seat = Seat(Battle(RIFLES, FAR)).drag("Rifles", (900, 350), dice=[4])
    assert seat.primary.moves == ("move d1 900 350 0 4",)
    assert seat.hold("Adjust the place of Rifles", (900, 260)).primary.moves == ("move d1 900 260 180 4",)


@pytest.mark.parametrize(
    ("mine", "theirs", "markers", "why"),
    [
        (SQUARE, NEAR, 0, "squares cannot charge"),
        (RIFLES, FAR, 0, "the charge takes 22.8″, and the best roll is 8″"),
        (RIFLES, "Foe: warriors 4 spear @900,620,180", 3, "3 markers cannot charge"),
    ],
)
def test_a_drop_on_an_enemy_that_cannot_be_charged_rolls_nothing_and_says_why(mine, theirs, markers, why):
    battle = Battle(mine, theirs, markers={"d1": markers})
    seat = Seat(battle).drag(battle.d1.listing.name, (battle.a1.x, battle.a1.y))
    assert why in seat.scene.prompt
    assert not battle.d1.activated
    assert (seat.primary.label, seat.primary.moves[0][:7]) == ("Advance instead", "roll d1")


def test_what_is_under_the_finger_is_charged_if_the_roll_is_enough():
    battle = Battle(SPEARS, NEAR)
    seat = Seat(battle).hold("Spears", (1010, 580), grabbed=(790, 400))
    assert seat.scene.previews[0].headline == "72% to go the 6″, then 83% to win"
    seat = Seat(battle).drag("Spears", (1010, 580), grabbed=(790, 400))
    assert not battle.d1.activated
    seat.press("Charge Foe", dice=[3, 3])
    assert battle.d1.engaged


@pytest.mark.parametrize("codes", ["", "roll d1 good"])
def test_a_tap_on_an_enemy_shows_the_odds_and_leaves_the_charge_to_a_button(codes):
    seat = Seat(Battle(SPEARS, NEAR).play(codes)).press("Spears").press("Line up on Foe")
    assert seat.primary.moves[-1] == "charge d1 a1"
    assert "83%" in seat.scene.previews[0].headline


def test_a_phone_frames_the_unit_in_hand_however_long_the_line():
    battle = Battle(
        ["Left: soldiers 4 musket @200,400,0", "Right: soldiers 4 musket @3400,400,0"], FAR, width=3600
    )
    for name, x in (("Left", 200), ("Right", 3400)):
        scene = Seat(battle, Screen(390, 470, 390)).press(name).scene
        left, _, width, _ = scene.interest
        assert left <= x - 120 < x + 120 <= left + width <= left + 390 / scene.scales[0]


def test_a_charge_that_falls_short_says_so_and_moves_nothing_yet():
    battle = Battle(SPEARS, NEAR)
    seat = Seat(battle).drag("Spears", (900, 580)).press("Charge Foe", dice=[1, 2])
    assert seat.scene.prompt == "Spears rolled 3″. The charge falls short: it needed 6″."
    assert pose(battle.d1) == (900, 400, 0)
    assert seat.primary.moves == ("move d1 900 475 0 4",)


def test_a_move_that_must_stop_short_says_why():
    seat = Seat(Battle([RIFLES, "soldiers 4 none @900,500,0"], FAR)).hold("Rifles", (900, 500))
    assert seat.scene.prompt == "It stops short. Another unit is standing there."


def test_a_square_that_has_no_room_can_be_asked_about():
    seat = Seat(Battle(RIFLES, "Foe: warriors 4 spear @900,460,180")).press("Rifles")
    assert seat.find("Form square").refusal == "A square needs 4.8″ each way. Another unit is standing there."


def test_a_square_opens_into_any_line_and_facing():
    battle = Battle(SQUARE, FAR)
    seat = Seat(battle).press("Guards").press("Open square")
    assert seat.buttons[2:] == ["1 rank", "2 ranks", "3 ranks"]
    seat.press("1 rank").drag("Turn Guards", (1500, 400)).press("Form line")
    assert (*pose(battle.d1), battle.d1.files) == (900, 400, 90, 6)


def test_a_unit_that_fell_back_says_why_it_cannot_move():
    battle = Battle(RIFLES, NEAR).play("roll d1 good", "charge d1 a1", dice=[6]).end_turn(dice=[1])
    assert "Rifles had to fall back" in battle.told()
    assert "Falling back" in Seat(battle).find("Rifles").refusal


def test_a_unit_with_no_shot_says_why():
    battle = Battle([RIFLES, "Aside: soldiers 4 breech-loader @1200,400,180"], NEAR).to_shooting()
    assert "more than 45° off" in Seat(battle).find("Aside").refusal


def test_the_primary_button_is_to_stay_only_when_nobody_is_idle():
    battle = Battle(RIFLES, NEAR)
    assert Seat(battle).primary.label == "Next unit"
    battle.play("stay d2; stay a2; stay d3; stay a3; stay d4; stay a4")
    assert Seat(battle).primary.moves == ("all-stay",)
    assert all("all-stay" not in button.moves for button in Seat(battle).press("Rifles").scene.buttons)


def test_a_group_must_wait_while_the_sides_alternate():
    together = Seat(Battle(RIFLES, FAR)).find("Move together")
    assert (together.rule, together.focus) == ("continent.move.alternate", None)


def test_a_group_goes_one_way_with_one_press_for_each_unit():
    battle = Battle([RIFLES, "Second: soldiers 4 none @900,340,0"], FAR).play("stay d3; all-stay")
    seat = Seat(battle).press("Move together").press("Warriors d4").press("Warriors d5")
    seat.press("Add Warriors d4").press("Warriors d4").drag("Second", (900, 440), dice=[6])
    assert seat.scene.prompt == "Rifles rolled 8″. Confirm, and 1 more unit will follow."
    seat.press("Move here", dice=[1]).press("Move here")
    assert (pose(battle.d1), pose(battle.d2)) == ((900, 500, 0), (900, 415, 0))
    assert not battle.d4.activated
    assert not battle.d5.activated


def test_the_rest_of_a_group_can_be_halted():
    battle = Battle([RIFLES, "Second: soldiers 4 none @900,340,0"], FAR).play("stay d3; all-stay")
    Seat(battle).press("Move together").drag("Second", (900, 440)).press("Halt the rest").press("Move here")
    assert battle.d1.moved
    assert not battle.d2.activated


def test_leaving_an_objective_asks_first_and_moving_within_it_does_not():
    seat = Seat(Battle(RIFLES, FAR, objectives=[KRAAL])).drag("Rifles", (900, 430), dice=[4])
    assert not seat.primary.warning
    assert (
        "the kraal, which is worth 20" in seat.hold("Adjust the place of Rifles", (900, 500)).primary.warning
    )


def test_giving_an_ambush_away_asks_first():
    seat = Seat(Battle(RIFLES, FAR, hidden=["d1"])).hold("Rifles", (900, 450))
    assert "gives away the ambush" in seat.scene.release.warning


def test_a_hopeless_charge_asks_first_and_a_good_one_does_not():
    hopeless = Seat(Battle(RIFLES, "Foe: soldiers 4 repeater @900,500,180")).hold("Rifles", (900, 500))
    assert "no roll can win" in hopeless.primary.warning
    assert not Seat(Battle(SPEARS, NEAR)).hold("Spears", (900, 580)).primary.warning


def test_all_stay_asks_first_only_where_a_good_charge_is_left():
    assert "Spears could charge Foe" in Seat(Battle(SPEARS, NEAR)).find("All stay").warning
    assert not Seat(Battle(SPEARS, FAR)).find("All stay").warning


def test_baggage_that_would_end_the_battle_without_a_win_asks_first():
    def warning(score):
        way = {"kind": "exit", "name": "out", "side": "defender", "rectangle": [800, 420, 1000, 600]}
        battle = Battle("Porters: baggage @900,400,0", FAR, objectives=[way | {"score": score}])
        return Seat(battle).drag("Porters", (900, 450), dice=[4]).primary.warning

    assert "5 points to 0 is no win" in warning(5)
    assert not warning(10)


@pytest.mark.parametrize("far", [10**9, -(10**9)])
@pytest.mark.parametrize("codes", ["", "roll d1 good"])
def test_a_focus_far_off_the_table_offers_only_legal_moves(codes, far):
    view = Battle(RIFLES, FAR).play("stay d3; all-stay", codes).view()
    for shift in (None, (far, far)):
        focus = Picked("d1", (far, far), (far, 0), group=("d1", "d2", "x"), shift=shift)
        scene = view.scene(write_focus(focus), Screen(390, 470, 390))
        assert [view.judge(button.moves[0]) for button in scene.buttons if button.moves]


def test_a_move_that_stops_short_stands_the_same_after_a_roll_that_is_enough():
    battle = Battle(
        "Horse: camels 3 spear @900,100,0",
        "Foe: warriors 4 spear @500,420,90",
        [("boma", 600, 200, 900, 420)],
    )
    seat = Seat(battle).drag("Horse", (500, 420))
    assert "over difficult going, where the best roll is 6″" in seat.scene.prompt
    before = next(each.origin for each in seat.scene.actions if each.label == "Turn Horse")
    assert seat.press("Advance instead", dice=[6, 6, 6]).find("Turn Horse").origin == before


def test_after_a_bare_roll_the_primary_button_goes_ahead():
    seat = Seat(Battle(RIFLES, FAR)).press("Rifles").press("Roll to move", dice=[2])
    assert seat.press(seat.primary.label).primary.moves == ("move d1 900 500 0 4",)


def test_an_ambush_is_told_who_could_shoot_at_it_once_it_has_moved():
    seat = Seat(Battle(SPEARS, "Foe: soldiers 4 repeater @900,700,180", hidden=["d1"])).hold(
        "Spears", (900, 450)
    )
    assert seat.scene.previews[-1].headline.startswith("Foe, ")


def test_a_charge_that_is_likelier_to_destroy_the_charger_than_to_win_asks_first():
    battle = Battle("Spears: warriors 2 spear @900,400,0", "Foe: soldiers 4 repeater @900,500,180")
    battle.d1.bases = 1
    battle.d1.markers = 2
    battle.d1.put(900, 400, 0, 1)
    seat = Seat(battle.resume(battle.state)).hold("Spears", (900, 500))
    assert "that Spears is destroyed" in seat.primary.warning
