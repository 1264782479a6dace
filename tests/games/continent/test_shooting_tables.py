"""The shooting tables, against the sheet."""

from fractions import Fraction as F

import pytest

import fogline
from tests.games.continent.tables import certain, odds, rolled

# Average Soldiers with muskets, against Soldiers in the open, have no modifier at all.
PLAIN = {"weapon": "musket", "target": "soldiers", "range_mm": 75, "bases": 1}


def modifier(**inputs):
    return certain("shooting", "modifier", **PLAIN | inputs)


def gun(weapon, **inputs):
    return modifier(shooter="gun", weapon=weapon, **inputs)


@pytest.mark.parametrize(
    ("weapon", "effective", "maximum"),
    [
        *[(weapon, 3, 3) for weapon in ("spear", "bow", "crossbow", "throwing-knife")],
        ("musket", 4, 4),
        ("elephant-gun", 4, 8),
        ("breech-loader", 8, 20),
        ("repeater", 8, 20),
        ("light-smoothbore", 8, 20),
        ("medium-smoothbore", 8, 20),
        ("early-mg", 8, 20),
        ("light-rifled", 12, 48),
        ("medium-rifled", 12, 48),
        ("maxim", 16, 24),
    ],
)
def test_ranges(weapon, effective, maximum):
    """continent.shoot.ranges, continent.shoot.long"""
    shooter = (
        "gun"
        if "-smoothbore" in weapon or "-rifled" in weapon or weapon in ("early-mg", "maxim")
        else "soldiers"
    )
    inputs = PLAIN | {"shooter": shooter, "weapon": weapon}
    assert modifier(**inputs | {"range_mm": 25 * effective}) >= 0
    assert certain("shooting", "dice", **inputs | {"range_mm": 25 * maximum}) > 0
    assert certain("shooting", "dice", **inputs | {"range_mm": 25 * maximum + 1}) == 0
    if maximum > effective:
        assert modifier(**inputs | {"range_mm": 25 * effective + 1}) == -3


def test_untrained_troops_reach_four_inches_and_rockets_are_always_wild():
    """continent.shoot.ranges, continent.shoot.long"""
    assert certain("shooting", "dice", untrained=True, range_mm=100) == 4
    assert certain("shooting", "dice", untrained=True, range_mm=101) == 0
    assert gun("rocket") == gun("rocket", range_mm=1200) == -3


def test_how_many_dice():
    """continent.shoot.dice, continent.shoot.per-base, continent.unit.weapons"""

    def dice(weapon, range_mm, **more):
        return certain("shooting", "dice", shooter="gun", weapon=weapon, range_mm=range_mm, **more)

    assert [dice("maxim", 600), dice("early-mg", 500), dice("rocket", 100)] == [5, 3, 1]
    assert [dice("light-rifled", 300), dice("light-rifled", 301)] == [3, 1]
    assert [dice(weapon, 100, light_is_field=False) for weapon in ("light-rifled", "medium-rifled")] == [1, 3]
    assert certain("shooting", "dice", bases=7) == 7


def test_fourteen_disorders_and_nineteen_removes_a_base():
    """continent.shoot.result"""
    results = [rolled("shooting", [face], **PLAIN)[2:4] for face in (13, 14, 18, 19)]
    assert results == [(0, 0), (1, 0), (1, 0), (1, 1)]


def test_a_natural_twenty_is_critical_with_at_most_one_marker():
    """continent.disorder.critical"""
    behind_a_wall = PLAIN | {"cover": "wall"}
    assert rolled("shooting", [20], **behind_a_wall, markers=1)[2:4] == (1, 1)
    assert rolled("shooting", [20], **behind_a_wall, markers=2)[2:4] == (1, 0)  # 20 - 4 - 2


def test_only_early_machine_guns_jam():
    """continent.shoot.jam"""
    burst = rolled("shooting", [1, 12, 2], shooter="gun", weapon="early-mg")
    assert (burst.jammed, burst.markers_gained) == (True, 1)
    assert odds("shooting", "jammed", shooter="gun", weapon="early-mg")[True] == 1 - F(19, 20) ** 3
    assert not certain("shooting", "jammed", shooter="gun", weapon="maxim")


def test_bonuses_for_weapons():
    """continent.shoot.repeater, continent.shoot.rifle, continent.shoot.square"""
    assert [modifier(weapon=weapon) for weapon in ("repeater", "breech-loader", "elephant-gun")] == [3, 2, 0]
    assert [gun(weapon) for weapon in ("medium-rifled", "early-mg", "maxim", "light-rifled")] == [2, 2, 2, 0]
    assert [gun(weapon, square=True) for weapon in ("light-smoothbore", "maxim", "rocket")] == [2, 4, -3]
    assert modifier(square=True) == 0


