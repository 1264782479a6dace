"""The table and its terrain: cover, going and lines of sight."""

from typing import Final

from mypy_extensions import i64

from fogline.games.steel.names import (
    BARRED,
    BUNKER,
    CONTACT,
    DIFFICULT,
    EDGE,
    FREE,
    GRID,
    HARD_COVER,
    LIGHT_COVER,
    OPEN,
)
from fogline.geometry.lines import Spot, on_table, within
from fogline.geometry.polygons import Polygon
from fogline.geometry.sight import WHEN_TOUCHED, Obstacle, is_clear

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
}


class Patch:
    def __init__(self, kind: str, area: Polygon) -> None:
        self.kind = kind
        self.area = area
        self.cover, self.blocks_sight, self._on_foot, self._on_wheels = TERRAIN_KINDS[kind]

    def going(self, foot: bool) -> int:
        return self._on_foot if foot else self._on_wheels


class Ground:
    def __init__(self, width: int, height: int, terrain: list[tuple[str, Polygon]]) -> None:
        self.width = width
        self.height = height
        self.patches = [Patch(kind, area) for kind, area in terrain]
        self._covers = [patch for patch in self.patches if patch.cover != OPEN]
        self._obstacles = [
            Obstacle(patch.area, WHEN_TOUCHED, patch.kind) for patch in self.patches if patch.blocks_sight
        ]
        self._hills = [obstacle for obstacle in self._obstacles if obstacle.name == "hill"]

    def holds(self, x: i64, y: i64) -> bool:
        """steel.table.measure: whether a unit may stand so near the edge."""
        return on_table(x, y, self.width, self.height, EDGE)

    def cover_at(self, x: i64, y: i64) -> int:
        best = OPEN
        for patch in self._covers:
            if patch.cover > best and patch.area.contains(x, y):
                best = patch.cover
        return best

    def going_at(self, x: i64, y: i64, foot: bool) -> int:
        worst = FREE
        for patch in self.patches:
            if patch.going(foot) > worst and patch.area.contains(x, y):
                worst = patch.going(foot)
        return worst

    def admits(self, x: i64, y: i64, foot: bool) -> bool:
        return self.holds(x, y) and self.going_at(x, y, foot) != BARRED

    def is_difficult_along(self, ax: i64, ay: i64, bx: i64, by: i64, foot: bool) -> bool:
        return any(
            patch.going(foot) == DIFFICULT and patch.area.touches_line(ax, ay, bx, by)
            for patch in self.patches
        )

    def is_hill(self, x: i64, y: i64) -> bool:
        return any(hill.area.contains(x, y) for hill in self._hills)

    def has_sight(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """steel.table.sight: nothing blocks within 5 cm, and to or from a hill only hills do."""
        if within(ax, ay, bx, by, CONTACT):
            return True
        raised = self.is_hill(ax, ay) or self.is_hill(bx, by)
        return is_clear(self._hills if raised else self._obstacles, ax, ay, bx, by)

    def places_in(self, zone: Polygon, foot: bool) -> list[Spot]:
        """steel.table.menu: the points of the grid where a unit could be deployed."""
        return [(x, y) for x, y in zone.grid(GRID) if self.admits(x, y, foot)]
