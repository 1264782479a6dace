"""The secrets are the hands and, until both sides have chosen, the starting altitudes."""

from fogline.engine.dice import Dice
from fogline.games.flames.names import HIDDEN, UNCHOSEN
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Deck
from fogline.games.flames.setup import Setup


def hide_secrets(planes: list[Plane], deck: Deck, seat: int, started: bool) -> None:
    """flames.secret.cards, flames.secret.altitude. Hidden cards are counted with the deck's."""
    for plane in planes:
        if plane.side == seat:
            continue
        for place, number in enumerate(plane.hand):
            if number != HIDDEN:
                deck.unseen[number] += 1
                plane.hand[place] = HIDDEN
        if not started and plane.role != "formation":
            plane.altitude = UNCHOSEN


def guess_secrets(setup: Setup, planes: list[Plane], deck: Deck, sides_ready: int, dice: Dice) -> None:
    unseen = [number for number, copies in enumerate(deck.unseen) for _ in range(copies)]
    for plane in planes:
        if plane.hand and plane.hand[0] == HIDDEN:
            plane.hand = sorted([unseen.pop(int(dice.fraction() * len(unseen))) for _ in plane.hand])
            for number in plane.hand:
                deck.unseen[number] -= 1
        if plane.altitude == UNCHOSEN and plane.side < sides_ready:
            plane.altitude = planes[plane.number + 1].altitude = dice.choice(
                setup.starting_levels(plane.model)
            )
