"""Deploying and moving."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.steel.moves import TESTED, UNTESTED, grid_point
from fogline.games.steel.names import DIFFICULT, NO_UNIT
from fogline.games.steel.phases.deployment import next_to_place
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import awaits_order, may_join, must_test, standing_place
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.errands import Errand, Staff, is_attacker
from fogline.games.steel.tactics.style import Style
from fogline.geometry.lines import Spot, clamp_to_reach, distance_up, within

# What a place is worth, in millimetres of progress.
COVER_MERITS: Final = [0.0, 9.0, 16.0, 20.0]
HIDING_MERIT: Final = 6.0
LOOK_AHEAD: Final = 30
VEHICLE_DARES: Final = 0.4  # the chance that it tests rather than look for a way round


def deploy(state: Steel, side: int, style: Style, dice: Dice) -> int:
    moves, legal = state.setup.moves, state.legal()
    unit = next_to_place(state.armies[side])
    places = [move for move in legal if moves.deploy_menu.has(move)]
    if unit is None or not places:
        return legal[0]
    attacking, ground = is_attacker(state, side), state.setup.ground
    goal_x, goal_y = _attack_goal(state, unit, style, dice) if attacking else _post(state, unit)
    friends = [friend for friend in state.armies[side] if friend.on_table]
    merits: list[float] = []
    for move in places:
        x, y = grid_point(moves.deploy_menu, move)
        merit = dice.fraction() * 30 - distance_up(x, y, goal_x, goal_y)
        if ground.going_at(x, y, unit.profile.foot) == DIFFICULT and (attacking or not unit.profile.foot):
            merit -= 80
        if not attacking:
            merit += style.cover_at_the_start * COVER_MERITS[ground.cover_at(x, y)]
            merit -= 12 * len([friend for friend in friends if within(friend.x, friend.y, x, y, BLAST)])
        merits.append(merit)
    return places[merits.index(max(merits))]


def _attack_goal(state: Steel, unit: Unit, style: Style, dice: Dice) -> Spot:
    """The first unit picks a line of attack at random, and the others form on it."""
    side, objectives = unit.profile.side, state.setup.objectives
    enemy_x, enemy_y = state.setup.forces[1 - side].zone.centre
    leader = state.armies[side][0]
    if leader.on_table:
        return (2 * leader.x + enemy_x) // 3, (2 * leader.y + enemy_y) // 3
    if objectives and dice.fraction() < style.straight_attacks / 100:
        objective = dice.choice(objectives)
        return objective.x, objective.y
    return dice.choice(state.setup.forces[1 - side].places(True))


def _post(state: Steel, unit: Unit) -> Spot:
    """Defenders are dealt round their objectives."""
    own = [objective for objective in state.setup.objectives if objective.owner == unit.profile.side]
    if unit.profile.indirect or not unit.profile.armed:
        return state.setup.forces[unit.profile.side].zone.centre
    objective = own[unit.profile.index % len(own)]
    return objective.x, objective.y


def give_orders(state: Steel, side: int, style: Style, dice: Dice) -> int:
    if state.orders.unit == NO_UNIT:
        return _next_order(state, Staff(state, side, style), dice)
    return _next_leg(state, Staff(state, side, style), dice)


def _next_order(state: Steel, staff: Staff, dice: Dice) -> int:
    moves = state.setup.moves
    best, most = moves.done.of(), -100.0
    for unit in state.armies[staff.side]:
        free = may_join(state, unit)
        if not free and not (state.orders.cpts and awaits_order(state, unit)):
            continue
        errand = staff.errand(unit)
        if errand is None or _is_done(unit, errand):
            continue
        urgency = errand.urgency + 0.3 * dice.fraction() + (10 if free else 0)
        if urgency > most:
            test = TESTED if _wants_test(state, unit, errand, dice) else UNTESTED
            best, most = (moves.join if free else moves.order).of(unit.profile.index, test), urgency
    return best


def _is_done(unit: Unit, errand: Errand) -> bool:
    shifting = unit.fired and unit.x == errand.x and unit.y == errand.y
    return within(unit.x, unit.y, errand.x, errand.y, errand.stop + 8) and not shifting


def _wants_test(state: Steel, unit: Unit, errand: Errand, dice: Dice) -> bool:
    if must_test(state, unit):
        return True
    place = standing_place(state, unit)
    x, y = clamp_to_reach(place.x, place.y, errand.x, errand.y, LOOK_AHEAD)
    if not state.setup.ground.is_difficult_along(place.x, place.y, x, y, unit.profile.foot):
        return False
    return not (unit.profile.vehicle and state.setup.night.movement) or dice.fraction() < VEHICLE_DARES


def _next_leg(state: Steel, staff: Staff, dice: Dice) -> int:
    moves, way = state.setup.moves, Way(state)
    unit, best = way.unit, moves.halt.of()
    errand = staff.errand(unit)
    if errand is None:
        return best
    most = _merit(staff, unit, errand, unit.x, unit.y) + (-HIDING_MERIT if unit.fired else 2.0)
    for move in state.legal():
        if moves.leg_menu.has(move):
            x, y = way.point_of(move)
            merit = _merit(staff, unit, errand, x, y) + dice.fraction()
            if merit > most:
                best, most = move, merit
    return best


def _merit(staff: Staff, unit: Unit, errand: Errand, x: int, y: int) -> float:
    ground = staff.state.setup.ground
    merit = staff.style.cover_on_the_move * COVER_MERITS[ground.cover_at(x, y)]
    merit -= max(0, distance_up(x, y, errand.x, errand.y) - errand.stop)
    if ground.going_at(x, y, unit.profile.foot) == DIFFICULT:
        merit -= 8 if unit.profile.foot else 25
    return merit
