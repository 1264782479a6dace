"""The table's edge: the cards in play during an attack, and otherwise the order of play."""

from typing import NamedTuple

from fogline.drawing.cards import inspectable
from fogline.drawing.lettering import width_of
from fogline.drawing.svg import Svg, at, el, join
from fogline.games.flames.names import NONE
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.strike import FireRockets
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import FIRE_TEST, criticals_for
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.critical_tables import RESULT_WORDS, table_result
from fogline.games.flames.scene import info, palette
from fogline.games.flames.scene.action_cards import blank, flames, picture, titles
from fogline.games.flames.scene.layout import Layout
from fogline.games.flames.scene.palette import CHALK, DANGER, FADED, INK, LIT, MIST, best_fit, centred, label
from fogline.games.flames.state import Flames

NARROWEST_TILE, WIDEST_TILE = 74, 170
PICTURED_FROM = 112  # a narrower tile has words alone
# These results do nothing if the part is not aboard, so a tile says only where the hit fell.
PARTS_HIT = {"gunner": "rear seat hit", "cargo": "hold hit", "ordnance": "racks hit", "bomb": "nose hit"}
DECK_ROOM = 130
DECK_SHOWN_FROM = 620


class Tile(NamedTuple):
    """A card on the table, with who played it or what it reads."""

    card: Card
    caption: str
    colour: str = FADED
    turned: bool = False  # from the deck, for a test: nobody played it


def table_edge(state: Flames, layout: Layout) -> Svg:
    with_deck = layout.width >= DECK_SHOWN_FROM
    width, height = layout.width - 8 - 2 * DECK_ROOM * with_deck, layout.height - layout.table_top - 8
    y, attack = (layout.table_top + layout.height) / 2 + 1, state.attack
    if tiles := _in_play(state):
        middle = _tiles(tiles, width, height)
    elif attack.target != NONE:
        names = [state.name(state.planes[number]) for number in (attack.attacker, attack.target)]
        middle = label((0, 0), " attacks ".join(names), 14, CHALK, room=width)
    else:
        middle = _order_of_play(state, width, height)
    return join(at((10, y), _deck(state)) if with_deck else None, at((layout.width / 2, y), middle))


def _in_play(state: Flames) -> list[Tile]:
    """The state keeps the latest cards until there are others, but they are shown only while they matter."""
    exchange, ask = state.exchange, None if state.over else state.asking()
    victim = state.planes[ask.striker if isinstance(ask, FireRockets) else exchange.other]
    turned = [
        _turned(state, victim, purpose, state.setup.cards[number]) for purpose, number in state.deck.turned
    ]
    if isinstance(ask, FireRockets):
        return turned
    if isinstance(ask, RollOut):
        return turned[-1:]
    if exchange.settled and state.attack.target == NONE:
        return []
    chain = [
        Tile(
            state.setup.card(number),
            state.callsign(state.planes[exchange.other if place % 2 else exchange.opener]),
        )
        for place, number in enumerate(exchange.cards)
    ]
    if chain and exchange.settled:
        card, player = chain[0].card, chain[0].caption
        outcome = "cancelled" if not exchange.opener_leads else "hit" if card.is_gun else "works"
        chain[0] = Tile(card, f"{player}: {outcome}", DANGER if exchange.opener_leads else FADED)
    return chain + turned


def _turned(state: Flames, victim: Plane, purpose: str, card: Card) -> Tile:
    result = table_result(card.type, state.model(victim).aircraft_class, victim.role == "wingman")
    critical = criticals_for(card, state.setup.direct_criticals)
    readings = {
        "flak": f"Flak {card.flak}",
        "parting": f"Parting shot {card.flak}",
        "check": "Critical!" if critical else "No critical",
        "critical": PARTS_HIT.get(result, RESULT_WORDS[result]),
        "ordnance": "Explodes" if card.border == "red" else "Store lost",
        "fire": f"Fire: {FIRE_TEST[card.border]}",
        "strafe": f"Strafe {card.strafe}",
        "bomb": card.bombing.title(),
    }
    return Tile(card, readings.get(purpose, ""), turned=True)


