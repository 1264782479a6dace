"""The screen that a scene is drawn for. Its lengths are CSS pixels."""

from typing import Final

from msgspec import Struct

from fogline.drawing.svg import Box

SMALL_PRINT: Final = 10  # no text is drawn smaller
PRINT: Final = 12  # the least for what a decision needs
PANEL_WIDTH: Final = 300  # a panel is shown pixel for pixel, and is no wider than this
NARROW: Final = 620


class Screen(Struct, frozen=True):
    width: int = 940  # of the board's frame
    height: int = 620
    tray_width: int = 940
    zoom: float = 1.0  # at 1 the whole board just fits its frame

    @property
    def narrow(self) -> bool:
        """A phone, upright or sideways."""
        return self.width < NARROW

    def pixel(self, box: Box) -> float:
        """The length of one pixel, in the units of a board with this box."""
        return max(box[2] / self.width, box[3] / self.height) / self.zoom

    def framed(self, box: Box) -> Box:
        """A board with this box, and the margin that the frame leaves round it."""
        (left, top, width, height), px = box, self.pixel(box)
        wide, high = max(width, self.width * px), max(height, self.height * px)
        return left + (width - wide) / 2, top + (height - high) / 2, wide, high


DESKTOP: Final = Screen()
