"""Aircraft seen from above, nose to the right, about 70 units long."""

from functools import lru_cache

from fogline.drawing.svg import Svg, at, el, join
from fogline.games.flames.scene.palette import INK, stroke
from fogline.games.flames.setup import Model

PAINT = {"britain": "#7a6f45", "germany": "#7d8791", "usa": "#aab2b5", "ussr": "#5f7d4c", "other": "#8a8470"}
STAR = "M5 0L1.5 1.2 1.5 4.8-.6 1.9-4 2.9-1.9 0-4-2.9-.6-1.9 1.5-4.8 1.5-1.2Z"
MARKINGS = {
    "britain": join(el("circle", r=4.6, fill="#24418c"), el("circle", r=2, fill="#c0352b")),
    "germany": join(stroke("M-3 0H3M0-3V3", "#fff", 3.6), stroke("M-3.4 0H3.4M0-3.4V3.4", "#111", 1.7)),
    "usa": join(el("circle", r=5, fill="#1f3566"), at((0, 0), el("path", d=STAR, fill="#fff"), scale=0.85)),
    "ussr": el("path", d=STAR, fill="#d3261c", stroke="#fff", stroke_width=0.6),
    "other": el("circle", r=3.5, fill="#fff"),
}
WINGS = {
    "tapered": "M17 0L13-31Q10-37 6-31L-2 0L6 31Q10 37 13 31Z",
    "elliptical": "M17 0C18-18 15-31 10-35C1-29-3-14-2 0C-3 14 1 29 10 35C15 31 18 18 17 0Z",
    "swept": "M16 0L1-33Q-3-36-5-32L0 0L-5 32Q-3 36 1 33Z",
    "long": "M17 0L10-37Q7-41 3-37L-2 0L3 37Q7 41 10 37Z",
}
FUSELAGE = "M33 0Q30-4.5 16-4.5L-4-4L-33-1L-33 1L-4 4L16 4.5Q30 4.5 33 0Z"
TAIL = "M-22 0L-27-13Q-30-15-32-12L-31 0L-32 12Q-30 15-27 13Z"
NACELLES = {1: (), 2: (-12, 12), 3: (-12, 12), 4: (-20, -10, 10, 20)}


def _wing(model: Model) -> str:
    if model.thrust:
        return "swept"
    if model.engines > 1:
        return "long"
    return "elliptical" if model.name.startswith(("spitfire", "p-47")) else "tapered"


@lru_cache(maxsize=128)
def silhouette(model: Model) -> Svg:
    wing, nacelles = _wing(model), NACELLES[model.engines]
    body = [el("path", d=path) for path in (WINGS[wing], TAIL, FUSELAGE)]
    body += [el("ellipse", cx=9 if model.thrust else 14, cy=y, rx=10, ry=3) for y in nacelles]
    airscrews = [] if model.thrust else [f"M24 {y - 4.5}v9" for y in nacelles]
    airscrews += ["M32-9v18"] * (model.engines % 2)
    glazing = 9 if model.normal["gunner"] else 5.5
    x = 0 if wing == "swept" else 8
    return join(
        el("g", body, fill=PAINT[model.nation], stroke=INK, stroke_width=0.9, stroke_linejoin="round"),
        stroke("".join(airscrews), INK, 1.1) if airscrews else None,
        el(
            "ellipse",
            cx=18 if nacelles else 4,
            rx=glazing,
            ry=2.4,
            fill="#cfeaf7",
            stroke=INK,
            stroke_width=0.6,
        ),
        [at((x, side * (29 if len(nacelles) > 2 else 24)), MARKINGS[model.nation]) for side in (-1, 1)],
    )
