"""What lies beside the board: the hand in play, the other hands, the tally of cards and the points."""

from collections import Counter
from itertools import groupby

from fogline.base.words import counted
from fogline.drawing.cards import inspectable
from fogline.drawing.scene import Fact, Panel
from fogline.drawing.screen import NARROW, PANEL_WIDTH, Screen
from fogline.drawing.svg import Svg, at, document, join
from fogline.games.flames.names import HIDDEN, NONE, SIDES
from fogline.games.flames.phases.leaving import Leave
from fogline.games.flames.phases.wingman import WingmanCards, WingmanTarget
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene import info
from fogline.games.flames.scene.action_cards import PICTURES, blank, face, picture, titles
from fogline.games.flames.scene.aircraft_cards import aircraft_card
from fogline.games.flames.scene.builder import DISCARD, SkyBuilder, key_of
from fogline.games.flames.scene.palette import (
    BACKDROP,
    CHALK,
    DISCARDING,
    INK,
    LIT,
    MIST,
    best_fit,
    centred,
    chip,
    glow,
    label,
    stroke,
)
from fogline.games.flames.state import Flames

ABOVE_CARDS = 30  # for the hand's name and the ribbons
NARROWEST_PITCH = 53
PICK_WIDTH = 186
CARDS_IN_A_ROW = 5  # of a panel


def tray_height(screen: Screen) -> int:
    return 122 if screen.tray_width < NARROW else 156


def lay_out_cards(builder: SkyBuilder) -> None:
    """The tray holds the hand that matters now, and a panel holds the others that this seat knows."""
    state, scene = builder.state, builder.scene
    known = [plane for plane in state.planes if plane.flying and _is_known(plane, builder.seat)]
    held = [plane for plane in known if plane.role == "leader" or plane.hand]
    wanted = [builder.actor.number] if builder.actor else []
    wanted += [state.attack.target, state.attack.attacker] if state.attack.target != NONE else []
    wanted += [state.leader(state.element).number] if state.element != NONE else []
    fighting = [plane for number in wanted for plane in known if plane.number == number]
    holding = [
        plane for plane in fighting if plane in held or (plane.throttles and state.attack.target != NONE)
    ]
    shown = next(iter(holding + held), None)
    if builder.picks:
        scene.tray = _picks(builder)
    elif shown and (state.round or shown.hand):
        scene.tray = _hand(builder, shown)
    if others := [plane for plane in held if plane is not shown and plane.hand]:
        scene.panels.append(_other_hands(state, others))
    if not state.over:
        scene.panels.append(_unseen(state))


def _is_known(plane: Plane, seat: int | None) -> bool:
    return plane.side == seat or (bool(plane.hand) and HIDDEN not in plane.hand)


