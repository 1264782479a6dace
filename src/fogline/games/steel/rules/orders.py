"""An order: who may take one, what it costs, the allowance that it gives, and riding in carriers."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.games.steel import procedures
from fogline.games.steel.names import CM, CONTACT, DIFFICULT, NO_UNIT
from fogline.games.steel.pieces import Status, Unit, passenger_of
from fogline.games.steel.procedures import RATES, Allowance
from fogline.games.steel.rules.legs import Way, walk
from fogline.games.steel.rules.spotting import drop_from_view, look_afresh
from fogline.games.steel.rules.telling import privately, tell_watchers
from fogline.games.steel.state import Steel
from fogline.geometry.lines import clamp_to_reach

DETACHMENT_RADIUS: Final = 60
DETACHMENT_SIZE: Final = 4


def is_able(unit: Unit) -> bool:
    return unit.status is not Status.ELIMINATED and not unit.pinned and not unit.immobilized


def awaits_order(state: Steel, unit: Unit) -> bool:
    return is_able(unit) and unit.profile.index not in state.orders.ordered


def may_join(state: Steel, unit: Unit) -> bool:
    """steel.command.detachment"""
    orders = state.orders
    return orders.places_left > 0 and unit.profile.index in orders.detachment and awaits_order(state, unit)


def why_no_order(state: Steel, unit: Unit, free: bool) -> Refusal | None:
    name = unit.profile.name
    if unit.status is Status.ELIMINATED:
        return Refusal("steel.command.roll", f"{name} is eliminated.")
    if unit.pinned:
        return Refusal("steel.fire.pinned", f"{name} is pinned, and takes no orders until it rallies.")
    if unit.immobilized:
        return Refusal("steel.move.difficulty", f"{name} is immobilized for the rest of the game.")
    if not awaits_order(state, unit):
        return Refusal("steel.command.roll", f"{name} has had its order on this card.")
    if free and state.setup.night.no_detachments:
        return Refusal("steel.night.no-detachments", "At night every unit moves alone, for a command point.")
    if free and not may_join(state, unit):
        return Refusal(
            "steel.command.detachment", "Three units within 6 cm of the last paid one may join it."
        )
    if not free and not state.orders.cpts:
        return Refusal("steel.command.roll", "You have no command points left.")
    return None


def standing_place(state: Steel, unit: Unit) -> Unit:
    """The unit itself, or the carrier from which it would be set down."""
    return unit if unit.carrier == NO_UNIT else state.armies[unit.profile.side][unit.carrier]


def must_test(state: Steel, unit: Unit) -> bool:
    """steel.move.difficulty, steel.event.weather"""
    if unit.profile.vehicle and state.weather == "rain":
        return True
    place = standing_place(state, unit)
    return state.setup.ground.going_at(place.x, place.y, unit.profile.foot) == DIFFICULT


def movement_rule(state: Steel) -> str:
    return "steel.night.move-dice" if state.setup.night.movement else "steel.move.rate"


def longest_move(state: Steel, unit: Unit) -> int:
    by_day, fixed, die = RATES[unit.profile.moves_as]
    return CM * (fixed + die if state.setup.night.movement else by_day)


def needs_test_towards(state: Steel, unit: Unit, x: int, y: int) -> bool:
    """Whether it must test, or could meet difficult terrain on the straight way to a point."""
    place = standing_place(state, unit)
    end_x, end_y = clamp_to_reach(place.x, place.y, x, y, longest_move(state, unit))
    difficult = state.setup.ground.is_difficult_along(place.x, place.y, end_x, end_y, unit.profile.foot)
    return difficult or must_test(state, unit)


def pay_for_order(state: Steel, unit: Unit, free: bool) -> None:
    orders = state.orders
    orders.ordered = (*orders.ordered, unit.profile.index)
    if free:
        orders.places_left -= 1
        return
    orders.cpts -= 1
    orders.detachment, orders.places_left = (), 0
    if unit.on_table and not state.setup.night.no_detachments:
        army = state.armies[unit.profile.side]
        near = [u.profile.index for u in army if u.on_table and unit.is_within(u, DETACHMENT_RADIUS)]
        orders.detachment, orders.places_left = tuple(near), DETACHMENT_SIZE - 1


def give_order(state: Steel, unit: Unit, tested: bool, free: bool, dice: Dice) -> None:
    """steel.night.move-reading: the point is paid first, the allowance rolled next, the path chosen last."""
    orders, profile = state.orders, unit.profile
    pay_for_order(state, unit, free)
    rolled = procedures.move(dice, unit=profile.moves_as, night=state.setup.night.movement, difficult=tested)
    unit.immobilized = rolled.immobilized
    if log := dice.log:
        _tell_allowance(state, log, unit, tested, rolled)
    if rolled.distance_cm:
        orders.unit, orders.allowance, orders.tested = profile.index, CM * rolled.distance_cm, tested
        if not unit.on_table:
            _set_down(state, unit, dice)


def _tell_allowance(state: Steel, log: Log, unit: Unit, tested: bool, rolled: Allowance) -> None:
    night, name = state.setup.night.movement, unit.profile.name
    if rolled.immobilized:
        rule = "steel.night.bogging" if night else "steel.move.difficulty"
        words = f"{name} bogs down and is immobilized."
        tell_watchers(state, log, unit, rule, words)
    elif not rolled.distance_cm:
        rule = "steel.night.no-move" if night else "steel.move.difficulty"
        words = f"{name} makes no headway, and its order is lost."
    elif tested:
        rule = "steel.move.difficulty"
        words = f"{name} may move {rolled.distance_cm} cm after its difficulty test."
    else:
        rule, words = movement_rule(state), f"{name} may move {rolled.distance_cm} cm."
    log.report(rolled, words, rule=rule, only=privately(state, unit.profile.side))


def take_leg(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> bool:
    """True if it was halted. A spent order ends, unless the unit could still end it by boarding."""
    halted = walk(state, unit, x, y, dice)
    if not state.orders.allowance and not carriers_for(state, unit):
        state.orders.close()
    return halted


def march(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> None:
    """An order and one leg as near to a point as it allows. If that leg is halted, the order stays open."""
    give_order(state, unit, needs_test_towards(state, unit, x, y), may_join(state, unit), dice)
    if state.orders.unit != NO_UNIT:
        end_x, end_y = Way(state).nearest_to(x, y)
        if (end_x, end_y) == (unit.x, unit.y) or not take_leg(state, unit, end_x, end_y, dice):
            state.orders.close()


def carriers_for(state: Steel, unit: Unit) -> list[Unit]:
    """steel.move.transport: those that it may board from where it stands."""
    if not unit.profile.foot:
        return []
    army = state.armies[unit.profile.side]
    near = [each for each in army if each.profile.carrier and each.on_table and unit.is_within(each, CONTACT)]
    return [carrier for carrier in near if passenger_of(army, carrier) is None]


def board(state: Steel, unit: Unit, carrier: Unit, dice: Dice) -> None:
    if log := dice.log:
        words = f"{unit.profile.name} boards {carrier.profile.name}."
        log.tell("steel.move.transport", words, only=privately(state, unit.profile.side))
    if unit.spotted:
        drop_from_view(state, unit, dice)
    unit.put_aboard(carrier)
    unit.fired = False
    state.orders.close()
    look_afresh(state, dice)


def _set_down(state: Steel, unit: Unit, dice: Dice) -> None:
    carrier = standing_place(state, unit)
    unit.put_at(carrier.x, carrier.y)
    if log := dice.log:
        words = f"{unit.profile.name} gets down from {carrier.profile.name}."
        log.tell("steel.move.transport", words, only=privately(state, unit.profile.side))
    look_afresh(state, dice)
