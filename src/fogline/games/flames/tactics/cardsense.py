"""The scripted bot's play of the cards. It reads no hand but its own."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.flames.names import NEUTRAL, TAILING
from fogline.games.flames.phases.card_play import bursts_left
from fogline.games.flames.phases.exchange import gun_damage
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import GAINS
from fogline.games.flames.state import Flames

KEEPING: Final = {
    "ace-pilot": 2.4,
    "tight-turn": 1.2,
    "barrel-roll": 1.1,
    "vertical-roll": 0.9,
    "half-loop": 1.1,
    "maneuvering": 0.7,
    "scissors": 0.6,
    "full-throttle": 0.6,
}
WORTH_KEEPING: Final = 1.0
EAGERNESS: Final = 1.3  # a card spent in an exchange also costs the rival one


def keeping(state: Flames, plane: Plane, card: Card) -> float:
    """What a card is worth in this hand, in points of damage."""
    if plane.role != "leader":
        return 0.01 * KEEPING.get(card.type, 0.0)
    if card.number < 0:
        return 0.3
    if card.is_gun:
        reach = max(0, state.rating(plane, "bursts")) + max(0, plane.position)
        worth = 0.55 + 0.2 * card.damage + 0.2 * int(card.type == "out-of-the-sun")
        worth -= 0.3 * max(0, card.bursts - reach)
    else:
        worth = KEEPING[card.type]
    if card.type == "half-loop" and plane.store == "gun-pods":
        return 0.0
    alike = 0
    for number in plane.hand:
        other = state.setup.cards[number]
        alike += int(other.type == card.type or (other.is_gun and card.is_gun))
    return worth - 0.2 * max(0, alike - 2)


def card_of(state: Flames, move: int) -> Card | None:
    setup = state.setup
    if move == setup.moves.throttle:
        return setup.counter
    verb = setup.moves.play if setup.moves.play.has(move) else setup.moves.discard
    return setup.rows[verb.arg(move)] if verb.has(move) else None


def cheapest(state: Flames, plane: Plane, legal: list[int]) -> tuple[int, float]:
    """The move that parts with the least valuable card, and that card's worth."""
    best, least = legal[0], 99.0
    for move in legal:
        card = card_of(state, move)
        if card is not None and (worth := keeping(state, plane, card)) < least:
            best, least = move, worth
    return best, least


def _stake(state: Flames) -> float:
    """What the opening card of the exchange would do, in points of damage."""
    exchange = state.exchange
    card = state.setup.card(exchange.cards[0])
    opener, other = state.planes[exchange.opener], state.planes[exchange.other]
    if card.is_gun:
        damage = gun_damage(card, opener, other, exchange.aim)
        kills = other.damage + damage >= state.model(other).destroyed_at
        return damage * 1.1 + 0.2 + (3.0 if kills else 0.0)
    return 0.8 + 0.65 * GAINS.get(card.type, 1)


def answer(state: Flames, plane: Plane, legal: list[int], dice: Dice) -> int:
    move, cost = cheapest(state, plane, legal)
    eagerness = EAGERNESS + 0.4 * int(state.round == state.setup.rounds)
    return move if cost < _stake(state) * eagerness * (0.8 + 0.4 * dice.fraction()) else legal[0]


def hardest_hitting(state: Flames, legal: list[int]) -> int:
    """For a mini-hand, whose cards cost nothing: position first, and then the biggest gun."""
    best, most = legal[0], 0
    for move in legal:
        card = card_of(state, move)
        if card is not None and (worth := card.damage or 99) > most:
            best, most = move, worth
    return best


def firepower(state: Flames, leader: Plane, bursts: int) -> int:
    """The most damage that the hand could do with so many bursts."""
    most = [0] * (bursts + 1)
    for number in leader.hand:
        card = state.setup.cards[number]
        if card.is_gun:
            for left in range(bursts, card.bursts - 1, -1):
                most[left] = max(most[left], most[left - card.bursts] + card.damage)
    return most[bursts]


def position_in_reach(state: Flames, leader: Plane) -> int:
    """The best position that its red cards could gain from neutral."""
    gain = 0
    for number in leader.hand:
        card = state.setup.cards[number]
        if card.type == "maneuvering" or (card.type == "half-loop" and leader.store != "gun-pods"):
            gain += GAINS[card.type]
    return min(TAILING, gain)


def press_attack(state: Flames, leader: Plane, target: Plane, position: int, legal: list[int]) -> int:
    """A leader's next card against its target, or a pass."""
    bursts = bursts_left(state, leader, position)
    now = firepower(state, leader, bursts)
    in_reach = min(TAILING, position + position_in_reach(state, leader))
    best_case = firepower(state, leader, bursts_left(state, leader, in_reach))
    lasting = target.role == "leader" and state.round < state.setup.rounds
    wants_position = position < NEUTRAL or best_case > now or (lasting and position == NEUTRAL)
    best, most = legal[0], 0.0
    for move in legal:
        card = card_of(state, move)
        if card is None:
            continue
        if not card.is_gun:
            worth = (
                10 + GAINS[card.type] * int(position < 1) - keeping(state, leader, card)
                if wants_position
                else 0.0
            )
        elif position < NEUTRAL:
            worth = 20.0 + card.damage  # the gunner fires before his target slips out of his sights
        else:
            # The biggest card goes first, unless smaller ones would make better use of the bursts.
            wasted = now - card.damage - firepower(state, leader, bursts - card.bursts)
            worth = 5.0 - max(0, wasted) + 0.1 * card.damage
        if worth > most:
            best, most = move, worth
    return best
