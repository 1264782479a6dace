"""Coastlines that follow any scenario's hexes: land lies wherever a rippled point is nearest to land."""

from functools import lru_cache
from itertools import product
from math import dist, sin

from fogline.drawing.hexes import centre
from fogline.drawing.scene import Box
from fogline.drawing.svg import Point
from fogline.games.duel.scene.palette import RADIUS
from fogline.geometry.hexes import Cell, cell_distance

Terrain = tuple[tuple[Cell, str], ...]
Node = tuple[int, int]
MESH = 9.0
STRAIT = 24.0  # how much water parts Britain from the continent, where their hexes touch
RIPPLES = ((13.0, 0.021), (6.5, 0.057), (3.5, 0.149))  # each a height and a frequency


def _seeds(terrain: Terrain) -> dict[str, list[Point]]:
    """The points that stand for Britain, sea and continent. A hex that is two things has two."""
    seeds: dict[str, list[Point]] = {"B": [], "S": [], "C": []}
    for cell, letter in terrain:
        x, y = here = centre(cell, RADIUS)
        if letter in seeds:
            seeds[letter].append(here)
            continue
        inland = [
            centre(near, RADIUS) for near, kind in terrain if kind == "C" and cell_distance(cell, near) == 1
        ] or [(x, y + RADIUS)]
        dx = sum(near[0] - x for near in inland) / len(inland) * 0.2
        dy = sum(near[1] - y for near in inland) / len(inland) * 0.2 + (22 if letter == "W" else 0)
        seeds["C"].append((x + dx, y + dy))
        seeds["B" if letter == "W" else "S"].append((x - 1.4 * dx, y - 1.4 * dy))
    return seeds


def rippled(place: Point) -> Point:
    x, y = place
    for height, pace in RIPPLES:
        x, y = x + height * sin(pace * (y + 0.4 * x) + 1), y + height * sin(pace * (x - 0.3 * y) + 2)
    return x, y


@lru_cache(maxsize=8)
def coastlines(terrain: Terrain, box: Box) -> dict[str, list[list[Point]]]:
    """The outlines of Britain (B) and the continent (C), reaching a little past the box."""
    seeds, left, top = _seeds(terrain), box[0] - 3 * MESH, box[1] - 3 * MESH
    columns, rows = int(box[2] / MESH) + 7, int(box[3] / MESH) + 7
    heights: dict[str, dict[Node, float]] = {"B": {}, "C": {}}
    for node in product(range(columns), range(rows)):
        place = rippled((left + node[0] * MESH, top + node[1] * MESH))
        britain, sea, continent = (
            min([dist(place, seed) for seed in seeds[kind]], default=1e6) for kind in "BSC"
        )
        heights["B"][node] = min(sea + 8, continent - STRAIT) - britain
        heights["C"][node] = min(sea, britain - STRAIT) - continent
    return {
        land: [[(left + x * MESH, top + y * MESH) for x, y in ring] for ring in _contours(height)]
        for land, height in heights.items()
    }


def _contours(heights: dict[Node, float]) -> list[list[Point]]:
    """Marching squares. A crossing is named by the dry and the wet node that it lies between."""
    following: dict[tuple[Node, Node], tuple[Node, Node]] = {}
    dry = {node for node, height in heights.items() if height > 0}
    for x, y in sorted({(x - dx, y - dy) for x, y in dry for dx in (0, 1) for dy in (0, 1)}):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        for side in range(4):
            if corners[side - 1] in dry and corners[side] not in dry:
                ashore = next(step % 4 for step in range(side, side + 4) if corners[step % 4] in dry)
                following[corners[side - 1], corners[side]] = (corners[ashore], corners[ashore - 1])
    rings = []
    while following:
        crossing, ring = next(iter(following)), []
        while crossing in following:
            land, water = crossing
            share = heights[land] / (heights[land] - heights.get(water, -1.0))
            ring.append((land[0] + (water[0] - land[0]) * share, land[1] + (water[1] - land[1]) * share))
            crossing = following.pop(crossing)
        rings.append(ring)
    return [ring for ring in rings if len(ring) > 5]
