"""The map, the forces, the weather deck, the options and scenario files."""

from collections import Counter

import msgspec
import pytest

import fogline
from fogline.games.duel.game import GAME
from tests.games.duel.nights import Night, night

BASE = fogline.new("duel").state.setup
BLITZ = fogline.new("duel", "steinbock").state.setup


def test_the_map_has_the_published_counts():
    """duel.map.counts, duel.map.layout"""
    assert (len(BASE.grid.hexes), len(BLITZ.grid.hexes)) == (45, 57)
    assert (len(BASE.british_airfields), len(BASE.german_airfields), len(BASE.city_values)) == (4, 19, 11)
    assert (min(BASE.city_values.values()), max(BASE.city_values.values())) == (15, 30)
    assert BASE.city_names[max(BASE.city_values, key=BASE.city_values.get)] == "Berlin"


def test_hexes_have_six_neighbours_and_none_off_the_map():
    """duel.map.grid"""
    assert BASE.grid.neighbours[19] == [11, 12, 18, 20, 26, 27]
    assert BASE.grid.neighbours[1] == [2, 8, 9]
    assert BASE.grid.distance(16, 22) == 6


def test_coast_is_continent_but_no_v1_site_and_hex_56_is_both_lands():
    """duel.map.terrain"""
    assert 4 in BLITZ.continent
    assert 4 not in BLITZ.v1_sites
    assert all(56 in hexes for hexes in (BLITZ.continent, BLITZ.britain, BLITZ.v1_sites))


def test_the_squadrons_and_their_tanks():
    """duel.force.squadrons, duel.force.tanks"""
    assert [kind.aircraft for kind in BLITZ.squadrons] == ["me110", "me110", "me110", "do217", "he219"]
    assert (BASE.tanks, BLITZ.tanks) == ([14, 14, 14, 16], [8, 8, 8, 12, 12])
    assert fogline.new("duel", "battle-of-berlin").state.setup.tanks == [15, 15, 15, 16]


def in_stock(setup):
    return {kind: count for kind, count in setup.stock.items() if count}


def test_the_numbers_of_markers_and_aircraft():
    """duel.force.grms, duel.blitz.forces"""
    advanced = fogline.new("duel", options={"advanced-resources": True}).state.setup
    assert [sum(setup.stock.values()) for setup in (BASE, advanced)] == [40, 40]
    assert [len(setup.kinds[1]) for setup in (BASE, advanced, BLITZ)] == [3, 8, 11]
    assert in_stock(BASE) == {"flak": 18, "searchlight": 18, "radar": 4}
    assert in_stock(advanced) == {
        "flak": 10, "searchlight": 8, "radar": 7, "balloon": 3, "bunker": 3, "fire": 4, "truck": 2,
        "smoke": 3,
    }  # fmt: skip
    assert in_stock(BLITZ) == {
        "flak": 8, "searchlight": 7, "radar": 4, "balloon": 8, "bunker": 2, "fire": 5, "truck": 8, "smoke": 2,
        "quad-flak": 2, "rail-flak": 2, "mirror": 2, "aa": 8, "british-searchlight": 2, "british-radar": 2,
    }  # fmt: skip
    assert [sum(BLITZ.stock[kind] for kind in kinds) for kinds in BLITZ.kinds] == [12, 50]
    state = fogline.new("duel", "steinbock").state
    assert (len(state.bombers), len(state.v1s), [each.markers for each in state.mosquitos]) == (2, 3, [6, 6])


def test_no_weather_card_needs_more_pieces_than_the_box_has():
    """duel.weather.stock, duel.weather.layers"""
    for card in BASE.scenario.weather:
        assert len(card.cloud) <= 18
        assert len(card.storm) <= 3
        assert len(card.fog) <= 4
        assert not set(card.cloud) & set(card.storm)
    assert Counter(card.moon for card in BASE.scenario.weather) == {"full": 2, "quarter": 1, "new": 9}


def test_no_weather_card_comes_twice_until_all_have_been_drawn():
    """duel.weather.deck"""
    assert len(BASE.weather) == 12
    made, winds = Night([{"wind": "E"}, {"wind": "W"}], nights=3), []
    for _ in range(3):
        winds.append(made.until("target").state.weather().in_words()[-4:])
        made.finish_night()
    assert winds == ["east", "west", "east"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"swap-sides": True}, "swap-sides needs nights=2"),
        ({"replot-after-weather": True}, "replot-after-weather needs weather-change"),
        ({"window-campaign": True, "nights": 2}, "window-campaign needs window"),
        ({"window-campaign": True, "window": True}, "window-campaign needs nights=2 or nights=3"),
        ({"window-campaign": True, "window": True, "nights": 2, "swap-sides": True}, "cannot go with"),
        ({"players": 7}, "players=7 is too many: this game has aircraft for 6 at most"),
        ({"uhu-fuel": "flat"}, "uhu-fuel=flat needs baby-blitz"),
        ({"abort-mission": True}, "abort-mission needs baby-blitz"),
        ({"baby-blitz": True, "players": 3, "nights": 2, "swap-sides": True}, "two equal teams"),
    ],
)
def test_a_combination_that_lacks_what_it_needs_is_refused(options, words):
    with pytest.raises(fogline.InvalidInput, match=words):
        fogline.new("duel", options=options)


def test_every_option_is_grouped_and_explained():
    assert len(GAME.settings) == 40
    assert all(option.group and option.help and option.rule for option in GAME.settings)


def test_baby_blitz_needs_a_scenario_that_has_its_table():
    scenario = msgspec.structs.replace(GAME.built_in(), baby_blitz=None)
    with pytest.raises(fogline.InvalidInput, match=r"needs a scenario with a \[baby-blitz\] table"):
        GAME.terms(scenario, {"baby-blitz": True})


def test_the_plotting_sheet_changes_only_how_the_plan_is_shown():
    """duel.optional.plotting-sheet"""
    cards, written = night(turn=3), night(turn=3, plotting_sheet=True)
    assert cards.state == written.state
    assert "17 18 │ 26✱ 25 17 16" in written.match.view("british").scene().tray.svg
    assert "17 18 │ ?" in written.match.view("german").scene().tray.svg
