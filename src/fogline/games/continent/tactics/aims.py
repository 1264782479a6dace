"""Where each unit wants to be: on an objective, at the enemy, or where it is."""

from typing import Final, NamedTuple

from fogline.games.continent.names import INCH
from fogline.games.continent.pieces import BASE_WIDTH, Unit
from fogline.games.continent.rules.bot_menu import nearest
from fogline.games.continent.rules.scoring import WINNING_LEAD, can_hold, exit_share
from fogline.games.continent.rules.shooting_tables import POINT_BLANK
from fogline.games.continent.setup import Goal
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.estimates import Pace, charge_worth
from fogline.geometry.contact import face_towards
from fogline.geometry.facings import facing_towards
from fogline.geometry.footprints import Footprint
from fogline.geometry.lines import distance, towards

# Pulls are in points for each millimetre.
ATTACK_PULL: Final = 0.085
ADVANCE_PULL: Final = 0.045
OBJECTIVE_PULL: Final = 0.12
ESCORT_PULL: Final = 0.05
COUNTER_ATTACKS_WITHIN: Final = 13 * INCH
ESCORTS_AHEAD: Final = 11 * INCH
LANE: Final = 8 * INCH
SPARE_TURNS: Final = 3
BY_AN_OBJECTIVE: Final = 6 * INCH


class Wish(NamedTuple):
    """To come within `near` of a point."""

    x: int
    y: int
    near: int
    pull: float


def fights_hand_to_hand(unit: Unit) -> bool:
    listing = unit.listing
    if listing.is_baggage or listing.is_individual:
        return False
    return (
        listing.troop in ("warriors", "heavy-cavalry")
        or (listing.is_mounted and not listing.has_firearm)
        or not listing.maximum_range
    )


def must_attack(state: Continent, side: int) -> bool:
    """Whether waiting would fail to win. Baggage is taken to get through, unless it is stopped."""
    scores = state.scores()
    lead = scores[side] - scores[1 - side]
    for goal in state.setup.goals:
        if goal.exit_for is not None:
            to_come = exit_share(state.setup, goal, goal.exit_for) * len(_baggage(state, goal.exit_for))
            lead += to_come if goal.exit_for == side else -to_come
    return lead < WINNING_LEAD


def _baggage(state: Continent, side: int) -> list[Unit]:
    return [unit for unit in state.baggage(side) if unit.is_visible()]


def wish_of(state: Continent, unit: Unit) -> Wish:
    side = unit.listing.side
    for goal in state.setup.goals:
        if wish := _for_exit(state, unit, goal) if goal.exit_for == side else _for_holding(state, unit, goal):
            return wish
    enemies = state.visible_enemies(side)
    closest = nearest(unit, [enemy for enemy in enemies if not enemy.listing.is_baggage]) or nearest(
        unit, enemies
    )
    if closest is None or unit.listing.is_baggage or unit.is_shaken():
        return Wish(unit.x, unit.y, 0, 0.0)
    pressing = must_attack(state, side)
    if fights_hand_to_hand(unit):
        two_moves = max(COUNTER_ATTACKS_WITHIN, 2 * Pace(unit, False).usual)
        if pressing or unit.footprint.is_within(closest.footprint, two_moves):
            prey = _prey(state, unit, enemies)
            return Wish(prey.x, prey.y, 0, ATTACK_PULL)
    elif unit.listing.is_individual:
        if friend := nearest(
            closest, [each for each in state.force(side) if each is not unit and can_hold(each)]
        ):
            x, y = towards(friend.x, friend.y, closest.x, closest.y, -3 * INCH)
            return Wish(x, y, INCH, ADVANCE_PULL)
    elif pressing:
        return Wish(closest.x, closest.y, unit.listing.effective_range, ADVANCE_PULL)
    return _to_the_fight(state, unit)


def _to_the_fight(state: Continent, unit: Unit) -> Wish:
    """Rifles with no other call on them keep near their Chief. Others wait where they are."""
    chief = nearest(unit, [each for each in state.chiefs(unit.listing.side) if each.is_visible()])
    if chief is None:
        return Wish(unit.x, unit.y, 0, 0.0)
    follows = unit.listing.maximum_range > POINT_BLANK and not unit.listing.is_gun
    return Wish(chief.x, chief.y, 12 * INCH, ADVANCE_PULL if follows else 0.0)


def _prey(state: Continent, unit: Unit, enemies: list[Unit]) -> Unit:
    best, most = enemies[0], -1e9
    for enemy in enemies:
        face = face_towards(enemy.footprint, unit.x, unit.y)
        appeal = 0.3 * charge_worth(state, unit, unit, enemy, face) - ATTACK_PULL * distance(
            unit.x, unit.y, enemy.x, enemy.y
        )
        if appeal > most:
            best, most = enemy, appeal
    return best


def _for_exit(state: Continent, unit: Unit, goal: Goal) -> Wish | None:
    baggage, (x, y) = nearest(unit, _baggage(state, unit.listing.side)), goal.area.centre
    if baggage is None:
        return None
    if baggage is unit:
        return Wish(x, y, 0, OBJECTIVE_PULL)
    x, y = towards(baggage.x, baggage.y, x, y, ESCORTS_AHEAD)
    return Wish(x, y, 3 * INCH, ESCORT_PULL)


def baggage_lane(state: Continent, unit: Unit) -> Footprint | None:
    """The ground that the unit's own baggage needs next on its way to an exit."""
    for goal in state.setup.goals:
        baggage = (
            nearest(unit, _baggage(state, unit.listing.side)) if goal.exit_for == unit.listing.side else None
        )
        if baggage is not None and baggage is not unit:
            x, y = towards(baggage.x, baggage.y, goal.area.centre[0], goal.area.centre[1], LANE // 2)
            return Footprint(x, y, facing_towards(baggage.x, baggage.y, x, y), BASE_WIDTH, LANE)
    return None


def _for_holding(state: Continent, unit: Unit, goal: Goal) -> Wish | None:
    """The nearest unit that could hold an objective does so, if it is there or time is short."""
    if goal.exit_for is not None or not _could_hold(state, unit, goal):
        return None
    x, y = goal.area.centre
    away = distance(unit.x, unit.y, x, y)
    for friend in state.force(unit.listing.side):
        if (
            friend is not unit
            and _could_hold(state, friend, goal)
            and distance(friend.x, friend.y, x, y) < away
        ):
            return None
    if unit.is_in(goal.area):
        return Wish(unit.x, unit.y, 0, OBJECTIVE_PULL)
    turns_needed = away // max(INCH, Pace(unit, False).usual)
    turns_left = state.setup.turns - state.turn + 1
    if turns_needed <= turns_left <= turns_needed + SPARE_TURNS or (
        (turns_needed <= 1 or is_by(unit, goal)) and not fights_hand_to_hand(unit)
    ):
        return Wish(x, y, 0, OBJECTIVE_PULL)
    return None


def is_by(unit: Unit, goal: Goal) -> bool:
    return goal.area.is_near(unit.x, unit.y, BY_AN_OBJECTIVE)


def _could_hold(state: Continent, unit: Unit, goal: Goal) -> bool:
    x, y = goal.area.centre
    return can_hold(unit) and not state.setup.ground.bars(unit.listing.is_foot, x, y, x, y)
