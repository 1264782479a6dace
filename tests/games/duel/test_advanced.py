"""The advanced rules, medals, Window and the Wilde Sau."""

from fogline.games.duel.rules.weather import drift_one_hex
from tests.games.duel.nights import ESSEN, Night, night, plot

REPLOT = {"weather_change": True, "replot_after_weather": True}
WITH_WINDOW = f"take-window 1; {ESSEN}; window a 2"  # it falls in hex 18


def test_a_stronger_mosquito_has_eight_markers_and_a_weaker_strike():
    """duel.advanced.mosquito-power"""
    made = night(turn=3, mosquito_power=True).put(26, "high", "m1")
    assert made.turn("mosquito 26 high" + "; mark" * 8) == (17 - 2 + 8, 0)


def test_the_weather_drifts_two_hexes_before_the_new_cards_wind():
    """duel.advanced.weather-change"""
    cards = [{"cloud": [28], "fog": [22], "storm": [45]}, {"wind": "W", "moon": "full", "cloud": [5]}]
    made = night(weather=cards, turn=3, weather_change=True)
    assert made.turn() == (17 - 5, 0)
    weather = made.state.weather()
    assert (weather.in_words(), weather.sky[28], weather.sky[5]) == (
        "quarter moon, wind towards the west",
        "clear",
        "clear",
    )
    assert (weather.fog[20], weather.sky[43]) == (True, "storm")


def test_weather_that_leaves_the_map_returns_on_the_same_line():
    """duel.advanced.drift"""
    grid = night().state.setup.grid
    assert (drift_one_hex(grid, 22, 0), drift_one_hex(grid, 41, 1)) == (16, 1)
    assert all(sorted(drift_one_hex(grid, at, wind) for at in grid.hexes) == grid.hexes for wind in range(6))
    late = night(weather={"changes-on": 7}, weather_change=True).put(20, "high", "do")
    assert late.finish_night().state.new_wind == -1


def test_after_the_weather_changes_a_new_target_must_fit_the_cards_left():
    """duel.advanced.replot-weather"""
    made = night(
        weather={"changes-on": 5},
        plan=f"target 11; start 16; {plot(9, 8, 9, 10, 11, 10, 9, 8)}; home 8; escort 23a",
        **REPLOT,
    )
    made.until("target", "replot")
    assert "target 13" in made.codes()  # 3 cards on and 5 home, of the 10 left
    assert "target 22" not in made.codes()  # 5 and 6
    assert made.refusal("home 8") is None
    assert made.turn(f"target 26; {plot(18, 26, 25, 24, 23)}; home 23b") == (0, 0)
    assert made.turn() == (17, 0)


def test_after_its_strike_the_bomber_may_take_another_way_home():
    """duel.advanced.replot-target"""
    made = night(turn=3, replot_after_target=True)
    assert made.turn(f"replot; {plot(33, 32, 31, 23)}; home 23a") == (17, 0)
    assert made.finish_night().state.bombers[0].plan.route == [17, 18, 26, 33, 32, 31, 23]


def test_a_new_plan_avoids_the_mosquitos_airfield_and_plots_window_again():
    """duel.advanced.replot-limits"""
    made = night(f"take-window 1; {ESSEN}; window a 5", window=True, turn=2, replot_after_target=True)
    made.turn("mosquito 8 high; touch-down 8")
    made.until("plot", f"replot; {plot(18, 17, 9, 8)}")
    assert made.refusal("home 8") == "duel.route.shape"
    assert made.play("plot 16; home 16").codes() == [f"window a {card}" for card in range(4, 9)]


def test_lit_cloud_in_play():
    """duel.advanced.corpse-cloth"""
    markers = {"searchlight": [26, 26], "flak": [26]}
    made = night(weather={"cloud": [26]}, markers=markers, turn=3, corpse_cloth=True)
    assert made.turn() == (17 - 5 - 2, 1 + 4)


