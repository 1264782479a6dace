"""The table and what stands on it, sorted by what each kind of area does: continent.terrain.kinds."""

from collections.abc import Sequence
from typing import Final, Literal, cast

from fogline.engine.scenarios.open_table import Terrain
from fogline.games.continent.names import Works
from fogline.geometry.bands import crosses, is_ring
from fogline.geometry.lines import Spot, within
from fogline.geometry.polygons import Polygon
from fogline.geometry.sight import WHEN_CUT, Obstacle

TerrainKind = Literal[
    "bush",
    "forest",
    "village",
    "donga",
    "rough",
    "hill",
    "water",
    "river",
    "impassable",
    "road",
    "hedge",
    Works,
]
Kinds = tuple[TerrainKind, ...]

COVER: Final[Kinds] = ("bush", "forest", "village", "donga")
DIFFICULT: Final[Kinds] = ("forest", "village", "donga", "rough")
BARRED: Final[Kinds] = ("water", "river", "impassable")
HOUSES: Final[Kinds] = ("tembe", "building")
FOOT_ONLY: Final[Kinds] = (*HOUSES, "town-wall")
WORKS: Final[Kinds] = (*FOOT_ONLY, "wall", "trench", "laager", "boma")  # the best shelter first
FENCES: Final[Kinds] = ("wall", "laager", "boma", "hedge")  # troops stand behind these, not on them
NO_ROAD_OPENS: Final[Kinds] = ("water", "impassable", *HOUSES)
KINDS: Final = (*COVER, "rough", "hill", *BARRED, "road", "hedge", *WORKS)
LINE_KINDS: Final = (*FENCES, "trench", "town-wall", "road", "donga", *BARRED)
# continent.sight.line
BLOCKS_AT: Final = {"forest": 50, "village": 100, "bush": 150} | dict.fromkeys(
    ("hill", "impassable", *FOOT_ONLY), WHEN_CUT
)
ROADSIDE: Final = 4  # millimetres to which a way along a road is judged


class Patch:
    def __init__(self, number: int, terrain: Terrain) -> None:
        self.number = number
        self.kind = cast(TerrainKind, terrain.kind)  # the scenario's checks have seen to it
        self.name: str = terrain.name or f"the {terrain.kind.replace('-', ' ')}"
        self.line: list[Spot] = list(terrain.line)
        self.width: int = terrain.width if terrain.line else 0
        encloses = self.kind in FENCES and is_ring(self.line)
        self.area: Polygon = Polygon(terrain.corners()) if encloses else terrain.polygon()
        self.is_open_fence = self.kind in FENCES and bool(self.line) and not encloses  # it has no inside
        # continent.terrain.behind: the sheet asks that a unit be inside a laager, where it has an inside.
        self.can_be_lined = self.is_open_fence or (self.kind in FENCES and self.kind != "laager")
        self.roads: list[Polygon] = []  # those that open a way through it

    def holds(self, x: int, y: int) -> bool:
        """Whether the point is in it, and on no road."""
        return self.area.contains(x, y) and not (self.roads and self._is_on_road(x, y))

    def parts(self, ax: int, ay: int, bx: int, by: int) -> bool:
        """Whether a wall or fence lies between the two points."""
        if self.is_open_fence:
            return crosses(self.line, ax, ay, bx, by)
        return self.area.outline_is_crossed_by(ax, ay, bx, by)

    def stops(self, ax: int, ay: int, bx: int, by: int, at_outline: bool) -> bool:
        """continent.terrain.roads: whether the line meets it, or its outline, anywhere but on a road."""
        area = self.area
        if not (
            area.outline_is_crossed_by(ax, ay, bx, by) if at_outline else area.touches_line(ax, ay, bx, by)
        ):
            return False
        if not self.roads or not any(road.touches_line(ax, ay, bx, by) for road in self.roads):
            return True
        if within(ax, ay, bx, by, ROADSIDE):
            return not (self._is_on_road(ax, ay) and self._is_on_road(bx, by))
        if any(
            road.contains(ax, ay) and not road.outline_is_crossed_by(ax, ay, bx, by) for road in self.roads
        ):
            return False
        x, y = (ax + bx) // 2, (ay + by) // 2
        return self.stops(ax, ay, x, y, at_outline) or self.stops(x, y, bx, by, at_outline)

    def _is_on_road(self, x: int, y: int) -> bool:
        return any(road.contains(x, y) for road in self.roads)


class Ground:
    def __init__(self, width: int, height: int, terrain: Sequence[Terrain]) -> None:
        self.width = width
        self.height = height
        self.patches = [Patch(number, piece) for number, piece in enumerate(terrain)]
        self.cover = self._of(COVER)
        self.difficult = self._of(DIFFICULT)
        self.works = self._of(WORKS)
        self.hedges = self._of(("hedge",))
        self.hurdles = self.works + self.hedges  # whose outlines are difficult going
        self.slowing = self.difficult + self.hurdles
        self.villages = self._of(("village",))
        self.heights = self._of(("hill", "town-wall"))
        self.posts = self._of(("boma", "trench", "village", "tembe"))  # where Soldiers are steadier
        self.roads = self._of(("road",))
        self._barred_to_foot = self._of(BARRED)
        self._barred_to_others = self._of((*BARRED, *FOOT_ONLY))
        self.obstacles = [
            Obstacle(patch.area, BLOCKS_AT[patch.kind], patch.name)
            for patch in self.patches
            if patch.kind in BLOCKS_AT
        ]
        for patch in self.slowing + self._barred_to_foot:
            if patch.kind not in NO_ROAD_OPENS:
                patch.roads = [road.area for road in self.roads if road.area.is_within(patch.area, 0)]

    def _of(self, kinds: Kinds) -> list[Patch]:
        return [patch for kind in kinds for patch in self.patches if patch.kind == kind]

    def is_difficult(self, x: int, y: int) -> bool:
        return any(patch.holds(x, y) for patch in self.difficult)

    def is_good_going(self, x: int, y: int) -> bool:
        """For a fight, in which works count too."""
        return not self.is_difficult(x, y) and not any(patch.area.contains(x, y) for patch in self.works)

    def hinders(self, ax: int, ay: int, bx: int, by: int) -> bool:
        """continent.move.going: whether the line needs a roll for difficult going."""
        return any(patch.stops(ax, ay, bx, by, False) for patch in self.difficult) or any(
            patch.stops(ax, ay, bx, by, True) for patch in self.hurdles
        )

    def barred(self, foot: bool) -> list[Patch]:
        return self._barred_to_foot if foot else self._barred_to_others

    def barrier(self, foot: bool, ax: int, ay: int, bx: int, by: int) -> Patch | None:
        """The first piece that bars the line."""
        for patch in self.barred(foot):
            if patch.stops(ax, ay, bx, by, False):
                return patch
        return None

    def bars(self, foot: bool, ax: int, ay: int, bx: int, by: int) -> bool:
        return self.barrier(foot, ax, ay, bx, by) is not None
