"""A rough chance of winning, from a whole state."""

from math import exp
from typing import Final

from fogline.games.steel.names import FIRST, NEITHER, OBJECTIVE_RADIUS, SECOND
from fogline.games.steel.pieces import Status
from fogline.games.steel.setup import Objective
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import pin_share, stride
from fogline.geometry.lines import distance_up

DEFENCE: Final = 1.35  # what a point of the owner's is worth against one of the attacker's
BREAKING: Final = 2.0  # the weight of the shares of their armies that the sides have lost


def value(state: Steel, seat: int) -> float:
    if state.over:
        return 0.5 if state.winner is None else float(state.winner == seat)
    if not state.turn:
        return 0.5
    forces = state.setup.forces
    first_lost, second_lost = _losses(state, FIRST), _losses(state, SECOND)
    lead = second_lost - first_lost
    for objective in state.setup.objectives:
        lead += objective.points * _lean(state, objective)
    doubt = (forces[FIRST].points + forces[SECOND].points) * (
        0.04 + 0.12 * (1 - state.turn / state.setup.turns)
    )
    edge = lead / doubt + BREAKING * (second_lost / forces[SECOND].points - first_lost / forces[FIRST].points)
    chance = 1 / (1 + exp(-max(-30.0, min(30.0, edge))))
    return chance if seat == FIRST else 1 - chance


def _losses(state: Steel, side: int) -> float:
    pinned = sum([unit.profile.points for unit in state.armies[side] if unit.pinned])
    return state.lost[side] + 0.5 * pin_share(state, side) * pinned


def _lean(state: Steel, objective: Objective) -> float:
    """From 1, if the First Player is sure to score it, to -1."""
    if objective.owner == NEITHER:
        first, second = _presence(state, FIRST, objective), _presence(state, SECOND, objective)
        return (first * first - second * second) / (first * first + second * second + 1)
    swing = 2 * _chance_taken(state, objective) - 1
    return swing if objective.owner == SECOND else -swing


def _chance_taken(state: Steel, objective: Objective) -> float:
    attack = _presence(state, 1 - objective.owner, objective)
    defence = DEFENCE * _presence(state, objective.owner, objective)
    return attack * attack / (attack * attack + defence * defence + 1)


def _presence(state: Steel, side: int, objective: Objective) -> float:
    """The points of the units that are there or can arrive in time, the nearer counting for more."""
    total, turns_left = 0.0, state.setup.turns - state.turn + 1
    for unit in state.armies[side]:
        if unit.effective:
            way = max(0, distance_up(unit.x, unit.y, objective.x, objective.y) - OBJECTIVE_RADIUS)
            reach = 1 if unit.immobilized else turns_left * stride(state, unit)
            total += unit.profile.points * max(0.0, 1 - way / reach)
        elif unit.status is Status.ABOARD:
            total += unit.profile.points / 2
        elif (
            unit.status is Status.UNPLACED
            and unit.profile.armed
            and unit.profile.arrives <= state.setup.turns
        ):
            x, y = unit.profile.zone.area.nearest_point(objective.x, objective.y)
            way = max(0, distance_up(x, y, objective.x, objective.y) - OBJECTIVE_RADIUS)
            reach = (state.setup.turns - unit.profile.arrives + 1) * stride(state, unit)
            total += unit.profile.points * max(0.0, 1 - way / reach)
    return total
