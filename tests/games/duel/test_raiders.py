"""The He177, the V1s and the defence of Britain."""

from tests.games.duel.nights import LONDON, MAIN, SITES, SPOOF, STATIONS, Night, blitz, plot

# British raids that score nothing before turn 7.
SLOW = f"main a; target 26; {plot(17, 9, 17, 9, 17, 18, 26, 25, 17, 16)}; home 16; {SPOOF}; delay b 4"
NEAR_LONDON = "site 57; site 24; site 24; site 24"
LAUNCH_ALL = "launch; launch; launch"
DIVE = "onward 23; dive"


def raiders(he177=LONDON, **more):
    return blitz(SLOW, he177, **more)


def v1s(sites=NEAR_LONDON, **more):
    return blitz(SLOW, sites=sites, **more)


def plotting(site):
    return Night(baby_blitz=True).until(
        "target", f"{STATIONS}; {SITES.replace('57', str(site))}; {MAIN}; {SPOOF}; done"
    )


def test_the_he177_needs_a_target_in_reach_and_the_v1s_real_land():
    """duel.blitz.sites"""
    made = Night(baby_blitz=True).until("site", STATIONS)
    assert {int(code[5:]) for code in made.codes()} == set(made.state.setup.german_airfields) - {15}
    assert made.play("site 30").refusal("site 4") == made.refusal("site 55") == "duel.blitz.sites"
    assert made.play("site 56; site 56; site 5").codes() == ["done"]


def test_the_order_of_a_turn():
    """duel.blitz.turn"""
    made = raiders(sites=NEAR_LONDON, markers={"aa": [23]})
    made.turn("launch")
    made.put(20, "high", "m1", "me1").turn(f"{DIVE}; engage aircraft")
    assert [rule.removeprefix("duel.") for rule in made.rules_logged()] == [
        *["mosquito.move", "mosquito.move", "fuel.normal", "mosquito.duel", "route.cards", "blitz.raids"],
        *["blitz.he177-route", "blitz.v1-move", "blitz.aa", "blitz.german-strike", "blitz.german-strike"],
    ]


def test_the_he177_has_eight_cards_and_lands_on_the_first_airfield_after_its_strike():
    """duel.blitz.he177-route"""
    assert plotting(30).codes() == ["target 23"]  # 7 cards out and 1 back
    made = plotting(57).play(f"target 54; {plot(54, 55, 38)}")
    assert made.codes() == ["done", *(f"delay he177 {turns}" for turns in (1, 2, 3, 4))]
    assert raiders(f"{LONDON}; delay he177 2").turns(5) == [(0, 0), (0, 0), (0, 0), (0, 7 + 1), (0, 0)]


def test_the_he177_may_not_fly_from_an_airfield_away_from_its_target():
    """duel.blitz.he177-inland"""
    made = plotting(25).play("target 23")
    assert made.codes() == ["plot 24"]
    assert made.refusal("plot 17") == "duel.blitz.he177-inland"


def test_the_he177_earns_one_for_each_middle_move_that_is_not_attacked():
    """duel.blitz.he177-evade"""
    route = f"target 23; {plot(55, 53, 23, 16, 24)}"
    assert raiders(route, markers={"aa": [16]}).turns(5) == [(0, 0), (0, 1), (0, 7 + 1), (1, 0), (0, 0)]


def test_the_he177_pays_for_airfields_and_storms():
    """duel.blitz.he177-hazards"""
    made = raiders(weather={"fog": [57, 24], "storm": [55]}).put(57, "low", "m1")
    assert made.turn("mosquito 57 low; bomb airfield") == (1 + 1 + 1 + 2, 0)
    assert made.turns(2)[1] == (1, 0)


def test_german_strikes():
    """duel.blitz.german-strike, duel.optional.richer"""
    low = raiders(weather={"fog": [23]})
    low.turn("bomber high; bomber low")
    assert low.turn() == (0, 7 + 2 - 3 + 1)
    assert raiders(turn=2, richer_he177=True).turn() == (0, 7 + 2 + 1)
    made = v1s(weather={"storm": [23]})
    assert [made.turn("launch"), made.turn(DIVE)] == [(0, 0), (0, 3)]


