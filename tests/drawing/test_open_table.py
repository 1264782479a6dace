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
    assert [*terrain_mistakes([rectangle, points], ["hill"], 600, 450, thickness=20)] == []


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ('kind = "hill"', "needs one of a rectangle, points and a line"),
        ('kind = "hill", rectangle = [0, 0, 50, 50], points = [[1, 1]]', "needs one of"),
        ('kind = "hill", rectangle = [0, 0, 50, 451]', "has the point [50, 451], off the table"),
        ('kind = "hill", rectangle = [0, 0, 50, 19]', "is less than 20 mm thick"),
        ('kind = "hill", points = [[0, 0], [90, 90], [90, 0], [0, 90]]', "meets itself"),
        ('kind = "hill", line = [[0, 0], [90, 0]]', "hill needs an outline. A line may be bush"),
        ('kind = "bush", line = [[0, 0], [90, 0]], width = 10', "is less than 20 mm wide"),
        ('kind = "bush", line = [[0, 0], [601, 0]]', "off the table"),
        ('kind = "hil", rectangle = [0, 0, 50, 50]', "'hil' is none of hill, bush"),
    ],
)
def test_a_mistake_names_its_piece(keys, mistake):
    (found,) = terrain_mistakes([terrain(keys)], ["hill", "bush"], 600, 450, 20, line_kinds=["bush"])
    assert found.startswith("terrain[1]")
    assert mistake in found


def test_a_move_reaches_any_point_and_facing():
    moves = MoveTable()
    go = moves.unlisted("go", X, Y, FACING)
    assert go.args(moves.parse("go 10000 437 345")) == [10000, 437, 23]
    assert moves.code(go.of(0, 1200, 6)) == "go 0 1200 90"
