"""A seat's chance of winning, roughly and fast."""

from math import sqrt, tanh
from typing import Final

from fogline.games.bulge.names import ALLIES, AXIS, UPKEEP
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import worth

STRENGTH_WEIGHT: Final = 0.75  # of the whole army, against the whole victory target


def _towns_held(state: Bulge) -> int:
    """The Axis VP if the turn ended now."""
    held = 0
    for at in state.setup.towns:
        if state.has_units(AXIS, at) or (state.control[at] == AXIS and not state.has_units(ALLIES, at)):
            held += state.setup.vp[at]
    return held


def _axis_edge(state: Bulge) -> float:
    """From -1 to 1, by the worth of the pieces on the map and still to come."""
    strength = [1.0, 1.0]
    for at, force in enumerate(state.forces):
        if force.pieces():
            strength[state.owner[at]] += worth(state.setup, force)
    for number, formation in enumerate(state.setup.formations):
        if formation.turn <= state.setup.last_turn:
            strength[formation.side] += worth(state.setup, state.waiting[number])
    return (strength[AXIS] - strength[ALLIES]) / (strength[AXIS] + strength[ALLIES])


def value(state: Bulge, seat: int) -> float:
    """The Axis is on course if it has as much of its target as it has used of its time."""
    if state.over:
        return 1.0 if state.winner == seat else 0.0
    setup = state.setup
    turns_left = setup.last_turn - state.turn + (UPKEEP - state.phase) / UPKEEP
    left = turns_left / (setup.last_turn - setup.first_turn + 1)
    ahead = (_towns_held(state) + 0.5) / setup.options.victory_target + left - 1
    lead = tanh(2 * (ahead + STRENGTH_WEIGHT * _axis_edge(state)) / sqrt(left + 0.05))
    return (1 + lead) / 2 if seat == AXIS else (1 - lead) / 2
