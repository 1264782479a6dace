import pytest

from tests.games.bulge.positions import FLY, HIT, MISS, hexes, position

AXIS_WINS, ALLIES_WIN = (9, 2), (2, 9)


def raid(axis_flights, allied_flights, **pieces):
    """The Axis places first. Aircraft that the test does not place go to a corner."""
    game = position(FLY, turn=5, faces=AXIS_WINS, **pieces).play("place-first axis")
    for flights, corner, fighters, bombers in ((axis_flights, "a12", 3, 1), (allied_flights, "a1", 9, 3)):
        idle = [f"fighter {corner}"] * (fighters - sum("fighter" in flight for flight in flights))
        idle += [f"bomber {corner}"] * (bombers - sum("bomber" in flight for flight in flights))
        game.play(";".join(f"fly {flight}" for flight in flights + idle))
    return game


@pytest.mark.parametrize("turn", [1, 4])
def test_nothing_flies_before_turn_five(turn):
    """bulge.air.weather"""
    assert position(FLY, turn=turn).has_ended


@pytest.mark.parametrize(("faces", "winner"), [(AXIS_WINS, "axis"), (ALLIES_WIN, "allies")])
@pytest.mark.parametrize("first", ["axis", "allies"])
def test_the_higher_roll_chooses_who_places_first(faces, winner, first):
    """bulge.air.initiative"""
    game = position(FLY, turn=8, faces=faces)
    assert game.to_act == winner
    assert game.play(f"place-first {first}").to_act == first


def test_each_side_places_all_its_aircraft_in_one_go_and_anywhere():
    """bulge.air.forces, bulge.air.place"""
    game = position(FLY, turn=5, faces=AXIS_WINS).play("place-first allies")
    assert len(game.moves("fly bomber")) == 108
    game.play(";".join(["fly fighter f6"] * 9))
    assert (game.to_act, game.refusal("fly fighter f6")) == ("allies", "bulge.air.place")
    game.play(";".join(["fly bomber f6"] * 3))
    assert game.to_act == "axis"
    assert game.play(";".join(["fly fighter a1"] * 3 + ["fly bomber a1"])).moves("resolve") == hexes("a1 f6")


def test_the_sides_take_turns_to_pick_hexes_and_a_unit_can_be_struck_twice():
    """bulge.air.order"""
    game = raid([], ["fighter f9", "fighter f10"], axis="F9 1i")
    assert game.to_act == "axis"
    game.play("resolve f9", dice=[MISS, HIT]).play("retreat infantry f10")
    assert game.to_act == "allies"
    game.play("resolve f10", dice=[MISS, HIT]).play("retreat infantry f11; resolve a1; resolve a12")
    assert game.has_ended
    assert (game.at("F11"), game.state.fighters, game.state.bombers) == ("1i", [(), ()], [(), ()])


def test_a_dogfight_goes_on_until_one_side_is_gone_and_a_bomber_rolls_one_die():
    """bulge.air.dogfight"""
    game = raid(["bomber f6"], ["fighter f6"]).play("resolve f6", dice=[MISS, MISS, HIT, MISS])
    (fight,) = game.events_under("bulge.air.dogfight")
    assert (fight.outcome["axis_bombers_left"], fight.outcome["winner"]) == (1, "axis")


def test_the_survivors_of_anti_aircraft_fire_strike():
    """bulge.air.flak, bulge.air.strike"""
    game = raid(["fighter f6", "bomber f6"], [], allies="F6 4i 2s")
    flak, bombs = (1, MISS), (1, 1, 5, MISS)  # two types fire and down the fighter; the bomber has four dice
    assert game.play("resolve f6", dice=[*flak, *bombs]).at("F6") == "3i 1s"


def test_nobody_fires_over_a_friendly_hex_or_back_at_a_strike():
    """bulge.air.no-reply"""
    game = raid(["fighter f9", "fighter f6"], [], axis="F9 2i", allies="F6 3t")
    assert game.play("resolve f9").play("resolve f6", dice=[MISS, MISS]).at("F9") == "2i"


def test_anti_aircraft_hits_on_more_than_six_aircraft_are_rolled_again():
    """bulge.combat.reroll"""
    game = raid([], ["fighter f9"] * 6 + ["bomber f9"], axis="F9 1i")
    game.play("resolve f9", dice=[HIT, 7, *[MISS] * 6])
    assert "downs 1 bomber (1 hit, rolled again" in game.events_under("bulge.air.flak")[0].text
