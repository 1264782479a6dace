"""Builds SVG. Text is always escaped, so a name from a scenario file stays text.

Style goes in presentation attributes: the page's content security policy drops `style=`.
"""

from collections.abc import Iterable
from html import escape
from itertools import pairwise
from typing import TypeAlias

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"


class Svg(str):
    """Markup that is safe to put in a page. Any other string is text."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def join(*content: Content) -> Svg:
    parts: list[str] = []
    for item in content:
        if isinstance(item, str):
            parts.append(item if isinstance(item, Svg) else escape(item))
        elif item is not None:
            parts.append(join(*item))
    return Svg("".join(parts))


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def el(tag: str, *content: Content, **attributes: object) -> Svg:
    """An element. `stroke_width` becomes `stroke-width`, `class_` becomes `class`, and None is left out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="'
        f'{number(value) if isinstance(value, float) else escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    inner = join(*content)
    return Svg(f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>")


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in corners)


def at(place: Point, *content: Content, turn: float = 0, scale: float = 1, **attributes: object) -> Svg:
    """A group drawn around (0, 0) and moved to `place`, turned clockwise in degrees."""
    transform = f"translate({number(place[0])} {number(place[1])})"
    transform += f" rotate({number(turn)})" if turn else ""
    transform += f" scale({number(scale)})" if scale != 1 else ""
    return el("g", *content, transform=transform, **attributes)


def piece(name: str, place: Point, *content: Content, turn: float = 0, **attributes: object) -> Svg:
    """A group that the page slides when the piece of this name is next drawn elsewhere."""
    return at(place, *content, turn=turn, scale=1, data_piece=name, **attributes)


def text(place: Point, words: object, size: float, fill: str, halo: str | None = None, **more: object) -> Svg:
    """Centred text. A `halo` of the background's colour keeps it readable over anything."""
    style: dict[str, object] = {"text_anchor": "middle", "font_size": size, "fill": fill}
    if halo:
        style |= {
            "stroke": halo,
            "stroke_width": size / 4,
            "stroke_linejoin": "round",
            "paint_order": "stroke",
        }
    return el("text", str(words), x=place[0], y=place[1] + size * 0.35, **(style | more))


def box_round(places: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*places, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def smooth_path(corners: list[Point], closed: bool = False) -> str:
    """Path data that rounds every corner: for coasts, rivers and woods."""
    ring = [*corners, *corners[:2]] if closed else corners
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(ring)]
    curves = "".join(f"Q{points([ring[i], middles[i]])}" for i in range(1, len(middles)))
    if closed:
        return f"M{points(middles[:1])}{curves}Z"
    return f"M{points(ring[:1])}L{points(middles[:1])}{curves}L{points(ring[-1:])}"


def document(box: Box, *content: Content, **attributes: object) -> Svg:
    view_box = " ".join(map(number, box))
    return el(
        "svg", *content, xmlns="http://www.w3.org/2000/svg", viewBox=view_box, font_family=FONT, **attributes
    )
