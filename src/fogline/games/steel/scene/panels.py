"""Beside the table: the sequence cards, the two armies, and the facts of the turn."""

from collections.abc import Iterator

from fogline.drawing.scene import Fact, Panel
from fogline.drawing.svg import Content, Svg, at, document, el, text
from fogline.games.steel.names import CARDS, FIRST, NEITHER, SECOND, SEQUENCE_CARDS, Card
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.board import ratings
from fogline.games.steel.scene.symbols import AMBER, CHALK, SIDE_COLOURS, SOOT, Colours
from fogline.games.steel.state import Steel

MUTED = "#9aa6b8"
EVENT_COLOURS = Colours("#5b4a86", "#d9ccff")
CARD_PITCH = 58
GROUP_GAP = 12
ICONS: dict[Card, str] = {
    "move": "M-10 5L-2-3L2 1L10-7M3-7H10V0",
    "fire": "M0-10V-4M0 4V10M-10 0H-4M4 0H10M-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0",
    "assault": "M-9 9L8-8M9 9L-8-8M-9 3L-3 9M9 3L3 9",
    "rally": "M-6 10V-9H9L5-4L9 1H-6",
    "support": "M-10 9Q-7-12 6-5M2 9H12M7 5V0M3 6L0 3M11 6L13 3",
    "event": "M3-10L-6 2H0L-3 10L7-3H1Z",
}
LIGHT_WORDS = {"day": "Daylight", "dark": "Dark", "moonlight": "Full moon", "starshell": "Starshell"}
PANEL_WIDTH = 300
UNITS_IN_A_ROW = 10


def _card(state: Steel, card: Card, side: int, place: int) -> Svg:
    to_come = state.sequence[-1] > 0 if side == NEITHER else state.is_to_come(card, side)
    in_play = not to_come and (card, side) == (state.card, state.to_act)
    base, rim = EVENT_COLOURS if side == NEITHER else SIDE_COLOURS[side]
    ink = CHALK if to_come or in_play else "#66728a"
    frame: dict[str, object] = {"fill": base, "stroke": rim, "stroke_width": 1}
    if in_play:
        frame |= {"stroke": AMBER, "stroke_width": 4}
    elif not to_come:
        frame = {"fill": "none", "stroke": "#46516a", "stroke_dasharray": "4 4"}
    return at(
        (place, 47),
        el("title", f"{card}: {'in play' if in_play else 'still to come' if to_come else 'gone'}"),
        el("rect", x=-26.5, y=-26, width=53, height=52, rx=7, **frame),
        at(
            (0, -8),
            el("path", d=ICONS[card], fill="none", stroke=ink, stroke_width=2.2, stroke_linecap="round"),
        ),
        text((0, 15), card, 13, ink),
    )


def sequence_cards(state: Steel) -> Panel:
    own = CARDS[:-1]
    hand = CARD_PITCH * len(own)
    width = CARD_PITCH * SEQUENCE_CARDS + 2 * GROUP_GAP
    drawn: list[Content] = [
        _card(state, "event", NEITHER, width // 2),
        text((width / 2, 9), f"still to come: {sum(state.sequence)}", 13, MUTED),
    ]
    for side, left in ((FIRST, 0), (SECOND, width - hand)):
        drawn.append(
            text((left + hand / 2, 9), state.army_name(side), 14, SIDE_COLOURS[side].rim, font_weight=600)
        )
        drawn += [
            _card(state, card, side, left + CARD_PITCH * n + CARD_PITCH // 2) for n, card in enumerate(own)
        ]
    return Panel("The sequence cards still to come", document((-2, 0, width + 4, 77), drawn))


def _morale(state: Steel, side: int) -> Iterator[Content]:
    points, lost, (base, rim) = state.setup.forces[side].points, state.lost[side], SIDE_COLOURS[side]
    mood = "broken" if state.is_broken(side) else "demoralized" if state.is_demoralized(side) else "steady"
    yield text((0, 8), state.army_name(side)[:16], 13, rim, text_anchor="start", font_weight=600)
    yield text((PANEL_WIDTH, 8), f"{mood}, lost {lost} of {points}", 12, MUTED, text_anchor="end")
    yield el("rect", y=19, width=PANEL_WIDTH, height=7, rx=3.5, fill=SOOT, stroke="#46516a")
    yield el("rect", y=19, width=PANEL_WIDTH * lost / points, height=7, rx=3.5, fill=base, stroke=rim)
    for thirds, words in ((1, "demoralized"), (2, "broken")):
        yield el("path", d=f"M{PANEL_WIDTH * thirds // 3} 17v11", stroke=CHALK)
        yield text((PANEL_WIDTH * thirds / 3, 34), words, 10, MUTED)


def _in_roster(unit: Unit) -> Iterator[Content]:
    gone = unit.status is Status.ELIMINATED
    yield el("title", ratings(unit.profile))
    yield el("g", symbols.counter(unit), opacity=0.2 if gone else 0.55 if unit.status is Status.HIDDEN else 1)
    if gone:
        yield el("path", d="M-9-9L9 9M-9 9L9-9", stroke="#ff8a80", stroke_width=2.5, stroke_linecap="round")


def armies(state: Steel) -> Panel:
    drawn, top = [], 0
    for side, army in enumerate(state.armies):
        roster = (
            at(
                (15 + 30 * (n % UNITS_IN_A_ROW), 57 + 31 * (n // UNITS_IN_A_ROW)),
                _in_roster(unit),
                scale=0.88,
            )
            for n, unit in enumerate(army)
        )
        drawn.append(at((0, top), _morale(state, side), roster))
        top += 52 + 31 * -(-len(army) // UNITS_IN_A_ROW)
    return Panel("The armies", document((-2, -2, PANEL_WIDTH + 4, top - 4), drawn))


def facts(state: Steel, seat: int | None) -> list[Fact]:
    setup = state.setup
    found = [
        Fact("Turn", f"{state.turn} of {setup.turns}" if state.turn else f"Deployment, then {setup.turns}"),
        Fact("Light", LIGHT_WORDS[state.light()]),
    ]
    if not setup.night.events:
        found.append(Fact("Weather", state.weather.capitalize()))
    if state.orders.rolled and seat == state.to_act:
        found.append(Fact("Command points", f"{state.orders.cpts} of {state.orders.rolled}"))
    return found + [
        Fact(f"{state.army_name(side)} radio", "Failed")
        for side in (FIRST, SECOND)
        if state.radio_failed[side]
    ]
