"""A designer's file: its mistakes, warnings, handicap and picture, and a game of twelve turns."""

import re

import pytest

import fogline
from fogline.drawing.screen import Screen
from fogline.engine.dice import Dice
from fogline.engine.scenarios.export import export
from fogline.engine.scenarios.mistakes import BadScenario
from fogline.games.bulge.game import GAME
from fogline.games.bulge.names import ALLIES, AXIS
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.tactics.choose import choose
from fogline.testing import LoadedDice
from fogline.testing.checks import play_checked
from tests.games.bulge.files import changed, twelve_turns
from tests.games.bulge.positions import FIGHT, HIT, MISS, Ardennes, position
from tests.games.bulge.test_scene import texts


def edges(*blocks, name="east"):
    return [{"name": name, "title": "Edge", "hexes": block} for block in blocks]


def mistakes(change):
    with pytest.raises(BadScenario) as refusal:
        changed(change)
    return [str(mistake) for mistake in refusal.value.mistakes]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"map": "A1-Z16"}, "map: A1-Z16 has 416 hexes, and the most is 400"),
        ({"roads": ["A1 A2", "A1 A3"]}, "roads[2]: A1/A3 should be two neighbouring hexes"),
        ({"roads": ["A1"]}, "roads[1]: 'A1' needs two hexes"),
        ({"rivers": [{"name": "Lesse", "hexsides": "A1"}]}, "rivers[1].hexsides: A1 should be"),
        ({"start-line": "east"}, "start-line: EAST is not on the map"),
        ({"woods": "K1"}, "woods: K1 is not on the map"),
        ({"area": "E5-K10"}, "area: E5-K10 is not inside the map"),
        ({"area": "E5-G9"}, "axis.forces.G10: G10 is not in play"),
        ({"area": "E6-G10"}, "allies.edges[1].hexes: not all of E5-G5 is in play"),
        ({"first-turn": 6}, "first-turn: turn 6 comes after the last turn"),
        ({"last-turn": 13}, "last-turn: expected"),
        ({"towns": []}, "towns: none in play is worth"),
        ({"towns": [{"name": "Spa", "hex": "F6", "vp": 9}] * 2}, "towns[2].hex: F6 already has a town, Spa"),
        ({"axis": {"forces": {"F8": {"tanks": 1}}}}, "axis.forces.F8: both sides are in F8"),
        ({"axis": {"forces": {"F9": {"tanks": 7}}}}, "axis.forces.F9: F9 is over the stacking limit"),
        ({"options": {"stack-limit": 8}}, "axis.forces.F9: F9 is over the stacking limit of 8"),
        ({"axis": {"fighters": 4}}, "axis.fighters: the Axis has at most 3"),
        ({"axis": {"bombers": 2}}, "axis.bombers: the Axis has at most 1"),
        ({"axis": {"trucks": 30}, "allies": {"trucks": 11}}, "axis.trucks: the two sides have 41 trucks"),
        (
            {"axis": {"edges": edges("E10-E10", "G10-G10")}},
            "axis.edges[2].name: another edge is named 'east'",
        ),
        (
            {"axis": {"reinforcements": [{"turn": 4, "edge": "west"}]}},
            "axis.reinforcements[1].edge: this side has no edge named 'west'",
        ),
        (
            {"axis": {"reinforcements": [{"turn": 4, "edge": "east"}] * 2}},
            "axis.reinforcements[2]: turn 4 at east is given twice",
        ),
        (
            {
                "axis": {
                    "reinforcements": [{"turn": turn, "edge": "east", "tanks": 30} for turn in range(1, 5)]
                }
            },
            "axis: it has 125 tanks in all, and the most is 99",
        ),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused_at_the_key(change, complaint):
    assert [text for text in mistakes(change) if text.startswith(complaint)]


def test_an_unreadable_key_hides_no_mistake_elsewhere():
    found = mistakes({"map": "all", "first-turn": 6, "allies": {"edges": 3}, "axis": {"bombers": 2}})
    assert {text.split(":")[0] for text in found} >= {"map", "first-turn", "allies.edges", "axis.bombers"}


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (
            {"area": "E5-G11"},
            "axis.edges[1].hexes: this edge lies inside the map E5-G11, so units would appear in F10",
        ),
        (
            {"allies": {"edges": edges("E10-G10", name="west")}},
            "allies.edges[1].hexes: the enemy starts with",
        ),
        ({"axis": {"edges": edges("F10-F10")}}, "axis.edges: no road reaches any of them"),
        ({"axis": {"trucks": 0}}, "axis.trucks: tokens enter only on trucks"),
        ({"axis": {"forces": {"F10": {"trucks": 1}}}}, "axis.forces.F10: there is no road in F10"),
        ({"axis": {"forces": {"E9": {"tanks": 1}}}}, "axis.forces.E9: E9 is on the enemy's side"),
        ({"axis": {"forces": {}, "reinforcements": []}}, "axis.forces: this side never has a combat unit"),
        (
            {"axis": {"reinforcements": [{"turn": 9, "edge": "east", "tanks": 1}]}},
            "axis.reinforcements[1].turn: turn 9 never comes, since last-turn is 5",
        ),
        ({"axis": {"reinforcements": [{"turn": 4, "edge": "east"}]}}, "axis.reinforcements[1]: it brings no"),
        ({"start-line": "E10 F9 F10 G10"}, "start-line: F9 and F10 are in one row"),
        (
            {"start-line": "E7 F9 G10", "options": {"victory-target": 2}},
            "start-line: the towns behind it are worth 2, and the Axis needs only 2",
        ),
    ],
)
def test_what_plays_but_cannot_be_meant_is_warned_of(change, warning):
    scenario = changed(change)
    (only,) = scenario.warnings()
    assert only.startswith(warning)
    assert not GAME.terms(scenario).start(Dice(1)).faults()


