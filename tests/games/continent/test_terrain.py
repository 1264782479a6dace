"""Walls that are lined, roads, rivers and the other terrain that a club sets out."""

from random import Random

import pytest

from fogline.engine.dice import Dice
from fogline.games.continent.phases.shooting import volley_inputs
from fogline.games.continent.rules.bot_menu import CLOSE
from fogline.games.continent.rules.sight import sees
from fogline.geometry.facings import FACINGS
from tests.games.continent.tables import GAME, Battle, along

RIFLES = "soldiers 4 breech-loader @900,760,180"
LINING = "soldiers 4 musket @900,585,0"  # its front edge is at y = 600
SHAPES = {
    "area": lambda kind: (kind, 300, 600, 1500, 620),
    "line": lambda kind: along(kind, (300, 610), (800, 610), (1500, 610)),
}
each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
RIVER = along("river", (0, 600), (900, 620), (1800, 600), width=60)
BRIDGE = along("road", (1400, 300), (1400, 900), width=60)


def shot_at(target, terrain, shooter=RIFLES, **options):
    """The target's shelter, and what it takes from each die."""
    battle = Battle(target, shooter, terrain, options)
    inputs = volley_inputs(battle.state, battle.a1, battle.d1)
    lines = GAME.calculation("shooting").modifiers
    return inputs["cover"], sum(
        each.amount for each in set(lines(inputs)) - set(lines(inputs | {"cover": "open"}))
    )


def charged(target, terrain, charger="warriors 4 spear @900,700,180", **options):
    """What works take from the charger's die."""
    battle = Battle(target, charger, terrain, options).play(
        "all-stay; roll a1 difficult; charge a1 d1", dice=[6]
    )
    modifiers = battle.end_turn().events("close-combat")[0].modifiers
    return sum(each.amount for each in modifiers if each.rule == "continent.combat.works")


@each_shape
@pytest.mark.parametrize(("kind", "penalty"), [("wall", -4), ("boma", -1)])
def test_a_unit_that_lines_a_wall_or_boma_is_behind_it(shape, kind, penalty):
    """continent.terrain.behind, continent.shoot.wall, continent.shoot.boma, continent.combat.works"""
    assert shot_at(LINING, [shape(kind)]) == (kind, penalty)
    assert charged(LINING, [shape(kind)]) == -3


@each_shape
def test_a_wall_is_no_help_against_what_does_not_cross_it(shape):
    """continent.terrain.behind"""
    assert shot_at(LINING, [shape("wall")], "soldiers 4 breech-loader @900,400,0") == ("open", 0)
    assert charged(LINING, [shape("wall")], "warriors 4 spear @900,450,0") == 0


@each_shape
def test_lining_takes_standing_within_an_inch(shape):
    """continent.terrain.behind"""
    shelters = [shot_at(f"soldiers 8 musket @900,{y},0", [shape("wall")])[0] for y in (545, 544)]
    assert shelters == ["wall", "open"]


def test_a_unit_astride_a_line_of_wall_is_behind_it_from_one_side_only():
    """continent.terrain.behind"""
    shooters = RIFLES, "soldiers 4 breech-loader @900,400,0"
    shelters = [
        shot_at("soldiers 4 musket @900,605,0", [SHAPES["line"]("wall")], each)[0] for each in shooters
    ]
    assert shelters == ["wall", "open"]


def test_the_bot_lines_a_wall_on_the_side_away_from_the_enemy():
    wall = [along("wall", (700, 610), (1100, 610))]
    battle = Battle("soldiers 4 breech-loader @900,450,0", "soldiers 4 breech-loader @900,780,180", wall)
    view = battle.play("roll d1 good", dice=[6]).view()
    battle.play(view.move(GAME.tactics(view.state, Dice(1))).code)
    assert volley_inputs(battle.state, battle.a1, battle.d1)["cover"] == "wall"


def test_most_bases_must_be_behind_it_against_fire_and_all_against_a_charge():
    """continent.terrain.behind. The lines to the bases meet y = 600 at x = 818, 873, 927 and 982."""
    three, two = [("wall", 860, 600, 1500, 610)], [("wall", 900, 600, 1500, 610)]
    assert [shot_at(LINING, each)[0] for each in (three, two)] == ["wall", "open"]
    assert charged(LINING, three) == 0


def test_the_older_reading_shelters_only_those_inside():
    wall, options = [SHAPES["area"]("wall")], {"inside-works-only": True}
    assert (shot_at(LINING, wall, **options), charged(LINING, wall, **options)) == (("open", 0), 0)


def test_a_ring_shelters_all_that_it_encloses_and_a_laager_only_those():
    """continent.terrain.lines, continent.shoot.trench"""
    ring = [(600, 300), (1200, 300), (1200, 610), (600, 610), (600, 300)]
    assert shot_at("soldiers 4 musket @900,450,0", [along("laager", *ring)]) == ("laager", -3)
    outside = "soldiers 4 musket @900,275,0"
    assert [shot_at(outside, [along(kind, *ring)])[0] for kind in ("laager", "wall")] == ["open", "wall"]
    assert shot_at(LINING, [SHAPES["line"]("laager")]) == ("laager", -3)


