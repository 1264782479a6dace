"""What the page needs in order to show a battle: cues, the score's reasons and the cards."""

import re
from functools import cache
from html import unescape

import pytest

import fogline
from fogline.drawing.screen import Screen
from fogline.games.continent.pieces import Status
from fogline.games.continent.rules.terrain import KINDS
from fogline.games.continent.scene import cards
from tests.games.continent.tables import GAME, Battle, rolled

RIFLES = "Rifles: soldiers 4 breech-loader @900,400,0"
NEAR = "Foe: warriors 4 spear @900,580,180"


@cache
def played(scenario):
    """Each move's events, with the spots that the defender's scenes had before and after it."""
    match, bot, moves = fogline.new("continent", scenario, seed=2), fogline.bot("scripted", seed=2), []
    while not match.over:
        before = match.view("defender")
        match.play(bot.choose(match.view(match.to_act)))
        after, events = match.view("defender"), match.history.steps[-1].events
        staged = any(event.cue and not event.cue.routine for event in events)
        spots = {*before.scene().spots, *after.scene().spots} if staged else set()
        moves.append((events, spots, after.score_sheets(), after.state.scores() != before.state.scores()))
    return moves


SCENARIOS = [pytest.param(name, marks=[pytest.mark.slow] * bool(n)) for n, name in enumerate(GAME.scenarios)]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_roll_has_a_cue_that_names_only_what_is_on_show(scenario):
    for events, spots, _, _ in played(scenario):
        for event in events:
            assert event.cue or not event.dice, event.text
            assert not event.cue or {event.cue.actor, event.cue.target} <= {"", *spots}, event.text


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_point_has_its_reason_and_every_change_of_score_in_battle_is_staged(scenario):
    for events, spots, sheets, scored in played(scenario):
        assert all(line.rule for sheet in sheets.values() for line in sheet)
        assert spots or not scored or all(event.heading == "Set-up" for event in events), events


def cue_of(battle, procedure):
    return battle.events(procedure)[0].cue


def test_a_volley_says_what_was_needed_and_lights_the_faces_that_hit():
    battle = Battle(RIFLES, NEAR).to_shooting().play("aim d1 a1; fire", dice=[11, 12, 17, 2])
    cue = cue_of(battle, "shooting")
    assert (cue.actor, cue.target, cue.effect) == ("d1", "a1", "+2 markers, −1 base")
    assert (cue.needs, cue.hits) == ("12+ disorders, 17+ also removes a base", tuple(range(12, 21)))
    (line,) = battle.match.view("defender").score_sheets()["defender"]
    assert (line.amount, line.reason) == (5, "Foe: 1 base lost × 5")


def test_a_fight_says_what_wins_it():
    battle = Battle("warriors 4 spear @900,400,0", NEAR).play("roll d1 good; charge d1 a1", dice=[6, 6])
    cue = cue_of(battle.end_turn(dice=[5]), "close-combat")
    assert (cue.needs, cue.hits, cue.effect) == ("5+ drives back, 6+ routs", (5, 6), "Driven back")


def test_a_roll_to_move_is_routine():
    assert cue_of(Battle(RIFLES, NEAR).play("roll d1 good"), "move-distance").routine


def test_an_ignored_morale_test_says_what_steadied_the_unit():
    battle = Battle("Rifles: soldiers 4 breech-loader square @900,400,0", "soldiers 4 repeater @900,580,180")
    battle.to_shooting().play("hold d1; fire; aim a1 d1; fire", dice=[20, 2, 2, 2])
    assert "Steadied by the square, Rifles ignored the morale test for losses." in battle.told()


def test_units_markers_terrain_and_objectives_all_have_cards_at_any_zoom():
    goal = {"kind": "hold", "name": "the kraal", "rectangle": [0, 600, 300, 900], "score": 20}
    battle = Battle(RIFLES, NEAR, [("boma", 0, 600, 300, 900)], markers={"a1": 2}, objectives=[goal])
    for screen in (Screen(), Screen(390, 470, 390)):
        titles = re.findall(r'"title":"([^":]+)', unescape(battle.view().scene("", screen).picture()))
        assert {"Rifles", "Foe", "2 disorder markers on Foe", "Boma", "Objective"} <= set(titles)


def test_every_kind_of_terrain_is_drawn_with_a_card():
    pieces = [(kind, 100 * place, 700, 100 * place + 90, 800) for place, kind in enumerate(KINDS)]
    picture = unescape(Battle(RIFLES, NEAR, pieces).view().scene().picture())
    titles = re.findall(r'"title":"([^":]+)', picture)
    assert {kind.replace("-", " ").capitalize() for kind in KINDS} <= set(titles)


def test_every_rule_has_a_title():
    assert [rule.id for rule in GAME.manual.rules.values() if not rule.title] == []


def test_a_rule_keeps_its_table():
    assert "\n| Warriors | 2D6 | D6 |\n" in GAME.manual.rules["continent.move.rates"].text


def test_a_unit_that_has_rolled_is_moving_and_has_not_stayed():
    battle = Battle(RIFLES, NEAR).play("roll d1 good")
    assert cards.unit(battle.state, battle.d1).facts[-1].value == "is moving"


def test_the_log_says_when_disorder_costs_an_objective():
    goal = {"kind": "hold", "name": "the kraal", "rectangle": [700, 550, 1100, 650], "score": 20}
    battle = Battle(RIFLES, NEAR, markers={"a1": 2}, objectives=[goal]).to_shooting()
    assert (
        "1 marker. attacker no longer holds the kraal: −20 points."
        in battle.play("aim d1 a1; fire", dice=[12]).told()
    )


def test_a_broken_side_is_told_what_counted():
    battle = Battle(RIFLES, ["soldiers 1 none @900,580,180", "baggage @300,900,0"])
    battle.a3.status, battle.a3.bases = Status.DESTROYED, 0
    battle.resume(battle.state).to_shooting().play("aim d1 a1").end_turn([20])
    assert "lost 2 of its 4 fighting units and broke" in battle.state.verdict()
    assert battle.match.view("attacker").scene("", Screen(390, 470, 390)).standing[1] == "0 · broken"


def test_a_roll_belongs_to_the_side_whose_unit_made_it():
    seen = set()
    moves = played("the-square") + played("tembe-raid")
    for event in (event for events, *_ in moves for event in events if event.dice):
        unit = event.cue.actor or event.cue.target
        if unit:
            assert event.roller == {"d": "defender", "a": "attacker"}[unit[0]], event.text
            seen.add(event.procedure)
    assert seen >= {"shooting", "close-combat", "morale", "late-arrival"}
    battle = Battle(RIFLES, NEAR, markers={"a1": 1}).play("all-stay; roll a1 good; stay a1").end_turn()
    assert [battle.events(each)[0].roller for each in ("move-distance", "rally")] == ["attacker"] * 2


@pytest.mark.parametrize(
    ("procedure", "inputs", "bad", "good"),
    [
        ("shooting", {"bases": 1}, [2], [20]),
        ("close-combat", {}, [1], [6]),
        ("charge-guns", {"weapon": "rocket"}, [1], [6]),
        ("morale", {"bases_lost": 1}, [1], [6]),
        ("move-distance", {}, [1], [6]),
        ("rally", {}, [1, 1], [6, 1]),
        ("late-arrival", {}, [1], [6]),
        ("initiative", {}, [1, 6], [6, 1]),
    ],
)
def test_a_high_roll_has_the_higher_merit(procedure, inputs, bad, good):
    merit = GAME.calculation(procedure).merit.of
    assert merit(rolled(procedure, bad, **inputs)) < merit(rolled(procedure, good, **inputs))
