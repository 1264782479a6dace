"""Painters of what people build: houses, walls, field works and roads."""

from functools import partial
from math import dist

from fogline.drawing.svg import Content, Point, Svg, at, el, points
from fogline.drawing.table.nature import crown, patch
from fogline.drawing.table.palette import mix
from fogline.drawing.table.plot import Plot

DITCH_END = 10  # pens between a ditch and the end of its trench


def _yard(plot: Plot, opacity: float = 0.8) -> Svg:
    return patch(plot, mix(plot.palette.sand, plot.palette.earth, 0.35), opacity)


def _block(plot: Plot, colour: str) -> Content:
    return plot.shadow(plot.fill(plot.palette.shadow), height=3), patch(plot, colour)


def _hut(plot: Plot, radius: float, colour: str) -> str:
    palette = plot.palette
    dark = palette.shaded(colour, 0.45)
    hut = (
        el("circle", cx=2, cy=2.5, r=10, fill=palette.shadow, opacity=0.32),
        el("circle", r=10, fill=colour, stroke=dark, stroke_width=0.7),
        el("path", d="M0 0L9-4.4A10 10 0 0 1-4.4 9Z", fill=dark, opacity=0.35),
        el("circle", r=6, fill="none", stroke=dark, stroke_width=7, stroke_dasharray=".3 1.585", opacity=0.6),
        el("circle", r=1.4, fill=dark),
    )
    return plot.model(el("g", hut, transform=f"scale({radius / 10})"))


def _house(plot: Plot, colour: str, turn: int) -> str:
    palette = plot.palette
    walls = "M-12-7H12V7H-12Z"
    roof = (
        el(
            "path",
            d=walls,
            fill=palette.lit(colour, 0.14),
            stroke=palette.shaded(colour, 0.5),
            stroke_width=0.7,
        ),
        el("path", d="M-12 7L-7 0H7L12-7V7Z", fill=palette.shaded(colour, 0.22)),
        el("path", d="M-12-7L-7 0H7L12 7", fill="none", stroke=palette.shaded(colour), stroke_width=0.6),
        el("path", d="M2-5h3v3h-3Z", fill=palette.stone),
    )
    cast = at((2, 2.5), el("path", d=walls, fill=palette.shadow, opacity=0.32), turn=turn)
    return plot.model(cast, at((0, 0), roof, turn=turn))


def village(plot: Plot) -> Content:
    huts = [_hut(plot, radius, plot.palette.thatch) for radius in (8, 9.5, 11)]
    return _yard(plot), plot.sow(huts, plot.scatter(29, 9, 0.3))


def burning_village(plot: Plot) -> Content:
    """The same huts in the same places as `village`, charred and alight."""
    palette = plot.palette
    places = plot.scatter(29, 9, 0.3)
    charred = [_hut(plot, radius, palette.shaded(palette.timber, 0.4)) for radius in (8, 9.5, 11)]
    flame = plot.model(
        el(
            "path",
            d="M0-6Q-2-18 10-22Q22-24 20-14Q12-6 0-6",
            fill=palette.shaded(palette.stone),
            opacity=0.55,
        ),
        el("path", d="M0 5Q-9 3-5-6L-3-3Q-3-9 2-13Q1-7 5-4Q9 3 0 5", fill="#e8590c"),
        el("path", d="M0 4Q-4 2 0-5Q5 2 0 4", fill="#ffd43b"),
    )
    ashes = patch(plot, palette.shaded(palette.earth, 0.25), 0.85)
    return ashes, plot.sow(charred, places), plot.sow([flame], places)


def buildings(plot: Plot) -> Content:
    palette = plot.palette
    slate = palette.shaded(mix(palette.stone, palette.water, 0.2), 0.25)
    houses = [_house(plot, palette.tile, 0), _house(plot, palette.tile, 90), _house(plot, slate, 0)]
    return patch(plot, mix(palette.stone, palette.sand, 0.5)), plot.sow(houses, plot.scatter(31, 9, 0.15))


def building(plot: Plot) -> Content:
    """One house under a hipped roof, or a flat one if it has wings."""
    if not plot.area.convex:
        return _block(plot, plot.palette.tile), plot.border(
            plot.palette.shaded(plot.palette.tile, 0.45), 1, 3
        )
    palette, ridge, ring = plot.palette, plot.spine(), plot.inset(2)
    slopes = []
    for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
        tops = [min(ridge, key=partial(dist, corner)) for corner in (b, a)]
        sunward = (b[0] - a[0] - b[1] + a[1]) / max(dist(a, b), 1)
        colour = (
            palette.lit(palette.tile, 0.2 * sunward) if sunward > 0 else palette.shaded(palette.tile, 0.2)
        )
        slopes.append(el("polygon", points=points([a, b, *tops]), fill=colour))
    roof = el("g", slopes, stroke_linejoin="round", **plot.line(palette.shaded(palette.tile, 0.45), 0.8))
    return _block(plot, palette.sand), roof


def tembe(plot: Plot) -> Content:
    """A flat roof of mud on beams, round a court."""
    palette = plot.palette
    mud, court = mix(palette.earth, palette.sand, 0.4), plot.thickness * 0.3
    return (
        _block(plot, mud),
        plot.border(palette.timber, 3, -0.5, (1.2, 6)),
        plot.border(palette.lit(mud, 0.3), 2.5, 2),
        plot.fill(palette.sand, court),
        plot.border(palette.shaded(mud, 0.35), 2, court),
    )


