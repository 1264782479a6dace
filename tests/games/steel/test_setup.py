"""Scenarios, forces and deployment."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.testing import LoadedDice, Position
from tests.games.steel.field import Field, patch, place, ridge_data


def deployment(scenario=None):
    return Position(GAME.terms(GAME.scenario(scenario)), dice=LoadedDice(otherwise=1))


def deploy_until(position, done):
    while not done():
        position.play(next(code for code in position.codes() if not code.startswith("load")))


def test_equipment_adds_to_a_units_points():
    """steel.force.points, steel.night.flares: a rifle platoon is 3, flares 1 and infrared 3."""
    field = Field("rifle 100 100, rifle 200 100 F, rifle 300 100 IR", options={"flares": False})
    assert [field.red(number).profile.points for number in (1, 2, 3)] == [3, 4, 6]


def test_the_first_player_deploys_first_and_then_the_second():
    """steel.setup.players, steel.setup.deploy"""
    position = deployment()
    assert position.to_act == "first"
    assert position.refusal("ready") == "steel.setup.deploy"
    deploy_until(position, lambda: position.to_act == "second")
    assert all(unit.on_table for unit in position.state.armies[0])
    assert position.state.turn == 0
    deploy_until(position, lambda: position.state.turn)
    assert position.state.weather == "clear"


def test_units_start_in_their_zone_and_a_base_apart():
    """steel.setup.deploy; steel.table.scale makes a base 30 mm."""
    position = deployment()
    assert position.refusal("deploy 101 111") == "steel.setup.deploy"
    position.play("deploy 101 110")
    assert position.refusal("deploy 130 110") == "steel.setup.deploy"
    position.play("deploy 131 110")
    position.play("redeploy 1 91 100")
    assert [place(unit) for unit in position.state.armies[0][:2]] == [(91, 100), (131, 110)]


def test_a_vehicle_cannot_start_in_a_forest_and_a_carrier_may_start_loaded():
    """steel.setup.deploy, steel.table.terrain"""
    position = deployment("noon-village")
    deploy_until(position, lambda: position.state.armies[0][13].on_table)
    assert position.refusal("load 14 11") == "steel.setup.deploy"  # a tank
    position.play("load 14 2")
    assert position.refusal("load 14 3") == "steel.setup.deploy"
    assert position.state.armies[0][1].carrier == 13
    deploy_until(position, lambda: position.state.armies[1][8].on_table)
    assert position.refusal("deploy 50 550") == "steel.table.terrain"


def test_a_side_that_has_covered_the_whole_grid_may_start_over():
    data = ridge_data()
    data["first"] |= {"zone": {"rectangle": [20, 20, 160, 55]}, "units": [{"type": "rifle", "count": 3}]}
    terms = GAME.terms(GAME.scenario_from(data, "a narrow zone"))
    match = fogline.Match.start(terms, fogline.Dice(1))
    match.play_gesture(["deploy 50 37", "deploy 125 37"])
    assert [move.code for move in match.view("first").moves] == ["start-over"]
    match.play("start-over")
    assert len(match.view("first").moves) == 12


def test_the_light_comes_from_the_scenario():
    """steel.table.light"""
    lights = [fogline.new("steel", name).state.light() for name in GAME.scenarios]
    assert lights == ["dark", "day", "dark", "moonlight", "moonlight"]
    assert fogline.new("steel", "moonlit-hill", {"daylight": True}).state.light() == "day"


@pytest.mark.parametrize(
    ("keys", "army", "words"),
    [
        ({"terrain": [patch("swamp", 0, 0, 50, 50)]}, {}, "swamp"),
        ({"terrain": [patch("bush", 0, 0, 50, 19)]}, {}, "20 mm thick"),
        ({"scenery": [patch("bush", 0, 0, 50, 50)]}, {}, "scenery"),
        (
            {"objectives": [{"name": "Far", "at": [700, 9], "points": 1, "owner": "first"}]},
            {},
            "off the table",
        ),
        ({}, {"units": [{"type": "zeppelin"}]}, "zeppelin"),
        ({}, {"units": [{"type": "rifle", "count": 41}] * 2}, "at most 80"),
        ({}, {"units": []}, "units"),
        ({}, {"support": {}}, "needs a card"),
        ({}, {"zone": {"rectangle": [15, 15, 585, 240]}}, "apart"),
        ({}, {"zone": {"rectangle": [15, 15, 100, 100]}}, "too little room"),
        ({}, {"zone": {"rectangle": [15, 15, 585, 50]}, "units": [{"type": "truck"}]}, "too little room"),
    ],
)
def test_a_scenario_that_could_not_be_played_is_refused(keys, army, words):
    """steel.force.points allows 1 to 80 units, and steel.table.terrain wants pieces 20 mm thick."""
    data = ridge_data() | keys
    data["first"] |= army
    with pytest.raises(fogline.InvalidInput, match=words):
        GAME.scenario_from(data, "the file")
