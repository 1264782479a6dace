"""Painters of the land: grass, trees, scrub, hills, stones, water and marsh."""

from math import cos, pi, sin

from fogline.drawing.svg import Content, Point, Svg, el, join, points, smooth_path
from fogline.drawing.table.palette import Palette, mix
from fogline.drawing.table.plot import Plot


def _clump(radius: float, lobes: int) -> str:
    """The path of a leafy outline."""
    corners = []
    for lobe in range(lobes + 1):
        angle, length = (
            2 * pi * (lobe % lobes) / lobes + radius,
            radius * (0.8 + 0.07 * (lobe % lobes * 5 % 3)),
        )
        corners.append(f"{length * cos(angle):.1f} {length * sin(angle):.1f}")
    bulge = f"A{radius * 3 / lobes:.1f} {radius * 3 / lobes:.1f} 0 0 1 "
    return "M" + bulge.join(corners) + "Z"


def crown(plot: Plot, colour: str, radius: float) -> str:
    palette, outline = plot.palette, _clump(radius, 8)
    cast, lift = (
        f"translate({radius / 4:.1f} {radius / 3:.1f})",
        f"translate({-radius / 5:.1f} {-radius / 5:.1f})",
    )
    return plot.model(
        el("path", d=outline, fill=palette.shadow, opacity=0.3, transform=cast),
        el("path", d=outline, fill=colour, stroke=palette.shaded(colour), stroke_width=0.6),
        el("path", d=_clump(radius * 0.64, 7), fill=palette.lit(colour, 0.12), transform=lift),
        el("path", d=_clump(radius * 0.3, 5), fill=palette.lit(colour, 0.25), transform=lift + lift),
    )


def _palm(plot: Plot) -> str:
    colour = plot.palette.lit(plot.palette.leaf, 0.2)
    fronds = (
        el("path", d="M0 0Q6-5 12 0Q6 2 0 0", transform=f"rotate({turn})") for turn in range(10, 360, 51)
    )
    return plot.model(el("g", fronds, fill=colour, stroke=plot.palette.shaded(colour, 0.5), stroke_width=0.5))


def _strokes(plot: Plot, path: str, colour: str, width: float = 0.8) -> str:
    return plot.model(
        el("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")
    )


def _tuft(plot: Plot, colour: str) -> str:
    return _strokes(plot, "M-1 0L-3-3M0 0V-4M1 0L3-3", colour)


def stone(plot: Plot, size: float) -> str:
    palette = plot.palette
    body = "M-4 1L-3-2L0-3.5L3.5-2L4 1.5L1 3L-2 3Z"
    shapes = (
        el("path", d=body, fill=palette.shadow, opacity=0.3, transform="translate(1 1)"),
        el("path", d=body, fill=palette.shaded(palette.stone, 0.2)),
        el("path", d="M-4 1L-3-2L0-3.5L3.5-2L1 0.5Z", fill=palette.lit(palette.stone)),
    )
    return plot.model(el("g", shapes, transform=f"scale({size})"))


def patch(plot: Plot, colour: str, opacity: float = 1) -> Svg:
    """The ground of an area. Its edge is the true outline, which the rules use."""
    edge = plot.line(plot.palette.shaded(colour, 0.22), 0.8)
    fringe = el("g", plot.border(colour, 11), opacity=0.22 * opacity)
    return join(
        fringe, el("polygon", points=points(plot.area.corners), fill=colour, fill_opacity=opacity, **edge)
    )


def cloth(plot: Plot) -> Content:
    palette = plot.palette
    blots = []
    for colour in (palette.grass, palette.sand):
        stops = [el("stop", offset=end, stop_color=colour, stop_opacity=0.3 * (1 - end)) for end in (0, 1)]
        fade = el("radialGradient", stops, id=f"blot-{colour[1:]}")
        blots.append(plot.model(fade, el("ellipse", rx=130, ry=85, fill=f"url(#blot-{colour[1:]})")))
    grit = _strokes(plot, "M0 0h1M7 4h.5M-5 6h1", mix(palette.cloth, palette.earth, 0.6), 1.1)
    return (
        plot.fill(palette.cloth),
        plot.sow(blots, plot.scatter(140, jitter=1)),
        plot.sow([_tuft(plot, mix(palette.cloth, palette.grass, 0.8)), grit], plot.scatter(64, jitter=1)),
    )


def _floor(palette: Palette, leafy: float) -> str:
    return mix(palette.grass, palette.leaf, leafy)


def woods(plot: Plot) -> Content:
    leaf = mix(plot.palette.leaf, plot.palette.scrub, 0.35)
    trees = [crown(plot, leaf, 12), crown(plot, plot.palette.leaf, 10), crown(plot, leaf, 9)]
    return patch(plot, _floor(plot.palette, 0.1)), plot.sow(trees, plot.scatter(22, 7))


