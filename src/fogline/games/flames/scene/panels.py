"""What lies beside the board: the hand in play, the other hands, the tally of cards and the losses."""

from collections import Counter
from itertools import groupby

from fogline.base.words import counted
from fogline.drawing.scene import Fact, Panel
from fogline.drawing.svg import Svg, at, document, el, join, text
from fogline.games.flames.names import COUNTER, HIDDEN, NONE, SIDES
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene.action_cards import HEIGHT, PICTURES, WIDTH, face, small_face
from fogline.games.flames.scene.offers import Offers
from fogline.games.flames.scene.palette import CHALK, INK, LIT, MIST, centred, chip, glow, label, stroke
from fogline.games.flames.state import Flames

PITCH = WIDTH + 14
FEWEST_PLACES = 4  # keeps a small hand from being drawn huge
PANEL_WIDTH = 310
FATES = {
    "flying": "crippled",
    "destroyed": "shot down",
    "disengaged": "disengaged",
    "out-of-fuel": "short of fuel",
    "home": "home",
}


def is_known(plane: Plane, seat: int | None) -> bool:
    return plane.side == seat or (bool(plane.hand) and HIDDEN not in plane.hand)


def tray(state: Flames, plane: Plane, offers: Offers) -> Panel:
    cards = [state.setup.cards[number] for number in plane.hand]
    stacks = [list(copies) for _, copies in groupby(cards, lambda card: card.row)]
    stacks += [[state.setup.counter] * plane.throttles] * (plane.throttles > 0)
    width = PITCH * max(FEWEST_PLACES, len(stacks)) + 8
    left = (width - PITCH * (len(stacks) - 1)) / 2
    drawn = [at((left + PITCH * n, 96), _stack(stack, offers)) for n, stack in enumerate(stacks)]
    empty = text((width / 2, 90), "No cards", 20, MIST, font_style="italic")
    title = f"{'Hand' if plane.role == 'leader' else 'Mini-hand'} of {state.name(plane)}"
    caption = label((width / 2, 181), title, 14, CHALK)
    return Panel(title, document((0, 0, width, 192), drawn or empty, caption))


def _stack(copies: list[Card], offers: Offers) -> Svg:
    """Copies of one card. The one on top is the one that would be played."""
    key = COUNTER if copies[0].number == COUNTER else copies[0].row
    action = offers.cards.get(key)
    cards = [at((3 * n, 3 * n), face(card)) for n, card in reversed(list(enumerate(copies[:3])))]
    count = chip((38, -26), f"×{len(copies)}", 14, INK, "#fff") if len(copies) > 1 else None
    if action is None:
        return join(cards, count)
    if action.refusal:
        anything_lit = any(not other.refusal for other in offers.cards.values())
        shade = centred(WIDTH + 6, HEIGHT + 6, "#141c27", 8, opacity=0.35 if anything_lit else 0.0)
        return offers.scene.clickable(action, cards, count, shade)
    ribbon = chip((0, -HEIGHT / 2 - 9), offers.ribbons[key], 13, LIT, INK, 20)
    return offers.scene.clickable(action, at((0, -6), cards, glow(WIDTH, HEIGHT), count, ribbon))


def hands(state: Flames, planes: list[Plane]) -> Panel:
    rows = []
    for row, plane in enumerate(planes):
        pitch = min(38.0, (PANEL_WIDTH - 38) / max(1, len(plane.hand) - 1))
        cards = [
            at((18 + pitch * n, 44), small_face(state.setup.cards[number]), scale=0.35)
            for n, number in enumerate(plane.hand)
        ]
        name = text(
            (0, 8), f"{state.name(plane)}: {counted(len(cards), 'card')}", 12, CHALK, text_anchor="start"
        )
        rows.append(at((0, 74 * row), name, cards))
    return Panel("Other hands", document((0, 0, PANEL_WIDTH, 74 * len(planes)), rows))


def unseen(state: Flames) -> Panel:
    """The discard pile is open, so anyone could count these."""
    left: Counter[str] = Counter()
    for card in state.setup.cards:
        left[card.type] += state.deck.unseen[card.number]
    titles = {card.type: card.title for card in state.setup.rows}
    pitch, tallies = PANEL_WIDTH / len(titles), []
    for n, (kind, title) in enumerate(titles.items()):
        picture = at((0, 14), stroke(PICTURES[kind], MIST, 4), scale=0.42)
        tallies.append(
            at((pitch * (n + 0.5), 0), el("title", title), picture, label((0, 38), left[kind], 13, CHALK))
        )
    return Panel("Cards you have not seen", document((0, 0, PANEL_WIDTH, 48), tallies))


def points(state: Flames) -> Panel:
    """Where each side's score comes from, and which aircraft have left the fight."""
    setup = state.setup
    entries = [("Scenario bonus", side, bonus) for side, bonus in enumerate(setup.bonus) if bonus]
    entries += [("The mission", setup.mission_side, state.mission_points())] * (setup.mission_side != NONE)
    for plane in state.planes:
        if state.points_for(plane) or not plane.flying:
            entries.append(
                (f"{state.name(plane)} {FATES[plane.fate]}", 1 - plane.side, state.points_for(plane))
            )
    rows = [
        at(
            (0, 9 + 17 * row),
            text((0, 0), words, 12, CHALK, text_anchor="start"),
            label((PANEL_WIDTH, 0), f"{SIDES[side]} +{worth}", 12, LIT if worth else MIST, "end"),
        )
        for row, (words, side, worth) in enumerate(entries)
    ]
    nothing = text((0, 9), "None yet", 12, MIST, text_anchor="start")
    return Panel("Points", document((0, 0, PANEL_WIDTH, 17 * max(1, len(rows))), rows or nothing))


def facts(state: Flames) -> list[Fact]:
    setup = state.setup
    found = [Fact("Round", f"{max(1, state.round)} of {setup.rounds}")]
    if setup.strike_rounds:
        found.append(Fact("Strike rounds", ", ".join(map(str, sorted(setup.strike_rounds)))))
    flying = [element for element in state.order if state.leader(element).flying]
    if state.round > 1 and state.element in flying:
        found.append(
            Fact("Next", setup.elements[flying[(flying.index(state.element) + 1) % len(flying)]].title())
        )
    return found
