"""The scripted bot."""

from fogline.engine.dice import Dice
from fogline.games.continent.state import Continent


def choose(state: Continent, dice: Dice) -> int:
    return dice.choice(state.legal())
