"""Named units, fixed places, reinforcements and neutral objectives."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.pieces import Status
from fogline.testing import LoadedDice, Position
from fogline.testing.checks import play_checked
from tests.games.steel import test_suite
from tests.games.steel.field import FIRST, SECOND, Field, place, ridge_data
from tests.games.steel.screen import action, dropping, primary, scene_of

SENTRY = {"type": "rifle", "at": [500, 500]}
PICKET = {"type": "rifle", "at": [500, 700]}


def terms(red, blue=(PICKET,), **keys):
    data = (
        ridge_data() | {"width": 1000, "height": 1000, "terrain": [], "scenery": [], "objectives": []} | keys
    )
    data["first"] |= {"name": "Red", "zone": {"rectangle": [300, 100, 700, 200]}, "units": red}
    data["second"] |= {"name": "Blue", "zone": {"rectangle": [300, 800, 700, 900]}, "units": blue}
    return GAME.terms(GAME.scenario_from(data, "the test's scenario"))


def start(red, blue=(PICKET,)):
    return Position(terms(red, blue), dice=LoadedDice(otherwise=2))


def arriving(*reinforcements, blue=(PICKET,)):
    """At the moment when Red's first reinforcement is due."""
    position = start([SENTRY, *reinforcements], blue).play("ready", "ready")
    while position.state.card != "none":
        position.play("done")
    return position


def red(position, number):
    return position.state.armies[FIRST][number - 1]


def test_a_unit_or_a_formation_is_called_by_its_name():
    """steel.force.names"""
    position = start(
        [{"type": "hmg", "name": "Old Betsy"}, {"type": "rifle", "count": 2, "name": "A Company"}]
    )
    assert [unit.profile.name for unit in position.state.armies[FIRST]] == [
        "Red Old Betsy (1)",
        "Red A Company rifle platoon 2",
        "Red A Company rifle platoon 3",
    ]
    assert "Old Betsy" in position.view().prompt


def test_fixed_units_stand_in_their_row_and_stay_there():
    """steel.setup.fixed"""
    position = start([SENTRY | {"count": 2}, {"type": "truck"}]).play("deploy 400 150")
    assert [place(unit) for unit in position.state.armies[FIRST]] == [(500, 500), (540, 500), (400, 150)]
    assert position.refusal("redeploy 1 500 150") == position.refusal("load 3 1") == "steel.setup.fixed"
    assert position.play("ready").state.seen_by(SECOND).armies[FIRST][0].status is Status.HIDDEN


def test_reinforcements_come_on_by_their_edge_as_their_turn_begins():
    """steel.setup.reinforcements"""
    position = arriving({"type": "rifle", "count": 2, "turn": 3, "edge": "west"})
    assert (position.state.turn, sum(position.state.sequence)) == (3, 11)
    assert position.refusal("deploy 51 300") == position.refusal("done") == "steel.setup.reinforcements"
    position.play("deploy 50 300")
    assert not position.view().can_undo
    assert (
        position.refusal("deploy 50 329")
        == position.refusal("redeploy 2 50 600")
        == "steel.setup.reinforcements"
    )
    position.play("deploy 50 330")
    assert (position.state.card, position.allows("order 3 untested")) == ("move", True)


@pytest.mark.parametrize(
    ("way", "inside"), [({}, "500 150"), ({"zone": {"rectangle": [800, 400, 900, 500]}}, "850 450")]
)
def test_reinforcements_may_come_on_in_a_zone(way, inside):
    """steel.setup.reinforcements: their own, or else the army's."""
    position = arriving({"type": "rifle", "turn": 1} | way)
    assert [spot for spot in ("500 150", "850 450") if position.allows(f"deploy {spot}")] == [inside]


def test_a_unit_takes_no_order_before_it_arrives():
    """steel.setup.reinforcements"""
    position = start([SENTRY, {"type": "rifle", "turn": 2}]).play("ready", "ready")
    assert position.codes("order") == ["order 1 untested", "order 1 tested"]
    assert position.refusal("march 2 500 300") == "steel.setup.reinforcements"


def test_the_enemy_learns_nothing_of_where_they_come_on():
    """steel.setup.reinforcements, steel.secret.no-leak"""
    one, other = (
        arriving({"type": "rifle", "turn": 2, "edge": "south"}).play(f"deploy {x} 25") for x in (100, 900)
    )
    assert one.match.view("second").to_json() == other.match.view("second").to_json()
    assert "Red reinforcements arrive" in one.told("second")


