"""What lies behind the aircraft: the bands of sky, the land and the target."""

from math import ceil
from random import Random

from fogline.drawing.svg import Svg, at, el, join, smooth_path
from fogline.games.flames.names import LEVELS, NONE
from fogline.games.flames.scene import palette
from fogline.games.flames.scene.layout import Layout
from fogline.games.flames.scene.palette import box, stroke
from fogline.games.flames.setup import Setup

MARGIN = 16  # at each end of the formation's route
TARGET_SHARE = 0.55  # of the board's width
TARGET_WIDTH, TARGET_HEIGHT = 164, 36
BEYOND = 40  # how far the picture runs past the board, while a window is being resized
MOST_DISTANCES = 15  # numbered on each side of the target
CLOUD_EVERY = 260
CLOUD = "M-60 8a13 13 0 0 1 14-16a20 20 0 0 1 36-8a16 16 0 0 1 28 6a14 14 0 0 1 24 6a9 9 0 0 1 12 12z"
LAND = {"port": ("#6d8f6a", "#2f6282"), "works": ("#7c9566", "#55703f"), "airfield": ("#c9d3da", "#eef2f5")}
TARGETS = {
    "port": "M-74 0l-7-10h24v-7h12v-9h5v9h9v7h20l-7 10zM-10 0v-8h90v8zM2-8v-26l-14 5v-3l16-8h3v32z"
    "M16-8v-11l13-7 13 7v11zM46-8v-11l13-7 13 7v11z",
    "works": "M-70 0v-14l16-9v9l16-9v9l16-9v9h8v-22h6v22h8v-26h6v26h10v-6h26v6h4a12 10 0 0 1 24 0v14z",
    "airfield": "M-70 0v-8a20 13 0 0 1 40 0v8zM-24 0v-8a20 13 0 0 1 40 0v8zM30 0v-18h-4v-9h18v9h-4v18z"
    "M58 0v-28l17 4v3l-15 3v18z",
}


def along_route(setup: Setup, layout: Layout, distance: int) -> float:
    """The target keeps its place on the board, whatever its distance."""
    target_x = TARGET_SHARE * layout.width
    if distance <= setup.target_distance:
        return MARGIN + (target_x - MARGIN) * distance / setup.target_distance
    onward = (distance - setup.target_distance) / max(1, setup.home_distance - setup.target_distance)
    return target_x + (layout.width - MARGIN - target_x) * min(1.0, onward)


def target_scale(layout: Layout) -> float:
    return min(0.8, (layout.horizon - layout.land_top) / TARGET_HEIGHT, 0.2 * layout.width / TARGET_WIDTH)


def _band(layout: Layout, level: int) -> Svg:
    (top, bottom), rng, wide = layout.bands[level], Random(level), layout.width + 2 * BEYOND
    clouds = [
        at(
            (x + rng.uniform(0, CLOUD_EVERY), top + rng.uniform(0.4, 0.8) * (bottom - top)),
            el("path", d=CLOUD),
            scale=rng.uniform(0.6, 1.1) * min(1.0, (bottom - top) / 60),
        )
        for x in range(0, layout.width, CLOUD_EVERY)
    ]
    floor = bottom if level else layout.horizon
    return join(
        box(-BEYOND, top - BEYOND, wide, floor - top + BEYOND, palette.SKY[level]),
        el("g", clouds, fill="#fff", opacity=0.34 - 0.06 * level),
        stroke(f"M{-BEYOND} {top + 0.5:.1f}h{wide}", "#fff", 1, opacity=0.6),
    )


def _land(setup: Setup, layout: Layout) -> Svg:
    rng, (far, near), horizon = Random(7), LAND[setup.mission.scenery], layout.horizon
    tallest = 0.3 * (horizon - layout.land_top)
    hills = [
        (float(x), horizon - rng.uniform(0, tallest)) for x in range(-BEYOND, layout.width + 2 * BEYOND, 40)
    ]
    return join(
        el("path", d=f"{smooth_path(hills)}V{horizon}H{-BEYOND}Z", fill=far),
        box(-BEYOND, horizon, layout.width + 2 * BEYOND, layout.table_top - horizon, near),
    )


def _route(setup: Setup, layout: Layout) -> Svg:
    ink, y = palette.INK if setup.mission.scenery == "airfield" else palette.CHALK, layout.route
    marks = [
        el("circle", cx=along_route(setup, layout, n), cy=y, r=1.6, fill=ink)
        for n in range(setup.home_distance + 1)
    ]
    return join(
        stroke(f"M{MARGIN} {y}H{layout.width - MARGIN}", ink, 1, opacity=0.5),
        marks,
        el("circle", cx=TARGET_SHARE * layout.width, cy=y, r=4.5, fill="none", stroke=ink, stroke_width=2),
    )


def survey(setup: Setup, layout: Layout) -> Svg:
    """For a designer: the levels at which elements may start, and the distances along the route."""
    top, bottom = layout.bands[setup.highest_start][0], layout.bands[setup.lowest_start][1]
    levels = dict.fromkeys(LEVELS[level] for level in (setup.lowest_start, setup.highest_start))
    words = f"Elements start at {' to '.join(levels)}"
    place = (layout.width - 6 - palette.chip_width(words, 12) / 2, layout.table_top + 13)
    every = ceil(max(setup.target_distance, setup.home_distance - setup.target_distance) / MOST_DISTANCES)
    ends = (setup.target_distance, setup.home_distance)
    clear = [n for n in range(0, setup.home_distance, every) if all(abs(n - end) >= every for end in ends)]
    distances = [
        palette.chip((along_route(setup, layout, n), layout.route), str(n), 11, palette.CHALK, palette.INK)
        for n in sorted({*clear, *ends} - {0})
    ]
    return join(
        stroke(
            f"M1 {top + 1:.1f}H{layout.width - 1}V{bottom - 1:.1f}H1Z", palette.LIT, 2, stroke_dasharray="8 6"
        ),
        palette.chip(place, words, 12, palette.LIT, palette.INK),
        distances if setup.mission.formation else None,
    )


def backdrop(setup: Setup, layout: Layout) -> Svg:
    wide, target = layout.width + 2 * BEYOND, el("path", d=TARGETS[setup.mission.scenery], fill="#39414b")
    standing = at((TARGET_SHARE * layout.width, layout.horizon), target, scale=target_scale(layout))
    return join(
        [_band(layout, level) for level in layout.bands],
        _land(setup, layout),
        standing if setup.mission_side != NONE else None,
        _route(setup, layout) if setup.mission.formation else None,
        box(-BEYOND, layout.table_top, wide, layout.height - layout.table_top + BEYOND, palette.BAIZE),
        box(-BEYOND, layout.table_top, wide, 2, "#8a6a3a"),
    )
