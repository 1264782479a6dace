"""Twins: nights that differ in one side's secrets give the other side the same bytes."""

import pytest

from fogline.testing.received import received
from tests.games.duel.nights import ESSEN, LONDON, MAIN, SITES, SPOOF, STATIONS, Night, blitz, night, plot

BERLIN = f"target 22; start 16; {plot(17, 18, 19, 20, 21, 22, 21, 20, 19, 18, 17, 9, 8)}; home 8"
JOINT = "start 16; start 16; escort 47; escort 49"
MAIN_FROM_8 = f"main b; target 11; {plot(9, 10, 11, 10, 9, 8)}; home 8; target 26; {plot(17, 18, 26)}"


def turns_alike(twins, seat):
    """For how many turns the seat, and a spectator, cannot tell them apart."""
    one, other = twins
    while all(received(one.match, each) == received(other.match, each) for each in (seat, None)):
        one.turn()
        other.turn()
    return one.state.turn - 2


def test_a_short_and_a_long_route_look_alike_until_they_part():
    """duel.secret.plan"""
    short, long = Night().until("target"), Night().until("target")
    short.play(f"{ESSEN}; escort 8")
    long.play(f"{BERLIN}; escort 23a; unplot; escort 8")
    assert received(short.match, "german") == received(long.match, "german")
    short.turn()
    long.turn()
    assert turns_alike([short, long], "german") == 2


def test_the_airfields_are_secret_until_the_aircraft_appear():
    """duel.secret.plan"""
    emden = f"target 11; start 8; {plot(9, 10, 11, 10, 9, 8)}; home 8; escort 16"
    one, other = (Night(markers={"flak": [11]}).until("place", plan) for plan in (emden, BERLIN))
    assert received(one.match, "german") == received(other.match, "german")


@pytest.mark.parametrize(
    ("stations", "raids", "turns"),
    [
        (STATIONS, [f"{MAIN}; {SPOOF}", MAIN_FROM_8], 2),
        (STATIONS, [f"{MAIN}; {SPOOF}; delay b {turns}" for turns in (2, 4)], 2),
        (JOINT, [f"{MAIN}; split 1; target 11; plot 10; plot 11", f"{MAIN}; split 2; target 11; plot 11"], 1),
        (STATIONS, [f"{MAIN}; {SPOOF}", f"{MAIN}; feint; {plot(9, 10, 9, 8)}; home 8"], 2),
    ],
    ids=["roles", "delays", "split", "feint"],
)
def test_two_raids_keep_their_secrets(stations, raids, turns):
    """duel.secret.roles, duel.secret.plan, duel.secret.no-tells"""
    twins = [blitz(each, stations=stations, markers={"flak": [18]}, abort_mission=True) for each in raids]
    assert turns_alike(twins, "german") == turns


def test_window_is_secret_until_announced_and_its_place_until_it_falls():
    """duel.window.choose, duel.secret.plan"""
    taken, left = (Night(window=True).until("target", f"take-window {cards}") for cards in (1, 0))
    assert received(taken.match, "german") == received(left.match, "german")
    twins = [night(f"take-window 1; {ESSEN}; window a {card}", window=True) for card in (4, 5)]
    assert turns_alike(twins, "german") == 3


def test_the_raiders_sites_and_the_he177s_plan_are_secret():
    """duel.secret.raiders"""
    one, other = (
        Night(markers={"aa": [23]}, baby_blitz=True).until(
            "place", f"{STATIONS}; {sites}; {MAIN}; {SPOOF}; {plan}"
        )
        for sites, plan in (
            (SITES, LONDON),
            ("site 24; site 5; site 56; site 31", f"target 23; {plot(23, 31)}"),
        )
    )
    assert received(one.match, "british") == received(other.match, "british")
    plans = [f"{LONDON}; delay he177 1", f"target 51; {plot(55, 53, 51, 16, 24)}; delay he177 1"]
    assert turns_alike([blitz(he177=plan) for plan in plans], "british") == 2


def test_a_hidden_british_set_up_shows_nothing_before_the_first_turn():
    """duel.optional.hidden-setup"""
    plans = {STATIONS: f"{MAIN}; {SPOOF}", JOINT: f"{MAIN}; split 2; target 11; plot 11"}
    one, other = (
        Night(markers={"flak": [11]}, baby_blitz=True, hidden_british_setup=True).until(
            "place", f"{stations}; {SITES}; {raids}; {LONDON}"
        )
        for stations, raids in plans.items()
    )
    assert received(one.match, "german") == received(other.match, "german")
    other.turn()
    assert other.seen_by("german").is_joint()


def test_the_german_cannot_tell_whether_the_plan_was_changed():
    """duel.secret.no-tells"""
    kept, changed = (night(turn=3, replot_after_target=True) for _ in range(2))
    kept.until("replot")
    changed.until("home", f"replot; {plot(25, 24, 23)}")
    assert received(kept.match, "german") == received(changed.match, "german")
    kept.turn()
    changed.turn("home 23a")
    assert turns_alike([kept, changed], "german") == 4


def test_all_plans_are_told_when_the_night_ends():
    """duel.secret.no-tells"""
    told = [line.text for line in blitz(nights=2).finish_night().match.view("german").log]
    assert any("the Main Raid from hex 16 to Essen (26)" in line and "the He177" in line for line in told)


def test_everything_else_is_open():
    """duel.secret.open"""
    made = night(markers={"flak": [18]}, medals=True, turn=3).put(20, "low", "me1", "m1")
    whole, seen = made.state, made.seen_by(None)
    seen.bombers[0].plan = whole.bombers[0].plan
    assert seen == whole
