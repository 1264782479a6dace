"""Fire, assaults, rallies and victory."""

import pytest

from tests.games.steel.field import FIRST, SECOND, Field, is_eliminated, patch, place


def test_a_unit_fires_once_with_the_die_that_suits_its_target():
    """steel.fire.card"""
    field = Field("rifle 200 200, tank-hunters 240 200, truck 160 200", "light-tank 200 280, rifle 240 280")
    assert field.draw("fire").codes("fire") == ["fire 1 2", "fire 2 1", "fire 2 2"]
    assert field.refusal("fire 1 1") == "steel.fire.card"
    assert is_eliminated(field.play("fire 2 1", dice=[10]).blue())
    assert field.refusal("fire 2 2") == "steel.fire.card"


def test_fire_needs_reach_and_sight_but_a_mortar_needs_no_sight():
    """steel.fire.card"""
    red = "assault-infantry 200 301, rifle 500 200, mortar 500 240"
    field = Field(red, "rifle 200 200 fired", light="day", terrain=[patch("woods", 300, 100, 350, 400)])
    assert field.draw("fire").refusal("fire 1 1") == "steel.fire.card"
    assert field.allows("fire 3 1")
    field = Field(
        "hmg 500 200", "rifle 200 200 fired", light="day", terrain=[patch("woods", 300, 100, 350, 400)]
    )
    assert field.draw("fire").refusal("fire 1 1") == "steel.table.sight"


def test_a_hidden_enemy_cannot_be_fired_on():
    """steel.night.spotting"""
    assert Field("rifle 200 200", "rifle 200 301").draw("fire").refusal("fire 1 1") == "steel.night.spotting"


def test_not_even_a_mortar_fires_beyond_twenty_centimetres_at_night():
    """steel.night.fire, steel.night.fire-reading"""
    field = Field("mortar 200 200, mortar 400 401 F", "rifle 200 400 fired, rifle 200 401 fired").draw("fire")
    assert field.codes("fire") == ["fire 1 1", "fire 2 2"]
    assert field.refusal("fire 1 2") == "steel.night.fire"


@pytest.mark.parametrize(
    ("target", "kinds", "pin", "kill"),
    [
        ("rifle", [], 4, 7),
        ("rifle", ["bush"], 5, 8),
        ("rifle", ["buildings", "woods"], 6, 8),
        ("rifle", ["bunker"], 7, 9),
        ("light-tank", [], 5, 6),
        ("medium-tank", [], 6, 8),
        ("heavy-tank", [], 8, 10),
        ("medium-tank", ["buildings"], 7, 9),
    ],
)
def test_pin_and_kill_numbers(target, kinds, pin, kill):
    """steel.fire.result; where pieces overlap, steel.table.terrain takes the best cover."""

    def after(face):
        terrain = [patch(kind, 150, 240, 250, 300) for kind in kinds]
        unit = (
            Field("heavy-tank 200 200", f"{target} 200 250", terrain=terrain)
            .draw("fire")
            .play("fire 1 1", dice=[face])
            .blue()
        )
        return "kill" if is_eliminated(unit) else "pin" if unit.pinned else "miss"

    assert [after(face) for face in (pin - 1, pin, kill - 1, kill)] == ["miss", "pin", "pin", "kill"]


def test_a_pinned_unit_does_not_fight_and_a_second_pin_adds_nothing():
    """steel.fire.pinned"""
    field = Field("rifle 200 200 pinned", "rifle 200 250")
    assert field.draw("fire").refusal("fire 1 1") == "steel.fire.pinned"
    assert field.draw("assault").refusal("assault 1 1") == "steel.fire.pinned"
    field.draw("fire", SECOND).play("fire 1 1", dice=[6])
    assert field.red().pinned
    assert field.red().on_table


def test_armed_units_within_five_centimetres_assault_once_each():
    """steel.assault.card"""
    field = Field("rifle 200 200, rifle 250 250, rifle 200 301, truck 150 250", "rifle 200 250", light="day")
    assert field.draw("assault").codes("assault") == ["assault 1 1", "assault 2 1"]
    assert field.play("assault 1 1", dice=[2, 3]).codes("assault") == ["assault 2 1"]  # 2 + 1 ties 3
    assert place(field.play("assault 2 1", dice=[6, 1]).red(2)) == (250, 250)


