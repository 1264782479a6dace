"""A turn of the base game. Unless a test says otherwise the bomber flies 17, 18, Essen (26), 25, 17, 16."""

import pytest

from tests.games.duel.nights import ESSEN, night


def test_the_mosquito_moves_then_the_squadrons_then_the_bomber():
    """duel.turn.order"""
    made = night(turn=2)
    made.turn("fly me1 15 high")
    assert made.rules_logged() == ["duel.mosquito.move", "duel.squadron.take-off", "duel.route.cards"]


def test_the_night_ends_when_the_bomber_and_the_squadrons_are_down():
    """duel.turn.end"""
    made = night(turn=6).put(19, "high", "me1")
    made.turn()
    assert made.until("land").refusal("fly me2 30 high") == "duel.turn.end"
    assert made.play("land me1").match.over


def test_the_mosquito_flies_up_to_two_hexes_at_one_altitude():
    """duel.mosquito.move"""
    made = night(markers={"flak": [18]}).put(17, "high", "m1")
    assert made.refusal("mosquito 19 low") == "duel.mosquito.move"
    made.play("mosquito 18 low; onward 19")
    assert made.refusal("onward 20") == "duel.mosquito.move"
    assert (made.turn(), made.state.mosquitos[0].altitude) == ((0, 0), 1)


def test_the_mosquito_lands_from_turn_2_but_not_on_the_bombers_airfield():
    """duel.mosquito.land"""
    made = night().play("mosquito 8 low")
    assert made.refusal("touch-down 8") == "duel.mosquito.land"
    made.turn()
    assert made.play("mosquito 16 high").refusal("touch-down 16") == "duel.mosquito.land"
    made.turn("onward 23; touch-down 23b")
    assert made.match.to_act == "german"


def test_the_mosquito_scores_for_two_squadrons_at_most_and_less_from_below():
    """duel.mosquito.duel"""
    crowd = ("m1", "me1", "me2", "me3")
    assert night().put(20, "high", *crowd[:2]).turn() == (1, 0)
    assert night().put(20, "high", *crowd).turn() == (2, 0)
    assert night().put(20, "high", *crowd).turn("mosquito 20 low") == (1, 0)


def test_only_squadrons_that_end_airborne_in_its_hex_are_duelled():
    """duel.mosquito.who"""
    assert night().put(19, "high", "m1", "me1").turn("land me1") == (0, 0)
    assert night().put(19, "high", "m1").put(18, "high", "me1").turn("fly me1 20 high") == (0, 0)
    assert night().put(19, "high", "m1").put(20, "high", "me1").turn("mosquito 20 high; fly me1 21 high") == (
        0,
        0,
    )


@pytest.mark.parametrize("altitude", ["low", "high"])
@pytest.mark.parametrize("weather", [{}, {"cloud": [15]}, {"moon": "full"}])
def test_taking_off_beneath_the_mosquito_gives_one_and_staying_gives_two(weather, altitude):
    """duel.mosquito.intruder"""
    for flight, points in (("14 low", 1), ("15 low", 2), ("15 high", 2)):
        made = night(weather=weather).put(15, altitude, "m1")
        assert made.turn(f"mosquito 15 {altitude}; fly me1 {flight}") == (points, 0)


def test_a_squadron_that_is_caught_taking_off_is_left_out_of_that_turns_duel_only():
    """duel.mosquito.caught"""
    made = night().put(15, "high", "m1", "me2", "me3")
    assert made.turn("fly me1 15 high") == (2 + 2, 0)
    assert made.put(30, "ground", "me2").put(44, "ground", "me3").turn() == (1, 0)


def test_with_a_duel_after_a_take_off_staying_gives_one_and_whatever_the_duel_does():
    """duel.mosquito.caught"""
    for weather, duel in (({}, 1), ({"cloud": [15]}, 0), ({"moon": "full"}, 2)):
        made = night(weather=weather, take_off_duel=True).put(15, "high", "m1")
        assert made.turn("fly me1 15 low") == (1 + duel, 0)


def test_six_markers_may_fall_in_either_hex_and_each_on_the_target_adds_one():
    """duel.drop.stock, duel.drop.target"""
    made = (
        night().put(18, "high", "m1").play("mosquito 19 high; mark; mark; onward 26; mark; mark; mark; mark")
    )
    assert made.match.to_act == "german"
    assert made.turns(3)[-1] == (17 + 4, 0)


