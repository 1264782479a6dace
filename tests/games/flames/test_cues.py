"""How the game is staged, and how its points are explained."""

from collections import Counter
from types import SimpleNamespace

import pytest

import fogline
from fogline.games.flames.game import GAME
from tests.games.flames.positions import BLUE, RED, WHITE, Sky


def told(sky, rule):
    return [event for event in sky.events() if event.rule == rule]


def sum_of(event):
    return [(gain.points, [reason.amount for reason in gain.reasons]) for gain in event.gains]


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_every_point_is_told_as_it_is_scored_and_every_cue_has_its_place(scenario):
    match, bot = fogline.new("flames", scenario, seed=2), fogline.bot("scripted", seed=2)
    points, spots = Counter(dict(enumerate(match.state.setup.bonus))), None
    while not match.over:
        if match.state.round and spots is None:
            spots = {"", *match.view().scene().spots}
        match.play(bot.choose(match.view(match.to_act)))
        for event in match.history.steps[-1].events:
            points.update({gain.seat: gain.points for gain in event.gains})
            assert event.cue or not (event.gains or event.procedure)
            assert not event.cue or {event.cue.actor, event.cue.target} <= spots
        assert (points[0], points[1]) == match.state.scores()
    sheets = match.view().score_sheets().values()
    assert tuple(sum(line.amount for line in sheet) for sheet in sheets) == match.state.scores()
    assert not any(line.reason == "Other points" for sheet in sheets for line in sheet)


def test_a_shot_is_staged_from_the_card_to_the_check():
    sky = Sky().deal("red-1", "sights-1-2").attack().stack("barrel-roll direct", "maneuvering")
    cues = [event.cue for event in sky.play("play sights-1-2").events() if event.cue]
    assert [(cue.actor, cue.target, cue.cards, cue.effect) for cue in cues] == [
        ("red-1", "black-1", ("In My Sights 1:2",), ""),
        ("red-1", "black-1", (), "2 damage"),
        ("", "black-1", ("Direct",), "Critical!"),
        ("", "black-1", ("Maneuvering",), "−1 Performance"),
    ]


def test_a_kill_scores_only_what_the_crippling_has_not():
    assert sum_of(told(Sky().hit("black-2", 5), "flames.damage.limits")[-1]) == [(5, [5])]
    crippled = Sky().set("black-2", damage=3).hit("black-2", 2)
    assert sum_of(told(crippled, "flames.damage.limits")[-1]) == [(3, [5, -2])]


def test_a_strike_beyond_the_cap_says_what_the_cap_takes():
    sky = Sky("il-2", mission={"strike_rounds": (2,), "flak": 0, "cap": 3}, level="low").turn(until="strike")
    run = told(sky.stack("sun-1-2", "sun-1-2").play("strafe"), "flames.strike.strafe")[-1]
    assert (sum_of(run), run.cue.cards) == ([(3, [4, -1])], ("Strafe 2", "Strafe 2"))


def test_a_wingman_that_finds_no_shot_shows_what_it_drew():
    sky = Sky().turn(until="wingman-target").play("target black-2", "pass")
    idle, defender = told(sky, "flames.wingman.mini-hand")
    assert (idle.cue.cards, defender.cue) == (("Maneuvering", "Maneuvering"), None)


def test_anti_tank_guns_have_their_own_part_in_the_sum():
    sky = Sky("il-2 anti-tank-guns", mission={"strike_rounds": (2,)}, level="low").turn(until="strike")
    sky.stack("sights-1-1", "sights-1-1").play("strafe")
    assert sum_of(told(sky, "flames.strike.strafe")[-1]) == [(4, [2, 2])]


def test_a_draw_that_the_hand_has_no_room_for_adds_up():
    def draw(held):
        sky = Sky(level="low").deal("red-1", *["tight-turn"] * held).turn().end_turn()
        event = told(sky, "flames.turn.draw")[0]
        return event.text, [modifier.amount for modifier in event.modifiers]

    assert draw(5) == ("Yak-9 Red 1 draws 1 card, and holds 6.", [1, -2])
    assert draw(6) == ("Yak-9 Red 1 has a full hand of 6, and draws nothing.", [])


def luck(sky):
    """Each card test of the latest move: whose it was, and how good for that side."""
    return [
        (
            event.procedure,
            event.roller,
            GAME.calculation(event.procedure).merit.of(SimpleNamespace(**event.outcome)),
        )
        for event in sky.events()
        if event.roller
    ]


def test_flak_and_critical_hits_are_the_enemys_luck_and_a_run_is_the_strikers():
    sky = Sky("il-2 bombs", mission={"strike_rounds": (2,), "flak": 1}, level="low").turn(until="strike")
    sky.stack("sights-2-2", "tight-turn direct", "maneuvering", "tight-turn vital", "tight-turn miss")
    assert luck(sky.play("bomb")) == [
        ("flak", "axis", 2),
        ("critical-check", "axis", 1),
        ("bomb-run", "allies", 4),
    ]
    sky = Sky(axis="fw-190a rockets").stack(RED)
    assert luck(sky.suffer("black-1", "scissors")) == [("critical-effect", "allies", 1)]
    assert luck(Sky().turn().stack("sights-1-1").play("disengage red-2")) == [("flak", "axis", 1)]


@pytest.mark.parametrize(("card", "merit"), [(BLUE, 1), (RED, 0), (WHITE, -1)])
def test_a_fire_test_is_the_luck_of_the_aircraft_that_burns(card, merit):
    sky = Sky(formation="he-111").set("able", fire="burning").stack(card)
    assert luck(sky.formation_step()) == [("fire-test", "allies", merit)]


def test_a_crash_without_a_card_is_nobodys_luck():
    assert luck(Sky(formation="he-111", level="very-low").set("able", fire="burning").formation_step()) == []
