"""The scripted bot, its value of a position, and the standing orders."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from tests.games.steel.field import FIRST, SECOND, Field

HUT = [{"name": "Hut", "at": [800, 800], "points": 10, "owner": "second"}]


def bots_move(field):
    return fogline.bot("scripted", seed=1).choose(field.match.view(field.match.to_act)).code


def standing_order(name, field):
    (order,) = (order for order in GAME.standing_orders if order.name == name)
    move = order.choose(field.seen_by(field.state.to_act), fogline.Dice(1))
    return None if move is None else field.state.move_table().code(move)


def test_it_lights_the_table_only_while_its_fire_card_is_to_come():
    field = Field("rifle 200 400", "hmg 200 700, hmg 260 700, rifle 320 700", objectives=HUT)
    field.support("artillery-1", SECOND)
    assert bots_move(field) != "starshell"
    field.state.sequence[2 + SECOND] = 1
    assert bots_move(field) == "starshell"


def test_it_scouts_where_an_enemy_was_last_seen():
    field = Field("rifle 200 200", "rifle 100 200", objectives=HUT, turns=40)
    field.draw("move", SECOND, dice=[1]).play(
        "order 1 untested", "leg 110 200", "leg 80 200", "halt", "done", dice=[8]
    )
    field.draw("move", dice=[1]).play("order 1 untested", "leg 220 200", "done", dice=[2])
    field.draw("move", dice=[1]).play("order 1 untested", dice=[4])
    _, x, _ = bots_move(field).split()
    assert int(x) < 220, "towards the marker, and away from the objective"


def test_it_holds_a_hopeless_shot_and_declines_a_bad_assault():
    bunker = [{"kind": "bunker", "rectangle": [150, 240, 250, 300]}]
    field = Field("rifle 200 200", "assault-infantry 200 250", terrain=bunker)
    assert bots_move(field.draw("fire")) == bots_move(field.draw("assault")) == "done"


def test_the_value_of_a_position_follows_the_objective_and_the_losses():
    def value(red, lost=0):
        state = Field(red, "rifle 100 900", objectives=HUT, turns=2).state
        state.lost[SECOND] = lost
        return GAME.value(state, FIRST)

    assert value("rifle 100 100") < value("rifle 100 100", lost=5)
    assert value("rifle 100 100") < value("rifle 800 800")


def test_standing_orders_take_only_their_own_decisions():
    field = Field("hmg 200 200", "rifle 200 290").draw("fire")
    assert standing_order("fire-at-will", field) == "fire 1 1"
    assert {
        standing_order(name, field) for name in ("pass-idle-cards", "assault-at-will", "hold-position")
    } == {None}
    assert standing_order("pass-idle-cards", field.play("fire 1 1", dice=[1])) == "done"
    assert standing_order("hold-position", field.draw("move", dice=[1])) == "done"


def test_a_careful_defence_gives_ground_only_once_it_is_demoralized():
    def first_move(lost):
        field = Field(
            "rifle 800 720", "rifle 800 800, rifle 100 900, rifle 200 900", objectives=HUT, reserves=0
        )
        field.state.lost[SECOND] = lost
        seen = field.draw("move", SECOND, dice=[1]).seen_by(SECOND)
        return field.state.move_table().code(GAME.hints_for(seen).tactics(seen, fogline.Dice(1)))

    assert first_move(lost=0) == "done"
    assert first_move(lost=3) == "order 1 untested"


def test_the_value_goes_by_what_the_seat_knows_and_no_more():
    state = GAME.terms(GAME.built_in()).start(dice := fogline.Dice(2))
    while state.turn < 8 and not state.over:
        state.apply(GAME.tactics(state.seen_by(state.to_act), dice), dice)
        if dice.fraction() < 0.1:
            for seat in (FIRST, SECOND):
                assert GAME.value(state.seen_by(seat).guess(dice), seat) == GAME.value(state, seat)


@pytest.mark.slow
def test_on_a_long_way_it_loads_its_carriers_and_sets_their_passengers_down_again():
    state, riders, walkers = fogline.new("steel", "three-bridges", seed=1).state, set(), set()
    dice = fogline.Dice(1)
    while not walkers and not state.over:
        state.apply(GAME.tactics(state.seen_by(state.to_act), dice), dice)
        units = [unit for army in state.armies for unit in army]
        riders |= {unit.profile for unit in units if unit.carrier >= 0}
        walkers = {unit.profile for unit in units if unit.on_table} & riders
    assert len(riders) >= 3
    assert walkers
