"""What lies behind the aircraft: the bands of sky, the land and the target."""

from random import Random

from fogline.drawing.svg import Svg, at, el, join, smooth_path, text
from fogline.games.flames.names import LEVELS, MEDIUM, NONE
from fogline.games.flames.scene import palette
from fogline.games.flames.scene.layout import BOARD_HEIGHT, BOARD_WIDTH, SKY_HEIGHT, TABLE_TOP, Layout
from fogline.games.flames.scene.palette import box, label, stroke
from fogline.games.flames.setup import Setup

TARGET_X = 660
ROUTE_START, ROUTE_END = 140, 1030
HORIZON = SKY_HEIGHT + 24
BEYOND = 600  # how far the picture runs past the board, to fill a screen of another shape
WIDE = BOARD_WIDTH + 2 * BEYOND
CLOUD = "M-60 8a13 13 0 0 1 14-16a20 20 0 0 1 36-8a16 16 0 0 1 28 6a14 14 0 0 1 24 6a9 9 0 0 1 12 12z"
LAND = {"port": ("#6d8f6a", "#2f6282"), "works": ("#7c9566", "#55703f"), "airfield": ("#c9d3da", "#eef2f5")}
TARGETS = {
    "port": "M-74 0l-7-10h24v-7h12v-9h5v9h9v7h20l-7 10zM-10 0v-8h90v8zM2-8v-26l-14 5v-3l16-8h3v32z"
    "M16-8v-11l13-7 13 7v11zM46-8v-11l13-7 13 7v11z",
    "works": "M-70 0v-14l16-9v9l16-9v9l16-9v9h8v-22h6v22h8v-26h6v26h10v-6h26v6h4a12 10 0 0 1 24 0v14z",
    "airfield": "M-70 0v-8a20 13 0 0 1 40 0v8zM-24 0v-8a20 13 0 0 1 40 0v8zM30 0v-18h-4v-9h18v9h-4v18z"
    "M58 0v-28l17 4v3l-15 3v18z",
}


def along_route(setup: Setup, distance: int) -> float:
    """The target keeps its place on the board, whatever its distance."""
    if distance <= setup.target_distance:
        return ROUTE_START + (TARGET_X - ROUTE_START) * distance / setup.target_distance
    onward = (distance - setup.target_distance) / max(1, setup.home_distance - setup.target_distance)
    return TARGET_X + (ROUTE_END - TARGET_X) * min(1.0, onward)


def _band(level: int, top: float, bottom: float) -> Svg:
    rng, middle = Random(level), (top + bottom) / 2
    clouds = [
        at(
            (x + rng.uniform(-70, 70), middle + rng.uniform(-0.2, 0.3) * (bottom - top)),
            el("path", d=CLOUD),
            scale=rng.uniform(0.6, 1.1) * min(1.0, (bottom - top) / 60),
        )
        for x in (200, 560, 930)
    ]
    ink = palette.INK if level <= MEDIUM else palette.CHALK
    return join(
        box(-BEYOND, top - BEYOND, WIDE, bottom - top + BEYOND + (0 if level else 30), palette.SKY[level]),
        el("g", clouds, fill="#fff", opacity=0.34 - 0.06 * level),
        stroke(f"M{-BEYOND} {top + 1:.1f}h{WIDE}", "#fff", 1, opacity=0.45, stroke_dasharray="2 7"),
        [
            label((7, middle + 11 * line - 5.5 * LEVELS[level].count(" ")), word.upper(), 11, ink, "start")
            for line, word in enumerate(LEVELS[level].split())
        ],
    )


def _land(setup: Setup) -> Svg:
    rng, (far, near) = Random(7), LAND[setup.mission.scenery]
    hills = [(float(x), HORIZON - rng.uniform(2, 20)) for x in range(-BEYOND, WIDE - BEYOND + 1, 50)]
    return join(
        el("path", d=f"{smooth_path(hills)}V{HORIZON}H{-BEYOND}Z", fill=far),
        box(-BEYOND, HORIZON, WIDE, TABLE_TOP - HORIZON, near),
    )


def _route(setup: Setup) -> Svg:
    ink, y = palette.INK if setup.mission.scenery == "airfield" else palette.CHALK, HORIZON + 12
    if not setup.mission.formation:
        return text((12, y), setup.scenario.setting, 13, ink, text_anchor="start", font_style="italic")
    marks = [
        el("circle", cx=along_route(setup, n), cy=y, r=2, fill=ink) for n in range(setup.home_distance + 1)
    ]
    return join(
        stroke(f"M{ROUTE_START} {y}H{ROUTE_END}", ink, 1, opacity=0.5),
        marks,
        el("circle", cx=TARGET_X, cy=y, r=7, fill="none", stroke=ink, stroke_width=2),
        label((ROUTE_START - 18, y), "Formation's route", 11, ink, "end"),
        label((ROUTE_END + 14, y), "Home", 11, ink, "start"),
    )


def target(setup: Setup) -> Svg:
    return el("path", d=TARGETS[setup.mission.scenery], fill="#39414b")


def backdrop(setup: Setup, layout: Layout) -> Svg:
    return join(
        [_band(level, top, bottom) for level, (top, bottom) in layout.bands.items()],
        _land(setup),
        at((TARGET_X, HORIZON), target(setup), scale=0.8) if setup.mission_side != NONE else None,
        _route(setup),
        box(-BEYOND, TABLE_TOP, WIDE, BOARD_HEIGHT - TABLE_TOP + BEYOND, palette.BAIZE),
        box(-BEYOND, TABLE_TOP, WIDE, 3, "#8a6a3a"),
    )