def test_soldiers_behind_a_boma_ignore_a_morale_test():
    """continent.morale.steady"""
    battle = Battle(LINING, RIFLES, [SHAPES["line"]("boma")]).to_shooting().play("aim a1 d1").end_turn([20])
    assert [(event.inputs["position"], event.outcome["tests"]) for event in battle.events("morale")] == [
        ("boma", 0)
    ]


def test_cover_counts_where_a_gun_ignores_the_works():
    """continent.shoot.cover, continent.shoot.shelter"""
    terrain, gun = [("bush", 700, 550, 1100, 620), ("boma", 700, 550, 1100, 620)], "gun maxim @900,760,180"
    assert [shot_at(LINING, terrain), shot_at(LINING, terrain, gun)] == [("boma", -1), ("cover", -2)]
    assert shot_at(LINING, terrain, gun, **{"guns-strip-cover": True}) == ("boma", 0)


@each_shape
def test_a_hedge_is_cover_and_slow_to_cross_but_no_fortification(shape):
    """continent.terrain.hedge"""
    assert (shot_at(LINING, [shape("hedge")]), charged(LINING, [shape("hedge")])) == (("cover", -2), 0)
    battle = Battle(LINING, [], [shape("hedge")]).play("roll d1 good")
    assert battle.refusal("move d1 900 650 0 4") == "continent.move.going"


def test_a_donga_is_difficult_cover_that_blocks_no_sight():
    """continent.terrain.kinds"""
    donga = [along("donga", (300, 600), (1500, 600), width=280)]
    assert shot_at(LINING, donga) == ("cover", -2)
    assert Battle(LINING, [], donga).refusal("roll d1 good") == "continent.move.going"


def test_impassable_ground_bars_and_hides():
    """continent.terrain.kinds, continent.sight.line"""
    battle = Battle(LINING, RIFLES, [("impassable", 300, 620, 1500, 640)]).play("roll d1 difficult", dice=[6])
    assert battle.refusal("move d1 900 680 0 4") == "continent.terrain.kinds"
    assert not sees(battle.state.setup, battle.d1, battle.a1)


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        ("river", "continent.terrain.roads"),
        ("forest", "continent.move.going"),
        ("wall", "continent.move.going"),
        ("town-wall", "continent.terrain.kinds"),
    ],
)
def test_a_road_is_good_going_through_anything_for_those_who_keep_to_it(kind, rule):
    """continent.terrain.roads"""
    battle = Battle("light-horse 2 spear @1400,500,0", [], [(kind, 0, 570, 1800, 630), BRIDGE]).play(
        "roll d1 good"
    )
    assert battle.refusal("move d1 1480 700 15 2") == rule
    battle.play("move d1 1420 600 0 2").end_turn().play("roll d1 good; move d1 1400 750 0 2")
    assert battle.d1.y == 750


def test_no_road_crosses_water():
    """continent.terrain.roads"""
    battle = Battle("light-horse 2 spear @1400,500,0", [], [("water", 0, 570, 1800, 630), BRIDGE])
    assert battle.play("roll d1 good").refusal("move d1 1400 700 0 2") == "continent.terrain.kinds"


@pytest.mark.parametrize(
    "terrain",
    [
        [RIVER, BRIDGE],
        [RIVER, ("road", 1370, 500, 1430, 700)],
        [along("impassable", (600, 300), (600, 600), (1200, 600), (1200, 300), width=40)],
    ],
    ids=["bridge", "ford", "dead end"],
)
@pytest.mark.parametrize("by_bot", [True, False], ids=["bot", "menu"])
def test_the_bot_and_the_listed_move_towards_the_enemy_find_their_way_round(terrain, by_bot):
    battle = Battle("warriors 4 spear @900,450,0", "gun rocket @900,900,180", terrain, turns=30)
    while battle.state.turn < 10 and battle.d1.y < 750:
        view = battle.play("roll d1 good").view()
        move = GAME.tactics(view.state, Dice(1)) if by_bot else view.state.setup.moves.menu_pose.of(CLOSE)
        battle.play(view.move(move).code).end_turn()
    assert battle.d1.y >= 750


def test_sight_holds_both_ways_or_neither():
    """continent.sight.line"""

    def one_way_pairs(**options):
        terrain = [("hill", 800, 560, 1000, 600), ("forest", 600, 620, 760, 760)]
        battle, rng, found = Battle(LINING, RIFLES, terrain, options), Random(1), 0
        setup, one, other = battle.state.setup, battle.d1, battle.a1
        for _ in range(300):
            for unit in (one, other):
                unit.put(rng.randint(500, 1200), rng.randint(400, 900), rng.choice(FACINGS), 4)
            found += sees(setup, one, other) != sees(setup, other, one)
        return found

    assert one_way_pairs() == 0 < one_way_pairs(**{"one-way-sight": True})
