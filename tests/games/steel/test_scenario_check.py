"""What `scenario check` says of a file, and the picture that it draws."""

import pytest

from fogline.engine.scenarios.mistakes import BadScenario
from fogline.games.steel.game import GAME
from fogline.lab.set_up import set_up
from tests.games.steel.field import patch, ridge_data
from tests.games.steel.screen import words_in

RIVER = {"kind": "river", "line": [[0, 250], [600, 250]], "width": 30}
HILL = {"name": "Hill", "at": [320, 380], "points": 5, "owner": "second"}


def read(units=None, **keys):
    data = ridge_data() | keys
    data["first"] |= {"units": [{"type": "rifle"} | each for each in units]} if units else {}
    return GAME.scenario_from(data, "the file")


def mistakes(units=None, **keys):
    with pytest.raises(BadScenario) as refusal:
        read(units, **keys)
    return {mistake.key: mistake.text for mistake in refusal.value.mistakes}


@pytest.mark.parametrize(
    ("units", "key", "words"),
    [
        (
            [{"at": [500, 200], "count": 4}],
            "first.units[1].at",
            "[620, 200], further east along this row, is less than 15 mm inside",
        ),
        ([{"type": "truck", "at": [100, 30]}], "first.units[1].at", "barred"),
        ([{"at": [100, 100]}, {"at": [129, 100]}], "first.units[2].at", "from another unit"),
        ([{"at": [100, 230]}], "first.units[1].at", "where the enemy starts"),
        ([{"at": [100, 100], "turn": 2}], "first.units[1].at", "an edge or a zone"),
        ([{"edge": "west"}], "first.units[1].edge", "give the turn"),
        ([{"turn": 2, "edge": "west", "zone": {"rectangle": [0, 0, 99, 99]}}], "first.units[1]", "only one"),
        ([{"turn": 2, "zone": {"rectangle": [0, 0, 999, 99]}}], "first.units[1].zone", "off the table"),
        ([{"type": "truck", "turn": 2, "edge": "south"}], "first.units[1]", "no room"),
    ],
)
def test_a_start_or_an_arrival_that_cannot_be_is_refused_at_its_key(units, key, words):
    """steel.setup.fixed, steel.setup.reinforcements"""
    assert words in mistakes(units)[key]


def test_one_mistake_hides_no_other():
    second = ridge_data()["second"] | {"zone": {"rectangle": [15, 150, 60, 190]}}
    terrain = [patch("swamp", 0, 0, 50, 50), {"kind": "hill", "line": [[0, 0], [99, 99]]}]
    found = mistakes([{"type": "zeppelin"}, {"edge": "west"}], terrain=terrain, second=second)
    assert set(found) == {
        "terrain[1].kind",
        "terrain[2].line",
        "first.units[1].type",
        "first.units[2].edge",
        "second.zone",
    }


def test_a_table_may_be_3600_by_1800_either_way_round():
    assert (read(width=3600, height=1800).width, read(width=1800, height=3600).height) == (3600, 3600)
    assert set(mistakes(width=3601)) == {"width"}
    assert set(mistakes(width=3600, height=3600)) == {"height"}


@pytest.mark.parametrize(
    ("units", "keys", "start", "words"),
    [
        ([{}, {"turn": 19}], {}, "first.units[2].turn", "never arrive"),
        ([{}, {"type": "truck", "flares": True}], {}, "first.units[2].flares", "only help a unit to fire"),
        ([{"infrared": True}], {}, "", ""),
        ([{"type": "truck"}], {"objectives": []}, "first.units", "none of them has a weapon"),
        (None, {"objectives": [HILL], "turns": 2}, "objectives[1]", "no armed unit can get there in 2 turns"),
        (None, {"objectives": [HILL], "terrain": [RIVER]}, "objectives[1]", "no way leads there"),
        (None, {"terrain": [RIVER, patch("road", 500, 0, 540, 450)]}, "", ""),
        (None, {"objectives": [HILL, HILL]}, "objectives[2].at", "on top of"),
        (None, {"terrain": [patch("bush", 0, 0, 50, 50)] * 2}, "terrain[2]", "repeats terrain[1]"),
    ],
)
def test_what_plays_but_cannot_be_meant_is_a_warning(units, keys, start, words):
    found = [warning.split(": ", 1) for warning in read(units, **keys).warnings()]
    assert [(key, words in text) for key, text in found] == ([(start, True)] if start else [])


def test_a_weapon_without_a_reach_and_night_sights_by_day_are_warnings():
    types = ridge_data()["types"]
    del types["rifle"]["reach-cm"]
    assert "first.units[1].type: 'rifle' can never fire" in read(types=types).warnings()[0]
    assert "second.units[1]: flares and infrared cost points" in read(light="day").warnings()[0]


def test_the_picture_has_a_grid_a_scale_and_every_zone():
    scenario = read([{}, {"turn": 2, "edge": "west"}, {"turn": 5, "edge": "west"}])
    words = words_in(GAME.draw_plan(set_up(GAME.terms(scenario))).picture())
    assert {"600", "Japanese zone", "Marine zone", "Japanese, turns 2 and 5"} <= set(words)
    assert any(each.startswith("20 cm") for each in words)
