"""The components, and the checks on a scenario of one's own."""

import re
from collections import Counter
from functools import reduce
from operator import getitem

import msgspec
import pytest

import fogline
from fogline.engine.scenarios.mistakes import BadScenario
from fogline.games.flames.game import GAME
from fogline.lab.set_up import set_up
from fogline.testing.checks import play_checked


def as_data(name="rocket-strike"):
    return msgspec.json.decode(msgspec.json.encode(GAME.built_in(name)))


def test_the_deck_has_its_eighty_cards():
    """flames.deck.outline, flames.deck.cards"""
    cards = [card for card in fogline.new("flames").state.setup.cards for _ in range(card.copies)]
    assert Counter(card.border for card in cards) == {"red": 45, "white": 14, "blue": 21}
    assert Counter(card.bombing for card in cards) == {"miss": 40, "hit": 24, "direct": 12, "vital": 4}
    assert [card.name for card in cards if card.damage == 8] == ["sights-fuel"]
    assert all("ace-pilot" in card.answered_by for card in cards)


def test_the_roster_has_its_types():
    """flames.roster.values"""
    roster = GAME.built_in().roster
    assert Counter(kind.aircraft_class for kind in roster.values()) == {
        "fighter": 13,
        "night-fighter": 1,
        "light-bomber": 2,
        "medium-bomber": 1,
        "heavy-bomber": 1,
        "patrol": 2,
        "transport": 1,
    }
    assert roster["p-40c"].performance[0] == 5


def test_the_four_scenarios_have_their_forces():
    """flames.scenario.list"""
    sizes = {name: GAME.built_in(name) for name in GAME.scenarios}
    assert {
        name: (each.rounds, len(each.elements), len(each.formation())) for name, each in sizes.items()
    } == {
        "dogfight": (6, 4, 0),
        "bomber-escort": (7, 6, 3),
        "rocket-strike": (5, 5, 1),
        "transport-intercept": (6, 4, 4),
    }


def changed(changes, name="rocket-strike"):
    """Each change is a key as the check writes it, such as `elements[3].store`, with its new value."""
    data = as_data(name)
    for key, value in changes.items():
        *path, last = [int(part) - 1 if part.isdigit() else part for part in re.findall(r"[\w-]+", key)]
        reduce(getitem, path, data)[last] = value
    return data


def mistakes(changes):
    with pytest.raises(BadScenario) as refusal:
        GAME.scenario_from(changed(changes), "mine")
    return {mistake.key: mistake.text for mistake in refusal.value.mistakes}


MISTAKES = [
    ("rounds", 13, "rounds", "12"),
    ("rounds", 3, "mission.strike-rounds", "after the last round"),
    ("start", ["high", "high"], "elements[2].aircraft", "above its ceiling"),
    ("start", ["low", "very-low"], "start", "lower level first"),
    ("deck", [], "deck", "has 0 cards"),
    ("deck[1].bursts", 0, "", "gun cards need"),
    ("deck[9].damage", 2, "", "no gun card"),
    ("deck[4].copies", [0, 0, 0, 0], "", "no copy"),
    ("deck[2].name", "sights-1-1", "", "used twice"),
    ("elements[3].store", "rockets", "", "yak-9 cannot carry rockets"),
    ("elements[3].aircraft", "b-17g", "", "cannot fly in an element"),
    ("elements[3].aircraft", "zero", "", "not in the roster"),
    ("elements[3].name", "red", "", "used twice"),
    ("roster.yak-9.stores", ["rockets"], "", "types that carry rockets"),
    ("roster.yak-9.performance", [3, 0], "", "performance of at least 1"),
    ("roster.ju-52.limits", [5, 4], "", "destroyed before it is crippled"),
    ("roster.ju-52.thrust", 1, "", "no thrust"),
    ("mission.formation[1].cargo", 1, "", "cannot carry 1 cargo"),
    ("mission.home-distance", 2, "", "beyond the home distance"),
]


@pytest.mark.parametrize(("key", "value", "blamed", "complaint"), MISTAKES)
def test_a_faulty_scenario_is_refused_with_its_key_and_cause(key, value, blamed, complaint):
    """flames.scenario.list, flames.store.limit, flames.rockets.carriers"""
    assert complaint in mistakes({key: value})[blamed or key]


