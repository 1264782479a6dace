"""Force lists and scenario files."""

import pytest

import fogline
from fogline.games.continent.options import BY_THE_SHEET
from fogline.games.continent.pieces import mustered
from fogline.games.continent.rules.forces import Listing, Wording
from tests.games.continent.tables import GAME, scenario_data


def listed(written):
    return Listing(Wording(written), 1, 2, 0, BY_THE_SHEET)


def test_how_a_unit_is_written():
    """continent.force.list"""
    unit = listed("The Guard: soldiers 6 repeater elite chief=both square @10,20,45")
    assert (unit.id, unit.name, unit.bases, unit.quality, unit.pose) == (
        "a3",
        "The Guard",
        6,
        "elite",
        (10, 20, 45),
    )
    assert [listed(f"warriors {bases} spear").files for bases in (1, 4, 5, 8)] == [1, 4, 3, 4]
    assert (listed("baggage").bases, listed("camels 2 none late=3,east").edge) == (1, "east")


def test_the_size_of_bases():
    """continent.unit.size, continent.unit.footprint"""
    prints = [
        mustered(listed(written)).footprint for written in ("warriors 7 spear", "camels 3 none", "gun maxim")
    ]
    assert [(each.width, each.depth) for each in prints] == [(240, 60), (180, 60), (60, 60)]


@pytest.mark.parametrize(
    ("written", "points"),
    [
        ("soldiers 6 breech-loader elite chief=disciplined", 10 + 6 * (5 + 6 + 2) + 15),
        ("skirmishers 4 musket untrained raw", 10 + 4 * (3 + 0 - 2)),
        ("heavy-cavalry 4 spear protected chief=both", 10 + 4 * (8 + 1) + 40),
        ("gun maxim", 55),
        ("baggage", 0),
    ],
)
def test_points(written, points):
    """continent.force.points"""
    assert listed(written).cost == points


def test_the_built_in_scenarios():
    """continent.force.scenarios, continent.table.size"""
    tables = {name: (GAME.scenario(name).width, GAME.scenario(name).height) for name in GAME.scenarios}
    large, small = (1800, 1200), (1200, 900)
    assert [*tables.items()] == [
        ("the-square", large),
        ("forest-path", small),
        ("walled-town", large),
        ("tembe-raid", small),
        ("pitched-battle", large),
        ("isandlwana", (3600, 1800)),
    ]


@pytest.mark.parametrize(
    ("units", "complaint"),
    [
        ("dragons 4", "the type 'dragons'"),
        ("soldiers musket 4", "is not written"),
        ("soldiers 17 musket", "1 to 16 bases"),
        ("soldiers 4 laser", "'laser'"),
        ("gun 2 maxim", "single base"),
        ("gun musket", "needs one of the weapons"),
        ("soldiers 4 maxim", "must be a gun"),
        ("warriors 4 spear untrained", "small arms"),
        ("warriors 4 spear square", "to form square"),
        ("camels 4 spear ambush", "must be foot"),
        ("pygmies 4 bow ambush", "ambush-zone"),
        ("gun maxim chief=both", "cannot hold the Chief"),
        ("soldiers 4 musket @900,400,10", "multiple of 15"),
        ("soldiers 4 musket @0,0,0", "cannot stand at @0,0,0"),
        (["muzungu"] * 22, "1 to 24"),
    ],
)
def test_a_bad_force_is_refused_with_its_cause(units, complaint):
    """continent.force.list, continent.unit.club"""
    with pytest.raises(fogline.InvalidInput, match=complaint):
        GAME.scenario_from(scenario_data(units, []), "it")


def test_a_bad_table_is_refused_with_its_cause():
    near = scenario_data([], [])
    near["defender"]["ambush-zone"] = {"rectangle": [0, 0, 100, 100]}
    way_out = {"kind": "exit", "name": "it", "side": "attacker", "rectangle": [0, 0, 99, 99], "score": 9}
    for data, complaint in [
        (near, "more than 50"),
        (scenario_data([], [], [("lava", 0, 0, 99, 99)]), "lava"),
        (scenario_data([], [], [("bush", 0, 0, 99, 1999)]), "off the table"),
        (scenario_data([], [], objectives=[way_out]), "needs baggage"),
    ]:
        with pytest.raises(fogline.InvalidInput, match=complaint):
            GAME.scenario_from(data, "it")
