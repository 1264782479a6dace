"""The components, and the checks on a scenario of one's own."""

from collections import Counter

import msgspec
import pytest

import fogline
from fogline.games.flames.game import GAME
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
        "medium-bomber": 2,
        "heavy-bomber": 1,
        "patrol": 1,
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


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (["rounds"], 13, "rounds.*12"),
        (["rounds"], 3, "after the last round"),
        (["start"], ["high", "high"], "above its ceiling"),
        (["start"], ["low", "very-low"], "lower level first"),
        (["deck"], [], "has 0 cards"),
        (["deck", 0, "bursts"], 0, "gun cards need"),
        (["deck", 1, "name"], "sights-1-1", "used twice"),
        (["elements", 2, "store"], "rockets", "yak-9 cannot carry rockets"),
        (["elements", 2, "aircraft"], "b-17g", "cannot fly in an element"),
        (["elements", 2, "aircraft"], "zero", "not in the roster"),
        (["elements", 2, "name"], "red", "used twice"),
        (["roster", "yak-9", "stores"], ["rockets"], "types that carry rockets"),
        (["roster", "yak-9", "performance"], [3, 0], "performance of at least 1"),
        (["mission", "formation", 0, "cargo"], 1, "cannot carry 1 cargo"),
        (["mission", "home-distance"], 2, "beyond the home distance"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_cause(path, value, complaint):
    """flames.scenario.list, flames.store.limit, flames.rockets.carriers"""
    data = table = as_data()
    for key in path[:-1]:
        table = table[key]
    table[path[-1]] = value
    with pytest.raises(fogline.InvalidInput, match=complaint):
        GAME.scenario_from(data, "mine")


def test_a_crowded_game_with_a_tiny_deck_of_ones_own_plays_to_its_end(tmp_path):
    data = as_data("bomber-escort")
    for row in data["deck"]:
        row["copies"] = [1, 0, 1, 0]
    data["mission"]["formation"] += [{"name": name, "aircraft": "ju-52", "cargo": 3} for name in "xyz"]
    data["mission"]["strike-rounds"] = [2, 3]
    data["roster"]["b-17g"]["title"] = "<b>&"
    terms = GAME.terms(GAME.scenario_from(data, "mine"))
    play_checked(fogline.Match.start(terms, fogline.Dice(1)), ["scripted", "random"], 1, tmp_path)
