"""The weather: cloud, storms and fog on the map, and the moon and the wind above it."""

from functools import lru_cache
from random import Random

from fogline.drawing.svg import Svg, at, el, join, text
from fogline.games.duel.rules.weather import COMPASS, Weather
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import frame, glow, place_of
from fogline.games.duel.setup import Setup

CLOUD = "M-9 5a5 5 0 0 1 0-10a7 7 0 0 1 13-2a6 6 0 1 1 3 12z"
BOLT = "M2-3l-7 10h5l-3 9l10-12h-5l4-7z"
MOON_NOTES = {"full": "Fighters +1, strike +3", "quarter": "No effect", "new": "Strike −3"}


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
        el("circle", r=44 if phase == "full" else 30, fill="url(#duel-moon)") if phase in lit else None,
        el("circle", r=18, fill="#1b2436", stroke=hue.MUTED, stroke_opacity=0.6),
        lit.get(phase),
        el("g", craters, fill=hue.INK, opacity=0.14),
    )


def arrow(direction: int, colour: str, scale: float = 1) -> Svg:
    return at((0, 0), el("path", d="M14 0L1-9v5h-14v8h14v5z", fill=colour), turn=60 * direction, scale=scale)


def _captioned(x: float, y: float, picture: Svg, title: str, note: str) -> Svg:
    return at(
        (x, y),
        picture,
        text((28, -9), title, 16, hue.PAPER, text_anchor="start", font_weight=650),
        text((28, 10), note, 13, hue.MUTED, text_anchor="start"),
    )


@lru_cache(maxsize=32)
def weather_layer(setup: Setup, weather: Weather | None) -> Svg:
    left, top, width, _ = frame(setup)
    band = el("rect", x=left, y=top, width=width, height=60, rx=14, fill=hue.NIGHT, opacity=0.82)
    if weather is None:
        words = "Dusk. The weather is not yet known."
        return join(band, text((left + width / 2, top + 30), words, 17, hue.MUTED, font_style="italic"))
    tints = (("cloud", "#b4c4dc", 0.3), ("storm", "#6b4fb8", 0.5), ("fog", "#b5e0d6", 0.36))
    parts = [el("defs", [glow(*tint) for tint in tints], glow("moon", hue.MOONLIGHT, 0.4))]
    for number in setup.grid.hexes:
        kinds = [weather.sky[number]] * (weather.sky[number] != "clear") + ["fog"] * weather.fog[number]
        signs = [at((-46 + 92 * row, -26), sign(kind), scale=0.85) for row, kind in enumerate(kinds)]
        if kinds:
            parts.append(at(place_of(setup, number), [_bank(kind, number) for kind in kinds], signs))
    vane = join(el("circle", r=19, fill=hue.CARD, stroke=hue.MUTED), arrow(weather.wind, hue.PAPER))
    season = "summer " if weather.summer else ""
    captions = (
        (0.035, moon(weather.moon), f"{weather.moon.capitalize()} {season}moon", MOON_NOTES[weather.moon]),
        (0.29, vane, f"Wind to the {COMPASS[weather.wind]}", "Fuel: 1 with it, 3 against"),
        (0.535, sign("cloud"), "Cloud", "Fighters −1, strike −5"),
        (0.715, sign("storm"), "Storm", "Fighters −2, strike −7"),
        (0.895, sign("fog"), "Fog", "Strike −3"),
    )
    return join(
        parts,
        band,
        [
            _captioned(left + share * width, top + 30, art, title, note)
            for share, art, title, note in captions
        ],
    )