def test_each_flak_after_the_first_disturbs_the_fighters():
    """duel.advanced.flak-disturbs"""
    made = night(markers={"flak": [18] * 3}, turn=2, flak_disturbs_fighters=True)
    assert made.put(18, "high", "me1", "me2").turn() == (0, 3 + (4 - 2))


def test_special_fuel_takes_one_airborne_squadron_two_hexes_once_a_night():
    """duel.advanced.special-fuel"""
    made = night(special_fuel=True).put(20, "high", "me1", "me2").until("boost")
    assert made.codes("boost me3") == []
    assert made.play("boost me1 18 low special-fuel").state.squadrons[0].fuel == 12 - 3 - 3
    assert made.refusal("boost me2 18 low special-fuel") == "duel.advanced.special-fuel"


def test_the_british_earn_two_medals_for_each_unmet_move_but_the_first_and_last():
    """duel.medal.british"""
    made = night(medals=True).put(25, "high", "do")
    held = [made.turn() and made.state.medals[0] for _ in range(6)]
    assert held == [0, 2, 4, 4, 6, 6]


def test_the_german_earns_medals_for_massing():
    """duel.medal.german"""
    for count, medals in ((2, 0), (3, 1), (4, 2)):
        made = night(medals=True).put(17, "high", *["me1", "me2", "me3", "do"][:count])
        made.turn()
        assert made.state.medals == [0, medals]


def test_medals_wait_a_turn_and_last_from_night_to_night():
    """duel.medal.keep"""
    made = night(markers={"flak": [18, 26]}, turn=2, medals=True, nights=2)
    assert made.turn() == (0, 1)
    assert "duel.medal.suppress" not in made.rules_logged()
    made.turn("suppress flak")
    assert made.finish_night().state.medals == [4 * 2 - 1, 0]


def test_staked_medals_add_to_an_interception_and_are_spent_anyway():
    """duel.medal.stake"""
    made = night(medals=True).give_medals(german=4).put(17, "high", "me1").put(9, "high", "me2")
    assert made.until("stake").refusal("stake 15") == "duel.medal.stake"
    assert made.turn("stake 17; stake 17; stake 9") == (0, 2 + 2)
    assert (made.state.medals, made.state.stakes) == ([0, 1], ())


def test_a_medal_saves_one_fuel_once_a_night():
    """duel.medal.fuel"""
    made = night(medals=True).give_medals(german=2).put(20, "high", "me1", "me2", fuel=2).until("boost")
    assert made.play("boost me1 19 high medal").state.squadrons[0].fuel == 0
    assert (made.refusal("boost me2 19 high medal"), made.state.medals) == ("duel.medal.fuel", [0, 1])


def test_a_medal_repairs_a_marker_or_a_whole_airfield():
    """duel.medal.repair"""
    made = night(markers={"flak": [18]}, turn=2, medals=True).give_medals(german=2).put(18, "low", "m1")
    bombing = "mosquito 18 low; bomb flak; bomb airfield; bomb airfield"
    assert made.turn(f"{bombing}; repair flak 18; repair airfield 18") == (0, 1)
    assert (made.state.airfield_hits, made.state.medals[1]) == ((), 0)


def test_medals_destroy_defences_before_they_score():
    """duel.medal.suppress"""
    markers = {"flak": [18], "searchlight": [18], "radar": [18], "balloon": [18]}
    made = night(markers=markers, turn=2, medals=True).give_medals(british=2).put(18, "high", "me1")
    assert made.until("suppress").codes("suppress") == [
        "suppress flak",
        "suppress searchlight",
        "suppress radar",
    ]
    assert made.turn("suppress flak; suppress radar") == (0, 2 + 1)


def test_the_mosquito_drops_no_more_medals_than_markers_in_a_move():
    """duel.medal.drop"""
    made = (
        night(markers={"flak": [26], "smoke": [26]}, medals=True).give_medals(british=9).put(26, "low", "m1")
    )
    assert made.play("mosquito 26 low").refusal("medal-mark") == "duel.medal.drop"
    assert made.play("mark; medal-mark; medal-bomb flak").refusal("medal-mark") == "duel.medal.drop"
    assert (made.state.mosquitos[0].markers, made.state.medals[0]) == (4, 7)
    made.turn("mark")
    assert made.play("mosquito 26 low").refusal("medal-mark") == "duel.medal.drop"