def _picks(builder: SkyBuilder) -> Panel:
    """Each choice of aircraft or store, as the card that it would give."""
    state, height = builder.state, builder.scene.tray_height
    pitch = max(140, min(PICK_WIDTH, builder.screen.tray_width // len(builder.picks)))
    size, cards = (pitch - 12, min(120, height - 14)), []
    for place, (plane, action) in enumerate(builder.picks):
        art = inspectable(info.aircraft(state, plane), aircraft_card(state, plane, *size), glow(*size))
        cards.append(builder.scene.clickable(action, at((pitch * (place + 0.5), height / 2), art)))
    return Panel("Aircraft to choose from", document((0, 0, pitch * len(cards), height), cards))


def _hand(builder: SkyBuilder, plane: Plane) -> Panel:
    state, room, height = builder.state, builder.screen.tray_width, builder.scene.tray_height
    cards = [state.setup.cards[number] for number in plane.hand]
    stacks = [list(copies) for _, copies in groupby(cards, lambda card: card.row)]
    stacks += [[state.setup.counter] * plane.throttles] * (plane.throttles > 0)
    tall = height - ABOVE_CARDS - 4
    pitch = max(NARROWEST_PITCH, min(tall if tall < 100 else 112, (room - 2) // max(1, len(stacks))))
    width = max(room, pitch * len(stacks))
    if width > room:  # the tray scrolls, so what can be played comes first
        stacks.sort(key=lambda stack: key_of(stack[0]) not in builder.ribbons)
    left, size = (width - pitch * (len(stacks) - 1)) / 2, (pitch - (5 if pitch < 70 else 10), tall)
    drawn = [
        at((left + pitch * n, ABOVE_CARDS + tall / 2), _stack(builder, stack, *size))
        for n, stack in enumerate(stacks)
    ]
    title = f"{'Hand' if plane.role == 'leader' else 'Mini-hand'} of {state.name(plane)}"
    caption = label(
        (room / 2, 8), best_fit(_captions(builder, plane, title), 12, room - 8), 12, CHALK, room=room - 8
    )
    empty = label((room / 2, height / 2), "No cards", 18, MIST)
    return Panel(title, document((0, 0, width, height), drawn or empty, caption))


def _captions(builder: SkyBuilder, plane: Plane, title: str) -> tuple[str, ...]:
    state = builder.state
    short = f"{state.callsign(plane)}: {counted(len(plane.hand), 'card')}"
    if any("%" in ribbon[0] for ribbon in builder.ribbons.values()):
        return (
            f"{title} · % is the chance that the enemy can answer",
            f"{short} · % is the risk of an enemy answer",
        )
    ask = None if state.over else state.asking()
    if (
        builder.is_my_move
        and isinstance(ask, Leave | WingmanTarget | WingmanCards)
        and builder.actor
        and builder.actor.number != plane.number
    ):
        return f"{title}, which plays after its wingman", f"{short}, to play after its wingman"
    return f"{title}: {counted(len(plane.hand), 'card')}", short


def _stack(builder: SkyBuilder, copies: list[Card], width: int, height: int) -> Svg:
    """Copies of one card. The one on top is the one that would be played."""
    top, key = copies[0], key_of(copies[0])
    action, ribbon = builder.cards.get(key), builder.ribbons.get(key)
    count = chip((width / 2 - 9, -2), f"×{len(copies)}", 12, INK, "#fff") if len(copies) > 1 else None
    beneath = at((2, 2), blank(top, width, height, 3)) if len(copies) > 1 else None
    art = inspectable(info.action_card(top), beneath, face(top, width, height), count)
    if action is None:
        return art
    if ribbon is None:
        shade = centred(width + 4, height + 4, BACKDROP, 6, opacity=0.3) if action.refusal else None
        return builder.scene.clickable(action, art, shade)
    colour = "#fff" if action.pressed else DISCARDING if ribbon == (DISCARD,) else LIT
    tab = at(
        (0, -height / 2 - 6),
        centred(width + 5, 15, colour, 5),
        label((0, -0.5), best_fit(ribbon, 12, width), 12, INK, room=width),
    )
    return builder.scene.clickable(action, art, glow(width, height, colour), tab)


def _other_hands(state: Flames, planes: list[Plane]) -> Panel:
    parts, top, pitch = [], 0, PANEL_WIDTH // CARDS_IN_A_ROW
    for plane in planes:
        words = f"{state.name(plane)}: {counted(len(plane.hand), 'card')}"
        parts.append(label((0, top + 9), words, 12, CHALK, "start", PANEL_WIDTH))
        for n, number in enumerate(plane.hand):
            row, column = divmod(n, CARDS_IN_A_ROW)
            place = (pitch * (column + 0.5) - 1, top + 37 + 39 * row)
            parts.append(at(place, _thumbnail(state.setup.cards[number], pitch - 3)))
        top += 20 + 39 * -(-len(plane.hand) // CARDS_IN_A_ROW)
    return Panel("Other hands", document((0, 0, PANEL_WIDTH, top), parts))


def _thumbnail(card: Card, width: float) -> Svg:
    words = label((0, 9), titles(card)[1], 10, INK, room=width - 7)
    return inspectable(info.action_card(card), blank(card, width, 36, 2), picture(card, (0, -6), 0.34), words)


def _unseen(state: Flames) -> Panel:
    """The discard pile is open, so anyone could count these."""
    left: Counter[str] = Counter()
    for card in state.setup.cards:
        left[card.type] += state.deck.unseen[card.number]
    kinds = {card.type: card for card in state.setup.rows}
    pitch, tallies = PANEL_WIDTH / len(kinds), []
    for n, (kind, card) in enumerate(kinds.items()):
        art = join(
            at((0, 23), centred(pitch, 46, "#ffffff01")),
            at((0, 14), stroke(PICTURES[kind], MIST, 4), scale=0.42),
            label((0, 38), left[kind], 13, CHALK),
        )
        tallies.append(at((pitch * (n + 0.5), 0), inspectable(info.unseen(card, left[kind]), art)))
    return Panel("Cards you have not seen", document((0, 0, PANEL_WIDTH, 48), tallies))


def points(state: Flames) -> list[Panel]:
    """Where each side's score comes from, and which aircraft have left the fight for nothing."""
    entries = [
        (line.reason, f"{SIDES[side]} {line.amount:+}".replace("-", "−"))
        for side in range(len(SIDES))
        for line in state.score_reasons(side)
    ]
    entries += [
        (state.fate_of(plane), "no points")
        for plane in state.planes
        if not (plane.flying or state.points_for(plane))
    ]
    rows = [
        at(
            (0, 9 + 17 * row),
            label((0, 0), words, 12, CHALK, "start", PANEL_WIDTH - 70),
            label((PANEL_WIDTH, 0), worth, 12, LIT, "end"),
        )
        for row, (words, worth) in enumerate(entries)
    ]
    return [Panel("Points", document((0, 0, PANEL_WIDTH, 17 * len(rows) + 2), rows))] if rows else []


def facts(state: Flames) -> list[Fact]:
    setup = state.setup
    found = [Fact("Round", f"{max(1, state.round)} of {setup.rounds}")]
    if setup.strike_rounds:
        found.append(Fact("Strike rounds", ", ".join(map(str, sorted(setup.strike_rounds)))))
    return [*found, Fact("Deck", str(state.deck.size))]
