"""What is impossible about a position: cards lost or made, and aircraft that contradict each other."""

from fogline.games.flames.names import COUNTER, NONE, TAILING, UNCHOSEN, VERY_LOW
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Deck
from fogline.games.flames.rules.critical_tables import LOWERS
from fogline.games.flames.setup import Setup


def card_faults(setup: Setup, planes: list[Plane], deck: Deck, in_play: list[int]) -> list[str]:
    cards = setup.cards
    loose = [number for plane in planes for number in plane.hand] + deck.face_up
    loose += [number for number in in_play if number != COUNTER]
    shown = loose + [number for _, number in deck.turned]
    if not len(deck.unseen) == len(deck.pile) == len(cards) or not all(0 <= n < len(cards) for n in shown):
        return ["a card is not from the scenario's deck"]
    found = [deck.unseen[number] + deck.pile[number] for number in range(len(cards))]
    for number in loose:
        found[number] += 1
    if found != [card.copies for card in cards] or min(deck.unseen + deck.pile) < 0:
        return ["cards were lost or made"]
    return [] if deck.size == sum(deck.unseen) else ["the deck is not of its stated size"]


def plane_faults(setup: Setup, planes: list[Plane], started: bool) -> list[str]:
    if [plane.number for plane in planes] != list(range(len(setup.names))):
        return ["aircraft were lost or made"]
    return [
        f"{setup.names[plane.number]} {fault}"
        for plane in planes
        if (fault := _fault_of(setup, planes, plane, started))
    ]


def _fault_of(setup: Setup, planes: list[Plane], plane: Plane, started: bool) -> str:
    if not (0 <= plane.model < len(setup.models) and plane.side in (0, 1)):
        return "is of no known type or side"
    model = setup.models[plane.model]
    if (plane.role == "formation") != (plane.number >= 2 * len(setup.elements)):
        return "is in the wrong role"
    if not (VERY_LOW if started else UNCHOSEN) <= plane.altitude <= model.ceiling:
        return "is at an impossible altitude"
    if min(plane.damage, plane.cargo, plane.throttles) < 0 or not set(plane.counters) <= set(LOWERS):
        return "has impossible damage, cargo or counters"
    if plane.flying and plane.damage >= model.destroyed_at:
        return "flies on although it is destroyed"
    if not plane.flying and (plane.hand or plane.opponent != NONE):
        return "is out of play, but holds cards or is engaged"
    if plane.opponent == NONE:
        return "has a position but no opponent" if plane.position else ""
    if not 0 <= plane.opponent < len(planes) or not 0 < abs(plane.position) <= TAILING:
        return "has an impossible opponent or position"
    opponent = planes[plane.opponent]
    mirrored = opponent.opponent == plane.number and opponent.position == -plane.position
    return "" if mirrored else "and its opponent disagree about their positions"
