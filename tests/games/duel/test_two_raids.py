"""Baby Blitz's British raids. A, the Main Raid, flies 17, 18, Essen; B, the Spoof Raid, 9, 10, Emden."""

import pytest

from tests.games.duel.nights import LONDON, MAIN, SITES, SPOOF, STATIONS, Night, blitz, plot

JOINT = "start 16; start 16; escort 47; escort 49"
ABORT = {"abort_mission": True}


def planning(stations=STATIONS, **options):
    return Night(baby_blitz=True, **options).until("main", f"{stations}; {SITES}")


def test_the_order_of_the_set_up():
    """duel.blitz.setup"""
    assert [rule.removeprefix("duel.") for rule in blitz().rules_logged()] == [
        "setup.squadrons",
        "blitz.start",
        "blitz.sites",
        "weather.deck",
        "setup.plan",
        "blitz.he177-route",
        "setup.grms",
        "setup.grms",
        "blitz.setup",
    ]


def test_airfields_are_fixed_early_and_markers_stay_on_their_own_land():
    """duel.blitz.start"""
    made = Night(markers={"aa": [23], "flak": [11]}, baby_blitz=True).until("escort", "start 23a; start 23b")
    assert made.refusal("escort 23a") == "duel.blitz.setup"
    assert made.seen_by("german").bombers[1].plan.origin == 23
    made = Night(markers={"aa": [23], "flak": [11]}, baby_blitz=True)
    made.until("place", f"{STATIONS}; {SITES}; {MAIN}; {SPOOF}; {LONDON}")
    assert made.refusal("place aa 24") == "duel.blitz.start"
    assert made.play("place aa 56; done").refusal("place flak 54") == "duel.setup.grms"
    assert "place flak 56" in made.codes()


def test_the_raids_have_different_targets_and_one_may_wait_four_turns():
    """duel.blitz.raids"""
    made = planning().play(MAIN)
    assert made.refusal("target 26") == "duel.blitz.raids"
    assert made.play(SPOOF).codes("delay a") == [f"delay a {turns}" for turns in (1, 2, 3, 4)]
    assert made.play("delay a 2").codes() == ["done"]
    made = blitz(f"{MAIN}; {SPOOF}; delay a 2")
    assert [made.turn("bomber low"), *made.turns(4)] == [(0, 0), (0, 0), (7, 0), (0, 0), (21, 0)]


def test_a_joint_stream_is_one_main_raid_until_it_splits():
    """duel.blitz.split"""
    made = blitz(f"{MAIN.replace('main a', 'main b')}; split 2; target 11; plot 11", stations=JOINT, turn=2)
    assert made.put(18, "high", "me1").turn() == (0, 2)
    assert not made.state.roles_shown
    assert made.turn() == (7 + 17, 0)


def test_a_stream_shares_at_least_one_card_and_no_target():
    """duel.blitz.split-limits"""
    made = planning(JOINT).play(f"main a; target 20; {plot(17, 10, 11, 19, 20, 19, 18, 17, 16)}; home 16")
    assert made.codes() == ["split 1", "split 2", "split 3", "split 4"]
    assert "target 11" not in made.play("split 3").codes()
    assert made.play("target 13; plot 12; plot 13").codes() == ["done"]


def test_two_bombers_in_one_hex_are_each_attacked():
    """duel.blitz.two-bombers, duel.blitz.spoof-intercept"""
    stations = "start 16; start 23a; escort 47; escort 49"
    raids = f"{MAIN}; target 11; {plot(24, 17, 18, 11)}; delay a 1"  # both enter 17, and then 18
    made = blitz(raids, stations=stations, markers={"flak": [18]}, turn=3, medals=True).give_medals(5, 1)
    assert made.put(18, "high", "me1", "me2", "uhu").turn("stake 18") == (0, (6 + 1 + 1) + (3 + 1))
    assert made.state.medals == [5, 1]


def test_british_medals_come_once_a_turn_and_only_if_neither_raid_is_met():
    """duel.blitz.two-bombers"""
    unmet, met = blitz(turn=2, medals=True), blitz(turn=2, medals=True).put(10, "high", "me1")
    assert [made.turn() and made.state.medals[0] for made in (unmet, met)] == [2, 0]


def test_the_roles_are_shown_by_whatever_would_betray_them():
    """duel.blitz.reveal, duel.secret.roles"""

    def shown(made):
        made.turn()
        return [bomber.plan.spoof for bomber in made.seen_by("german").bombers] == [False, True]

    assert not shown(blitz(turn=2, markers={"flak": [18], "mirror": [18]}))
    assert shown(blitz().put(17, "high", "me1"))
    assert shown(blitz(turn=3))
    assert shown(blitz(turn=2, markers={"rail-flak": [18]}))
    assert shown(blitz(turn=2, markers={"flak": [18]}, spoof_ignores_grms=True))


