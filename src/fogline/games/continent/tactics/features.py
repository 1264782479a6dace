"""A position as numbers for the learned value. They hold on any table, and name no scenario."""

from math import log, sqrt
from typing import Final

from fogline.engine.network import Features, flag, nearness
from fogline.games.continent.names import INCH
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.scoring import can_hold, exit_share, losses_to_break, points_for, worth
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.aims import fights_hand_to_hand
from fogline.games.continent.tactics.bearings import Bearings, bearings_for
from fogline.games.continent.tactics.threats import NOBODY_NEAR, Threats, threats_in
from fogline.geometry.lines import within

NEVER: Final = 99.0  # turns
PLACE_NUMBERS: Final = 38


def features(state: Continent, seat: int) -> Features:
    bearings = bearings_for(state.setup)
    sides = threats_in(state, bearings)
    rows: list[list[list[float]]] = [[], []]
    for side in (0, 1):
        for each in sides[side]:
            row = _troops(bearings, each.unit) + _place(state, each, sides[side])
            rows[side].append(row + _objectives(state, bearings, each, sides[side]))
    for unit in state.units:
        if unit.status is Status.LATE or unit.status is Status.UNDEPLOYED:
            rows[unit.listing.side].append(_troops(bearings, unit) + [0.0] * PLACE_NUMBERS)
    return Features(seat, _whole(state, bearings, sides, seat), rows[seat], rows[1 - seat])


def _troops(bearings: Bearings, unit: Unit) -> list[float]:
    listing = unit.listing
    return [
        1 / bearings.fighters[listing.side],
        listing.cost / bearings.usual_cost,
        unit.bases / 4,
        flag(unit.bases == 1),
        unit.markers / listing.destroyed_at,
        flag(unit.is_shaken()),
        flag(unit.markers + 1 >= listing.destroyed_at),
        flag(fights_hand_to_hand(unit)),
        flag(listing.is_mounted),
        flag(listing.is_gun),
        flag(listing.is_baggage),
        flag(listing.is_foot and not listing.wheels_slowly),
        flag(listing.chief != "none"),
        flag(listing.quality == "elite") - flag(listing.quality == "raw"),
        min(1.5, listing.maximum_range / (20 * INCH)),
        bearings.fire(unit, False).close * sqrt(unit.bases),
        flag(not unit.is_on_table()),
    ]


def _place(state: Continent, threats: Threats, friends: list[Threats]) -> list[float]:
    unit, stand, away = threats.unit, threats.stand, threats.to_enemy
    near = 0.0
    for friend in friends:
        if friend is not threats and within(unit.x, unit.y, friend.unit.x, friend.unit.y, 10 * INCH):
            near += 0.25
    return [
        flag(unit.is_hidden()),
        flag(unit.engaged),
        flag(unit.in_square()),
        unit.fall_back_dice / 2,
        flag(threats.may_move),
        flag(len(unit.shocks) > 0),
        1 - stand.exposure,
        flag(stand.in_works),
        flag(stand.is_slowed),
        nearness(stand.to_edge, 8 * INCH),
        nearness(threats.to_chief, 5 * INCH),
        flag(threats.to_chief <= 12 * INCH),
        near,
        nearness(away, 6 * INCH),
        nearness(away, 12 * INCH),
        nearness(away, 24 * INCH),
        nearness(away, NOBODY_NEAR),
        nearness(max(0, away - unit.listing.effective_range), stand.pace.longest + INCH),
        flag(threats.faces_enemy),
        threats.volley,
        threats.next_volley,
        threats.aimed_at,
        min(1.5, threats.aimed_at / (unit.listing.destroyed_at - unit.markers)),
        sqrt(threats.under_fire),
        sqrt(threats.next_fire),
        threats.charge,
        threats.later_charge,
        min(1.5, threats.charged),
        min(1.5, threats.charged_later),
        min(1.5, threats.flanked),
        threats.fight,
        threats.fight_risk,
    ]


