"""A bot for any game: it tries each move in a few guessed worlds, and takes the one that looks best."""

import fogline

WORLDS = 3


class OnePly:
    def __init__(self, seed=None):
        self.dice = fogline.Dice(seed)

    def choose(self, view):
        seen, value = view.state, view.terms.game.value
        worlds = [seen.guess(self.dice) for _ in range(WORLDS)]

        def promise(move):
            total = 0
            for world in worlds:
                after = world.clone()
                after.apply(move, self.dice)
                total += value(after, seen.to_act)
            return total, self.dice.fraction()  # ties fall at random

        return view.move(max(seen.legal(), key=promise))
