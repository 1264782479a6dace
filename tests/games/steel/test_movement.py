"""Command points, orders, legs and carriers."""

from tests.games.steel.field import Field, is_eliminated, patch, place


def by_day(red, blue="", cpts=6, **keys):
    return Field(red, blue, light="day", **keys).draw("move", dice=[cpts])


def at_night(red, blue="", cpts=6, **keys):
    return Field(red, blue, **keys).draw("move", dice=[cpts])


def test_a_point_buys_one_order_for_a_unit_that_can_take_it():
    """steel.command.roll, steel.fire.pinned"""
    field = by_day(
        "rifle 100 100, rifle 300 100 pinned, truck 400 100 immobilized, rifle 500 100, hmg 600 100", cpts=2
    )
    assert field.refusal("order 2 untested") == "steel.fire.pinned"
    assert field.refusal("order 3 untested") == "steel.move.difficulty"
    field.play("order 1 untested", "halt")
    assert field.refusal("order 1 untested") == "steel.command.roll"
    assert field.play("order 4 untested", "halt").codes() == ["done"]


def test_unspent_points_are_lost():
    """steel.command.roll"""
    assert by_day("rifle 100 100").play("done").draw("move", dice=[1]).state.orders.cpts == 1


def test_three_units_within_six_centimetres_follow_for_free():
    """steel.command.detachment: measured from where the leader stood when the point was paid."""
    around = "rifle 260 200, rifle 140 200, rifle 200 140, rifle 235 165, rifle 157 157"
    field = by_day(f"rifle 200 200, {around}", cpts=1).play("order 1 untested", "leg 200 300")
    assert field.refusal("join 6 untested") == "steel.command.detachment"  # 61 mm away
    field.play("join 2 untested", "halt", "join 3 untested", "halt", "join 4 untested", "halt")
    assert field.codes() == ["done"]


def test_paying_again_ends_a_detachment():
    """steel.command.detachment"""
    field = by_day("rifle 200 200, rifle 250 200, rifle 500 200").play("order 1 untested", "halt")
    assert field.allows("join 2 untested")
    assert not field.play("order 3 untested", "halt").allows("join 2 untested")


def test_at_night_each_unit_costs_a_point():
    """steel.night.no-detachments"""
    field = at_night("rifle 200 200, rifle 240 200", cpts=1).play("order 1 untested", "halt", dice=[3])
    assert field.refusal("join 2 untested") == "steel.night.no-detachments"
    assert field.codes() == ["done"]


def test_the_path_is_chosen_after_the_roll_and_may_be_shorter():
    """steel.night.move-reading"""
    field = at_night("rifle 200 200").play("order 1 untested", dice=[5])
    assert (field.state.orders.cpts, field.state.orders.allowance) == (5, 50)
    assert field.refusal("leg 200 251") == "steel.move.legs"
    assert place(field.play("leg 200 220", "halt").red()) == (200, 220)


def test_a_test_that_leaves_nothing_loses_the_point():
    """steel.night.no-move: 2 - 3."""
    field = at_night("rifle 200 200", cpts=1).play("order 1 tested", dice=[2, 3])
    assert (place(field.red()), field.codes()) == ((200, 200), ["done"])


def test_a_vehicle_is_immobilized_for_good_but_still_fires():
    """steel.night.bogging, steel.move.difficulty"""
    field = at_night("light-tank 200 200", "rifle 200 250").play("order 1 tested", dice=[20, 5, 6])
    assert field.red().immobilized
    assert field.draw("fire").allows("fire 1 1")
    assert field.draw("assault").refusal("assault 1 1") == "steel.assault.card"
    assert not field.draw("move", dice=[6]).allows("order 1 tested")


def test_difficult_terrain_needs_a_test():
    """steel.move.difficulty, steel.table.terrain: the border belongs to the piece."""
    field = by_day("rifle 200 200, rifle 400 260, rifle 300 200", terrain=[patch("rough", 0, 250, 900, 300)])
    assert field.refusal("order 2 untested") == "steel.move.difficulty"
    field.play("order 1 untested")
    assert field.allows("leg 200 249")
    assert field.refusal("leg 200 250") == "steel.move.difficulty"
    field.play("halt", "order 3 tested", dice=[4])
    assert field.allows("leg 300 260")
    assert not field.allows("leg 300 261")


def test_terrain_treats_feet_and_wheels_differently():
    """steel.table.terrain: a horse cart goes as vehicles do."""
    terrain = [patch("bush", 0, 250, 350, 270), patch("forest", 400, 250, 900, 270)]
    field = by_day("rifle 200 200, horse-cart 300 200, truck 500 200", terrain=terrain)
    assert field.play("order 1 untested").allows("leg 200 300")
    assert field.play("halt", "order 2 untested").refusal("leg 300 300") == "steel.move.difficulty"
    assert field.play("halt", "order 3 tested", dice=[3, 4]).refusal("leg 500 300") == "steel.table.terrain"


