from itertools import groupby

import pytest

import fogline
from fogline.games.bulge.game import GAME
from fogline.testing import LoadedDice
from tests.games.bulge.positions import HIT, MISS, Ardennes, short
from tests.games.bulge.test_upkeep import TOWNS_WORTH_23


@pytest.fixture
def campaign():
    """Its dice alternate, so that no initiative is tied and every dogfight ends."""
    return Ardennes(GAME.terms(GAME.scenario("campaign")), dice=LoadedDice([HIT, MISS] * 500))


def test_the_campaign_is_set_up_on_the_map_and_on_cards(campaign):
    """bulge.game.sides, bulge.game.setup, bulge.setup.trucks"""
    assert campaign.match.seats == ("axis", "allies")
    assert campaign.at("E11").startswith("3i 2t 1a")
    assert [short(depot) for depot in campaign.state.depot] == ["2k", "5k"]
    names = [formation.name for formation in campaign.setup.formations]
    assert short(campaign.state.waiting[names.index("fifth-1")]) == "2t"


def test_each_side_starts_behind_its_own_line(campaign):
    """bulge.setup.forces"""
    state = campaign.state
    assert all(state.control[at] == side for at, side in enumerate(state.owner) if side >= 0)
    assert (campaign.control("F9"), campaign.control("E9"), state.scores()) == ("axis", "allies", (0, 59))


def test_the_map_has_108_hexes_and_the_real_advance_scores_23(campaign):
    """bulge.map.board, bulge.map.history"""
    setup = campaign.setup
    assert setup.size == 108
    assert " ".join(setup.names[at] for at in setup.neighbours[setup.numbers["F6"]]) == "E6 E7 F5 F7 G6 G7"
    assert sum(setup.vp[setup.numbers[name]] for name in TOWNS_WORTH_23.split()) == 23


def test_the_axis_enters_from_the_east_and_the_allies_from_three_sides(campaign):
    """bulge.map.edges"""
    edges = {each.card: [campaign.setup.names[at] for at in each.edge] for each in campaign.setup.formations}
    assert edges["6th Panzer"] + edges["5th Panzer"] + edges["7th Army"] == [
        f"{row}12" for row in "ABCDEFGHI"
    ]
    assert edges["North"] == [f"A{column}" for column in range(1, 10)]
    assert edges["West"] == [f"{row}1" for row in "ABCDEFGHI"]
    assert edges["South"] == [f"I{column}" for column in range(1, 12)]


def test_there_are_eight_turns_of_four_phases_with_fresh_aircraft_each_turn(campaign):
    """bulge.game.turn"""
    while not campaign.match.over:
        campaign.match.play(campaign.match.view(campaign.to_act).move(campaign.state.legal()[-1]))
    phases = ["air combat", "ground combat", "movement", "upkeep"]
    expected = [f"Turn {turn}: {phase}" for turn in range(1, 9) for phase in phases[turn < 5 :]]
    assert [heading for heading, _ in groupby(event.heading for event in campaign.events())] == expected
    assert len(campaign.events_under("bulge.air.place")) == 4 * 16


def test_a_victory_target_beyond_the_towns_is_refused():
    with pytest.raises(fogline.InvalidInput, match="towns total 13"):
        fogline.new("bulge", options={"victory-target": 14})
