"""A base night's set-up, and the game's course from night to night."""

from tests.games.duel.nights import ESSEN, Night, night, plot

TRUCK = {"truck": [18]}


def test_the_order_of_the_set_up():
    """duel.setup.order"""
    assert night().rules_logged() == [
        "duel.setup.squadrons",
        "duel.weather.deck",
        "duel.setup.plan",
        "duel.setup.grms",
        "duel.setup.order",
    ]


def test_each_squadron_starts_with_a_full_tank_on_an_airfield_of_its_own():
    """duel.setup.squadrons"""
    made = Night().play("base me1 18")
    assert len(made.codes()) == 18
    assert made.refusal("base me2 18") == made.refusal("base me2 20") == "duel.setup.squadrons"
    assert [(each.altitude, each.fuel) for each in night().state.squadrons] == [(0, 12)] * 3 + [(0, 16)]


def test_doubling_an_airfield_commits_a_fuel_truck():
    """duel.setup.truck-promise, duel.grm.truck"""
    made = Night(markers=TRUCK).play("base me1 18; base me2 18; base me3 19")
    assert made.refusal("base do 19") == "duel.setup.truck-promise"
    assert made.refusal("base do 18") == "duel.setup.squadrons"
    made.until("done", f"{ESSEN}; done")
    assert made.state.markers["truck"] == (18,)
    assert made.refusal("lift truck 18") == "duel.setup.truck-promise"


def test_the_mosquito_starts_from_another_airfield():
    """duel.setup.plan"""
    made = Night().until("escort", ESSEN)
    assert made.codes() == ["escort 8", "escort 23a", "escort 23b"]
    assert made.refusal("escort 16") == "duel.setup.plan"


def test_markers_go_on_the_continent_and_fire_departments_in_cities():
    """duel.setup.grms"""
    made = Night(markers={"flak": [11, 11], "fire": [11]}).until("place", ESSEN)
    open_hexes = {int(code.split()[-1]) for code in made.codes("place flak")}
    assert set(range(1, 46)) - open_hexes == {1, 2, 3, 8, 9, 10, 16, 17, 23}
    assert len(made.codes("place fire")) == 11
    assert made.play("place flak 4; place flak 4").refusal("done") == "duel.setup.grms"


def test_a_route_has_fourteen_cards_at_most():
    """duel.route.cards"""
    made = Night().until("plot", f"target 22; start 16; {plot(9, 16)}")  # Berlin and back takes the other 12
    assert made.codes() == ["plot 17"]
    assert made.refusal("plot 9") == "duel.route.cards"
    made.play(plot(17, 18, 19, 20, 21, 22, 21, 20, 19, 18, 17, 16))
    assert made.codes() == ["home 16"]


def test_a_route_may_turn_back_but_not_stand_still():
    """duel.route.free"""
    made = Night().until("plot", f"target 11; start 16; {plot(17, 16, 17)}")
    assert made.codes() == [f"plot {at}" for at in (9, 10, 16, 18, 24, 25)]
    assert made.refusal("plot 17") == "duel.route.free"


def test_a_plan_needs_its_strike_and_strikes_once():
    """duel.route.shape, duel.strike.value"""
    assert Night().until("plot", f"target 11; start 16; {plot(9, 8)}").refusal("home 8") == "duel.route.shape"
    twice = night(f"target 11; start 16; {plot(9, 10, 11, 10, 11, 10, 9, 8)}; home 8; escort 23a")
    assert [british for british, _ in twice.turns(8)] == [0, 0, 15, 0, 0, 0, 0, 0]


def test_the_bomber_can_be_attacked_over_its_own_airfield():
    """duel.route.shape"""
    made = night(turn=6).put(16, "high", "me1")
    assert made.turn() == (0, 2)
    assert made.state.bombers[0].finished


def test_every_choice_of_a_plan_can_be_taken_back():
    made = Night().until("target")
    empty = made.state.clone()
    made.play(f"{ESSEN}; escort 8" + "; unplot" * 10)
    assert made.state == empty
    made.refusal("unplot")


def test_the_higher_total_wins_and_equal_totals_draw():
    """duel.game.win, duel.game.track"""
    winners = [night(markers={"flak": [26] * guns}).finish_night().match.winner for guns in (16, 17, 18)]
    assert winners == ["british", None, "german"]


def test_only_points_lost_squadrons_and_bunkers_carry_over():
    """duel.game.next-night, duel.grm.bunker"""
    made = night(markers={"bunker": [26], "flak": [18]}, nights=2).put(10, "high", "me1", fuel=0)
    made.put(18, "low", "m1").turn("mosquito 18 low; bomb flak; bomb airfield; mark")
    state = made.finish_night().until("place", ESSEN).state
    assert state.vp == [4 + 17 - 2, 0]
    assert (state.markers["bunker"], state.in_stock("flak"), state.mosquitos[0].markers) == ((26,), 1, 6)
    assert state.target_markers == state.airfield_hits == ()
    assert [each.lost for each in state.squadrons] == [True, False, False, False]
    assert made.refusal("lift bunker 26") == "duel.grm.bunker"


def test_swapped_players_keep_their_points_and_the_weather():
    """duel.game.swap"""
    cards = [{"moon": "full"}, {"wind": "W"}]
    made = Night(cards, {"bunker": [26]}, nights=2, swap_sides=True, medals=True, weather_change=True)
    assert made.seen_by("german").weather().moon == "full"
    made.turn(ESSEN)
    made.put(10, "high", "me1", fuel=0).finish_night()
    assert (made.match.to_act, made.match.view("british").side) == ("british", "german")
    assert (made.state.weather().moon, made.state.new_wind, made.state.deck) == ("full", -1, (0, 1))
    assert (made.state.medals, made.state.markers["bunker"]) == ([0, 0], ())
    made.turn(ESSEN)
    assert made.finish_night().state.vp == [4 + 18, 18]
