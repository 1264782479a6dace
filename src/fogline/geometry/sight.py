"""Lines of sight past terrain. Every answer is the same from either end."""

from typing import Final

from mypy_extensions import i64

from fogline.geometry.polygons import Polygon

# How an area blocks. Any number from 0 up is a depth: it blocks a line that runs more than that far in it.
WHEN_TOUCHED: Final = -2  # even by a graze, unless it holds an end of the line
WHEN_CUT: Final = -1  # through its interior, unless it holds an end of the line


class Obstacle:
    def __init__(self, area: Polygon, blocks_at: int, name: str = "") -> None:
        self.area = area
        self.blocks_at = blocks_at
        self.name = name

    def blocks(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        area = self.area
        if self.blocks_at >= 0:
            return area.holds_more_than(ax, ay, bx, by, self.blocks_at)
        if self.blocks_at == WHEN_TOUCHED:
            in_the_way = area.touches_line(ax, ay, bx, by)
        else:
            in_the_way = area.is_cut_by(ax, ay, bx, by)
        return in_the_way and not area.contains(ax, ay) and not area.contains(bx, by)


def blocker(obstacles: list[Obstacle], ax: i64, ay: i64, bx: i64, by: i64) -> Obstacle | None:
    """The first in the list that blocks the line."""
    for obstacle in obstacles:
        if obstacle.blocks(ax, ay, bx, by):
            return obstacle
    return None


def is_clear(obstacles: list[Obstacle], ax: i64, ay: i64, bx: i64, by: i64) -> bool:
    return blocker(obstacles, ax, ay, bx, by) is None
