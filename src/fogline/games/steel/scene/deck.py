"""The tray: the turn's sequence cards, which are in play, still to come or gone. Lengths are pixels."""

from collections.abc import Iterator

from fogline.drawing.cards import Fact, InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Panel
from fogline.drawing.svg import Box, Content, Svg, at, document, el
from fogline.games.steel.names import CARDS, FIRST, NEITHER, SECOND, SUPPORT_CARDS, Card
from fogline.games.steel.phases.rally_card import rally_rule
from fogline.games.steel.phases.support_card import CARD_WORDS
from fogline.games.steel.scene import cards
from fogline.games.steel.scene.symbols import AMBER, CHALK, SIDE_COLOURS, Colours
from fogline.games.steel.state import Steel

HEIGHT = 50
TITLE = "The sequence cards"
MUTED = "#8793a8"
EVENT_COLOURS = Colours("#5b4a86", "#d9ccff")
OWN_CARDS = CARDS[:-1]
WIDE = 880  # holds all eleven in one row, with their pictures
PITCH = 58
ICONS: dict[Card, str] = {
    "move": "M-10 5L-2-3L2 1L10-7M3-7H10V0",
    "fire": "M0-10V-4M0 4V10M-10 0H-4M4 0H10M-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0",
    "assault": "M-9 9L8-8M9 9L-8-8M-9 3L-3 9M9 3L3 9",
    "rally": "M-6 10V-9H9L5-4L9 1H-6",
    "support": "M-10 9Q-7-12 6-5M2 9H12M7 5V0M3 6L0 3M11 6L13 3",
    "event": "M3-10L-6 2H0L-3 10L7-3H1Z",
}
USES: dict[Card, Note] = {
    "move": Note("Its side rolls command points. Each buys an order.", "steel.command.roll"),
    "fire": Note("Each unpinned unit may fire once at a spotted enemy.", "steel.fire.card"),
    "assault": Note("Each unpinned unit may assault an enemy within 5 cm.", "steel.assault.card"),
    "rally": Note("Each pinned unit rolls to rally."),
    "support": Note("Its side draws from its support deck.", "steel.support.deck"),
    "event": Note("A random event is drawn.", "steel.event.deck"),
}
LIGHTS = {"day": "day", "dark": "dark", "moonlight": "moon", "starshell": "lit"}


def _status(state: Steel, card: Card, side: int) -> str:
    if state.sequence[-1] > 0 if side == NEITHER else state.is_to_come(card, side):
        return "To come"
    return "In play" if (card, side) == (state.card, state.to_act) else "Gone"


def _info(state: Steel, card: Card, side: int) -> InfoCard:
    notes = [USES[card]]
    if card == "rally":
        notes = [Note(f"{USES[card].text} {cards.rallying(state, side)}", rally_rule(state))]
    if card == "support":
        left = zip(SUPPORT_CARDS, state.support[side], strict=True)
        holds = "; ".join(f"{count} × {CARD_WORDS[kind]}" for kind, count in left if count)
        notes.append(Note(f"Left in it: {holds}." if holds else "It is about to be shuffled."))
    title = "Event card" if side == NEITHER else f"{state.army_name(side)} {card} card"
    return InfoCard(title, (Fact("This turn", _status(state, card, side)),), tuple(notes))


def _card(state: Steel, card: Card, side: int, box: Box) -> Svg:
    (left, top, width, height), status = box, _status(state, card, side)
    base, rim = EVENT_COLOURS if side == NEITHER else SIDE_COLOURS[side]
    ink = MUTED if status == "Gone" else CHALK
    frames: dict[str, dict[str, object]] = {
        "To come": {"fill": base, "stroke": rim, "stroke_width": 0.7},
        "In play": {"fill": base, "stroke": AMBER, "stroke_width": 3},
        "Gone": {"fill": "transparent", "stroke": "#46516a", "stroke_dasharray": "3 3"},
    }
    frame = el("rect", x=left, y=top, width=width, height=height, rx=5, **frames[status])
    x, y = left + width / 2, top + height / 2
    if height < HEIGHT / 2:
        return inspectable(_info(state, card, side), frame, fitted((x, y), card, 12, ink))
    icon = el("path", d=ICONS[card], fill="none", stroke=ink, stroke_width=2.2, stroke_linecap="round")
    return inspectable(
        _info(state, card, side), frame, at((x, y - 8), icon, scale=0.85), fitted((x, y + 12), card, 12, ink)
    )


def _light(state: Steel, x: float, y: float) -> Svg:
    words = state.weather if state.weather != "clear" and not state.starshell else LIGHTS[state.light()]
    plate = el("rect", x=x - 20, y=y - 10, width=40, height=20, rx=10, fill="#0b101b")
    return inspectable(cards.light(state), plate, fitted((x, y), words, 12, AMBER, font_style="italic"))


def _one_row(state: Steel) -> Iterator[Content]:
    middle, hand = WIDE / 2 - 22, PITCH * len(OWN_CARDS)
    yield _card(state, "event", NEITHER, (middle - 27, 3, 54, 44))
    for side, left, way in ((FIRST, middle - 36 - hand, -1), (SECOND, middle + 40, 1)):
        yield [_card(state, card, side, (left + PITCH * n, 3, 54, 44)) for n, card in enumerate(OWN_CARDS)]
        name = state.army_name(side)[:9]
        place = middle + way * (44 + hand + width_of(name, 13) / 2), HEIGHT / 2
        yield fitted(place, name, 13, SIDE_COLOURS[side].rim, font_weight=600)
    yield _light(state, WIDE - 22, HEIGHT / 2)


def _shortened(name: str) -> str:
    return name if width_of(name, 11) <= 46 else f"{name[:3]}."


def _two_rows(state: Steel, seat: int | None, width: int) -> Iterator[Content]:
    words = [width_of(card, 12) for card in OWN_CARDS]
    padding = (width - 96 - sum(words)) / len(words)
    for side in (FIRST, SECOND):
        left, top = 48.0, 3 + 24 * side
        name = _shortened(state.army_name(side)) if seat is None else "You" if side == seat else "Enemy"
        yield fitted((24, top + 10), name, 11, SIDE_COLOURS[side].rim, font_weight=600)
        for card, length in zip(OWN_CARDS, words, strict=True):
            yield _card(state, card, side, (left, top, length + padding - 3, 20))
            left += length + padding
    yield _card(state, "event", NEITHER, (width - 45, 3, 42, 20))
    yield _light(state, width - 24, 37)


def sequence_cards(state: Steel, seat: int | None, room: int) -> Panel:
    width = WIDE if room >= WIDE else max(300, min(room, 440))
    drawn = _one_row(state) if width == WIDE else _two_rows(state, seat, width)
    return Panel(TITLE, document((0, 0, width, HEIGHT), drawn))
