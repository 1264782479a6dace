"""A seat's chance of winning, roughly and fast."""

from math import exp, sqrt

from fogline.games.bulge.names import ALLIES, AXIS, UPKEEP
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import worth


def features(state: Bulge) -> list[float]:
    setup = state.setup
    held = 0
    for at in setup.towns:
        if state.has_units(AXIS, at) or (state.control[at] == AXIS and not state.has_units(ALLIES, at)):
            held += setup.vp[at]
    strength = [1.0, 1.0]
    for at, force in enumerate(state.forces):
        if force.pieces():
            strength[state.owner[at]] += worth(force)
    for number, formation in enumerate(setup.formations):
        if formation.turn <= setup.last_turn:
            strength[formation.side] += worth(state.waiting[number])
    turns = setup.last_turn - setup.first_turn + 1
    left = (setup.last_turn - state.turn + (UPKEEP - state.phase) / UPKEEP) / turns
    lead = (held + 0.5) / setup.victory_target - 1
    edge = (strength[AXIS] - strength[ALLIES]) / (strength[AXIS] + strength[ALLIES])
    spread = sqrt(left + 0.05)
    return [1 / spread, lead / spread, left / spread, edge * left / spread, edge / spread]


def value(state: Bulge, seat: int) -> float:
    if state.over:
        return 1.0 if state.winner == seat else 0.0
    f = features(state)
    axis = 1 / (1 + exp(-max(-30.0, min(30.0, 4 * f[1] + 4 * f[2] + 3 * f[4]))))
    return axis if seat == AXIS else 1 - axis
