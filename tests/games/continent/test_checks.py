"""What `fogline scenario check` says of a designer's slips."""

import pytest

from fogline.engine.scenarios.mistakes import BadScenario
from fogline.lab.set_up import set_up
from tests.games.continent.tables import GAME, along

FILE = """format = 1
game = "continent"
name = "slips"
title = "Slips"
turns = 3
terrain = [
    { kind = "bush", line = [[0, 600], [900, 600]] },
    { kind = "hil", rectangle = [0, 0, 90, 90] },
]
[defender]
title = "Reds"
home = "south"
zone = { rectangle = [0, 0, 1800, 500] }
units = [
    "A: soldiers 4 musket @900,900,0",
    "B: warriors 20 spear musket raw elite",
]
[attacker]
title = "Blues"
home = "north"
zone = { rectangle = [0, 700, 1800, 1900] }
units = [
    "C: warriors 4 elite spear chief",
    "D: pygmies 4 bwo ambush",
]
"""
CHIEF = "Chief: soldiers 4 musket chief=ordinary"
RIVER = along("river", (0, 600), (1800, 600))


def test_every_mistake_has_its_line_and_none_hides_another(tmp_path):
    (file := tmp_path / "slips.toml").write_text(FILE)
    with pytest.raises(BadScenario) as refused:
        GAME.scenario(file)
    expected = [
        (7, "bush needs an outline"),
        (8, "did you mean 'hill'"),
        (14, "must hold a Chief"),
        (15, "inside your zone"),
        (16, "1 to 16 bases"),
        (16, "the weapons spear and musket, and may have only one."),
        (16, "both raw and elite"),
        (21, "off the table"),
        (23, "needs chief=ordinary"),
        (24, "did you mean 'bow'"),
        (24, "ambush-zone"),
    ]
    found = refused.value.mistakes
    assert [each.line for each in found] == [line for line, _ in expected]
    assert [words for each, (_, words) in zip(found, expected, strict=True) if words not in each.text] == []


def scenario(defender=None, **keys):
    forces = {
        "defender": {
            "title": "Reds",
            "home": "south",
            "zone": {"rectangle": [0, 0, 1800, 300]},
            "units": [CHIEF],
        }
        | (defender or {}),
        "attacker": {
            "title": "Blues",
            "home": "north",
            "zone": {"rectangle": [0, 900, 1800, 1200]},
            "units": [CHIEF],
        },
    }
    return GAME.scenario_from(
        {"format": 1, "game": "continent", "name": "x", "title": "X", "turns": 5} | forces | keys, "it"
    )


def with_unit(written, **more):
    return {"defender": {"units": [CHIEF, written], **more}}


WOOD = {"ambush-zone": {"rectangle": [0, 0, 900, 500]}}
CAMP = {"kind": "hold", "name": "the camp", "rectangle": [0, 0, 300, 300], "score": 30}


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        (with_unit("Slow: warriors 4 spear late=6,south"), "defender.units[2]: Slow is due on turn 6"),
        (with_unit("Chief: warriors 4 spear"), "defender.units[2]: Chief has the name of an earlier"),
        (with_unit("Men: soldiers 4"), "defender.units[2]: Men has no weapon"),
        (with_unit("Men: camels 2 spear late=2,east late=3,west"), "defender.units[2]: Men has a flag twice"),
        (with_unit("Men: pygmies 4 bow ambush", **WOOD), "defender.units[2]: Men finds no cover"),
        (
            with_unit("Men: warriors 16 spear", zone={"rectangle": [0, 0, 130, 100]}),
            "defender.units[2]: Men finds no room",
        ),
        ({"defender": WOOD}, "defender.ambush-zone: no unit"),
        (with_unit("Men: warriors 4 spear @900,100,180"), "defender.units: all face their own south edge"),
        ({"defender": {"zone": {"rectangle": [0, 0, 1800, 950]}}}, "attacker.zone: it overlaps"),
        ({"defender": {"home": "north"}}, "defender.home: the enemy's zone lies between"),
        ({"terrain": [RIVER]}, "terrain: no unit can get from one zone to the other"),
        ({"terrain": [RIVER], "objectives": [CAMP]}, "objectives[1]: the attacker has no way"),
        ({"terrain": [RIVER, along("road", (900, 0), (900, 1200))]}, "terrain[2]: this road needs a width"),
        (
            {"terrain": [along("water", (0, 600), (999, 600)), along("road", (900, 0), (900, 1200))]},
            "terrain[2]: this road runs through",
        ),
        (
            {"terrain": [{"kind": "wall", "rectangle": [0, 500, 99, 599], "width": 50}]},
            "terrain[1].width: only a line",
        ),
        (
            with_unit("baggage") | {"objectives": [CAMP | {"kind": "exit", "side": "defender"}]},
            "objectives[1]: this exit lies in",
        ),
    ],
)
def test_what_cannot_be_meant_is_warned_of(keys, warning):
    assert [each for each in scenario(**keys).warnings() if each.startswith(warning)]


def test_sound_scenarios_have_no_warning_and_no_handicap():
    bridged = scenario(terrain=[RIVER, along("road", (900, 0), (900, 1200), width=60)], objectives=[CAMP])
    for each in (bridged, *map(GAME.built_in, GAME.scenarios)):
        assert (each.warnings(), each.handicap()) == ([], "")


def test_an_objective_that_only_one_side_can_reach_is_a_handicap():
    assert (
        scenario(terrain=[RIVER], objectives=[CAMP]).handicap()
        == "Reds has 30 free points: the enemy cannot reach the camp."
    )


def test_the_designers_picture_has_a_grid_a_scale_and_the_zones():
    picture = GAME.draw_plan(set_up(GAME.terms(scenario(WOOD)))).picture()
    assert [picture.count(f'class="{part}"') for part in ("grid", "scale", "zone")] == [1, 1, 3]
