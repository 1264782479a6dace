"""duel.blitz.rail-flak: railroad flak may roll until it first fires, and is flak only if it is heavy."""

from fogline.games.duel.names import (
    RAIL_FLAK,
)
from fogline.games.duel.state import Duel, how_many, with_one_more


def heavy_rail_flak(state: Duel, at: int) -> int:
    """duel.blitz.rail-limits: the railroad flak in a hex that every rule about flak includes."""
    return state.count(RAIL_FLAK, at) if state.setup.rules.heavy_rail_flak else 0


def free_to_roll(state: Duel, at: int) -> int:
    """Railroad flak that has neither fired tonight nor moved this turn. Bombs hit what has fired first."""
    fired = how_many(state.rail_fired, at)
    dug_in = max(0, fired - how_many(state.destroyed[RAIL_FLAK], at)) if fired else 0
    return state.count(RAIL_FLAK, at) - dug_in - how_many(state.rail_moved, at)


def dig_in(state: Duel, at: int) -> None:
    placed = state.count(RAIL_FLAK, at) + how_many(state.destroyed[RAIL_FLAK], at)
    for _ in range(placed - how_many(state.rail_fired, at)):
        state.rail_fired = with_one_more(state.rail_fired, at)