def test_a_low_mosquito_bombs_markers_but_neither_bunkers_nor_smoke():
    """duel.drop.bomb"""
    markers = {"flak": [18, 18], "bunker": [18], "smoke": [19]}
    high = night(markers=markers).put(18, "high", "m1").play("mosquito 18 high")
    assert high.refusal("bomb flak") == "duel.drop.bomb"
    low = night(markers=markers).put(18, "high", "m1").play("mosquito 18 low")
    assert low.codes("bomb") == ["bomb flak", "bomb airfield"]
    assert [low.turn("bomb flak"), low.turn()] == [(0, 0), (0, 1)]


def test_each_crater_scores_at_every_take_off_and_landing():
    """duel.drop.airfield"""
    made = night().put(14, "low", "m1")
    assert made.turn("mosquito 15 low; bomb airfield; bomb airfield; onward 14; fly me1 15 high") == (2, 0)
    assert made.turn("land me1") == (2, 0)


def test_balloons_score_against_bombing_unless_it_destroys_them():
    """duel.grm.balloon"""
    markers = {"balloon": [19, 19, 19]}
    assert night(markers=markers).put(19, "low", "m1").turn("mosquito 19 low; mark") == (0, 0)
    assert night(markers=markers).put(19, "low", "m1").turn(
        "mosquito 19 low; bomb airfield; bomb balloon"
    ) == (0, 2)


def test_smoke_raises_the_price_of_a_hit_and_lowers_the_strike():
    """duel.grm.smoke"""
    made = night(markers={"smoke": [26] * 3, "radar": [26, 26]}, turn=3).put(26, "low", "m1")
    assert made.play("mosquito 26 low; bomb radar").state.mosquitos[0].markers == 2
    assert made.refusal("bomb radar") == "duel.grm.smoke"
    assert made.turn() == (17 - 3, 0)


def test_squadrons_act_once_each_in_any_order_and_may_cross_the_sea():
    """duel.squadron.move"""
    made = night().put(11, "low", "do").until("fly").play("fly do 10 high")
    assert made.refusal("fly do 9 high") == "duel.squadron.move"
    assert len(made.codes("wait")) == 3


def fuel_left(made, name):
    """After each of its legal flights."""
    number, left = ["me1", "me2"].index(name), {}
    for code in made.until("fly").codes(f"fly {name}"):
        left[code.split(maxsplit=2)[2]] = made.play(code).state.squadrons[number].fuel
        made.match.undo()
    return left


def test_a_take_off_ends_low_next_door_or_at_either_altitude_overhead():
    """duel.squadron.take-off, duel.squadron.in-place"""
    assert fuel_left(night().put(5, "ground", "me1"), "me1") == {
        "5 low": 11,
        "5 high": 10,
        "4 low": 9,
        "6 low": 11,
        "12 low": 10,
        "13 low": 10,
    }


def test_the_wind_sets_the_price_of_each_hex():
    """duel.fuel.normal, duel.fuel.headwind, duel.fuel.tailwind, duel.squadron.in-place"""
    left = fuel_left(night().put(19, "low", "me1"), "me1")
    assert {place: 12 - fuel for place, fuel in left.items() if "high" in place} == {
        "19 high": 2,
        "18 high": 3,
        "20 high": 1,
        "21 high": 2,
    } | {f"{at} high": 2 for at in (11, 12, 26, 27)}
    assert left["19 low"] == 11


def test_a_move_is_paid_in_full_and_nobody_ditches_by_choice():
    """duel.fuel.afford"""
    made = night().put(20, "high", "me1", fuel=1).until("fly")
    assert set(made.codes("fly me1")) == {"fly me1 20 high", "fly me1 21 high", "fly me1 21 low"}
    assert made.refusal("fly me1 12 high") == made.refusal("ditch me1") == "duel.fuel.afford"


def test_landing_refuels_and_needs_room():
    """duel.squadron.land, duel.grm.truck"""
    made = night(markers={"truck": [19]}).put(19, "high", "me1", "me2", "me3", fuel=3).put(20, "low", "do")
    made.until("land").play("land me1; land me2")
    assert made.refusal("land me3") == made.refusal("land do") == "duel.squadron.land"
    assert made.state.squadrons[0].fuel == 12