def _canopy(plot: Plot, *others: str) -> Content:
    palette = plot.palette
    dark = palette.shaded(palette.leaf, 0.2)
    trees = [crown(plot, dark, 15), crown(plot, palette.leaf, 13), crown(plot, dark, 12), *others]
    return patch(plot, palette.shaded(palette.leaf, 0.3)), plot.sow(trees, plot.scatter(19, 6))


def forest(plot: Plot) -> Content:
    return _canopy(plot)


def jungle(plot: Plot) -> Content:
    return _canopy(plot, _palm(plot))


def bush(plot: Plot) -> Content:
    palette = plot.palette
    shrubs = [crown(plot, palette.scrub, 6), crown(plot, palette.shaded(palette.scrub, 0.15), 4.5)]
    growth = plot.sow([*shrubs, *shrubs, _tuft(plot, palette.leaf)], plot.scatter(15, 4, 0.9))
    return patch(plot, palette.grass, 0.5), growth


def rough(plot: Plot) -> Content:
    stones = [stone(plot, size) for size in (0.55, 0.8, 1.2)]
    ground = mix(plot.palette.earth, plot.palette.stone, 0.4)
    return patch(plot, ground, 0.65), plot.sow(stones, plot.scatter(14, 3, 0.9))


def _contour(plot: Plot, share: float) -> str:
    ring = plot.shrunk(share)
    bends: list[Point] = []
    for (ax, ay), (bx, by) in zip(ring, [*ring[1:], ring[0]], strict=True):
        for along in (0.12, 0.5, 0.88):
            sway = (plot.random() - 0.5) * 0.07 * plot.thickness * plot.pen
            bends.append((round(ax + (bx - ax) * along + sway), round(ay + (by - ay) * along - sway)))
    return smooth_path(bends, closed=True)


def hill(plot: Plot) -> Content:
    palette = plot.palette
    slope = mix(palette.cloth, palette.earth, 0.4)
    terraces: list[Content] = [plot.shadow(plot.fill(palette.shadow), height=2.5), patch(plot, slope)]
    for level, share in enumerate((0.84, 0.6, 0.34), start=1):
        contour, colour = _contour(plot, share), palette.lit(slope, 0.13 * level)
        terraces.append(plot.shadow(el("path", d=contour, fill=palette.timber), height=1.8))
        terraces.append(el("path", d=contour, fill=colour, **plot.line(palette.earth, 0.7)))
    hachure = _strokes(plot, "M0 0V4", palette.shaded(palette.earth, 0.1), 0.7)
    return terraces, plot.line_up(hachure, plot.around(13))


def crags(plot: Plot) -> Content:
    """Ground that nothing can cross: darker than rough, with a hard edge."""
    palette = plot.palette
    rocks = plot.sow([stone(plot, size) for size in (1.6, 2.2, 3)], plot.scatter(17, 6, 0.9))
    floor = plot.fill(palette.shaded(palette.stone, 0.5))
    return plot.shadow(plot.fill(palette.shadow), height=3), floor, plot.border(palette.shadow, 1.6), rocks


def donga(plot: Plot) -> Content:
    palette = plot.palette
    bed = plot.fill(mix(palette.sand, palette.earth, 0.5), plot.thickness * 0.3)
    bank = plot.border(palette.shaded(palette.earth, 0.45), 5, 2.5, (0.9, 4))
    return patch(plot, palette.shaded(palette.earth, 0.15)), bank, bed


def ripple(plot: Plot) -> str:
    return _strokes(plot, "M-6 0q3-3 6 0t6 0", plot.palette.lit(plot.palette.water, 0.5))


def water(plot: Plot) -> Content:
    palette = plot.palette
    return (
        plot.border(mix(palette.sand, palette.earth, 0.4), 6),
        plot.fill(palette.lit(palette.water, 0.22)),
        el("path", d=_contour(plot, 0.9), fill=palette.water),
        el("path", d=_contour(plot, 0.6), fill=palette.shaded(palette.water, 0.08)),
        plot.sow([stone(plot, 0.6), _tuft(plot, palette.leaf)], (place for place, _ in plot.around(19, -2))),
        plot.sow([ripple(plot)], plot.scatter(26, 8)),
    )


def marsh(plot: Plot) -> Content:
    palette = plot.palette
    puddle = plot.model(el("path", d="M-8 0q1-4 7-3t9 2q0 4-8 4t-8-3", fill=palette.lit(palette.water, 0.15)))
    reeds = _strokes(plot, "M-5 2H5M-2 0L-4-4M0 0V-7M2 0L4-5", palette.shaded(palette.leaf, 0.15))
    return patch(plot, mix(palette.grass, palette.water, 0.35), 0.85), plot.sow(
        [puddle, reeds], plot.scatter(17, 6)
    )
