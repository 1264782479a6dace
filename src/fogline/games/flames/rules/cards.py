"""The action cards, and the deck that they are drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal

from fogline.engine.dice import Dice
from fogline.engine.secrecy import Public, Secret
from fogline.games.flames.names import BOMBING, COUNTER, Bombing, Border, CardType, card_title
from fogline.games.flames.scenario import CardRow

MOST_TURNED_KEPT: Final = 12


class Card:
    """One row of the deck with one bombing result. Copies that share both share a `number`.

    Players choose among rows, since a card's bombing result matters only when it is turned up.
    """

    def __init__(self, number: int, row: int, values: CardRow, bombing: int) -> None:
        self.number = number
        self.row = row
        self.name: str = values.name
        self.type: CardType | Literal["none"] = values.type
        self.title = card_title(values.type)
        self.border: Border = values.border
        self.bursts: int = values.bursts
        self.damage: int = values.damage
        self.strafe: int = values.strafe
        self.flak: int = values.flak
        self.bombing: Bombing = BOMBING[bombing]
        self.copies: int = values.copies[bombing]
        self.answered_by: frozenset[CardType] = frozenset(values.answered_by)
        self.is_gun = self.bursts > 0
        self.stops: list[str] = []  # the types of card that it answers

    def answers(self, other: "Card") -> bool:
        """flames.play.answers: each card lists the types that answer it."""
        return self.type in other.answered_by

    def __str__(self) -> str:
        return f"{self.title} {self.bursts}:{self.damage}" if self.is_gun else self.title


def blank() -> Card:
    card = Card(-1, -1, CardRow("none", "ace-pilot", "blue", (0, 0, 0, 0), ()), 0)
    card.type, card.title = "none", "no card"
    return card


BLANK: Final = blank()  # flames.deck.draw: what a test reads when no card is left


def cards_of(rows: Sequence[CardRow]) -> list[Card]:
    cards: list[Card] = []
    for row, values in enumerate(rows):
        for bombing, copies in enumerate(values.copies):
            if copies:
                cards.append(Card(len(cards), row, values, bombing))
    for card in cards:
        card.stops = list(dict.fromkeys([other.type for other in cards if card.answers(other)]))
    return cards


def throttle_counter(rows: Sequence[CardRow]) -> Card:
    """flames.turn.thrust: a counter is played, and answered, as a Full Throttle card."""
    printed = [row for row in rows if row.type == "full-throttle"]
    plain = CardRow("counter", "full-throttle", "white", (0, 0, 0, 0), ("full-throttle", "ace-pilot"))
    card = Card(COUNTER, -1, printed[0] if printed else plain, 0)
    card.title = "a Full Throttle counter"
    return card


@dataclass
class Deck:
    """The cards that nobody holds. `unseen` and `pile` give the copies of each card, by its number."""

    unseen: Secret[list[int]]  # the deck; in a view, the other side's hands too
    size: Public[int]  # of the deck alone
    pile: Public[list[int]]
    face_up: Public[list[int]] = field(default_factory=list)  # turned up for a test that is not yet over
    # The latest cards turned up, each with its purpose, for show.
    turned: Public[tuple[tuple[str, int], ...]] = ()

    def draw(self, dice: Dice) -> int:
        """flames.deck.draw: a card's number, or -1 if neither the deck nor the pile has one."""
        if not self.size:
            self.size = sum(self.pile)
            if not self.size:
                return -1
            self.unseen, self.pile = self.pile, [0] * len(self.pile)
            if log := dice.log:
                log.tell("flames.deck.draw", "The discard pile is shuffled into a new deck.")
        number = dice.draw(self.unseen)
        self.unseen[number] -= 1
        self.size -= 1
        return number

    def discard(self, numbers: list[int]) -> None:
        for number in numbers:
            if number >= 0:
                self.pile[number] += 1

    def end_test(self) -> None:
        self.discard(self.face_up)
        self.face_up = []

    def clone(self) -> "Deck":
        other = Deck.__new__(Deck)
        other.unseen = self.unseen.copy()
        other.size = self.size
        other.pile = self.pile.copy()
        other.face_up = self.face_up.copy()
        other.turned = self.turned
        return other


def deck_of(copies: list[int]) -> Deck:
    return Deck(copies, sum(copies), [0] * len(copies))


class Dealer:
    """Turns up cards for tests: from a game's deck in play, and from a fresh one in the calculator."""

    def __init__(self, cards: list[Card], deck: Deck) -> None:
        self.cards = cards
        self.deck = deck

    def reveal(self, dice: Dice, purpose: str) -> Card:
        deck = self.deck
        number = deck.draw(dice)
        if number < 0:
            return BLANK
        deck.face_up.append(number)
        deck.turned = (*deck.turned[1 - MOST_TURNED_KEPT :], (purpose, number))
        return self.cards[number]

    def reveal_several(self, dice: Dice, count: int, purpose: str) -> list[Card]:
        return [self.reveal(dice, purpose) for _ in range(count)]

    def contents(self) -> dict[str, int]:
        """What the deck holds, for a record."""
        held = zip(self.cards, self.deck.unseen, strict=True)
        return {f"{card.name} {card.bombing}": copies for card, copies in held if copies}


class RealDeck(Dealer):
    """Has people turn up the cards. `ask` is told each card's purpose, and gives one that reads the same."""

    def __init__(self, ask: Callable[[str], Card]) -> None:
        super().__init__([], deck_of([]))
        self.ask = ask

    def reveal(self, dice: Dice, purpose: str) -> Card:
        return self.ask(purpose)


def pooled(cards: list[Card], copies: list[int], read: Callable[[Card], object]) -> list[int]:
    """The same deck with cards that `read` alike counted as the first of them, which keeps odds quick."""
    first: dict[object, int] = {}
    pools = [0] * len(cards)
    for card in cards:
        pools[first.setdefault(read(card), card.number)] += copies[card.number]
    return pools