def test_a_map_that_has_grown_past_its_edges_is_warned_of_for_each():
    keys = [warning.split(":")[0] for warning in changed({"map": "A1-J13"}, "campaign").warnings()]
    assert keys == [*(f"axis.edges[{number}].hexes" for number in (1, 2, 3)), "allies.edges[3].hexes"]


@pytest.mark.parametrize(
    ("change", "handicap"),
    [
        ({}, ""),
        ({"last-turn": 4, "options": {"victory-target": 18}}, ""),
        ({"last-turn": 12, "options": {"victory-target": 30}}, ""),
        (
            {"last-turn": 12},
            "The Axis needs 24 victory points in 12 turns, where the rule sheet asks for 24 in 8.",
        ),
        (
            {"options": {"victory-target": 20}},
            "The Axis needs 20 victory points in 8 turns, where the rule sheet asks for 24 in 8.",
        ),
        (
            {"last-turn": 6, "options": {"victory-target": 25}},
            "The Axis needs 25 victory points in 6 turns, where the rule sheet asks for 24 in 8.",
        ),
        ({"start-line": "F8"}, "The Axis starts with towns worth 2 victory points."),
        ({"options": {"allied-extra-tokens": -1}}, "Allied income is cut by 1 token a turn."),
    ],
)
def test_an_advantage_over_the_sheet_is_stated_as_a_handicap(change, handicap):
    assert changed(change, "campaign").handicap() == handicap


def test_a_small_map_s_own_target_is_no_handicap():
    assert changed({"first-turn": 1, "last-turn": 8}).handicap() == ""


def test_the_picture_names_every_hex_and_shows_each_side_s_ground_and_edges():
    terms = GAME.terms(GAME.built_in())
    picture = GAME.draw_plan(terms.start(Dice(1))).picture()
    assert set(texts(picture)) >= {
        *terms.setup.names,
        *("east", "west", "Axis edge east (E10-G10): cards for turn 4", "Allied starting ground, with 13 VP"),
    }
    zones = re.findall(r'<g class="zone">(.*?)</g>', picture)
    assert [zone.count("<polygon") for zone in zones] == [4, 14]  # E10, F9, F10 and G10 are the Axis's


@pytest.fixture(scope="module")
def long_terms():
    return GAME.terms(twelve_turns("road-to-bastogne", target=13))


def test_a_twelve_turn_game_keeps_its_weather_income_and_clock_to_the_end(long_terms):
    game = Ardennes(long_terms, dice=LoadedDice([HIT, MISS] * 500))
    clocks = []
    while not game.match.over:
        clocks.append(GAME.observe(game.state, AXIS)["clock"][0])
        game.match.play(game.view().move(game.state.legal()[-1]))
    flown = {event.heading for event in game.events_under("bulge.air.place")}
    assert flown == {f"Turn {turn}: air combat" for turn in range(5, 13)}
    assert (game.state.turn, game.match.winner, game.state.depot[ALLIES].supplies) == (12, "allies", 12 * 3)
    assert sorted(set(clocks)) == [turn / 12 for turn in range(1, 13)]


def test_the_scripted_bot_brings_on_the_late_cards(long_terms):
    state, dice = GAME.begin(long_terms.setup), Dice(1)
    state.turn = 12
    state.advance(dice)
    while not state.over:
        state.apply(choose(state, dice), dice)
    assert sum(force.units() for force in state.waiting) == 0


def test_a_phone_s_turn_track_has_all_twelve_turns(long_terms):
    track = GAME.draw(long_terms.start(Dice(1)), None, "", Screen(390, 420, 390)).tray
    assert texts(track.svg)[:12] == [str(turn) for turn in range(1, 13)]


def test_a_dump_larger_than_the_calculator_takes_is_still_forecast():
    game = position(FIGHT, "F9 1t 1s", "F8 1s")
    state = game.state.clone()
    state.put(ALLIES, game.setup.numbers["F8"], Force(supplies=299))
    assert game.resume(state).play("attack f9; target f8; commit-all").view().scene().actions
    assert game.play("fire f8", dice=[HIT, HIT]).at("F8") == "298s"


@pytest.mark.slow
def test_a_campaign_of_twelve_turns_plays_from_its_file(tmp_path):
    scenario, path = twelve_turns(target=59), tmp_path / "long.toml"
    path.write_text(export(GAME, scenario), encoding="utf-8")
    match = fogline.new("bulge", path, seed=1)
    play_checked(match, ("scripted", "scripted"), 1, tmp_path, lambda *_: None)
    assert (scenario.warnings(), match.state.turn) == ([], 12)
