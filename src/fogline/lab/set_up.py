"""How a scenario looks once both sides have set up."""

from functools import lru_cache

from fogline.drawing.scene import Scene
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.state import State


@lru_cache(maxsize=4)
def set_up(terms: Terms) -> State:
    """Where the players place their own pieces, the rules of thumb have done it."""
    dice, whims = Dice(1), Dice(2)
    state = terms.start(dice)
    while not state.over and state.is_setting_up():
        state.apply(terms.game.tactics(state.seen_by(state.to_act), whims), dice)
    return state


def set_up_scene(terms: Terms) -> Scene:
    """Every secret is open."""
    return terms.game.draw(set_up(terms), None)
