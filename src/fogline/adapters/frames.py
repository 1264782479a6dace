"""A board as pixels, for `rgb_array`."""

from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

WIDTH, HEIGHT = 960, 720  # one size for every frame, as video encoders need


def frame(svg: str) -> NDArray[np.uint8]:
    from matplotlib import get_data_path  # slow to import

    # Matplotlib's own fonts, since a machine that trains may have none.
    fonts = [str(Path(get_data_path(), "fonts/ttf", f"DejaVuSans{cut}.ttf")) for cut in ("", "-Bold")]
    png = svg_to_bytes(
        svg,
        width=WIDTH,
        height=HEIGHT,
        skip_system_fonts=True,
        font_files=fonts,
        sans_serif_family="DejaVu Sans",
        serif_family="DejaVu Sans",
    )
    return np.array(ImageOps.pad(Image.open(BytesIO(png)).convert("RGB"), (WIDTH, HEIGHT)))
