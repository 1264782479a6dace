"""The faces of the action cards, at whatever size there is room for."""

from functools import lru_cache

from fogline.base.words import counted
from fogline.drawing.lettering import width_of, wrapped
from fogline.drawing.svg import Point, Svg, at, el, join
from fogline.games.flames.names import COUNTER
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene.palette import (
    BORDERS,
    DANGER,
    FADED,
    INK,
    PAPER,
    best_fit,
    centred,
    label,
    stroke,
)

PICTURES = {
    "in-my-sights": "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0M-24 0h12M12 0h12M0-23v11M0 12v11M-6 1h12M0-3v4",
    "out-of-the-sun": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-23 0h8M15 0h8M0-23v8M0 15v8"
    "M-16-16l5 5M11 11l5 5M16-16l-5 5M-11 11l-5 5",
    "maneuvering": "M-26 15C4 20-10-14 24-12M15-20l10 8-10 8",
    "half-loop": "M-24 17H4a16 16 0 0 0 0-32H-18M-10-23l-9 8 9 8",
    "full-throttle": "M-24-15l13 15-13 15M-7-15l13 15-13 15M10-15l13 15-13 15",
    "scissors": "M-28-13C-16-13-18 13-4 13S10-13 26-13M-28 13C-16 13-18-13-4-13S10 13 26 13"
    "M21-18l6 5-6 5M21 8l6 5-6 5",
    "vertical-roll": "M0-22V22M-8-14l8-9 8 9M-8 14l8 9 8-9M-7-5c-17 2-13 10 7 10s24-8 7-10",
    "tight-turn": "M-26 19H2a18 18 0 1 0-18-18M-24-6l8 9 9-8",
    "barrel-roll": "M-29 12C-8 14-4-14-14-14S-18 14 0 12S16-14 7-14S4 14 28 8M20 2l9 6-7 8",
    "ace-pilot": "M0-14l4 10h10l-8 7 3 11-9-7-9 7 3-11-8-7h10z"
    "M-19-8h-12M-18-1h-9M-15 6h-7M19-8h12M18-1h9M15 6h7",
}
PICTURE_WIDTH, PICTURE_HEIGHT = 62, 54
SHORT_TITLES = {
    "in-my-sights": "Sights",
    "out-of-the-sun": "Sun",
    "maneuvering": "Maneuver",
    "full-throttle": "Throttle",
    "vertical-roll": "V. Roll",
    "barrel-roll": "Barrel",
    "ace-pilot": "Ace",
}
EFFECTS = {
    "maneuvering": ("+1 position", "+1 pos."),
    "half-loop": ("+2 position", "+2 pos."),
    "full-throttle": ("+1, up to neutral", "+1, up to 0", "+1, max 0"),
    "scissors": ("from −1 to +1", "−1 to +1"),
    "vertical-roll": ("climb or dive", "up/down"),
}
MOST_STOPS_SHOWN = 4
LARGE_FROM = 90  # pixels of width


def picture(card: Card, place: Point, scale: float) -> Svg:
    ink = INK if card.border == "white" else BORDERS[card.border]
    return at(place, stroke(PICTURES[card.type], ink, max(3.2, 1.9 / scale)), scale=scale)


def blank(card: Card, width: float, height: float, border: float) -> Svg:
    edge = centred(width, height, BORDERS[card.border], 6, stroke="#0008")
    return join(edge, centred(width - 2 * border, height - 2 * border, PAPER, 3, stroke="#0004"))


def titles(card: Card) -> tuple[str, str]:
    """In full and for short, with a gun card's bursts and damage."""
    if card.number == COUNTER:
        return "Throttle counter", "Throttle"
    short = SHORT_TITLES.get(card.type, card.title)
    return str(card), f"{short} {card.bursts}:{card.damage}" if card.is_gun else short


@lru_cache(maxsize=1024)
def face(card: Card, width: int, height: int) -> Svg:
    large = width >= LARGE_FROM
    border, size = (5, 13) if large else (3, 12 if width >= 70 else 11)
    room, top, bottom = width - 2 * border - 3, border + 2 - height / 2, height / 2 - border - 2
    lines = wrapped(titles(card)[0] if card.number == COUNTER else card.title, size, room + 4)
    if len(lines) > 2 or any(width_of(line, size) > 1.15 * room for line in lines):
        lines = [SHORT_TITLES.get(card.type, card.title)]
    heading = [
        label((0, top + (n + 0.5) * (size + 1)), line, size, INK, room=room) for n, line in enumerate(lines)
    ]
    pitch = 16 if large else 13
    above, below = top + len(lines) * (size + 1), bottom - 2 * pitch
    scale = min(room / PICTURE_WIDTH, (below - above) / PICTURE_HEIGHT)
    values = _values(card, room, pitch)
    return join(
        blank(card, width, height, border),
        heading,
        picture(card, (0, (above + below) / 2), scale),
        at((0, below + pitch / 2), values),
    )


def _values(card: Card, room: float, pitch: float) -> Svg:
    """Two lines: what a gun card costs and does, or what another card does and stops."""
    if card.is_gun:
        damage = best_fit((f"{card.damage} damage", f"{card.damage} dmg"), 12, room)
        return join(
            label((0, 0), counted(card.bursts, "burst"), 12, INK, room=room),
            label((0, pitch), damage, 12, DANGER, room=room),
        )
    effect = best_fit(EFFECTS.get(card.type, ("answers only", "answers")), 12, room)
    return join(label((0, 0), effect, 12, INK, room=room), at((0, pitch), _stops(card, room, pitch)))


def _stops(card: Card, room: float, height: float) -> Svg:
    """The pictures of the cards that it answers."""
    if len(card.stops) > MOST_STOPS_SHOWN:
        return label((0, 0), best_fit(("stops any card", "any card"), 10, room), 10, FADED, room=room)
    if not card.stops:
        return Svg()
    pitch = min(height + 2, room / len(card.stops))
    word = width_of("stops ", 10) if width_of("stops ", 10) + pitch * len(card.stops) <= room else 0
    left = (word - pitch * len(card.stops)) / 2
    pictures = [
        at((left + pitch * (n + 0.5), 0), stroke(PICTURES[kind], INK, 5), scale=pitch / 66)
        for n, kind in enumerate(card.stops)
    ]
    return join(label((left - 3, 0), "stops", 10, FADED, "end") if word else None, pictures)


def flames() -> Svg:
    return join(
        el(
            "path",
            d="M0 14C-14 12-12-2-6-7C-6-3-4-1-2-1C-4-8 0-13 4-16C3-8 12-5 11 4C10 11 5 14 0 14",
            fill="#f57c1f",
        ),
        el("path", d="M0 14C-7 12-6 5-2 2C0 4 2 2 3-2C8 4 7 13 0 14", fill="#ffd24a"),
    )