def test_an_order_has_three_legs_that_each_cost_their_length_rounded_up():
    """steel.move.legs, steel.table.measure: 10 by 10 is 14.1, and so 15."""
    field = by_day("rifle 20 200").play("order 1 untested")
    assert field.refusal("leg 14 200") == "steel.table.measure"
    assert field.refusal("leg 20 200") == "steel.move.legs"
    assert field.play("leg 30 210", "leg 30 220").state.orders.allowance == 75
    assert not field.play("leg 30 230").allows("leg 30 240")


def test_a_leg_passes_through_friends_but_keeps_clear_of_enemies():
    """steel.move.legs"""
    field = by_day("rifle 200 200, rifle 200 240", "rifle 250 200").play("order 1 untested")
    assert field.allows("leg 200 270")
    assert field.refusal("leg 200 269") == "steel.move.legs"
    assert field.allows("leg 220 200")
    assert field.refusal("leg 221 200") == field.refusal("leg 290 200") == "steel.move.legs"


def test_a_leg_halts_where_an_enemy_comes_into_view():
    """steel.move.halt: the third step of eight is the first within 10 cm."""
    field = at_night("rifle 200 200", "rifle 200 325").play("order 1 untested", "leg 200 280", dice=[8])
    orders = field.state.orders
    assert (place(field.red()), orders.allowance, orders.legs) == ((200, 230), 50, 0)
    assert field.blue().spotted
    assert place(field.play("leg 200 280").red()) == (200, 280)


def test_the_menu_of_legs():
    """steel.table.menu: 80 mm at 22.5 degrees is (30.6, 73.9), cut towards zero."""
    objectives = [{"name": "Hut", "at": [500, 600], "points": 1, "owner": "first"}]
    field = at_night("rifle 200 200", objectives=objectives).play("order 1 untested", dice=[8])
    legs = field.codes("leg")
    assert len(legs) == len(set(legs)) == (16 + 1) * 3
    assert {"leg 200 280", "leg 200 240", "leg 200 220", "leg 230 273", "leg 170 127", "leg 248 264"} <= set(
        legs
    )
    assert "leg 201 203" not in legs
    assert field.allows("leg 201 203")


def test_a_march_is_an_order_and_one_leg_with_the_test_that_the_way_needs():
    field = at_night("rifle 200 200, rifle 400 200", terrain=[patch("woods", 350, 250, 450, 300)])
    field.play("march 1 200 900", "march 2 400 900", dice=[4, 8, 2])
    assert (place(field.red(1)), place(field.red(2)), field.state.orders.cpts) == ((200, 240), (400, 260), 4)
    assert field.refusal("march 1 200 900") == "steel.command.roll"
    assert field.refusal("march 3 200 1001") == "steel.table.measure"


def test_a_foot_unit_rides_and_is_set_down_where_its_carrier_stands():
    """steel.move.transport"""
    field = by_day("rifle 200 200, truck 250 200, rifle 250 160, rifle 301 200")
    assert field.play("order 4 untested").refusal("board 2") == "steel.move.transport"
    field.play("halt", "order 1 untested", "board 2")
    assert not field.red().on_table
    assert field.play("order 3 untested").refusal("board 2") == "steel.move.transport"
    field.play("halt", "order 2 untested", "leg 250 400", "halt", "done").draw("move", dice=[1])
    field.play("order 1 untested")
    assert (place(field.red()), field.state.orders.allowance, field.state.orders.places_left) == (
        (250, 400),
        100,
        0,
    )


def test_a_unit_may_board_with_its_whole_allowance_spent():
    """steel.move.transport: the order gave 3 cm, which bring the truck within 5."""
    field = at_night("rifle 200 200, truck 200 280").play("order 1 untested", "leg 200 230", dice=[3])
    assert field.codes() == ["halt", "board 2"]
    assert not field.play("board 2").red().on_table


def test_a_unit_may_board_after_its_third_leg_but_not_take_a_fourth():
    """steel.move.transport, steel.move.legs"""
    field = by_day("rifle 200 200, truck 200 280")
    field.play("order 1 untested", "leg 200 210", "leg 200 220", "leg 200 230")
    assert field.codes() == ["halt", "board 2"]
    assert field.refusal("leg 200 240") == "steel.move.legs"


def test_a_spent_order_ends_by_itself_with_no_carrier_at_hand():
    """steel.move.transport: 51 mm is too far."""
    field = at_night("rifle 200 200, truck 200 281").play("order 1 untested", "leg 200 230", dice=[3])
    assert field.allows("done")


def test_a_passenger_with_no_allowance_stays_aboard():
    """steel.move.transport: it tests as if it stood in the rough with its truck."""
    field = at_night("rifle 200 200, truck 250 200", terrain=[patch("rough", 240, 100, 300, 300)])
    field.play("order 1 untested", "board 2", "done", dice=[1]).draw("move", dice=[1])
    assert not field.allows("order 1 untested")
    assert not field.play("order 1 tested", dice=[1, 1]).red().on_table


def test_a_passenger_cannot_be_attacked_and_falls_with_its_carrier():
    """steel.move.transport"""
    field = by_day("rifle 200 200, truck 250 200", "hmg 250 290").play("order 1 untested", "board 2", "done")
    assert field.draw("fire", 1).codes("fire 1") == ["fire 1 2"]
    field.play("fire 1 2", dice=[8])
    assert is_eliminated(field.red(1))
    assert field.state.lost == [2 + 3, 0]