def test_a_refused_drop_names_what_is_lacking():
    """duel.medal.keep, duel.drop.bomb"""
    made = night(markers={"flak": [26]}, medals=True).put(26, "high", "m1").play("mosquito 26 high; mark")
    assert made.refusal("medal-mark") == "duel.medal.keep"
    assert made.give_medals(british=1).refusal("medal-bomb flak") == "duel.drop.bomb"


def test_medals_cancel_an_interception_unless_the_german_has_staked():
    """duel.medal.cancel"""
    made = night(medals=True).give_medals(british=9).put(17, "high", "me1", "me2")
    assert made.until("cancel").codes() == [f"cancel {medals}" for medals in range(5)]
    assert (made.turn("cancel 3"), made.state.medals[0]) == ((0, 1), 6)
    made.give_medals(9, 1).put(18, "high", "me1").until("stake").play("stake 18")
    assert (made.state.turn, made.state.vp[1]) == (3, 1 + 3)


def test_window_is_taken_first_must_be_plotted_and_is_announced_before_the_markers():
    """duel.window.choose"""
    made = Night(window=True)
    assert made.codes() == ["take-window 0", "take-window 1"]
    assert made.until("window", f"take-window 1; {ESSEN}").refusal("done") == "duel.window.plot"
    assert made.seen_by("german").windows == -1
    made.play("window a 2; done")
    assert (made.seen_by("german").windows, made.seen_by("german").bombers[0].plan.windows) == (1, ())


def test_window_is_one_of_the_fourteen_cards_and_works_for_one_hex():
    """duel.window.plot, duel.window.effect"""
    made = Night(window=True).until("plot", "take-window 1; target 22; start 16; plot 9")
    assert made.codes() == ["plot 10", "plot 17"]  # 1 + 12 + Window leave no card for a detour
    made = night(WITH_WINDOW, markers={"radar": [18, 26]}, turn=2, window=True)
    assert made.put(18, "high", "me1").put(26, "high", "me2").turns(2) == [(0, 1), (17, 3)]


def test_a_wilde_sau_answers_window_and_takes_no_room():
    """duel.sau.deploy"""
    assert night(f"{WITH_WINDOW}; wilde-sau 15", window=True).state.saus == (15,)
    assert Night(window=True).until("done", f"{ESSEN}; done").play("done").state.turn == 1


def test_a_wilde_sau_flies_two_hexes_once():
    """duel.sau.sortie"""
    for to, gains in ((26, (17, 4)), (27, (17, 0))):
        made = night(f"{WITH_WINDOW}; wilde-sau 28", turn=3, window=True)
        assert made.until("sortie").refusal("sortie 1 25") == "duel.sau.sortie"
        assert made.turn(f"sortie 1 {to}") == gains
        assert made.state.saus == made.state.sorties == ()


def test_a_wilde_sau_ignores_window_craters_and_the_mosquito():
    """duel.sau.apart"""
    made = night(f"{WITH_WINDOW}; wilde-sau 18", {"moon": "full", "fog": [18]}, turn=2, window=True)
    assert made.put(18, "low", "m1").turn("mosquito 18 low; bomb airfield; sortie 1 18") == (0, 3)


def test_the_campaigns_trade_window_for_wilde_sau():
    """duel.window.campaign"""
    for nights, expected in ((2, [(2, 0), (0, 2)]), (3, [(2, 0), (1, 1), (0, 2)])):
        made, found = Night(window=True, window_campaign=True, nights=nights), []
        for _, markers in expected:
            cards = max(0, len(made.codes("take-window")) - 1)
            made.turn(ESSEN + "; wilde-sau 18" * markers)
            found.append((cards, len(made.state.saus)))
            made.finish_night()
        assert found == expected