def test_fog_and_storm_each_cost_one_at_take_off_and_landing():
    """duel.squadron.weather"""
    made = night(weather={"fog": [15, 30], "storm": [15]})
    assert [made.turn("fly me1 15 low; fly me2 30 low"), made.turn("land me1")] == [(3, 0), (2, 0)]


def test_an_empty_tank_means_landing_or_ditching():
    """duel.squadron.ditch"""
    made = night().put(20, "high", "me1", fuel=0).put(10, "low", "me2", fuel=0).put(19, "low", "me3", fuel=0)
    assert made.turn("ditch me1; ditch me2; land me3") == (2 + 4, 0)
    assert [(each.hex, each.lost) for each in made.state.squadrons[:2]] == [(0, False), (0, True)]


def test_a_low_bomber_strikes_harder_and_suffers_more_flak():
    """duel.bomber.altitude, duel.grm.flak"""
    for altitude, turns in (("high", [(0, 2), (17, 0)]), ("low", [(0, 6), (21, 0)])):
        made = night(weather={"cloud": [18]}, markers={"flak": [18, 18]})
        made.turn(f"bomber {altitude}")
        assert made.turns(2) == turns


def test_fog_and_storms_cost_the_bomber():
    """duel.bomber.weather"""
    made = night(weather={"fog": [16, 25], "storm": [18]})
    assert [german for _, german in made.turns(6)] == [1, 2, 0, 0, 0, 2]


def test_squadrons_score_when_the_bomber_comes_to_them():
    """duel.intercept.when, duel.intercept.value"""
    assert night(turn=2).put(18, "high", "me1", "me2").turn() == (0, 4)
    assert night(turn=2, squadron_value=3).put(18, "high", "me1", "me2").turn() == (0, 6)
    assert night(turn=2).put(18, "ground", "me1").put(25, "high", "me2").turn("fly me2 17 high") == (0, 0)


def test_only_being_below_the_bomber_matters():
    """duel.intercept.below"""
    assert night().put(17, "low", "me1", "me2").put(17, "high", "me3").turn() == (0, 1 + 1 + 2)
    assert night().put(17, "low", "me1").put(17, "high", "me3").turn("bomber low") == (0, 2 + 2)


def test_radar_adds_one_for_each_squadron_however_many_there_are():
    """duel.grm.radar"""
    assert night(markers={"radar": [18] * 3}, turn=2).put(18, "high", "me1", "me2").turn() == (0, 2 * 3)


def test_searchlights_help_flak_and_squadrons_and_shield_the_target():
    """duel.grm.searchlight"""
    made = night(markers={"searchlight": [18, 26, 26], "flak": [26]}, turn=2)
    assert made.turn() == (0, 0)
    assert made.put(26, "high", "me1").turn() == (17 - 2, (1 + 2) + (2 + 2))


def test_bunkers_and_fire_departments_shield_the_target():
    """duel.grm.bunker, duel.grm.fire"""
    assert night(markers={"bunker": [26, 26, 27]}, turn=3).turn() == (17 - 4, 0)
    assert night(markers={"fire": [26, 27, 33, 20, 22, 22]}, turn=3).turn() == (17 - 1 - 1, 0)


def test_fire_departments_in_nearby_cities_help_in_pairs():
    """duel.grm.fire: Kassel (27) is next to Essen."""
    strikes = [night(markers={"fire": [27] * count}, turn=3).turn()[0] for count in (1, 2, 3, 4)]
    assert strikes == [17, 17 - 1, 17 - 1, 17 - 2]


def test_the_order_of_the_bombers_step():
    """duel.bomber.step"""
    rules = {"weather_change": True, "medals": True, "window": True, "replot_after_target": True}
    plan = f"take-window 1; {ESSEN}; window a 1; wilde-sau 25"
    made = night(plan, {"storm": [24]}, {"flak": [26, 26]}, **rules)  # the storm drifts to Essen
    made.turns(2)
    made.put(26, "high", "me1", "me2", "me3").turn("sortie 1 26; suppress flak")
    assert made.rules_logged()[-9:] == [
        "duel.advanced.weather-change",
        "duel.route.cards",
        "duel.bomber.weather",
        "duel.medal.suppress",
        "duel.intercept.when",
        "duel.grm.flak",
        "duel.strike.value",
        "duel.medal.german",
        "duel.advanced.replot-target",
    ]


def test_a_squadron_on_the_ground_is_told_that_it_cannot_land_again():
    """duel.squadron.move"""
    assert night().until("wait").refusal("land me1") == "duel.squadron.move"
