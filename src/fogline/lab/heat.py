"""Where the pieces stood, read from the scenes that the page draws, so it needs to know no game."""

import re
from collections import Counter
from collections.abc import Iterator
from math import cos, radians, sin, sqrt
from xml.etree import ElementTree

from fogline.drawing.scene import Scene
from fogline.drawing.svg import Svg, document, el
from fogline.engine.game import Game
from fogline.engine.state import State
from fogline.lab.set_up import is_setting_up

Cell = tuple[int, int]
CELLS_ACROSS = 48
COLOURS = ("#3b0f70", "#8c2981", "#de4968", "#fe9f6d", "#fcfdbf")  # from seldom to often


class Tracker:
    """Looks at one game whenever its log would start a new heading, and at its end."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cells: Counter[Cell] = Counter()
        self._heading = ""

    def look_at(self, state: State) -> None:
        before, self._heading = self._heading, state.heading()
        if (state.over or before != self._heading) and not is_setting_up(state):
            self.cells.update(cells_with_pieces(self.game.scene(state, None, "")))


def cells_with_pieces(scene: Scene) -> Iterator[Cell]:
    left, top, width, height = scene.box
    side = width / CELLS_ACROSS
    for place in _pieces(ElementTree.fromstring(f"<g>{scene.board}</g>"), 0, 1):
        x, y = place.real - left, place.imag - top
        if 0 <= x < width and 0 <= y < height:
            yield int(x / side), int(y / side)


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
    if "data-piece" in element.attrib:
        yield origin
    else:
        for child in element:
            yield from _pieces(child, origin, unit)


def heat_map(scene: Scene, cells: Counter[Cell], most: int) -> Svg:
    """The cells over the scene's ground. A count of `most` gets the brightest colour."""
    left, top, width, height = scene.box
    side, whole = width / CELLS_ACROSS, {"x": left, "y": top, "width": width, "height": height}
    dots = []
    for (column, row), count in sorted(cells.items(), key=lambda item: (item[1], item[0])):
        warmth = sqrt(count / most)
        centre = {"cx": left + side * (column + 0.5), "cy": top + side * (row + 0.5)}
        colour = COLOURS[min(len(COLOURS) - 1, int(warmth * len(COLOURS)))]
        dots.append(el("circle", **centre, r=side * (0.22 + 0.6 * warmth), fill=colour))
    return document(
        scene.box,
        el("rect", **whole, fill=scene.backdrop),
        Svg(scene.ground),
        el("rect", **whole, fill="#fff", opacity=0.3),
        el("g", dots, opacity=0.9, stroke="#1b1035", stroke_width=side / 25),
    )