@pytest.mark.parametrize(
    ("friends", "defender", "kind", "inputs"),
    [
        ("", "rifle", "bush", (6, 0, 0)),
        ("rifle 250 250", "rifle", "entrenchment", (6, 1, 1)),
        ("rifle 250 250, rifle 150 250, hmg 200 300", "rifle", "bunker", (6, 2, 2)),
        ("rifle 251 250, rifle 150 250 pinned, truck 200 300", "medium-tank", "buildings", (8, 0, 0)),
        ("", "assault-infantry pinned", "rough", (4, 0, 0)),
    ],
)
def test_assault_dice_and_bonuses(friends, defender, kind, inputs):
    """steel.assault.result, steel.fire.pinned"""
    unit, _, marks = defender.partition(" ")
    field = Field(
        f"rifle 200 200, {friends}", f"{unit} 200 250 {marks}", terrain=[patch(kind, 190, 240, 210, 260)]
    )
    field.draw("assault").play("assault 1 1", dice=[1, 4])
    used = field.match.history.steps[-1].events[0].inputs
    assert (used["defender_die"], used["attacker_bonus"], used["defender_bonus"]) == inputs
    assert is_eliminated(field.red())


def test_a_tie_at_night_eliminates_both():
    """steel.night.assault"""
    field = Field("rifle 200 200", "hmg 200 250").draw("assault").play("assault 1 1", dice=[3, 3])
    assert field.state.lost == [3, 4]


def pins_after_rally(faces, lost=0, **keys):
    field = Field("rifle 100 100 pinned, rifle 200 100, rifle 300 100 pinned", **keys)
    field.state.lost[FIRST] = lost
    field.draw("rally", dice=faces)
    return field.red(1).pinned, field.red(3).pinned


def test_rallies_by_day():
    """steel.rally.roll; steel.morale.demoralized: a third of 22 points is over 7."""
    assert pins_after_rally([3, 4], lost=7, light="day") == (True, False)
    assert pins_after_rally([5, 6], lost=8, light="day") == (True, False)


def test_rallies_at_night():
    """steel.night.rally"""
    assert pins_after_rally([5, 6]) == (True, False)
    assert pins_after_rally([], lost=8) == (True, True)


def test_a_third_demoralizes_and_two_thirds_break():
    """steel.morale.demoralized, steel.victory.broken"""
    field = Field("hmg 200 200, hmg 240 200", "rifle 200 250, rifle 240 250, rifle 800 800", reserves=0)
    field.draw("fire").play("fire 1 1", dice=[8])
    assert field.state.is_demoralized(SECOND)
    assert not field.match.over
    assert field.play("fire 2 2", dice=[8]).match.winner == "first"


def test_armies_that_break_together_are_scored():
    """steel.victory.broken: rifles are worth 3 and an HMG 4."""
    field = Field("rifle 200 200", "hmg 200 250", reserves=0).draw("assault").play("assault 1 1", dice=[3, 3])
    assert (field.match.winner, field.state.scores()) == ("first", (4, 3))


@pytest.mark.parametrize(
    ("red", "blue", "scores"),
    [
        ("rifle 500 425", "", (10, 0)),
        ("rifle 500 424", "", (0, 10)),
        ("rifle 500 425 pinned, truck 500 500", "", (0, 10)),
        ("rifle 500 425", "rifle 500 575", (0, 10)),
        ("rifle 500 425", "rifle 500 575 pinned", (10, 0)),
    ],
)
def test_objectives_are_judged_after_the_last_turn(red, blue, scores):
    """steel.victory.score"""
    field = Field(
        red, blue, turns=1, objectives=[{"name": "Hut", "at": [500, 500], "points": 10, "owner": "second"}]
    )
    assert field.state.scores() == (0, 0)
    assert field.play("done").state.scores() == scores
    assert field.match.winner == ("first" if scores[0] else "second")


def test_equal_scores_draw():
    """steel.victory.score"""
    match = Field("rifle 200 200", turns=1).play("done").match
    assert (match.over, match.winner) == (True, None)
