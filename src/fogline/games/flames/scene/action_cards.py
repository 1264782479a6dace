"""The faces and the back of the action cards."""

from functools import lru_cache

from fogline.drawing.svg import Svg, at, el, join, text
from fogline.games.flames.names import COUNTER
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene.palette import (
    BORDERS,
    DANGER,
    FADED,
    INK,
    PAPER,
    centred,
    fitted,
    label,
    stroke,
)

WIDTH, HEIGHT = 100, 140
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
SHORT_TITLES = {
    "maneuvering": "+1",
    "half-loop": "+2",
    "full-throttle": "Throttle",
    "vertical-roll": "Roll",
    "tight-turn": "Turn",
}
MOST_STOPS_SHOWN = 4
EFFECTS = {
    "maneuvering": "+1 position",
    "half-loop": "+2 position",
    "full-throttle": "+1 from behind",
    "scissors": "from −1 to +1",
    "vertical-roll": "climb or dive",
}


def _ink(card: Card) -> str:
    return INK if card.border == "white" else BORDERS[card.border]


def _blank(card: Card) -> Svg:
    edge = centred(WIDTH, HEIGHT, BORDERS[card.border], 8, stroke="#0008")
    return join(edge, centred(WIDTH - 12, HEIGHT - 12, PAPER, 4, stroke="#0004"))


def _values(card: Card) -> Svg:
    if card.is_gun:
        return join(
            label((-21, 25), card.bursts, 22, INK),
            text((-21, 41), "burst" if card.bursts == 1 else "bursts", 10, FADED),
            label((20, 25), card.damage, 22, DANGER),
            text((20, 41), "damage", 10, FADED),
        )
    effect = EFFECTS.get(card.type, "answer only")
    return join(label((0, 20 if card.stops else 28), effect, fitted(effect, 12, 84), INK), _stops(card))


def _stops(card: Card) -> Svg:
    """The pictures of the cards that it answers."""
    if len(card.stops) > MOST_STOPS_SHOWN:
        return text((0, 38), "stops any card", 10, FADED)
    left = 6 - 9 * len(card.stops)
    pictures = [
        at((left + 17 + 18 * n, 38), stroke(PICTURES[kind], INK, 4.5), scale=0.28)
        for n, kind in enumerate(card.stops)
    ]
    return join(text((left + 5, 38), "stops", 10, FADED, text_anchor="end"), pictures) if pictures else Svg()


def _foot(card: Card) -> Svg:
    """What the card reads when it is turned up for a test."""
    critical = card.bombing in ("direct", "vital")
    return join(
        stroke("M-40 49H40", "#0003", 1),
        label((-41, 56), card.bombing.upper(), 8, DANGER if critical else FADED, "start"),
        text((41, 56), f"str {card.strafe} flak {card.flak}", 8, FADED, text_anchor="end"),
    )


@lru_cache(maxsize=512)
def face(card: Card) -> Svg:
    if card.number == COUNTER:
        return join(
            el("circle", r=46, fill=PAPER, stroke="#fff", stroke_width=6),
            at((0, -8), stroke(PICTURES[card.type], INK, 3.5)),
            label((0, 23), "Throttle", 13, INK),
        )
    return join(
        _blank(card),
        label((0, -53), card.title, fitted(card.title, 13.5, 82), INK),
        at((0, -17), stroke(PICTURES[card.type], _ink(card), 3.2)),
        _values(card),
        _foot(card),
    )


@lru_cache(maxsize=512)
def small_face(card: Card) -> Svg:
    """The same card, to be shown at under half size."""
    words = (
        f"{card.bursts}:{card.damage}" if card.is_gun else SHORT_TITLES.get(card.type, card.title.split()[0])
    )
    return join(
        el("title", str(card)),
        _blank(card),
        at((0, -20), stroke(PICTURES[card.type], _ink(card), 4), scale=1.3),
        label((0, 40), words, fitted(words, 36, 88), INK),
    )


def back() -> Svg:
    return join(
        centred(WIDTH, HEIGHT, PAPER, 8, stroke="#0008"),
        centred(WIDTH - 12, HEIGHT - 12, "#6b2a1e", 4),
        el("circle", r=32, fill="none", stroke="#d9a441", stroke_width=2),
        at((0, 0), flames(), scale=1.7),
    )


def flames() -> Svg:
    return join(
        el(
            "path",
            d="M0 14C-14 12-12-2-6-7C-6-3-4-1-2-1C-4-8 0-13 4-16C3-8 12-5 11 4C10 11 5 14 0 14",
            fill="#f57c1f",
        ),
        el("path", d="M0 14C-7 12-6 5-2 2C0 4 2 2 3-2C8 4 7 13 0 14", fill="#ffd24a"),
    )
