"""The table and what stands on it, sorted by what each kind of area does: continent.terrain.kinds."""

from collections.abc import Sequence
from typing import Final, Literal, cast

from fogline.engine.scenarios.open_table import Terrain
from fogline.games.continent.names import Works
from fogline.geometry.polygons import Polygon
from fogline.geometry.sight import WHEN_CUT, Obstacle

TerrainKind = Literal["bush", "forest", "village", "rough", "hill", "water", Works]
Kinds = tuple[TerrainKind, ...]

COVER: Final[Kinds] = ("bush", "forest", "village")
DIFFICULT: Final[Kinds] = ("forest", "village", "rough")
FOOT_ONLY: Final[Kinds] = ("tembe", "building", "town-wall")
WORKS: Final[Kinds] = (*FOOT_ONLY, "wall", "trench", "laager", "boma")  # the best shelter first
KINDS: Final = (*COVER, "rough", "hill", "water", *WORKS)
# continent.sight.line
BLOCKS_AT: Final = {"forest": 50, "village": 100, "bush": 150} | dict.fromkeys(("hill", *FOOT_ONLY), WHEN_CUT)


class Patch:
    def __init__(self, number: int, terrain: Terrain) -> None:
        self.number = number
        self.kind = cast(TerrainKind, terrain.kind)  # the scenario's checks have seen to it
        self.name: str = terrain.name or f"the {terrain.kind.replace('-', ' ')}"
        self.area: Polygon = terrain.polygon()


class Ground:
    def __init__(self, width: int, height: int, terrain: Sequence[Terrain]) -> None:
        self.width = width
        self.height = height
        self.patches = [Patch(number, piece) for number, piece in enumerate(terrain)]
        self.cover = self._of(COVER)
        self.difficult = self._of(DIFFICULT)
        self.works = self._of(WORKS)
        self.villages = self._of(("village",))
        self.heights = self._of(("hill", "town-wall"))
        self.posts = self._of(("boma", "trench", "village", "tembe"))  # where Soldiers are steadier
        self._barred_to_foot = self._of(("water",))
        self._barred_to_others = self._of(("water", *FOOT_ONLY))
        self.obstacles = [
            Obstacle(patch.area, BLOCKS_AT[patch.kind], patch.name)
            for patch in self.patches
            if patch.kind in BLOCKS_AT
        ]

    def _of(self, kinds: Kinds) -> list[Patch]:
        return [patch for kind in kinds for patch in self.patches if patch.kind == kind]

    def is_difficult(self, x: int, y: int) -> bool:
        return any(patch.area.contains(x, y) for patch in self.difficult)

    def is_good_going(self, x: int, y: int) -> bool:
        """For a fight, in which works count too."""
        return not self.is_difficult(x, y) and not any(patch.area.contains(x, y) for patch in self.works)

    def hinders(self, ax: int, ay: int, bx: int, by: int) -> bool:
        """continent.move.going: whether the line needs a roll for difficult going."""
        return any(patch.area.touches_line(ax, ay, bx, by) for patch in self.difficult) or any(
            patch.area.outline_is_crossed_by(ax, ay, bx, by) for patch in self.works
        )

    def bars(self, foot: bool, ax: int, ay: int, bx: int, by: int) -> bool:
        barred = self._barred_to_foot if foot else self._barred_to_others
        return any(patch.area.touches_line(ax, ay, bx, by) for patch in barred)
