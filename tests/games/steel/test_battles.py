"""Quick battles."""

from collections import Counter

import pytest

from fogline.engine.scenarios.battles import ForcePick
from fogline.games.steel.game import GAME
from fogline.lab.quick_battle import generate

MAKER = GAME.quick_battles
POINTS = (60, 30, 60, 100, 45, 60, 150, 30, 75, 300)


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 124), marks=pytest.mark.slow)])
def test_every_battle_is_sound_and_even(seeds):
    for seed in seeds:
        points = POINTS[seed % len(POINTS)]
        battle, scenario = generate(GAME, seed, points)
        first, second = (force.points for force in GAME.terms(scenario).setup.forces)
        assert scenario.warnings() == [], seed
        assert 0.9 * points <= first == second == battle.forces[0].points <= points, seed
        middle = scenario.height // 2
        assert sum(objective.at[1] - middle for objective in scenario.objectives) == 0, seed
        kinds = Counter(piece.kind for piece in scenario.terrain if piece.kind not in ("road", "river"))
        assert sum(count % 2 for count in kinds.values()) <= 1, "all but the middle one are in pairs"


def most_numerous(army, points):
    units, left = {}, points
    for troops in sorted(army.troops, key=lambda troops: (not troops.least, troops.points)):
        room = MAKER.most_units - sum(units.values())
        units[troops.name] = min(MAKER.most_of(troops, points), left // troops.points, room)
        left -= units[troops.name] * troops.points
    return ForcePick(army.name, units)


@pytest.mark.slow
@pytest.mark.parametrize("points", [30, 60, 149, 300])
def test_the_most_numerous_force_of_any_list_has_room_on_the_same_table(points):
    drawn = generate(GAME, points, points)[1]
    for army in MAKER.armies:
        scenario = generate(GAME, points, points, dict.fromkeys(GAME.seats, most_numerous(army, points)))[1]
        assert (scenario.terrain, scenario.warnings()) == (drawn.terrain, [])
        assert scenario.first.name != scenario.second.name


def test_a_list_charges_the_manuals_points():
    """steel.force.points: an assault platoon is 4 and infrared 3; an HMG is 4 and flares 1."""
    costs = {troops.name: troops.points for troops in MAKER.army("german").troops}
    assert (costs["assault-infantry-infrared"], costs["hmg-flares"]) == (7, 5)
    assert all(army.name in MAKER.army(enemy).enemies for army in MAKER.armies for enemy in army.enemies)
