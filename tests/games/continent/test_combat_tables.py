"""The close combat tables, against the sheet."""

from fractions import Fraction as F

import pytest

from tests.games.continent.tables import certain, odds, rolled

PLAIN = {"attacker": "soldiers", "defender_weapon": "none"}  # no modifier at all


def modifier(**inputs):
    return certain("close-combat", "modifier", **PLAIN | inputs)


def at_total(total, **inputs):
    """The attackers' markers and bases, the defenders', and the fall-back dice."""
    inputs = PLAIN | inputs
    outcome = rolled("close-combat", [total - modifier(**inputs)], **inputs)
    return (*outcome[2:6], outcome.fall_back_dice)


@pytest.mark.parametrize(
    ("troop", "average", "elite"),
    [
        ("warriors", 2, 3),
        ("heavy-cavalry", 2, 3),
        ("soldiers", 0, 2),
        ("skirmishers", 0, 2),
        *[(troop, 0, 1) for troop in ("muzungu", "pygmies", "light-horse", "camels")],
    ],
)
def test_attackers(troop, average, elite):
    """continent.combat.shock, continent.combat.elite-attacker, continent.combat.raw-attacker"""
    found = [modifier(attacker=troop, attacker_quality=quality) for quality in ("raw", "average", "elite")]
    assert found == [average - 2, average, elite]


def test_defenders():
    """continent.combat.light, continent.combat.solid, continent.unit.types"""
    troops = ("skirmishers", "light-horse", "camels", "pygmies", "warriors", "heavy-cavalry")
    assert [modifier(defender=troop) for troop in troops] == [2, 2, 0, 0, -1, -1]
    assert modifier(defender="pygmies", defender_weapon="bow") == 2
    assert modifier(square=True) == -1


def test_defenders_quality_and_both_sides_disorder():
    """continent.combat.raw-defender, continent.combat.elite-defender, continent.combat.disorder"""
    assert [modifier(defender_quality=quality) for quality in ("raw", "elite")] == [2, -1]
    assert modifier(defender_markers=3, attacker_markers=1) == 2


def test_chiefs():
    """continent.combat.attacker-chief, continent.combat.defender-chief"""
    kinds = ("ordinary", "outstanding", "disciplined", "both")
    assert [modifier(attacker_chief=kind) for kind in kinds] == [1, 2, 1, 2]
    assert [modifier(defender_chief=kind) for kind in kinds] == [-1, -1, -2, -2]


def test_defenders_fire():
    """continent.combat.fire"""
    weapons = ("musket", "breech-loader", "repeater", "elephant-gun", "bow")
    assert [modifier(defender_weapon=weapon) for weapon in weapons] == [-1, -2, -2, -2, 0]
    assert [modifier(defender_weapon=weapon, first_round=False) for weapon in weapons] == [0, -1, -1, 0, 0]
    assert modifier(defender="camels", defender_weapon="repeater") == 0
    assert modifier(defender="warriors", defender_weapon="repeater") == -1  # for being Warriors


def test_flanks_and_works():
    """continent.combat.flank, continent.combat.works"""
    assert [modifier(flank=True), modifier(flank=True, square=True)] == [2, -1]
    assert [modifier(works=True), modifier(works=True, defender="camels")] == [-3, 0]


def test_a_repulse():
    """continent.combat.repulse"""
    assert [at_total(total) for total in (1, 2, 3)] == [(2, 1, 0, 0, 2), (2, 0, 0, 0, 2), (2, 0, 0, 0, 2)]


def test_a_break_in_and_a_struggle_cost_a_base_against_warriors():
    """continent.combat.break-in, continent.combat.struggle"""
    both = {"attacker": "warriors", "defender": "warriors"}
    assert [at_total(4), at_total(4, **both)] == [(1, 0, 1, 0, 1), (1, 1, 1, 1, 1)]
    assert [at_total(5), at_total(5, **both)] == [(0, 0, 0, 0, 0), (0, 1, 0, 1, 0)]
    assert at_total(5, attacker="warriors") == (0, 0, 0, 1, 0)


def test_driven_back_and_routed():
    """continent.combat.driven-back, continent.combat.rout"""
    assert [at_total(6), at_total(6, attacker="warriors")] == [(0, 0, 2, 0, 2), (0, 0, 2, 1, 2)]
    assert [at_total(6, attacker="heavy-cavalry", good_going=good)[3] for good in (True, False)] == [3, 0]
    assert at_total(7, attacker="warriors") == (0, 0, 0, 4, 0)


def test_one_die_decides():
    """continent.combat.die"""
    sixth = F(1, 6)
    expected = {"bloody-repulse": sixth, "repulse": 2 * sixth} | dict.fromkeys(
        ("break-in", "struggle", "driven-back"), sixth
    )
    assert odds("close-combat", "result") == expected


def test_modifiers_against_guns():
    """continent.guns.modifiers"""

    def against(weapon="light-rifled", **inputs):
        return certain("charge-guns", "modifier", weapon=weapon, **inputs)

    assert [against(), against(outside_arc=True), against(attacker="camels")] == [0, 2, 1]
    assert [against(attacker_quality=quality) for quality in ("elite", "raw")] == [1, -1]
    assert [against(weapon) for weapon in ("rocket", "maxim", "early-mg")] == [1, -2, -2]
    assert against("early-mg", jammed=True) == against(attacker_markers=2) == 0


def test_results_against_guns():
    """continent.guns.result"""
    fields = ("result", "attacker_markers_gained", "attacker_bases_lost", "fall_back_dice")
    assert odds("charge-guns", *fields, weapon="light-rifled") == {
        ("bloody-repulse", 2, 1, 2): F(1, 2),
        ("repulse", 2, 0, 2): F(1, 3),
        ("overrun", 0, 0, 0): F(1, 6),
    }
