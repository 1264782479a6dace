"""The table and its terrain: cover, going and lines of sight."""

from typing import Final

from mypy_extensions import i64

from fogline.games.steel.names import (
    BARRED,
    BASE,
    BUNKER,
    CM,
    CONTACT,
    DIFFICULT,
    EDGE,
    FREE,
    GRID,
    HARD_COVER,
    LIGHT_COVER,
    OPEN,
)
from fogline.geometry.lines import Spot, distance_up, on_table, step_along, step_count, within
from fogline.geometry.polygons import Polygon

# steel.table.terrain: cover, whether it blocks sight, the going on foot, and the going for all others.
TERRAIN_KINDS: Final[dict[str, tuple[int, bool, int, int]]] = {
    "bush": (LIGHT_COVER, False, FREE, DIFFICULT),
    "woods": (LIGHT_COVER, True, DIFFICULT, DIFFICULT),
    "forest": (LIGHT_COVER, True, DIFFICULT, BARRED),
    "buildings": (HARD_COVER, True, FREE, DIFFICULT),
    "entrenchment": (HARD_COVER, False, FREE, DIFFICULT),
    "bunker": (BUNKER, False, FREE, BARRED),
    "rough": (OPEN, False, DIFFICULT, DIFFICULT),
    "hill": (OPEN, True, FREE, FREE),
    "hedge": (LIGHT_COVER, True, DIFFICULT, DIFFICULT),
    "wall": (HARD_COVER, False, DIFFICULT, BARRED),
    "river": (OPEN, False, BARRED, BARRED),
    "impassable": (OPEN, False, BARRED, BARRED),
    "road": (OPEN, False, FREE, FREE),
}
LINED_KINDS: Final = ("hedge", "wall")  # steel.table.lining
CROSSED_KINDS: Final = ("hedge", "wall", "river")  # steel.table.crossings
BARRIER_KINDS: Final = ("wall", "river", "impassable")
LINING: Final = BASE // 2
CELL: Final = 100  # the side of the squares under which terrain is filed


class Patch:
    def __init__(self, kind: str, area: Polygon, roads: list[Polygon]) -> None:
        self.kind = kind
        self.area = area
        self.cover, self.blocks_sight, self._on_foot, self._on_wheels = TERRAIN_KINDS[kind]
        self.is_lined = kind in LINED_KINDS
        self.gaps = [road for road in roads if kind in CROSSED_KINDS and road.is_within(area, 0)]

    def going(self, foot: bool) -> int:
        return self._on_foot if foot else self._on_wheels

    def shelters(self, x: i64, y: i64) -> bool:
        """steel.table.lining: a base need only touch a wall or hedge."""
        return self.area.is_near(x, y, LINING) if self.is_lined else self.area.contains(x, y)

    def is_underfoot(self, x: i64, y: i64) -> bool:
        """steel.table.crossings: a road makes a bridge, ford or gate."""
        return self.area.contains(x, y) and not any(gap.contains(x, y) for gap in self.gaps)

    def lies_across(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether the straight way meets it anywhere but on a road."""
        if not self.area.touches_line(ax, ay, bx, by):
            return False
        if not self.gaps:
            return True
        steps = max(1, step_count(distance_up(ax, ay, bx, by), CM))
        for step in range(steps + 1):
            x, y = step_along(ax, ay, bx, by, step, steps)
            if self.is_underfoot(x, y):
                return True
        return False

    def screens(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        return self.area.touches_line(ax, ay, bx, by) and not (self.shelters(ax, ay) or self.shelters(bx, by))


class Ground:
    def __init__(self, width: int, height: int, terrain: list[tuple[str, Polygon]]) -> None:
        self.width = width
        self.height = height
        roads = [area for kind, area in terrain if kind == "road"]
        self.patches = [Patch(kind, area, roads) for kind, area in terrain if kind != "road"]
        self._screens = [patch for patch in self.patches if patch.blocks_sight]
        self._hills = [patch for patch in self.patches if patch.kind == "hill"]
        self._columns: i64 = width // CELL + 1
        self._cells: list[list[Patch]] = [[] for _ in range(self._columns * (height // CELL + 1))]
        self._nothing: list[Patch] = []
        for patch in self.patches:
            self._file(patch)

    def _file(self, patch: Patch) -> None:
        area = patch.area
        for row in _cells_over(area.south, area.north, self.height):
            for column in _cells_over(area.west, area.east, self.width):
                self._cells[row * self._columns + column].append(patch)

    def _patches_near(self, x: i64, y: i64) -> list[Patch]:
        if not on_table(x, y, self.width, self.height):
            return self._nothing
        return self._cells[y // CELL * self._columns + x // CELL]

    def holds(self, x: i64, y: i64) -> bool:
        """steel.table.measure: whether a unit may stand so near the edge."""
        return on_table(x, y, self.width, self.height, EDGE)

    def cover_at(self, x: i64, y: i64) -> int:
        best = OPEN
        for patch in self._patches_near(x, y):
            if patch.cover > best and patch.shelters(x, y):
                best = patch.cover
        return best

    def going_at(self, x: i64, y: i64, foot: bool) -> int:
        worst = FREE
        for patch in self._patches_near(x, y):
            if patch.going(foot) > worst and patch.is_underfoot(x, y):
                worst = patch.going(foot)
        return worst

    def admits(self, x: i64, y: i64, foot: bool) -> bool:
        return self.holds(x, y) and self.going_at(x, y, foot) != BARRED

    def is_difficult_along(self, ax: i64, ay: i64, bx: i64, by: i64, foot: bool) -> bool:
        return any(
            patch.going(foot) == DIFFICULT and patch.lies_across(ax, ay, bx, by) for patch in self.patches
        )

    def is_hill(self, x: i64, y: i64) -> bool:
        return any(hill.area.contains(x, y) for hill in self._hills)

    def has_sight(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """steel.table.sight: nothing blocks within 5 cm, and to or from a hill only hills do."""
        if within(ax, ay, bx, by, CONTACT):
            return True
        raised = self.is_hill(ax, ay) or self.is_hill(bx, by)
        return not any(patch.screens(ax, ay, bx, by) for patch in (self._hills if raised else self._screens))


def _cells_over(low: int, high: int, side: int) -> list[int]:
    return list(range(max(0, low - LINING) // CELL, min(side, high + LINING) // CELL + 1))


class Zone:
    """Where units deploy or come on. Its name fits into "in ...": "your zone"."""

    def __init__(self, ground: Ground, area: Polygon, name: str) -> None:
        self.area = area
        self.name = name
        grid = area.grid(GRID)
        self._places = [[(x, y) for x, y in grid if ground.admits(x, y, foot)] for foot in (False, True)]

    def places(self, foot: bool) -> list[Spot]:
        """steel.table.menu: the points of the grid where a unit could stand."""
        return self._places[int(foot)]
