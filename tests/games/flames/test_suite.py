"""The suite that every game passes."""

from fogline.games.flames.names import UNCHOSEN, VERY_HIGH
from tests.suite.built_in import BuiltInSuite


class TestFlames(BuiltInSuite):
    game = "flames"

    def change_secrets(self, state, seat, dice):
        others = [plane for plane in state.planes if plane.side != seat]
        # flames.secret.cards: their hands and mini-hands go into the deck, and as many cards come out.
        deck = state.deck.unseen
        for plane in others:
            for card in plane.hand:
                deck[card] += 1
        for plane in others:
            for place in range(len(plane.hand)):
                card = plane.hand[place] = dice.draw(deck)
                deck[card] -= 1
            plane.hand.sort()
        # flames.secret.altitude: neither where their elements start is known, nor which have been placed.
        if state.sides_ready < 2:
            for plane in others:
                if plane.role != "formation":
                    plane.altitude = dice.choice(range(UNCHOSEN, VERY_HIGH + 1))