def test_the_spoof_raid_scores_seven_less_only_the_weather_and_leaves():
    """duel.blitz.spoof, duel.optional.richer"""
    late = f"{MAIN}; {SPOOF}; delay a 1"
    made = blitz(late, weather={"moon": "full", "fog": [11]}, markers={"searchlight": [11]}, turn=3)
    assert (made.turn(), made.state.bombers[1].finished) == ((7 - 3, 0), True)
    assert blitz(late, turn=3, richer_spoof=True).turn() == (9, 0)


def test_mosquitos_duel_only_at_their_own_altitude_and_may_share_targets():
    """duel.blitz.duel-altitude"""
    assert blitz().put(20, "high", "m1").put(20, "low", "me1").turn() == (0, 0)
    assert blitz().put(20, "high", "m1", "m2", "me1", "me2", "me3").turn() == (2 + 2, 0)
    assert blitz().put(20, "low", "m1", "me1", "me2").turn("mosquito 20 low") == (2 - 1, 0)


def test_a_lone_british_searchlight_serves_the_high_mosquito():
    """duel.blitz.british-searchlight"""
    made = (
        blitz(markers={"british-searchlight": [51]}).put(51, "high", "m1", "m2", "me1").put(51, "low", "me2")
    )
    assert made.turn("mosquito 51 low") == ((1 - 1) + (1 + 1), 0)


def test_the_uhu_flies_any_two_hexes_and_pays_for_both():
    """duel.blitz.uhu-move, duel.optional.uhu-fuel"""
    for rule, left in (("standard", 12 - 3 - 3), ("discount", 10 - 3 - 2), ("flat", 10 - 3 - 1)):
        made = blitz(turn=2, uhu_fuel=rule).put(20, "high", "uhu")
        assert (made.turn("fly uhu 18 high"), made.state.squadrons[4].fuel) == ((0, 2), left)


def test_the_uhu_hunts_mosquitos_and_spoils_their_aim():
    """duel.blitz.uhu-attack, duel.blitz.uhu-threat"""
    assert blitz().put(20, "high", "m1", "uhu").turn() == (0, 2)
    assert blitz().put(20, "high", "m1", "m2", "uhu").turn() == (0, 3)
    assert blitz().put(20, "high", "m1", "uhu", "me1").turn() == (1, 2)
    assert blitz().put(20, "high", "m1", "uhu", "me1", "me2").turn() == (2, 2)


def test_quad_flak_fires_at_a_low_mosquito_before_its_bombs_and_never_at_a_bomber():
    """duel.blitz.quad-flak"""
    made = blitz(markers={"quad-flak": [18, 18]}).put(18, "high", "m1")
    assert made.turns(2) == [(0, 0), (0, 0)]
    assert made.turn("mosquito 18 low; bomb quad-flak")[1] == 2
    assert made.put(17, "low", "m1").turn("mosquito 18 low; onward 19")[1] == 1


def test_railroad_flak_rolls_until_it_fires_at_the_main_raid():
    """duel.blitz.rail-flak"""
    made = blitz(markers={"rail-flak": [11, 19], "searchlight": [18]}, turn=2).until("rail")
    assert made.refusal("rail 11 w") == "duel.blitz.rail-flak"
    assert made.play("rail 19 w").codes("rail 18") == []
    assert made.turn() == (0, 1)
    assert made.until("rail").codes("rail 18") == []
    assert made.turn() == (17 + 7, 0)


@pytest.mark.parametrize(("heavy", "points"), [(False, 1), (True, 3 + 2)])
def test_searchlights_and_a_low_bomber_add_only_to_heavy_railroad_flak(heavy, points):
    """duel.blitz.rail-flak, duel.blitz.rail-limits"""
    made = blitz(markers={"rail-flak": [18], "searchlight": [18, 18]}, heavy_rail_flak=heavy)
    made.turn("bomber low")
    assert made.turn() == (0, points)


@pytest.mark.parametrize("heavy", [False, True])
def test_only_heavy_railroad_flak_disturbs_fighters_or_falls_to_a_medal(heavy):
    """duel.blitz.rail-limits"""
    terms = {"markers": {"rail-flak": [18], "flak": [18]}, "turn": 2, "heavy_rail_flak": heavy}
    made = blitz(**terms, flak_disturbs_fighters=True).put(18, "high", "me1")
    assert made.turn() == (0, 2 - heavy + 1 + 1)
    made = blitz(**terms, medals=True).give_medals(british=1).until("suppress")
    assert made.allows("suppress rail-flak") == heavy


