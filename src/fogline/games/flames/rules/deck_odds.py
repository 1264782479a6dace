"""The calculator's deck, and exact odds of cards drawn together, where their order does not matter."""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import Final

from fogline.games.flames.rules.cards import Card, Dealer, cards_of, deck_of, pooled
from fogline.games.flames.scenario import standard_deck

STANDARD: Final = cards_of(standard_deck())
FULL: Final = [card.copies for card in STANDARD]


def full_deck(read: Callable[[Card], object], less_type: str = "", less: int = 0) -> Dealer:
    """A dealer of the standard deck, as far as `read` tells its cards apart, less some cards of one type."""
    copies = FULL.copy()
    for card in STANDARD:
        if card.type == less_type:
            taken = min(less, card.copies)
            copies[card.number] -= taken
            less -= taken
    return Dealer(STANDARD, deck_of(pooled(STANDARD, copies, read)))


def deals(cards: list[Card], copies: list[int], count: int) -> list[tuple[list[Card], Fraction]]:
    """Every set of `count` cards from a deck, with its probability. Pool the deck first."""
    partial: list[tuple[list[Card], int]] = [([], 1)]
    for card in cards:
        held = copies[card.number]
        if held:
            partial = [
                (hand + [card] * taken, ways * comb(held, taken))
                for hand, ways in partial
                for taken in range(min(held, count - len(hand)) + 1)
            ]
    out_of = comb(sum(copies), count)
    return [(hand, Fraction(ways, out_of)) for hand, ways in partial if len(hand) == count]


def totals(
    cards: list[Card], copies: list[int], count: int, worth: Callable[[Card], int]
) -> dict[int, Fraction]:
    """The odds of each total worth of `count` cards, lowest first."""
    odds: dict[int, Fraction] = {}
    for hand, p in deals(cards, pooled(cards, copies, worth), count):
        total = sum(worth(card) for card in hand)
        odds[total] = odds.get(total, Fraction(0)) + p
    return dict(sorted(odds.items()))


def chance_of_any(wanted: int, out_of: int, drawn: int) -> Fraction:
    """That `drawn` cards out of so many include at least one of the `wanted`."""
    return 1 - Fraction(comb(out_of - wanted, drawn), comb(out_of, drawn))
