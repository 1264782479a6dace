"""Text whose width is known beforehand, whatever font the reader has."""

from functools import lru_cache
from typing import Final

from fogline.drawing.svg import Point, Svg, text

# In ems, about as a semi-bold sans-serif has them.
_WIDTHS: Final = {
    letter: width
    for letters, width in (
        ("ijlI.,:;'|!·’", 0.29),
        (" ftr()[]-/1", 0.38),
        ("abcdeghknopqsuvxyz023456789JL?–−+×äöüéèêô", 0.58),
        ("ABCDEFGHKNOPQRSTUVXYZ&<>=", 0.68),
        ("mwMW%", 0.88),
    )
    for letter in letters
} | {"1": 0.56}
LINE_HEIGHT: Final = 1.25


@lru_cache(maxsize=4096)
def _ems(words: str) -> float:
    return sum(_WIDTHS.get(letter, 0.9) for letter in words)


def width_of(words: str, size: float) -> float:
    return _ems(words) * size


def fitted(place: Point, words: str, size: float, fill: str, halo: str | None = None, **more: object) -> Svg:
    """As `svg.text`, and exactly `width_of` wide: the browser squeezes a wider font to fit."""
    exact = {"textLength": float(width_of(words, size)), "lengthAdjust": "spacingAndGlyphs"}
    return text(place, words, size, fill, halo, **((exact if len(words) > 1 else {}) | more))


def wrapped(words: str, size: float, width: float) -> list[str]:
    """Lines that fit the width, where no single word is wider."""
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