def wall(plot: Plot) -> Content:
    palette = plot.palette
    return (
        _yard(plot, 0.5),
        plot.shadow(plot.border(palette.shadow, 5.5)),
        plot.border(palette.shaded(palette.stone, 0.45), 5.5),
        plot.border(palette.lit(palette.stone, 0.15), 4, dashes=(6, 0.8, 4, 0.8)),
    )


def town_wall(plot: Plot) -> Content:
    palette = plot.palette
    mud = mix(palette.earth, palette.tile, 0.3)
    return (
        _block(plot, palette.lit(mud, 0.28)),
        plot.border(palette.shaded(mud, 0.3), 4.5, 2),
        plot.border(palette.lit(mud, 0.45), 3.5, 2, (5, 3.5)),
    )


def thorns(plot: Plot) -> str:
    twigs = "M-6-3L6 3M-5 4L5-4M-1-6L1 6M-7 1L7-1M3 1.5L4 5M-3-1.5L-4-5"
    return plot.model(
        el("path", d=twigs, stroke=plot.palette.timber, stroke_width=0.9, stroke_linecap="round")
    )


def boma(plot: Plot) -> Content:
    fence = plot.border(mix(plot.palette.scrub, plot.palette.timber, 0.25), 6)
    return _yard(plot, 0.5), fence, plot.line_up(thorns(plot), plot.around(9))


def hedge(plot: Plot) -> Content:
    """A field with a hedge round it."""
    shrubs = plot.sow([crown(plot, plot.palette.leaf, 4.5)], (place for place, _ in plot.around(6)))
    return patch(plot, plot.palette.grass, 0.3), shrubs


def wagon(plot: Plot) -> str:
    palette = plot.palette
    canvas = palette.lit(palette.sand, 0.6)
    return plot.model(
        el("rect", x=-8, y=-4, width=18, height=11, fill=palette.shadow, opacity=0.25),
        el("path", d="M-8-5.5h5M3-5.5h5M-8 5.5h5M3 5.5h5M9 0h5", stroke=palette.timber, stroke_width=1.6),
        el(
            "rect",
            x=-9,
            y=-4.5,
            width=18,
            height=9,
            rx=2,
            fill=canvas,
            stroke=palette.timber,
            stroke_width=0.7,
        ),
        el("path", d="M-4.5-4v8M0-4v8M4.5-4v8", stroke=palette.shaded(canvas), stroke_width=0.6),
    )


def laager(plot: Plot) -> Content:
    return _yard(plot, 0.5), plot.line_up(wagon(plot), plot.around(24, 1))


def _along(plot: Plot, count: int, sway: float) -> list[Point]:
    """Places along the spine that lie by turns `sway` pens to either side of it."""
    (ax, ay), (bx, by) = plot.spine(DITCH_END)
    length = max(dist((ax, ay), (bx, by)), 1)
    places: list[Point] = []
    for index in range(count + 1):
        along, aside = index / count, (-1) ** index * sway * plot.pen / length
        x, y = ax + (bx - ax) * along + (ay - by) * aside, ay + (by - ay) * along + (bx - ax) * aside
        places.append((round(x), round(y)))
    return places


def trench(plot: Plot) -> Content:
    palette = plot.palette
    rim = plot.border(palette.timber, 4, 1), plot.border(palette.sand, 2.8, 1, (4.5, 1))
    if not plot.area.convex:  # it has no straight spine to dig along
        return patch(plot, palette.earth), rim
    width = min(plot.thickness * 0.22, 7)
    bays = max(round(dist(*plot.spine(DITCH_END)) / (17 * plot.pen)), 1)
    ditch = {"points": points(_along(plot, bays, width * 0.6)), "fill": "none", "stroke_linecap": "square"}
    return (
        patch(plot, palette.earth),
        el("polyline", **ditch, **plot.line(palette.lit(palette.earth), width + 3)),
        el("polyline", **ditch, **plot.line(palette.shaded(palette.timber, 0.4), width)),
        rim,
    )


def bunker(plot: Plot) -> Content:
    palette = plot.palette
    bevel = plot.thickness * 0.2
    return (
        _block(plot, palette.shaded(palette.stone, 0.25)),
        plot.fill(palette.lit(palette.stone, 0.15), bevel),
        plot.line_up(
            plot.model(el("path", d="M-6-1h12v2h-12Z", fill=palette.shadow)), plot.around(40, bevel / 2)
        ),
        at(plot.area.centre, el("circle", r=3, fill=palette.shaded(palette.stone, 0.4)), scale=plot.pen),
    )


def road(plot: Plot) -> Content:
    palette, spine = plot.palette, points(plot.spine(0))
    dust, gauge = mix(palette.sand, palette.earth, 0.45), plot.thickness * 0.4
    ruts = el("polyline", points=spine, **plot.line(mix(dust, palette.earth, 0.5), gauge + 2.4))
    crest = el("polyline", points=spine, **plot.line(dust, gauge))
    return plot.fill(dust), (ruts, crest) if plot.area.convex else None


def airfield(plot: Plot) -> Content:
    palette = plot.palette
    paint = palette.lit(palette.stone, 0.75)
    return (
        patch(plot, palette.shaded(palette.stone, 0.25)),
        plot.border(paint, 0.8, 3),
        el("polyline", points=points(plot.spine(10)), **plot.line(paint, 2, (12, 9)))
        if plot.area.convex
        else None,
    )
