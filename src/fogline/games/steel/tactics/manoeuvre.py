"""Deploying and moving."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.steel.moves import TESTED, UNTESTED, grid_point
from fogline.games.steel.names import DIFFICULT, NEITHER, NO_UNIT
from fogline.games.steel.phases.deployment import next_to_place
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import awaits_order, may_join, must_test, next_point, standing_place
from fogline.games.steel.rules.routes import NO_WAY
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import stride
from fogline.games.steel.tactics.errands import SETS_DOWN_WITHIN, Errand, Staff, is_attacker
from fogline.games.steel.tactics.style import Style
from fogline.geometry.lines import Spot, clamp_to_reach, distance_up, within

# What a place is worth, in millimetres of progress.
COVER_MERITS: Final = [0.0, 9.0, 16.0, 20.0]
HIDING_MERIT: Final = 6.0
AS_NEAR: Final = 200  # objectives whose distances differ by less are equally worth going for
LOOK_AHEAD: Final = 30
TURNS_WORTH_A_RIDE: Final = 3.5
VEHICLE_DARES: Final = 0.4  # the chance that it tests rather than look for a way round


def deploy(state: Steel, side: int, style: Style, dice: Dice) -> int:
    moves, legal = state.setup.moves, state.legal()
    unit = next_to_place(state.armies[side])
    places = [move for move in legal if moves.deploy_menu.has(move)]
    attacking, ground = is_attacker(state, side), state.setup.ground
    if unit is None:
        return _load(state, side, legal) if attacking else legal[0]
    if not places:
        return legal[-1]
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


def _load(state: Steel, side: int, legal: list[int]) -> int:
    """A unit rides if that saves it several turns. For less, the carrier would only deliver it alone."""
    army, verb, objectives = state.armies[side], state.setup.moves.load, state.setup.objectives
    goals = [(each.x, each.y) for each in objectives if each.owner != side]
    best, most = legal[0], TURNS_WORTH_A_RIDE
    for move in legal[1:]:
        carrier, unit = army[verb.arg(move)], army[verb.arg(move, 1)]
        way = min([_gap((carrier.x, carrier.y), goal) for goal in goals], default=0) - SETS_DOWN_WITHIN
        saved = way / stride(state, unit) - way / stride(state, carrier)
        if saved > most and not unit.profile.indirect:
            best, most = move, saved
    return best


def bring_on(state: Steel, unit: Unit, dice: Dice) -> int:
    """On good going, as near as may be to one of the nearest objectives that its side does not hold."""
    moves, ground, side = state.setup.moves, state.setup.ground, unit.profile.side
    places = [move for move in state.legal() if moves.deploy_menu.has(move)]
    if len(places) < len(state.legal()):
        return state.legal()[0]  # in a carrier
    wanted = [each for each in state.setup.objectives if state.holder(each) != side] or state.setup.objectives
    goals = [(each.x, each.y) for each in wanted] or [state.setup.forces[1 - side].zone.area.centre]
    gaps = [
        _gap(unit.profile.zone.area.nearest_point(goal[0], goal[1]), goal) + AS_NEAR * dice.fraction()
        for goal in goals
    ]
    goal = goals[gaps.index(min(gaps))]
    costs: list[float] = []
    for move in places:
        x, y = grid_point(moves.deploy_menu, move)
        costs.append(
            _gap((x, y), goal)
            + 30 * dice.fraction()
            + (80 if ground.going_at(x, y, unit.profile.foot) == DIFFICULT else 0)
        )
    return places[costs.index(min(costs))]


def _gap(start: Spot, end: Spot) -> int:
    return distance_up(start[0], start[1], end[0], end[1])


def _attack_goal(state: Steel, unit: Unit, style: Style, dice: Dice) -> Spot:
    """The first unit picks a line of attack at random, and the others form on it.

    Neutral objectives go to whoever is there, so for those the units are dealt round the nearest.
    """
    side, objectives = unit.profile.side, state.setup.objectives
    if neutral := [objective for objective in objectives if objective.owner == NEITHER]:
        spots = [(objective.x, objective.y) for objective in neutral]
        gaps = [_gap(unit.profile.zone.area.nearest_point(x, y), (x, y)) for x, y in spots]
        near = [spots[number] for number, gap in enumerate(gaps) if gap <= min(gaps) + AS_NEAR]
        return near[unit.profile.index % len(near)]
    enemy_zone = state.setup.forces[1 - side].zone
    enemy_x, enemy_y = enemy_zone.area.centre
    for leader in state.armies[side]:
        if leader.on_table and leader.profile.start is None:
            return (2 * leader.x + enemy_x) // 3, (2 * leader.y + enemy_y) // 3
    if objectives and dice.fraction() < style.straight_attacks / 100:
        objective = dice.choice(objectives)
        return objective.x, objective.y
    return dice.choice(enemy_zone.places(True) or [enemy_zone.area.centre])


def _post(state: Steel, unit: Unit) -> Spot:
    """Defenders are dealt round their objectives."""
    own = [objective for objective in state.setup.objectives if objective.owner == unit.profile.side]
    if unit.profile.indirect or not unit.profile.armed:
        return state.setup.forces[unit.profile.side].zone.area.centre
    objective = own[unit.profile.index % len(own)]
    return objective.x, objective.y


def give_orders(state: Steel, side: int, style: Style, dice: Dice) -> int:
    if state.orders.unit == NO_UNIT:
        return _next_order(state, Staff(state, side, style), dice)
    return _next_leg(state, Staff(state, side, style), dice)


def _next_order(state: Steel, staff: Staff, dice: Dice) -> int:
    moves = state.setup.moves
    best: tuple[Unit, Errand] | None = None
    most = -100.0
    for unit in state.armies[staff.side]:
        free = may_join(state, unit)
        if not free and not (state.orders.cpts and awaits_order(state, unit)):
            continue
        errand = staff.errand(unit)
        if errand is None or _is_done(unit, errand):
            continue
        urgency = errand.urgency + 0.3 * dice.fraction() + (10 if free else 0)
        if urgency > most:
            best, most = (unit, errand), urgency
    if best is None:
        return moves.done.of()
    unit, errand = best
    test = TESTED if _wants_test(state, unit, errand, dice) else UNTESTED
    return (moves.join if may_join(state, unit) else moves.order).of(unit.profile.index, test)


def _is_done(unit: Unit, errand: Errand) -> bool:
    shifting = unit.fired and unit.x == errand.x and unit.y == errand.y
    return within(unit.x, unit.y, errand.x, errand.y, errand.stop + 8) and not shifting


def _wants_test(state: Steel, unit: Unit, errand: Errand, dice: Dice) -> bool:
    if must_test(state, unit):
        return True
    place, (aim_x, aim_y) = standing_place(state, unit), next_point(state, unit, errand.x, errand.y)
    x, y = clamp_to_reach(place.x, place.y, aim_x, aim_y, LOOK_AHEAD)
    if not state.setup.ground.is_difficult_along(place.x, place.y, x, y, unit.profile.foot):
        return False
    return not (unit.profile.vehicle and state.setup.night.movement) or dice.fraction() < VEHICLE_DARES


def _next_leg(state: Steel, staff: Staff, dice: Dice) -> int:
    moves, way = state.setup.moves, Way(state)
    unit, best = way.unit, moves.halt.of()
    errand = staff.errand(unit)
    if errand is None:
        return best
    winds = not way.routes.is_straight(unit.x, unit.y, errand.x, errand.y)
    winds = winds and way.routes.length(unit.x, unit.y, errand.x, errand.y) < NO_WAY
    most = _merit(staff, unit, errand, winds, unit.x, unit.y) + (-HIDING_MERIT if unit.fired else 2.0)
    for move in state.legal():
        if moves.leg_menu.has(move):
            x, y = way.point_of(move)
            merit = _merit(staff, unit, errand, winds, x, y) + dice.fraction()
            if merit > most:
                best, most = move, merit
    return best


def _merit(staff: Staff, unit: Unit, errand: Errand, winds: bool, x: int, y: int) -> float:
    """If the way `winds` round a barrier, progress is measured along it."""
    ground, routes = staff.state.setup.ground, staff.state.setup.routes(unit.profile.foot)
    way = routes.length(x, y, errand.x, errand.y) if winds else distance_up(x, y, errand.x, errand.y)
    merit = staff.style.cover_on_the_move * COVER_MERITS[ground.cover_at(x, y)]
    merit -= max(0, way - errand.stop)
    if ground.going_at(x, y, unit.profile.foot) == DIFFICULT:
        merit -= 8 if unit.profile.foot else 25
    if staff.style.spread:
        for friend in staff.army:
            if friend is not unit and within(friend.x, friend.y, x, y, BLAST):
                merit -= staff.style.spread
    return merit