def _tiles(tiles: list[Tile], room: float, height: float) -> Svg:
    """Where not all fit, the card that opened and the latest ones."""
    most = int(room // NARROWEST_TILE)
    if len(tiles) > most:
        tiles = [tiles[0], *tiles[1 - most :]]
    pitch = min(WIDEST_TILE, room / len(tiles))
    return join(
        at(((n - (len(tiles) - 1) / 2) * pitch, 0), _tile(tile, pitch - 4, height))
        for n, tile in enumerate(tiles)
    )


def _turned_tile(tile: Tile, width: float, height: float) -> Svg:
    """Dark and dashed, with what it reads in place of its name, so that it is not taken for a played card."""
    reading, room, title = tile.caption[:1].upper() + tile.caption[1:], width - 8, titles(tile.card)[1]
    art = join(
        centred(width, height, INK, 6, stroke=MIST, stroke_dasharray="4 3"),
        label(
            (0, -6.5),
            best_fit((reading, reading.removesuffix(" Defense and Support")), 12, room),
            12,
            LIT,
            room=room,
        ),
        label((0, 7), best_fit((f"turned up: {title}", "turned up"), 11, room), 11, MIST, room=room),
    )
    return inspectable(info.action_card(tile.card), art)


def _tile(tile: Tile, width: float, height: float) -> Svg:
    if tile.turned:
        return _turned_tile(tile, width, height)
    card, side = tile.card, height - 8 if width >= PICTURED_FROM else 0
    room, x = width - side - 10, side / 2
    caption = best_fit((tile.caption, tile.caption.rpartition(": ")[2]), 11, 1.1 * room)
    art = join(
        blank(card, width, height, 3),
        picture(card, (5 + side / 2 - width / 2, 0), side / 62) if side else None,
        label((x, -6.5), best_fit(titles(card), 12, 1.1 * room), 12, INK, room=room),
        label((x, 7), caption, 11, tile.colour, room=room),
    )
    return inspectable(info.action_card(card), art)


def _order_of_play(state: Flames, room: float, height: float) -> Svg:
    setup = state.setup
    waiting = [element for element in range(len(setup.elements)) if element not in state.order]
    elements = [element for element in (*state.order, *waiting) if state.leader(element).flying]
    elements += [NONE] * any(plane.role == "formation" and plane.flying for plane in state.planes)
    if state.over or not elements:
        return label((0, 0), setup.scenario.setting, 14, MIST, room=room)
    pitch = min(110, room / len(elements))
    # Types are named only if there is room to name them all.
    typed = all(width_of(state.element_name(each), 12) <= pitch - 7 for each in elements if each != NONE)
    chips = [
        at(((n - (len(elements) - 1) / 2) * pitch, height / 2 - 11), _turn(state, element, pitch - 3, typed))
        for n, element in enumerate(elements)
    ]
    caption = f"{setup.scenario.setting} · {setup.rounds} rounds"
    if state.round:
        caption = f"Round {state.round} of {setup.rounds} · order of play"
        caption += " so far" * bool(set(waiting) & set(elements))
    return join(label((0, 6 - height / 2), caption, 11, MIST, room=room), chips)


def _turn(state: Flames, element: int, width: float, typed: bool) -> Svg:
    if element == NONE:
        side, name = state.setup.mission_side, best_fit(("Formation", "Form."), 12, 1.15 * (width - 6))
    else:
        side = state.leader(element).side
        name = state.element_name(element) if typed else state.setup.elements[element].title()
    now, placed = element == state.element != NONE, element in (*state.order, NONE) or not state.round
    edge = {"stroke": LIT, "stroke_width": 2} if now else {"stroke": "#ffffff40"}
    plate = centred(width, 20, palette.SIDE_COLOURS[side] if placed else "none", 6, **edge)
    words = label((0, 0), name, 12, "#fff" if placed else MIST, room=width - 6)
    return inspectable(info.turn_of(state, element), plate, words)


def _deck(state: Flames) -> Svg:
    back = join(
        centred(28, 38, "#6b2a1e", 4, stroke=palette.PAPER, stroke_width=1.5),
        el("circle", r=10, fill="none", stroke="#d9a441"),
        at((0, 0), flames(), scale=0.5),
    )
    return inspectable(
        info.deck(state),
        at((14, 0), back),
        label((36, -8), f"Deck {state.deck.size}", 12, MIST, "start"),
        label((36, 8), f"Discards {sum(state.deck.pile)}", 12, MIST, "start"),
    )
