import tomllib

import msgspec
import pytest

from fogline.engine.moves import MoveTable
from fogline.engine.scenarios.open_table import FACING, Terrain, X, Y, terrain_mistakes


def terrain(keys):
    return msgspec.convert(tomllib.loads(f"it = {{ {keys} }}")["it"], Terrain)


def test_a_rectangle_is_its_four_points():
    rectangle = terrain('kind = "hill", rectangle = [0, 0, 600, 40]')
    points = terrain('kind = "hill", points = [[0, 0], [600, 0], [600, 40], [0, 40]]')
    assert rectangle.polygon().corners == points.polygon().corners
    assert terrain_mistakes([rectangle, points], ["hill"], 600, 450, thickness=20) == []


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ('kind = "hill"', "needs either a rectangle or points"),
        ('kind = "hill", rectangle = [0, 0, 50, 50], points = [[1, 1]]', "needs either"),
        ('kind = "hill", rectangle = [0, 0, 50, 451]', "has a corner off the table"),
        ('kind = "hill", rectangle = [0, 0, 50, 19]', "is less than 20 mm thick"),
        ('kind = "hill", points = [[0, 0], [90, 0], [30, 30], [0, 90]]', "is not convex"),
        ('kind = "hil", rectangle = [0, 0, 50, 50]', "which is none of hill, bush"),
    ],
)
def test_a_mistake_names_its_piece(keys, mistake):
    (found,) = terrain_mistakes([terrain(keys)], ["hill", "bush"], 600, 450, thickness=20)
    assert found.startswith("terrain 1 ")
    assert mistake in found


def test_a_move_reaches_any_point_and_facing():
    moves = MoveTable()
    go = moves.unlisted("go", X, Y, FACING)
    assert go.args(moves.parse("go 10000 437 345")) == [10000, 437, 23]
    assert moves.code(go.of(0, 1200, 6)) == "go 0 1200 90"
