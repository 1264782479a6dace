"""Set-up, the sequence of play, rallying, late arrivals and victory."""

import pytest

from fogline.games.continent.pieces import Status
from fogline.testing import Position
from tests.games.continent.tables import GAME, Battle, QuietDice, pose, scenario_data

LINE, FAR_OFF = "soldiers 4 none @900,400,0", "warriors 4 none @900,1000,180"
RIFLES = "soldiers 4 breech-loader @900,400,0"


def deploying(data):
    return Position(GAME.terms(GAME.scenario_from(data, "it"), {"fixed-deployment": True}), dice=QuietDice())


def ready_made(table):
    seat = table.to_act
    while table.to_act == seat and not table.state.turn:
        table.play(table.codes()[0])


def test_deployment():
    """continent.setup.deploy"""
    table = Position.start(GAME, "forest-path")
    assert "your zone" in str(table.refused("place d1 929 450 270 3"))
    assert "bush, forest, village or donga" in str(table.refused("place d5 700 450 270 4"))
    assert "ambush zone" in str(table.refused("place d5 300 700 0 4"))
    assert "your own" in str(table.refused("place a1 100 450 90 1"))
    assert "Place" in str(table.refused("done"))
    table.play("place d1 930 450 270 3")
    ready_made(table)
    assert (pose(table.state.units[0]), table.to_act) == ((930, 450, 270), "attacker")
    assert [unit.is_hidden() for unit in table.state.force(0)] == [
        unit.listing.ambush for unit in table.state.force(0)
    ]


def test_an_ambush_keeps_two_inches_from_the_enemy_and_fixed_deployment_leaves_only_ambushes():
    """continent.setup.deploy"""
    data = scenario_data(LINE, "pygmies 2 bow ambush", [("bush", 700, 300, 1100, 700)])
    data["attacker"]["ambush-zone"] = {"rectangle": [0, 0, 1800, 1200]}
    table = deploying(data)
    assert "over 2″" in str(table.refused("place a1 900 480 0 2"))
    assert "fixed" in str(table.refused("place a2 900 900 0 2"))
    table.play("place a1 900 481 0 2")


def test_a_unit_with_no_room_comes_late():
    """continent.setup.deploy"""
    data = scenario_data("camels 8 none chief=ordinary", FAR_OFF)
    data["defender"] |= {"zone": {"rectangle": [0, 0, 100, 100]}, "units": data["defender"]["units"][:1]}
    table = deploying(data)
    assert table.codes() == ["delay d1"]
    table.play("delay d1", "done")
    assert table.view().prompt.endswith("along the south edge.")


def test_the_phases_come_in_the_sheets_order():
    """continent.turn.sequence"""
    defender = [RIFLES, "soldiers 2 none @400,500,0", "soldiers 2 none @1400,500,0", "muzungu late=2,south"]
    attacker = [
        "warriors 4 none @900,700,180",
        "soldiers 2 none @400,600,180",
        "soldiers 2 none @1400,600,180",
    ]
    battle = Battle(defender, attacker).play("roll d2 good", "charge d2 a2").end_turn([2, 1, 1, 1])
    battle.play("roll d3 good", "charge d3 a3").to_shooting().play("aim d1 a1").end_turn()
    events = battle.events()
    assert [event.procedure for event in events if event.procedure and event.heading == "Turn 2"] == [
        *("rally", "late-arrival", "move-distance", "move-distance", "shooting", "close-combat", "morale")
    ]


def test_the_higher_die_goes_first_and_ties_are_rolled_again():
    """continent.turn.initiative"""
    assert (
        Battle(LINE, FAR_OFF, options={"fixed-initiative": False}).end_turn([3, 3, 2, 5]).match.to_act
        == "attacker"
    )
    assert Battle(LINE, FAR_OFF).end_turn([2, 5]).match.to_act == "defender"


def test_the_chiefs_dice_follow_the_units_own_and_reach_four_inches():
    """continent.rally.chief, continent.rally.after"""
    force = [
        "soldiers 2 none chief=outstanding @900,400,0",
        "soldiers 2 none @900,530,0",
        "soldiers 2 none @900,269,0",
    ]
    battle = Battle(force, FAR_OFF, markers={"d1": 3, "d2": 3, "d3": 3}).end_turn([6, 1, 1, 1, 1, 1])
    assert (battle.d1.markers, battle.codes()) == (2, ["rally d1", "rally d2", "rally-both d1 d2"])
    for wrong in ("rally d3", "rally-both d1 d3", "rally-both d2 d1"):
        assert battle.refusal(wrong) == "continent.rally.chief"
    battle.play("rally-both d1 d2", dice=[6, 6])
    assert (battle.d1.markers, battle.d2.markers) == (1, 2)
    alone = Battle("soldiers 2 none chief=ordinary @900,400,0", FAR_OFF, markers={"d1": 3}).end_turn(
        [1, 1, 6, 6]
    )
    assert alone.d1.markers == 2


def test_a_late_unit_enters_along_its_edge_clear_of_the_enemy():
    """continent.late.enter, continent.late.roll"""
    battle = Battle("soldiers 2 none chief=disciplined late=2,west", "warriors 2 none @195,600,270").end_turn(
        [4]
    )
    for wrong in ("16 300 90 2", "15 300 0 2", "1785 300 270 2", "15 600 90 2"):
        assert battle.refusal(f"place d1 {wrong}") == "continent.late.enter"
    assert battle.play("place d1 30 300 90 1").d1.moved
    assert "roll d1 good" in battle.codes()


def test_a_side_breaks_when_half_of_its_units_are_gone():
    """continent.victory.break"""
    battle = Battle(RIFLES, ["muzungu @900,500,180", "baggage @300,900,0"]).to_shooting()
    assert not battle.play("aim d1 a1").end_turn([20]).state.over  # one of four
    battle.a3.status = Status.DESTROYED
    assert battle.end_turn().match.winner == "defender"


@pytest.mark.parametrize(
    ("losses", "points", "winner"), [(1, 5, None), (2, 10, "defender"), (3, 25, "defender")]
)
def test_points_decide_after_the_last_turn(losses, points, winner):
    """continent.victory.points"""
    battle = Battle(RIFLES, "soldiers 3 none @900,600,180", turns=1).to_shooting()
    battle.play("aim d1 a1").end_turn([20] * losses + [2] * (4 - losses) + [6, 6, 6])
    assert (battle.state.over, battle.state.scores(), battle.match.winner) == (True, (points, 0), winner)


def test_holding_an_objective():
    """continent.victory.objectives"""
    goal = {"kind": "hold", "name": "it", "rectangle": [700, 300, 1100, 700], "score": 40}

    def scores(enemy, **markers):
        return Battle(LINE, f"{enemy} @900,600,180", objectives=[goal], markers=markers).state.scores()

    assert scores("gun maxim", d1=2) == scores("warriors 2 none", a1=3) == (40, 0)
    assert scores("gun maxim", d1=3) == scores("warriors 2 none") == (0, 0)


def test_baggage_that_exits_scores_and_ends_the_game():
    """continent.victory.objectives"""
    goal = {"kind": "exit", "name": "it", "side": "defender", "rectangle": [700, 500, 1100, 700], "score": 60}
    battle = Battle("baggage @900,400,0", FAR_OFF, objectives=[goal]).play(
        "roll d1 good", "move d1 900 500 0 1"
    )
    assert (battle.d1.status, battle.state.over) == (Status.EXITED, False)
    assert (battle.end_turn().match.winner, battle.state.scores()) == ("defender", (60, 0))