def test_a_hidden_enemy_refuses_no_place_but_is_not_stood_upon():
    """steel.setup.reinforcements: of the grid's points 3 cm from (25, 400), (50, 425) is nearest."""
    rifles = {"type": "rifle", "count": 2, "turn": 1, "edge": "west"}
    position = arriving(rifles, blue=[{"type": "rifle", "at": [25, 400]}])
    assert position.codes() == arriving(rifles).codes()
    position.play("deploy 30 405")
    assert (place(red(position, 2)), position.state.armies[SECOND][0].spotted) == ((50, 425), True)
    assert position.refusal("deploy 25 390") == "steel.setup.reinforcements"


def test_reinforcements_overlap_where_there_is_no_room():
    """steel.setup.reinforcements"""
    position = arriving({"type": "rifle", "count": 2, "turn": 1, "zone": {"rectangle": [90, 90, 110, 110]}})
    assert position.play("deploy 100 100").codes() == ["deploy 100 100"]


def test_a_foot_unit_may_arrive_in_a_carrier_that_came_the_same_way():
    """steel.setup.reinforcements: the truck comes first, though it is listed last."""
    south, west = {"turn": 1, "edge": "south"}, {"turn": 1, "edge": "west"}
    position = arriving({"type": "hmg"} | west, {"type": "rifle"} | south, {"type": "truck"} | south)
    assert position.play("deploy 300 25").refusal("load 4 2") == "steel.setup.reinforcements"
    position.play("deploy 25 300", "load 4 3")
    assert (red(position, 3).carrier, position.state.card) == (3, "move")


def test_reinforcements_are_brought_on_together_from_the_page():
    position = arriving({"type": "rifle", "count": 4, "turn": 1, "edge": "south"})
    assert action(scene_of(position, primary(scene_of(position)).focus), "Place all 4")
    position.play(*action(scene_of(position, dropping("a2", 300, 200)), "Place all 4").moves)
    assert all(unit.on_table and unit.y <= 50 for unit in position.state.armies[FIRST][1:])


@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [
        ("500 500", "100 900", (10, 0)),
        ("100 100", "500 575", (0, 10)),
        ("500 450", "500 550", (0, 0)),
        ("100 100", "100 900", (0, 0)),
    ],
)
def test_a_neutral_objective_scores_only_for_a_side_that_is_there_alone(ours, theirs, scores):
    """steel.victory.score"""
    well = [{"name": "Well", "at": [500, 500], "points": 10, "owner": "neutral"}]
    field = Field(f"rifle {ours}", f"rifle {theirs}", objectives=well, turns=1)
    if scores[0] != scores[1]:
        assert (GAME.value(field.state, FIRST) > 0.5) == (scores[0] > scores[1])
    assert field.play("done").state.scores() == scores
    assert ("Well: neither side holds it" in field.told()) == (scores == (0, 0))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
def test_armies_that_arrive_in_each_others_way_pass_the_shared_checks(seed, tmp_path):
    """Red starts with nothing on the table, and both sides come on in one small zone."""
    crossroads = {"zone": {"rectangle": [450, 450, 560, 560]}}
    waves = [
        {"type": kind, "count": 2, "turn": turn} | crossroads
        for turn in (2, 3)
        for kind in ("rifle", "half-track")
    ]
    match = fogline.Match.start(terms(waves, [PICKET, *waves], turns=4), fogline.Dice(seed))
    bots = ["random", "scripted"][:: 1 if seed % 2 else -1]
    play_checked(
        match, bots, seed, tmp_path, test_suite.TestSteel().change_secrets, costly_checks=40 if seed else 10
    )


def test_the_club_scenario_is_at_the_limits_and_uses_every_key():
    scenario = GAME.scenario("three-bridges")
    assert (scenario.width, scenario.height) == (3600, 1800)
    assert {"wall", "hedge", "river", "impassable"} <= {piece.kind for piece in scenario.terrain}
    assert "neutral" in {objective.owner for objective in scenario.objectives}
    for army in scenario.armies():
        assert sum(units.count for units in army.units) == 80
        assert all(any(getattr(units, key) for units in army.units) for key in ("name", "at", "edge", "zone"))
