"""Night over the table, with soft pools where a side can see. It hides nothing: the view has done that."""

from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

from fogline.drawing.svg import Svg, at, el, join, points
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.lines import Spot

_FADE_RADIUS = 100  # every pool is drawn this large and scaled, so that one gradient serves them all


@dataclass(frozen=True)
class Pool:
    centre: Spot
    radius: int
    outline: list[Spot] | None = None  # from `marks.fan`, where terrain cuts it short


def _fade(name: str, colour: str, stops: dict[float, float]) -> Svg:
    return el(
        "radialGradient",
        (el("stop", offset=share, stop_color=colour, stop_opacity=left) for share, left in stops.items()),
        id=name,
        gradientUnits="userSpaceOnUse",
        cx=0,
        cy=0,
        r=_FADE_RADIUS,
    )


def _pool(table: Tabletop, pool: Pool) -> Svg:
    scale = pool.radius / _FADE_RADIUS
    shape = el("circle", r=_FADE_RADIUS)
    if pool.outline:
        x, y = pool.centre
        corners = [(round((east - x) / scale), round((y - north) / scale)) for east, north in pool.outline]
        shape = el("polygon", points=points(corners))
    return at(table.place(pool.centre), shape, scale=scale)


def darkness(table: Tabletop, pools: Iterable[Pool], depth: float = 0.66) -> Svg:
    """Goes over the ground and under the pieces. `depth` runs from 0, no night, to 1, black."""
    holes = join(_pool(table, pool) for pool in pools if pool.radius > 0)
    size = {"width": table.width, "height": table.height}
    # A notebook shows many pictures in one page, where ids must differ unless they mean the same.
    name = f"dark-{crc32(f'{size}{holes}'.encode()):x}"
    mask = el("mask", el("rect", fill="#fff", **size), el("g", holes, fill="url(#pool)"), id=name)
    return el(
        "g",
        el("defs", _fade("pool", "#000", {0.7: 1.0, 0.9: 0.6, 1.0: 0.0}), mask),
        el("rect", fill="#040a24", opacity=depth, mask=f"url(#{name})", **size),
        pointer_events="none",
    )


def glow(table: Tabletop, centre: Spot, radius: int, colour: str = "#ffd98a") -> Svg:
    """The light of a muzzle flash, a fire or a starshell, to go over the darkness. `colour` is `#rrggbb`."""
    name = f"glow-{colour[1:]}"
    return at(
        table.place(centre),
        el("defs", _fade(name, colour, {0.0: 0.8, 0.3: 0.32, 1.0: 0.0})),
        el("circle", r=_FADE_RADIUS, fill=f"url(#{name})"),
        scale=radius / _FADE_RADIUS,
        pointer_events="none",
    )
