"""What the page offers, and the odds that it shows."""

from fractions import Fraction
from math import comb

from tests.games.flames.positions import Sky

LEAVING = '{"menu":"leave"}'


def action(sky, label, focus=""):
    scene = sky.view().scene(focus)
    return next(each for each in [*scene.actions, *scene.buttons] if each.label.startswith(label))


def first_bar(sky, label):
    return Fraction(action(sky, label).previews[0].bars[0].exact)


def test_the_chance_of_an_answer_comes_from_the_cards_not_seen():
    """21 cards answer In My Sights, and Red holds one. Black holds 2 of the 78 that Red has not seen."""
    sky = Sky().deal("red-1", "sights-1-1", "tight-turn").deal("black-1", "half-loop", "half-loop").attack()
    assert first_bar(sky, "Play In My Sights") == 1 - Fraction(comb(78 - 20, 2), comb(78, 2))


def test_a_full_throttle_counter_is_a_certain_answer_to_maneuvering():
    assert first_bar(Sky(axis="me-262a").deal("red-1", "maneuvering").attack(), "Play Maneuvering") == 1


def test_a_wingmans_chance_of_a_shot_is_shown_before_it_is_attacked():
    sky = Sky(axis="bf-110c").turn(until="wingman-target")
    assert first_bar(sky, "Wingman attacks") == 1 - Fraction(comb(80 - 13, 2), comb(80, 2))


def test_one_click_passes_over_the_steps_before_its_move():
    sky = Sky("il-2 rockets").engage("red-1", "black-1", 1).deal("red-1", "sights-2-2").turn()
    assert action(sky, "▼ Dive").moves == ("pass", "dive")
    assert action(sky, "Play In My Sights").moves == ("pass", "pass", "target black-1", "play sights-2-2")
    assert action(sky, "Red 2 drops", LEAVING).moves == ("jettison red-2",)
    assert sky.play(*action(sky, "End the turn").moves).asked == ("leave", "black-1")


def test_a_strike_shows_the_flak_and_the_run():
    sky = Sky("il-2 rockets", mission={"strike_rounds": (2,), "flak": 1}, level="low").turn()
    flak, run = action(sky, "Strafe with Red 1").previews
    assert [(bar.label, bar.exact) for bar in flak.bars] == [("Untouched", "51/80"), ("Damaged", "29/80")]
    assert [(modifier.amount, modifier.reason) for modifier in run.modifiers] == [(3, "rockets")]
    assert Fraction(run.bars[0].exact) == Fraction(comb(51, 5), comb(80, 5))


def test_a_hit_that_would_leave_a_leader_no_performance_is_shown_as_a_kill():
    """flames.critical.performance: an IL-2 is crippled at 5 damage, and then has Performance 2."""
    sky = Sky(axis="il-2").set("black-1", damage=3).suffer("black-1", "maneuvering", "maneuvering")
    sky.deal("red-1", "sights-1-2").turn(until="play-cards")
    assert action(sky, "Attack IL-2 Black 1").previews[0].headline.startswith("2 more damage shoots it down")
    assert "shot down" in action(sky.play("target black-1"), "Play In My Sights").previews[0].headline


def test_a_burning_aircraft_is_not_promised_a_safe_way_home():
    """flames.fire.unfinished"""
    sky = Sky().set("red-2", fire="burning").turn()
    assert "until its fire is out" in action(sky, "Red 2 disengages", LEAVING).previews[0].headline


def test_a_fire_at_very_low_is_forecast_as_a_crash_or_a_last_chance():
    """flames.fire.ground: 45 of the 80 cards are red."""

    def forecast(**options):
        return Sky(level="very-low", **options).set("red-2", fire="burning").turn().view().scene().previews[0]

    assert (forecast().rule, forecast().bars) == ("flames.fire.ground", ())
    assert {bar.label: bar.exact for bar in forecast(fire_last_chance=True).bars}["It crashes"] == "9/16"
