"""The scripted bot."""

from fogline.engine.dice import Dice
from fogline.games.duel.state import Duel


def choose(state: Duel, dice: Dice) -> int:
    return dice.choice(state.legal())