def _objectives(
    state: Continent, bearings: Bearings, threats: Threats, friends: list[Threats]
) -> list[float]:
    unit, stand, setup = threats.unit, threats.stand, state.setup
    held = near = nearest = in_time = escape = hunted = 0.0
    for number, goal in enumerate(setup.goals):
        prize, way = goal.score / bearings.usual_cost, stand.to_goals[number]
        if goal.exit_for is None and can_hold(unit):
            held += prize * flag(stand.on_goals[number])
            near = max(near, prize * nearness(way, 36 * INCH))
            if _turns_to(threats, number) <= _soonest(friends, number):
                nearest += prize * nearness(way, 24 * INCH)
                in_time += prize * _in_time(state, _turns_to(threats, number))
        elif goal.exit_for == unit.listing.side and unit.listing.is_baggage:
            escape = max(escape, prize * nearness(way, setup.ground.width))
            in_time = prize * _in_time(state, _turns_to(threats, number))
        elif goal.exit_for is not None:
            hunted = max(hunted, nearness(way, setup.ground.width))
    return [held, near, nearest, in_time, escape, hunted]


def _turns_to(threats: Threats, goal: int) -> float:
    """Less one, if it has yet to move in this turn."""
    stand = threats.stand
    if stand.on_goals[goal]:
        return -1.0
    return stand.to_goals[goal] / max(INCH, stand.pace.usual) - flag(threats.may_move)


def _soonest(force: list[Threats], goal: int) -> float:
    soonest = NEVER
    for each in force:
        if can_hold(each.unit):
            soonest = min(soonest, _turns_to(each, goal))
    return soonest


def _in_time(state: Continent, turns: float) -> float:
    return max(0.0, min(1.0, (state.setup.turns - state.turn - turns) / 3 + 0.2))


def _whole(state: Continent, bearings: Bearings, sides: list[list[Threats]], seat: int) -> list[float]:
    setup, ask = state.setup, state.stack[-1]
    lead = float(sum([points_for(unit) * (-1 if unit.listing.side == seat else 1) for unit in state.units]))
    held = reachable = 0.0
    for number, goal in enumerate(setup.goals):
        if goal.exit_for is None:
            own, enemy = _soonest(sides[seat], number), _soonest(sides[1 - seat], number)
            held += goal.score * (flag(own == -1.0) - flag(enemy == -1.0))
            reachable += goal.score * (_in_time(state, own) - _in_time(state, enemy))
        else:
            sign = 1 if goal.exit_for == seat else -1
            lead += sign * worth(setup, state.units, goal)
            on_the_way = [unit for unit in state.baggage(goal.exit_for) if unit.is_visible()]
            reachable += sign * exit_share(setup, goal, goal.exit_for) * len(on_the_way)
    left, scale = setup.turns - state.turn, bearings.usual_cost
    late = 1 / (1 + left)
    own_to_break, enemy_to_break = losses_to_break(state.force(seat)), losses_to_break(state.force(1 - seat))
    is_moving = isinstance(ask, (Activate, Move))
    return [
        flag(is_moving),
        flag(is_moving) * (1.0 if state.to_act == seat else -1.0),
        flag(state.turn == 0),
        min(14, left) / 10,
        late,
        _squashed(lead / scale),
        _squashed(held / scale),
        _squashed((lead + held) / scale),
        _squashed(3 * (lead + held) / scale) * late,
        _squashed(2 * (lead + reachable) / scale) * sqrt(late),
        1 / (0.5 + own_to_break),
        1 / (0.5 + enemy_to_break),
        own_to_break / bearings.fighters[seat],
        enemy_to_break / bearings.fighters[1 - seat],
        log(bearings.fighters[seat] / bearings.fighters[1 - seat]),
        log((bearings.fighters[0] + bearings.fighters[1]) / 16),
    ]


def _squashed(number: float) -> float:
    return 3 * number / (2 + abs(number))