def test_who_is_shooting():
    """continent.shoot.marksmen, continent.shoot.disorder, continent.shoot.raw, continent.shoot.mounted"""
    assert modifier(shooter="muzungu") == modifier(shooter="pygmies", weapon="bow") == 1
    assert modifier(shooter="pygmies", weapon="spear") == 0
    elites = ("soldiers", "skirmishers", "light-horse", "warriors", "camels")
    assert [modifier(shooter=troop, quality="elite", weapon="bow") for troop in elites] == [1, 1, 1, 0, 0]
    assert modifier(markers=3) == -3
    assert modifier(quality="raw") == modifier(untrained=True) == -2
    assert modifier(shooter="camels") == -3


def test_each_line_counts_once():
    """continent.shoot.signs"""
    assert modifier(quality="raw", untrained=True) == -2
    assert modifier(shooter="muzungu", quality="elite") == 1


def test_moving_spoils_only_shots_beyond_four_inches():
    """continent.shoot.moved"""
    assert [modifier(weapon="breech-loader", moved=True, range_mm=mm) for mm in (100, 101)] == [2, 0]


def test_who_is_shot_at():
    """continent.shoot.shields, continent.shoot.protected, continent.shoot.dispersed"""
    weapons = ("bow", "spear", "crossbow", "throwing-knife", "musket")
    assert [modifier(target="warriors", weapon=weapon) for weapon in weapons] == [-1, -1, 0, 0, 0]
    armoured = [modifier(target="heavy-cavalry", protected=True, weapon=weapon) for weapon in weapons]
    assert armoured == [-2, -2, -2, -2, 0]
    assert modifier(target="skirmishers") == modifier(target="pygmies") == -2


@pytest.mark.parametrize(
    ("cover", "musket", "cannon", "maxim"),
    [
        ("cover", -2, -2, -2),
        ("boma", -1, 0, 0),
        ("trench", -3, 0, -3),
        ("laager", -3, 0, -3),
        *[(kind, -4, -4, -4) for kind in ("wall", "tembe", "building", "town-wall")],
    ],
)
def test_shelter(cover, musket, cannon, maxim):
    """continent.shoot.cover, continent.shoot.boma, continent.shoot.trench, continent.shoot.wall"""
    assert modifier(cover=cover) == modifier(cover=cover, target="gun") == musket
    assert gun("light-smoothbore", cover=cover) == cannon
    assert gun("maxim", cover=cover) == 2 + maxim
    assert modifier(cover=cover, target="camels") == 0


def test_pygmies_in_cover():
    """continent.shoot.shelter. They are a dispersed target too, at -2."""
    hiding = {"target": "pygmies", "cover": "cover"}
    assert modifier(**hiding) == gun("light-rifled", **hiding) == -3
    assert modifier(**hiding, pygmy_stack=True) == -5
    assert gun("light-rifled", **hiding, pygmy_stack=True) == -4


def test_worked_volleys():
    miss, disorder, kill = F(11, 20), F(5, 20), F(4, 20)  # at +2: up to 11, 12 to 16, and 17 or more
    assert odds("shooting", "markers_gained", "bases_lost", bases=2) == {
        (0, 0): miss * miss,
        (1, 0): 2 * miss * disorder,
        (1, 1): 2 * miss * kill,
        (2, 0): disorder * disorder,
        (2, 1): 2 * disorder * kill,
        (2, 2): kill * kill,
    }
    # Three D20s at -5, for long range and two markers: one face jams, two give the fifth marker, 17 miss.
    burst = {"shooter": "gun", "weapon": "early-mg", "markers": 2, "range_mm": 300, "target_markers": 4}
    neither, no_hit, no_jam = F(17, 20) ** 3, F(18, 20) ** 3, F(19, 20) ** 3
    assert odds("shooting", "destroyed", "jammed", **burst, cover="boma") == {
        (False, False): neither,
        (False, True): no_hit - neither,
        (True, False): no_jam - neither,
        (True, True): 1 - no_hit - no_jam + neither,
    }


@pytest.mark.parametrize(
    ("procedure", "inputs", "named"),
    [
        ("shooting", {"weapon": "maxim"}, "shooter"),
        ("shooting", {"shooter": "gun"}, "shooter"),
        ("shooting", {"weapon": "bow", "untrained": True}, "untrained"),
        ("shooting", {"protected": True}, "protected"),
        ("shooting", {"square": True}, "square"),
        ("close-combat", {"defender": "warriors", "square": True}, "square"),
        ("charge-guns", {"jammed": True}, "jammed"),
        ("rally", {"own_roll": False}, "own_roll"),
        ("move-distance", {"medium": True}, "medium"),
        ("move-distance", {"troop": "warriors", "square": True}, "square"),
        ("move-distance", {"troop": "gun", "fall_back_dice": 1}, "fall_back_dice"),
        ("morale", {"position": "square"}, "square"),
        ("morale", {"troop": "gun", "lone_chief": True}, "lone_chief"),
    ],
)
def test_impossible_inputs_are_named(procedure, inputs, named):
    with pytest.raises(fogline.InvalidInput, match=named):
        fogline.odds("continent", procedure, **inputs)
