"""A position as numbers for the learned value. They hold on any map, and name no scenario.

A "piece" is a hex that holds pieces or a town.
"""

from math import log, sqrt

from fogline.engine.network import Features, flag
from fogline.games.bulge.names import ALLIES, ARTILLERY, AXIS, GROUND, INFANTRY, MOVEMENT, TANK, UPKEEP
from fogline.games.bulge.setup import Setup
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import WORTH, worth, worth_of


def features(state: Bulge, seat: int) -> Features:
    setup = state.setup
    rows: list[list[list[float]]] = [[], []]
    strength, supplies, held = [0.0, 0.0], [0, 0], 0
    for at in range(setup.size):
        force, side = state.forces[at], state.owner[at]
        if not (force.pieces() or setup.vp[at]):
            continue
        if force.pieces():
            strength[side] += worth(setup, force)
            supplies[side] += force.supplies
        holder = side if force.units() else state.control[at]
        held += setup.vp[at] * int(holder == AXIS)
        rows[holder].append(_hex(state, at, holder))
    return Features(AXIS, _whole(state, strength, supplies, held), rows[AXIS], rows[ALLIES])


def _hex(state: Bulge, at: int, side: int) -> list[float]:
    setup, force = state.setup, state.forces[at]
    own = force if state.owner[at] == side else force.minus(force)
    friends = enemies = tokens = their_tokens = ways_out = 0
    prize = free_prize = 0
    for near in setup.neighbours[at]:
        if state.has_units(1 - side, near):
            enemies += state.power_in(near)
        else:
            ways_out += int(state.control[near] == side)
        if state.owner[near] == side:
            friends += state.power_in(near)
            tokens += state.forces[near].supplies
        else:
            their_tokens += state.forces[near].supplies
        if setup.vp[near] and state.control[near] != side and not state.has_units(side, near):
            prize += setup.vp[near]
            free_prize += 0 if state.has_units(1 - side, near) else setup.vp[near]
    scale, power = setup.options.victory_target / 3, setup.power(own)
    town, armed = setup.vp[at] / scale, flag(own.units() > 0)
    return [
        2 / sqrt(setup.size * (1 + len(setup.towns))),
        flag(side == AXIS),
        own.infantry * _might(setup, INFANTRY) / 3,
        own.tanks * _might(setup, TANK) / 2,
        own.artillery * _might(setup, ARTILLERY) / 2,
        own.trucks / 2,
        min(6, own.supplies) / 3,
        armed,
        flag(own.units() == 1),
        town,
        town * armed,
        town * flag(state.control[at] != side),
        town * enemies / (2 + power + enemies),
        town / (1 + _gap(state, at, 1 - side)) / (1 + own.units()),
        sqrt(enemies) / 3,
        sqrt(friends) / 3,
        armed * enemies / (1 + power + enemies),
        flag(tokens + own.supplies > 0) * power / 6,
        flag(tokens + own.supplies > 0 and enemies > 0) * power / 6,
        min(3, their_tokens) / 3 * flag(enemies > 0),
        armed * flag(not ways_out),
        armed * prize / scale,
        armed * free_prize / scale,
        armed * _lure(state, at, side) / scale,
        flag(len(setup.roads[at]) > 0) * armed,
        flag(at in state.attacked) if state.phase == GROUND else 0.0,
    ]


def _might(setup: Setup, kind: int) -> float:
    """1 by the sheet. A unit that a house rule gives more dice counts as more than one."""
    return worth_of(setup, kind) / WORTH[kind]


def _gap(state: Bulge, at: int, side: int) -> int:
    """To the nearest of the side's units, from a town."""
    gap, distances = 9, state.setup.grid.distances[at]
    for other in range(state.setup.size if state.setup.vp[at] else 0):
        if distances[other] < gap and state.has_units(side, other):
            gap = distances[other]
    return gap


def _lure(state: Bulge, at: int, side: int) -> float:
    lure, distances = 0.0, state.setup.grid.distances[at]
    for town in state.setup.towns:
        if state.control[town] != side and town != at:
            lure += state.setup.vp[town] / distances[town] ** 2
    return lure


def _whole(state: Bulge, strength: list[float], supplies: list[int], held: int) -> list[float]:
    setup, options = state.setup, state.setup.options
    coming = [0.0, 0.0]
    for number, formation in enumerate(setup.formations):
        if formation.turn <= setup.last_turn:
            coming[formation.side] += worth(setup, state.waiting[number])
    turns_left = setup.last_turn - state.turn + (UPKEEP - state.phase) / UPKEEP
    left = turns_left / (setup.last_turn - setup.first_turn + 1)
    army = 2.0 + strength[AXIS] + strength[ALLIES] + coming[AXIS] + coming[ALLIES]
    short = 1 - held / options.victory_target
    return [
        flag(state.phase == GROUND),
        flag(state.phase == MOVEMENT),
        flag(state.phase == MOVEMENT and state.to_act == ALLIES),
        left,
        1 / (1 + turns_left),
        short,
        flag(short <= 0),
        max(-3.0, min(3.0, (left - short) / sqrt(left + 0.05))),
        3 * (strength[AXIS] - strength[ALLIES]) / army,
        3 * coming[AXIS] / army,
        3 * coming[ALLIES] / army,
        10 * supplies[AXIS] / army,
        10 * supplies[ALLIES] / army,
        10 * (state.depot[AXIS].supplies + setup.income[AXIS] * turns_left / 2) / army,
        10 * (state.depot[ALLIES].supplies + setup.income[ALLIES] * turns_left / 2) / army,
        max(0, setup.last_turn + 1 - max(state.turn, options.clear_from_turn)) / 4,
        log(army / 100),
        flag(options.no_return_fire),
        flag(options.zoc_exit_stop),
        flag(options.town_stop),
    ]