def test_what_cannot_be_read_hides_no_other_mistake():
    unreadable = {
        "start": ["low"],
        "deck[3].copies": [1],
        "roster.ju-87.limits": 5,
        "elements[4].side": "red",
    }
    others = {key: value for key, value, blamed, _ in MISTAKES if not blamed and "[3].aircraft" not in key}
    others["elements[3].store"] = "torpedo"
    assert mistakes(others | unreadable).keys() == others.keys() | unreadable.keys()


@pytest.mark.parametrize(
    ("name", "key", "value", "blamed", "warning"),
    [
        ("rocket-strike", "mission.level", "low", "mission.formation[1].store", "only at very-low"),
        ("rocket-strike", "mission.values", [0, 0, 0], "", "no bomb scores"),
        ("rocket-strike", "mission.values", [4, 2, 1], "", "in that order"),
        ("rocket-strike", "mission.cap", 0, "", "no strike scores"),
        ("rocket-strike", "elements[1].aircraft", "p-47d", "", "flies that option's il-2 instead"),
        ("rocket-strike", "elements[4].store", "rockets", "", "no strike round"),
        ("rocket-strike", "elements[3].fuel-limit", True, "", "no drop tanks"),
        ("rocket-strike", "roster.il-4.bomb", [0, 0], "mission.formation[1].store", "Bomb rating of 0"),
        ("rocket-strike", "roster.il-4.speed", [1, 1], "mission.formation[1]", "flies 5 in 5 rounds"),
        ("rocket-strike", "roster.il-4.class", "medium-bomber", "mission.formation[1]", "groups of 2"),
        ("dogfight", "roster.yak-9.bursts", [1, 2], "", "crippling raises it"),
        ("dogfight", "roster.yak-9.turret-defense", [2, 1], "", "no use for this rating"),
        ("dogfight", "roster.yak-9.horsepower", [0, 0], "", "never climb"),
        ("dogfight", "deck[1].border", "blue", "", "no leader can fire"),
        ("dogfight", "mission", {"side": "axis"}, "", "can score nothing"),
        ("transport-intercept", "mission.level", "very-high", "", "no enemy can climb"),
    ],
)
def test_what_plays_but_cannot_be_meant_gets_one_warning(name, key, value, blamed, warning):
    (found,) = GAME.scenario_from(changed({key: value}, name), "mine").warnings()
    assert found.startswith(f"{blamed or key}: ")
    assert warning in found


def test_a_file_that_chooses_its_options_is_not_warned_against_them():
    changes = {"roster.il-4.class": "medium-bomber", "elements[1].aircraft": "p-47d"}
    changes["options"] = {"one-formation": True, "rocket-carrier": "p-47d"}
    assert GAME.scenario_from(changed(changes), "mine").warnings() == []


def test_free_points_are_stated_and_no_built_in_scenario_has_any():
    assert [GAME.built_in(name).handicap() for name in GAME.scenarios] == [""] * len(GAME.scenarios)
    scenario = GAME.scenario_from(changed({"bonus.axis": 10}), "mine")
    assert scenario.handicap() == "The Axis start with 10 free points."


def test_the_designers_picture_has_the_starting_levels_and_the_distances():
    picture = GAME.draw_plan(set_up(GAME.terms(GAME.built_in("bomber-escort")))).picture()
    assert "Elements start at medium to very high" in picture
    assert ">17<" in picture


def test_a_crowded_game_with_a_tiny_deck_of_ones_own_plays_to_its_end(tmp_path):
    data = as_data("bomber-escort")
    for row in data["deck"]:
        row["copies"] = [1, 0, 1, 0]
    data["mission"]["formation"] += [{"name": name, "aircraft": "ju-52", "cargo": 3} for name in "xyz"]
    data["mission"]["strike-rounds"] = [2, 3]
    data["roster"]["b-17g"]["title"] = "<b>&"
    terms = GAME.terms(GAME.scenario_from(data, "mine"))
    play_checked(fogline.Match.start(terms, fogline.Dice(1)), ["scripted", "random"], 1, tmp_path)
