"""A record, walked through move by move."""

from collections.abc import Iterator
from typing import NamedTuple

from fogline.base.errors import FoglineError
from fogline.engine.events import Log, Roll
from fogline.engine.match import Match
from fogline.engine.state import State


class Moment(NamedTuple):
    made: int  # how many moves came before this one
    before: State
    move: int
    after: State
    rolls: tuple[Roll, ...]
    log: Log


def moments(match: Match) -> Iterator[Moment]:
    """Every move that today's rules can replay. After any other, it resumes at a stored position."""
    history = match.history
    state: State | None = None
    for made, played in enumerate(history.steps):
        if made in history.positions:
            state = history.position(made)
        if state is None:
            continue
        before, state = state, state.clone()
        log = Log(match.seats, state.heading)
        try:
            move = played.replay(state, log)
        except FoglineError:
            state = None
        else:
            yield Moment(made, before, move, state, played.rolls, log)