def test_a_v1_launches_by_turn_five_in_its_own_hex_and_then_flies_two():
    """duel.blitz.v1-move"""
    made = v1s(turn=5).until("launch")
    assert made.codes() == ["launch"]
    made.turn(LAUNCH_ALL)
    made.until("dive", "wait uhu; onward 16; onward 51")
    assert made.refusal("onward 50") == "duel.blitz.v1-move"


def test_a_v1_strikes_once_and_falls_after_four_moves():
    """duel.blitz.v1-strike"""
    made = v1s()
    made.turn("launch; launch")
    made.turn(DIVE)
    finished = [made.turn() and [v1.finished for v1 in made.state.v1s[:2]] for _ in range(3)]
    assert finished == [[True, False], [True, False], [True, True]]


def test_two_raiders_may_strike_a_city_in_a_turn_and_the_he177_counts_first():
    """duel.blitz.strike-limit, duel.optional.unrestricted"""
    made = raiders(sites=NEAR_LONDON)
    made.turn(LAUNCH_ALL)
    assert made.until("hold", f"wait uhu; {DIVE}; onward 23").refusal("dive") == "duel.blitz.strike-limit"
    assert [made.turn(), made.turn("dive")] == [(0, 1 + 7 + 3), (0, 3)]
    made = raiders(sites=NEAR_LONDON, unrestricted_bombing=True)
    made.turn(LAUNCH_ALL)
    assert made.turn("; ".join([DIVE] * 3)) == (0, 1 + 7 + 3 * 3)


def test_a_mosquito_attacks_one_raider_and_a_v1_only_from_low():
    """duel.blitz.mosquito-raider"""
    assert raiders().put(55, "high", "m1").turn() == (2, 0)
    assert raiders().put(55, "high", "m1").turn("mosquito 55 low") == (1, 0)
    assert v1s().put(24, "high", "m1").turn("launch") == (0, 0)
    assert v1s().put(24, "high", "m1").turn(f"mosquito 24 low; {LAUNCH_ALL}; engage v1-2") == (1, 0)


def test_aa_fires_at_all_the_aircraft_or_at_one_v1():
    """duel.blitz.aa"""
    for choice, british in (("aircraft", 2 * (2 + 1 + 1)), ("v1-1", 2)):
        made = raiders(sites=NEAR_LONDON, markers={"aa": [23, 23]})
        made.turn("bomber high; bomber low; launch")
        assert (
            made.put(23, "high", "me1", "me2").turn(f"wait uhu; onward 23; onward 53; engage {choice}")[0]
            == british
        )


def test_weymouths_guns_miss_the_launch_but_not_the_next_move():
    """duel.blitz.weymouth"""
    for flight, gains in (("dive", (1, 1)), ("onward 54; hold", (1, 0))):
        made = v1s("site 57; site 56; site 45; site 45", markers={"aa": [56]})
        assert [made.turn("launch"), made.turn(flight), made.turn()] == [(0, 0), gains, (0, 0)]


def test_hex_56_is_the_sea_for_ditching():
    """duel.map.terrain"""
    assert v1s().put(56, "low", "me1", fuel=0).turn() == (4, 0)


def test_wide_engagement_allows_three_targets_and_lets_aa_fire_at_all():
    """duel.optional.wide"""
    assert v1s(wide_engagement=True).put(20, "high", "m1", "me1", "me2", "me3", "do").turn() == (3, 0)
    made = v1s(wide_engagement=True).put(24, "low", "m1", "me1")
    assert made.turn(f"mosquito 24 low; {LAUNCH_ALL}; engage v1-1; engage v1-3") == (0 + 2, 0)
    made = v1s(wide_engagement=True, markers={"aa": [23]})
    made.turn(LAUNCH_ALL)
    assert made.put(23, "high", "me1").turn(f"wait uhu; {DIVE}; {DIVE}") == (3, 6)
