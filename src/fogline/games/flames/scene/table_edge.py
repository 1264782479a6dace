"""The cards on the table: the deck, the exchange as a chain of card on card, and the cards of tests."""

from fogline.drawing.scene import Box
from fogline.drawing.svg import Svg, at, join, text
from fogline.games.flames.names import NONE
from fogline.games.flames.procedures import CRITICALS, FIRE_TEST
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.scene import palette
from fogline.games.flames.scene.action_cards import HEIGHT, WIDTH, back, face
from fogline.games.flames.scene.layout import BOARD_HEIGHT, BOARD_WIDTH, TABLE_TOP
from fogline.games.flames.scene.palette import CHALK, DANGER, INK, MIST, centred, chip, label
from fogline.games.flames.state import Flames

SCALE = 0.74
CARD = WIDTH * SCALE
MIDDLE = TABLE_TOP + 60
CAPTIONS = BOARD_HEIGHT - 10
ROOM = 710


def cards_on_table(state: Flames) -> tuple[Svg, Box]:
    """The drawing, and the part of it that holds the cards in play."""
    cards = _chain(state) if _chain_is_news(state) else []
    links = len(cards)
    cards += [_turned(purpose, state.setup.cards[number]) for purpose, number in state.deck.turned]
    pitch = min(CARD + 8, ROOM / max(1, len(cards)))
    offsets = [pitch * n - 16 * min(n, max(0, links - 1)) + 22 * (n >= links > 0) for n in range(len(cards))]
    width = max(offsets, default=0) + CARD
    left = (BOARD_WIDTH - width) / 2
    row = [at((left + CARD / 2 + offset, MIDDLE), card) for offset, card in zip(offsets, cards, strict=True)]
    if not cards:
        row = [
            text(
                (BOARD_WIDTH / 2, MIDDLE + 8),
                _caption(state),
                15,
                MIST,
                font_style="italic",
            )
        ]
    return join(_stacks(state), row), (left, TABLE_TOP, width, BOARD_HEIGHT - TABLE_TOP)


def _caption(state: Flames) -> str:
    attack = state.attack
    if attack.target == NONE:
        return "Cards are played here, one on another."
    return f"{state.name(state.planes[attack.attacker])} attacks {state.name(state.planes[attack.target])}."


def _chain_is_news(state: Flames) -> bool:
    """An exchange stays on the table, with its critical hits, until other cards are turned up."""
    return not state.deck.turned or state.deck.turned[0][0] == "check"


def _chain(state: Flames) -> list[Svg]:
    exchange, links = state.exchange, []
    for place, number in enumerate(exchange.cards):
        player = state.planes[exchange.other if place % 2 else exchange.opener]
        card = at((0, 0), face(state.setup.card(number)), turn=4 if place % 2 else -3, scale=SCALE)
        name = chip(
            (0, CAPTIONS - MIDDLE), state.callsign(player), 12, palette.SIDE_COLOURS[player.side], "#fff"
        )
        links.append(join(card, name, _stamp(state) if exchange.settled and not place else None))
    return links


def _stamp(state: Flames) -> Svg:
    if not state.exchange.opener_leads:
        return at((-6, -12), chip((0, 0), "cancelled", 13, INK, CHALK), turn=-18)
    hit = state.setup.card(state.exchange.cards[0]).is_gun
    return at(
        (-6, -12), chip((0, 0), "hit" if hit else "works", 15, DANGER if hit else "#25703a", "#fff"), turn=-18
    )


def _turned(purpose: str, card: Card) -> Svg:
    readings = {
        "flak": f"Flak {card.flak}",
        "parting": f"Parting {card.flak}",
        "check": card.bombing.title() + "!" if card.bombing in CRITICALS else "No critical",
        "critical": "Critical",
        "ordnance": "Explodes" if card.border == "red" else "Dropped",
        "fire": FIRE_TEST[card.border].title(),
        "strafe": f"Strafe {card.strafe}",
        "bomb": card.bombing.title(),
    }
    caption = label((0, CAPTIONS - MIDDLE), readings.get(purpose, ""), 13, CHALK)
    return join(at((0, 0), face(card), scale=SCALE), caption)


def _stacks(state: Flames) -> Svg:
    pile = centred(WIDTH, HEIGHT, "none", 8, stroke=MIST, stroke_width=2, stroke_dasharray="8 6")
    discards = sum(state.deck.pile)
    return join(
        [at((52 + n, MIDDLE + 2 - n), back(), scale=0.66) for n in range(0, min(6, state.deck.size), 2)],
        label((54, CAPTIONS), f"Deck {state.deck.size}", 13, MIST),
        at((134, MIDDLE), pile, label((0, 0), discards, 36, MIST), scale=0.66),
        label((134, CAPTIONS), "Discards", 13, MIST),
    )
