"""duel.blitz.rail-flak: railroad flak may roll until it first fires."""

from fogline.games.duel.names import (
    RAIL_FLAK,
)
from fogline.games.duel.state import Duel, how_many, with_one_more


def free_to_roll(state: Duel, at: int) -> int:
    """Railroad flak that has neither fired tonight nor moved this turn. Bombs hit what has fired first."""
    fired = how_many(state.rail_fired, at)
    dug_in = max(0, fired - how_many(state.destroyed[RAIL_FLAK], at)) if fired else 0
    return state.count(RAIL_FLAK, at) - dug_in - how_many(state.rail_moved, at)


def dig_in(state: Duel, at: int) -> None:
    placed = state.count(RAIL_FLAK, at) + how_many(state.destroyed[RAIL_FLAK], at)
    for _ in range(placed - how_many(state.rail_fired, at)):
        state.rail_fired = with_one_more(state.rail_fired, at)
