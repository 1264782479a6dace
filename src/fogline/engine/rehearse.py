"""What a move without dice would do, found by running its own rule code on a copy of a view."""

from typing import TypeVar

from fogline.engine.dice import ScriptedDice
from fogline.engine.events import Event, Log
from fogline.engine.state import State

S = TypeVar("S", bound=State)


def rehearse(view: S, move: int) -> tuple[S, list[Event]]:
    """The state and events right after the move. Later steps are not run, for they may need secrets."""
    state, dice = view.clone(), ScriptedDice([])
    log = dice.log = Log()
    ask = state.asking()
    state.stack.pop()
    ask.play(state, move, dice)
    return state, log.events
