"""Where the pieces stood, read from the scenes that the page draws, so it needs to know no game."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, radians, sin
from xml.etree import ElementTree

from fogline.drawing.scene import Scene
from fogline.engine.game import Terms
from fogline.engine.state import State
from fogline.lab.set_up import set_up_scene

Cell = tuple[int, int]
CELLS_ACROSS = 120


class Tracker:
    """Looks at one game at the start of each period, and at its end."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.cells: Counter[Cell] = Counter()
        self._period: object = None

    def look_at(self, state: State) -> None:
        before, self._period = self._period, state.period()
        if state.over or (before != self._period and not state.is_setting_up()):
            scene = self.terms.game.draw(state, None, "")
            self.cells.update(cells_with_pieces(scene, set_up_scene(self.terms)))


def cells_with_pieces(scene: Scene, ground: Scene) -> Iterator[Cell]:
    """Where this scene's pieces would stand on the ground of another."""
    left, top, width, height = ground.box
    side = width / CELLS_ACROSS
    for place in _pieces(ElementTree.fromstring(f"<g>{scene.board}</g>"), 0, 1):
        x, y = place.real - left, _stretched(place.imag, (top, *scene.bands), (top, *ground.bands)) - top
        if 0 <= x < width and 0 <= y < height:
            yield int(x / side), int(y / side)


def _stretched(y: float, edges: Sequence[float], new_edges: Sequence[float]) -> float:
    for (top, bottom), (new_top, new_bottom) in zip(pairwise(edges), pairwise(new_edges), strict=True):
        if top <= y < bottom:
            return new_top + (y - top) * (new_bottom - new_top) / (bottom - top)
    return y


def _pieces(element: ElementTree.Element, origin: complex, unit: complex) -> Iterator[complex]:
    """Follows the moves, turns and scalings that `svg.at` writes. A point is a complex number."""
    for step, written in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
        first, second, *_ = [*map(float, written.replace(",", " ").split()), 0]
        if step == "translate":
            origin += unit * complex(first, second)
        elif step == "rotate":
            unit *= complex(cos(radians(first)), sin(radians(first)))
        elif step == "scale":
            unit *= first
    if (name := element.get("data-piece")) is None:
        for child in element:
            yield from _pieces(child, origin, unit)
    elif not name.endswith("-tag"):
        yield origin
