"""The scripted bot's movement phase."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.continent.names import INCH
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.shooting import targets_of
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.bot_menu import Menu, nearest
from fogline.games.continent.rules.charges import Charge, chargeable
from fogline.games.continent.rules.placement import has_enemy_within
from fogline.games.continent.rules.ways_to_activate import waiting, ways_to_activate, why_not_going
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.aims import OBJECTIVE_PULL, fights_hand_to_hand, must_attack, wish_of
from fogline.games.continent.tactics.estimates import Pace
from fogline.games.continent.tactics.outlook import Outlook, exposure
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import distance

WHIM: Final = 0.8  # points of noise, so that no two games go alike
WORTH_STIRRING: Final = 0.5
DISMOUNTS_WITHIN: Final = 14 * INCH
SQUARES_WITHIN: Final = 9 * INCH
STIRS_WITHIN: Final = 12 * INCH
FAR: Final = 10_000


def activation(state: Continent, side: int, daring: bool, dice: Dice) -> int:
    """The unit nearest the enemy goes first, which pins the enemy and clears the way for those behind."""
    units, enemies = waiting(state, side), state.visible_enemies(side)
    urgency = [_way_to(unit, enemies) + 4 * INCH * dice.fraction() for unit in units]
    unit = units[urgency.index(min(urgency))]
    moves, number, allowed = state.setup.moves, unit.listing.number, ways_to_activate(state, unit)
    if len(allowed) == 1:
        return allowed[0]
    if unit.is_hidden() and not _springs(state, unit, enemies, dice):
        return moves.stay.of(number)
    dismounts = unit.listing.has_firearm and _way_to(unit, enemies) < DISMOUNTS_WITHIN
    if dismounts and moves.dismount.of(number) in allowed:
        return moves.dismount.of(number)
    if moves.menu_form.of(number) in allowed and _should_reform(state, unit, enemies):
        return moves.menu_form.of(number)
    return moves.stay.of(number) if stands_firm(state, unit) else _roll_or_stay(state, unit, daring)


def stands_firm(state: Continent, unit: Unit) -> bool:
    """Shooters of the side that is ahead wait for the enemy, since even a turn spoils their aim."""
    side = unit.listing.side
    if fights_hand_to_hand(unit) or unit.is_shaken() or must_attack(state, side):
        return False
    if any(goal.exit_for == side for goal in state.setup.goals):
        return False
    wish = wish_of(state, unit)
    if wish.pull == OBJECTIVE_PULL and (wish.x, wish.y) != (unit.x, unit.y):
        return False
    return not has_enemy_within(state.units, unit, STIRS_WITHIN) or bool(targets_of(state, unit))


def _way_to(unit: Unit, others: list[Unit]) -> int:
    other = nearest(unit, others)
    return FAR if other is None else distance(unit.x, unit.y, other.x, other.y)


def _springs(state: Continent, unit: Unit, enemies: list[Unit], dice: Dice) -> bool:
    """An ambush waits for the enemy to come close, or for its friends' attack to draw level."""
    way, hand_to_hand = _way_to(unit, enemies), fights_hand_to_hand(unit)
    if not hand_to_hand and targets_of(state, unit):
        return False
    if way < Pace(unit, False).usual + unit.listing.maximum_range:
        return True
    side = unit.listing.side
    if not must_attack(state, side):
        return False
    friends = [friend for friend in state.force(side) if friend.is_visible() and not friend.listing.is_gun]
    level = any(_way_to(friend, enemies) < way + 6 * INCH for friend in friends)
    return dice.fraction() < (0.8 if level else state.turn / state.setup.turns / 2)


def _should_reform(state: Continent, unit: Unit, enemies: list[Unit]) -> bool:
    """Square is for open ground with spears on a flank, and never under guns."""
    near = [enemy for enemy in enemies if enemy.footprint.is_within(unit.footprint, SQUARES_WITHIN)]
    spears = [enemy for enemy in near if fights_hand_to_hand(enemy) and not enemy.is_shaken()]
    if unit.in_square():
        return not any(fights_hand_to_hand(enemy) for enemy in enemies)
    flanked = any(not in_arc(unit.x, unit.y, unit.facing, enemy.x, enemy.y, 75) for enemy in spears)
    return flanked and len(spears) > 1 and exposure(state, unit) == 1.0


def _roll_or_stay(state: Continent, unit: Unit, daring: bool) -> int:
    moves, outlook = state.setup.moves, Outlook(state, unit, daring)
    staying = outlook.of(unit)
    best, most = moves.stay.of(unit.listing.number), staying + WORTH_STIRRING
    for difficult in (False, True):
        if why_not_going(state, unit, difficult) is None and going_matters(state, unit, difficult):
            hoped = _prospect(outlook, staying, difficult)
            if hoped > most:
                best, most = moves.roll.of(unit.listing.number, int(difficult)), hoped
    return best


def going_matters(state: Continent, unit: Unit, difficult: bool) -> bool:
    if unit.in_square() or unit.listing.troop == "pygmies":  # their two rates are the same
        return difficult
    if not difficult:
        return True
    ground, reach = state.setup.ground, Pace(unit, True).longest
    return any(patch.area.is_near(unit.x, unit.y, reach) for patch in ground.slowing)


def _prospect(outlook: Outlook, staying: float, difficult: bool) -> float:
    """What a roll would bring: the best move on a usual roll, bettered by the chance of a charge."""
    state, unit = outlook.state, outlook.unit
    pace, moving = Pace(unit, difficult), staying
    for _, posed in Menu(state, unit, pace.usual, difficult).entries():
        moving = max(moving, outlook.of(posed))
    best = moving
    for enemy in chargeable(state, unit, pace.longest, difficult):
        plan = Charge(state, unit, enemy, pace.longest, difficult)
        best = max(best, moving + pace.chance_of(plan.length) * (outlook.of_charge(enemy, plan) - moving))
    return best


def move(state: Continent, ask: Move, daring: bool, dice: Dice) -> int:
    moves, unit = state.setup.moves, state.units[ask.unit]
    outlook = Outlook(state, unit, daring)
    best, most = moves.stay.of(ask.unit), outlook.of(unit) + WHIM / 2
    for slot, posed in ask.menu(state).entries():
        worth = outlook.of(posed) + WHIM * dice.fraction()
        if worth > most:
            best, most = moves.menu_pose.of(slot), worth
    for enemy in chargeable(state, unit, ask.reach, ask.difficult):
        worth = outlook.of_charge(enemy, ask.charge_at(state, enemy))
        if worth > most:
            best, most = moves.charge.of(ask.unit, enemy.listing.number), worth
    return best