def test_an_uhu_that_is_caught_taking_off_gives_two_and_still_attacks():
    """duel.mosquito.caught"""
    made = blitz(weather={"moon": "full"}).put(42, "high", "m1", "m2")
    assert made.turn("fly uhu 42 high") == (2, 2 * 2 - 1 + 1)


def test_a_mirror_scores_and_while_it_is_down_no_flak_is_repaired():
    """duel.blitz.mirror"""
    assert blitz(markers={"mirror": [18, 18]}, turn=2).turn() == (0, 2)
    made = (
        blitz(markers={"mirror": [18], "flak": [18]}, medals=True).give_medals(german=2).put(18, "low", "m1")
    )
    assert (
        made.until("repair", "mosquito 18 low; bomb flak; bomb mirror").refusal("repair flak 18")
        == "duel.blitz.mirror"
    )
    assert made.refusal("repair radar 18") == "duel.medal.repair"
    assert made.play("repair mirror 18").codes("repair") == ["repair flak 18"]


def test_the_spoof_raid_may_be_spared_the_ground_defences():
    """duel.optional.spoof-grms"""
    markers = {"flak": [11], "searchlight": [11], "radar": [11]}
    for spared, german in ((False, 2 + 3), (True, 1)):
        made = blitz(markers=markers, turn=3, spoof_ignores_grms=spared).put(11, "high", "me1")
        assert made.turn()[1] == german


def test_the_spoof_raid_may_be_aborted_once_it_has_reached_the_continent():
    """duel.optional.abort, duel.secret.no-tells"""
    made = blitz(f"{MAIN}; target 13; {plot(9, 10, 11, 12, 13)}; delay b 1", turn=3, **ABORT)
    made.until("pass", "wait uhu")  # the Main Raid has crossed, so the British are asked
    assert (made.match.to_act, made.codes()) == ("british", ["pass"])
    made.turns(2)
    made.turn("abort")
    assert made.finish_night().state.vp[0] == 17


def test_a_feint_flies_three_cards_and_then_straight_to_another_airfield():
    """duel.optional.feint"""
    assert "feint" not in planning().play(MAIN).codes()
    made = planning(**ABORT).play(f"{MAIN}; feint; {plot(9, 10, 18)}")
    assert made.codes() == ["plot 10", "plot 17", "plot 25"]
    assert made.play(plot(17, 16)).codes("home") == []
    made = blitz(f"{MAIN}; feint; {plot(9, 10, 18, 17, 24, 23)}; home 23a", turn=4, **ABORT)
    assert made.finish_night().state.vp[0] == 17
    long_way = f"main a; target 20; {plot(17, 18, 19, 20, 19, 18, 17, 16)}; home 16"
    assert ["feint" in planning(JOINT, **ABORT).play(f"{long_way}; split {n}").codes() for n in (2, 3)] == [
        True,
        False,
    ]


def test_window_on_a_shared_card_counts_for_both_raids():
    """duel.window.plot, duel.blitz.split-limits"""
    raids = f"{MAIN}; split 2; target 11; plot 11; window a 1"
    made = blitz(raids, stations=JOINT, before="take-window 1", window=True)
    assert [bomber.plan.windows for bomber in made.state.bombers] == [(1,), (1,)]
    assert (made.put(17, "high", "me1").turn(), made.state.windows) == ((0, 1), 0)


def test_a_wilde_sau_takes_the_bomber_that_gives_more():
    """duel.sau.sortie"""
    raids = f"main a; target 26; {plot(17, 10, 11, 18, 26, 25, 24, 23)}; home 23a; {SPOOF}; window a 1"
    made = blitz(
        raids,
        f"{LONDON}; delay he177 4; wilde-sau 12",
        weather={"moon": "full"},
        turn=3,
        before="take-window 1",
        window=True,
    )
    assert made.turn("sortie 1 11") == (7, 2 + 2 + 1)


def test_partners_move_only_their_own_aircraft():
    """duel.optional.seats"""

    def places(players):
        made, asked = blitz(players=players), {}
        while made.state.turn == 1:
            place, code = made.match.view(made.match.to_act).place, made.idle_move()
            asked[code.removeprefix("wait ").split()[0]] = place
            made.play(code)
        return " ".join(asked[word][-1] for word in ("bomber", "mosquito", "me1", "me3", "do", "uhu", "pass"))

    assert places(4) == "1 2 1 1 2 2 2"
    assert places(8) == "1 2 1 3 4 5 6"
    made = blitz(players=3).until("wait")
    assert [made.state.places(seat) for seat in (0, 1)] == [1, 2]
    assert made.refusal("wait uhu") == "duel.optional.seats"
