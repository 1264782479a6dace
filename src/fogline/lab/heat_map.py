"""Paints counted cells over a scene's ground."""

import io
from collections import Counter
from math import ceil

import numpy as np
from matplotlib import colormaps
from matplotlib.image import imsave
from numpy.typing import NDArray

from fogline.drawing.html_page import data_address
from fogline.drawing.scene import Scene
from fogline.drawing.svg import Svg, document, el
from fogline.lab.heat import CELLS_ACROSS, Cell

BLUR = 1.8  # in cells
MOST_OPAQUE = 0.8

Field = NDArray[np.float64]


def heat_maps(scenes: list[Scene], counts: list[Counter[Cell]]) -> list[Svg]:
    """One for each scene, on one scale: a square root, or pieces that never move would hide the rest."""
    fields = list(map(_blurred, scenes, counts))
    most = max(field.max() for field in fields) or 1
    return [_painted(scene, np.sqrt(field / most)) for scene, field in zip(scenes, fields, strict=True)]


def _blurred(scene: Scene, counts: Counter[Cell]) -> Field:
    _, _, width, height = scene.box
    rows, columns = np.arange(ceil(CELLS_ACROSS * height / width)), np.arange(CELLS_ACROSS)
    field = np.zeros((len(rows), len(columns)))
    for (column, row), count in counts.items():
        down, across = (
            np.exp(-(((line - at) / BLUR) ** 2) / 2) for line, at in ((rows, row), (columns, column))
        )
        field += count * np.outer(down, across)
    return field


def _painted(scene: Scene, warmth: Field) -> Svg:
    pixels, png = colormaps["inferno"](0.25 + 0.75 * warmth), io.BytesIO()
    pixels[..., 3] = MOST_OPAQUE * np.minimum(1, 4 * warmth)
    imsave(png, pixels, format="png")
    left, top, width, height = scene.box
    corner = {"x": left, "y": top, "width": width}
    heat = data_address("image/png", png.getvalue())
    return document(
        scene.box,
        el("rect", **corner, height=height, fill=scene.backdrop),
        Svg(scene.ground),
        el("image", **corner, height=width * len(warmth) / CELLS_ACROSS, href=heat),
    )
