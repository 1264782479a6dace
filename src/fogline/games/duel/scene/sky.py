"""The weather: cloud, storms and fog on the map, and the signs of the moon and the wind."""

from functools import lru_cache
from random import Random

from fogline.drawing.cards import inspectable
from fogline.drawing.hexes import hexagon
from fogline.drawing.svg import Svg, at, el, join
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import glow, places_of
from fogline.games.duel.scene.legend import hex_card, skies_over
from fogline.games.duel.setup import Setup

CLOUD = "M-9 5a5 5 0 0 1 0-10a7 7 0 0 1 13-2a6 6 0 1 1 3 12z"
BOLT = "M2-3l-7 10h5l-3 9l10-12h-5l4-7z"


def sign(kind: str) -> Svg:
    if kind == "fog":
        waves = "M-10-5q3-3 7 0t7 0t7 0M-11 1q3-3 7 0t7 0t7 0M-10 7q3-3 7 0t7 0t7 0"
        return el("path", d=waves, fill="none", stroke="#bfe6dc", stroke_width=2, stroke_linecap="round")
    puff = el("path", d=CLOUD, fill="#a794e0" if kind == "storm" else "#d3deec", stroke=hue.INK)
    return join(puff, el("path", d=BOLT, fill=hue.YELLOW, stroke=hue.INK) if kind == "storm" else None)


def _bank(kind: str, number: int) -> list[Svg]:
    rng = Random(number)
    if kind == "fog":
        shapes = [(rng.randrange(-12, 12), y, 64, 11) for y in (-24, -4, 16, 34)]
    else:
        spots = ((0, 0), (-32, -20), (30, -24), (-30, 24), (32, 20), (0, -40), (0, 40))
        shapes = [
            (x + rng.randrange(-8, 8), y, rng.randrange(36, 50), rng.randrange(24, 34)) for x, y in spots
        ]
    return [el("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=f"url(#duel-{kind})") for x, y, rx, ry in shapes]


def moon(phase: str) -> Svg:
    craters = [el("circle", cx=x, cy=y, r=r) for x, y, r in ((5, -7, 3.5), (8, 6, 2.5), (-6, 3, 4.5))]
    lit = {
        "full": el("circle", r=18, fill=hue.MOONLIGHT),
        "quarter": el("path", d="M0-18a18 18 0 0 1 0 36a40 40 0 0 0 0-36", fill=hue.MOONLIGHT),
    }
    return join(
        el("circle", r=18, fill="#1b2436", stroke=hue.MUTED, stroke_opacity=0.6),
        lit.get(phase),
        el("g", craters, fill=hue.INK, opacity=0.14),
    )


def arrow(direction: int, colour: str, scale: float = 1) -> Svg:
    return at((0, 0), el("path", d="M14 0L1-9v5h-14v8h14v5z", fill=colour), turn=60 * direction, scale=scale)


@lru_cache(maxsize=32)
def weather_layer(setup: Setup, weather: Weather | None) -> Svg:
    """With each hex's card, which tells of its weather."""
    tints = (("cloud", "#b4c4dc", 0.3), ("storm", "#6b4fb8", 0.5), ("fog", "#b5e0d6", 0.36))
    parts = [el("defs", [glow(*tint) for tint in tints])]
    for number, place in places_of(setup).items():
        if kinds := skies_over(weather, number):
            signs = [at((-45 + 90 * row, -12), sign(kind), scale=1.05) for row, kind in enumerate(kinds)]
            parts.append(at(place, [_bank(kind, number) for kind in kinds], signs, pointer_events="none"))
        parts.append(
            inspectable(hex_card(setup, weather, number), hexagon(place, hue.RADIUS, fill="transparent"))
        )
    return join(parts)
