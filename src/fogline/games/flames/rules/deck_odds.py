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


def totals(
    cards: list[Card], copies: list[int], count: int, worth: Callable[[Card], int]
) -> dict[int, Fraction]:
    """The odds of each total worth of `count` cards, lowest first."""
    ways = {(0, 0): 1}  # by the cards taken so far, and their total
    for card, held in zip(cards, pooled(cards, copies, worth), strict=True):
        if held:
            earlier, each = ways, worth(card)
            ways = {}
            for (taken, total), before in earlier.items():
                for more in range(min(held, count - taken) + 1):
                    reached = taken + more, total + more * each
                    ways[reached] = ways.get(reached, 0) + before * comb(held, more)
    out_of = comb(sum(copies), count)
    return {total: Fraction(n, out_of) for (taken, total), n in sorted(ways.items()) if taken == count}


def chance_of_any(wanted: int, out_of: int, drawn: int) -> Fraction:
    """That `drawn` cards out of so many include at least one of the `wanted`."""
    return 1 - Fraction(comb(out_of - wanted, drawn), comb(out_of, drawn))
