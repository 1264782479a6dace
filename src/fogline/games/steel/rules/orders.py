"""An order: who may take one, what it costs, the allowance that it gives, and riding in carriers."""

from typing import Final, TypedDict

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import ROUTINE, Log
from fogline.games.steel import procedures
from fogline.games.steel.names import BASE, CM, CONTACT, DIFFICULT, NO_UNIT, MoveClass
from fogline.games.steel.pieces import Status, Unit, has_room
from fogline.games.steel.procedures import RATES, Allowance
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.legs import Way, walk
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.sightings import drop_from_view, look_afresh
from fogline.games.steel.rules.telling import in_cm, privately, tell_watchers
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, clamp_to_reach, distance_up

DETACHMENT_RADIUS: Final = 60
DETACHMENT_SIZE: Final = 4

ELIMINATED: Final = Reason("steel.command.roll", "{unit} is eliminated.")
STILL_TO_COME: Final = Reason("steel.setup.reinforcements", "{unit} has not arrived yet.")
PINNED: Final = Reason("steel.fire.pinned", "{unit} is pinned, and takes no orders until it rallies.")
IMMOBILIZED: Final = Reason("steel.move.difficulty", "{unit} is immobilized for the rest of the game.")
HAS_HAD_ORDER: Final = Reason("steel.command.roll", "{unit} has had its order on this card.")
NO_POINTS: Final = Reason("steel.command.roll", "You have no command points left.")
MOVES_ALONE: Final = Reason(
    "steel.night.no-detachments", "At night every unit moves alone, for a command point."
)
NOT_IN_DETACHMENT: Final = Reason(
    "steel.command.detachment",
    f"Three units within {in_cm(DETACHMENT_RADIUS)} of the last paid one may join it.",
)
CANNOT_BOARD: Final = Refusal(
    "steel.move.transport", f"A foot unit may board an empty carrier within {in_cm(CONTACT)}."
)


def why_unable(unit: Unit) -> Reason | None:
    if unit.status is Status.ELIMINATED:
        return ELIMINATED
    if unit.status is Status.UNPLACED:
        return STILL_TO_COME
    if unit.pinned:
        return PINNED
    return IMMOBILIZED if unit.immobilized else None


def why_no_order(state: Steel, unit: Unit) -> Reason | None:
    """What keeps a unit from any order on this card, paid or free."""
    if reason := why_unable(unit):
        return reason
    return HAS_HAD_ORDER if unit.profile.index in state.orders.ordered else None


def why_not_paid(state: Steel) -> Reason | None:
    return None if state.orders.cpts else NO_POINTS


def why_not_free(state: Steel, unit: Unit) -> Reason | None:
    """steel.command.detachment: a few units that stood near the last paid one follow it for nothing."""
    if state.setup.night.no_detachments:
        return MOVES_ALONE
    orders = state.orders
    return None if orders.places_left > 0 and unit.profile.index in orders.detachment else NOT_IN_DETACHMENT


def why_not_order(state: Steel, unit: Unit, free: bool) -> Refusal | None:
    reason = why_no_order(state, unit) or (why_not_free(state, unit) if free else why_not_paid(state))
    return reason.refusal(unit=unit.profile.name) if reason else None


def awaits_order(state: Steel, unit: Unit) -> bool:
    return why_no_order(state, unit) is None


def may_join(state: Steel, unit: Unit) -> bool:
    return why_not_free(state, unit) is None and awaits_order(state, unit)


def standing_place(state: Steel, unit: Unit) -> Unit:
    """The unit itself, or the carrier from which it would be set down."""
    return unit if unit.carrier == NO_UNIT else state.armies[unit.profile.side][unit.carrier]


def must_test(state: Steel, unit: Unit) -> bool:
    """It must in difficult terrain (steel.move.difficulty), or as a vehicle in rain (steel.event.weather)."""
    if unit.profile.vehicle and state.weather == "rain":
        return True
    place = standing_place(state, unit)
    return state.setup.ground.going_at(place.x, place.y, unit.profile.foot) == DIFFICULT


def movement_rule(state: Steel) -> str:
    return "steel.night.move-dice" if state.setup.night.movement else "steel.move.rate"


def longest_move(state: Steel, unit: Unit) -> int:
    by_day, fixed, die = RATES[unit.profile.moves_as]
    return CM * (fixed + die if state.setup.night.movement else by_day)


def next_point(state: Steel, unit: Unit, x: int, y: int) -> Spot:
    """Where it heads first, to come to a point."""
    place = standing_place(state, unit)
    return state.setup.routes(unit.profile.foot).next_point(place.x, place.y, x, y)


def needs_test_towards(state: Steel, unit: Unit, x: int, y: int) -> bool:
    """Whether it must test, or could meet difficult terrain in its first leg towards a point."""
    place, (aim_x, aim_y) = standing_place(state, unit), next_point(state, unit, x, y)
    end_x, end_y = clamp_to_reach(place.x, place.y, aim_x, aim_y, longest_move(state, unit))
    difficult = state.setup.ground.is_difficult_along(place.x, place.y, end_x, end_y, unit.profile.foot)
    return difficult or must_test(state, unit)


class MoveInputs(TypedDict):
    unit: MoveClass
    night: bool
    difficult: bool
    foot_test_die: int
    night_bogs_on: int


def move_inputs(state: Steel, unit: Unit, tested: bool) -> MoveInputs:
    return {
        "unit": unit.profile.moves_as,
        "night": state.setup.night.movement,
        "difficult": tested,
        "foot_test_die": state.setup.options.foot_test_die,
        "night_bogs_on": state.setup.options.night_bogs_on,
    }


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


def give_order(state: Steel, unit: Unit, tested: bool, free: bool, dice: Dice, wanted: int = 0) -> None:
    """steel.night.move-reading: the point is paid first, the allowance rolled next, the path chosen last.

    A roll that gives less than half of a `wanted` length is staged, lest the move seem to have failed.
    """
    orders, profile = state.orders, unit.profile
    pay_for_order(state, unit, free)
    rolled = procedures.move(dice, **move_inputs(state, unit, tested))
    unit.immobilized = rolled.immobilized
    if log := dice.log:
        _tell_allowance(state, log, unit, tested, rolled, wanted)
    if rolled.distance_cm:
        orders.unit, orders.allowance, orders.tested = profile.index, CM * rolled.distance_cm, tested
        if not unit.on_table:
            _set_down(state, unit, dice)


def _tell_allowance(state: Steel, log: Log, unit: Unit, tested: bool, rolled: Allowance, wanted: int) -> None:
    night, name, cue = state.setup.night.movement, unit.profile.name, ROUTINE
    if 2 * CM * rolled.distance_cm < wanted:
        cue = cues.news(standing_place(state, unit), f"Only {rolled.distance_cm} cm")
    if rolled.immobilized:
        rule = "steel.night.bogging" if night else "steel.move.difficulty"
        words = f"{name} bogs down and is immobilized."
        cue = cues.news(unit, "Immobilized")
        tell_watchers(state, log, unit, rule, words, cue=cue)
    elif not rolled.distance_cm:
        rule = "steel.night.no-move" if night else "steel.move.difficulty"
        words = f"{name} makes no headway, and its order is lost."
        cue = cues.news(standing_place(state, unit), "No headway")
    elif tested:
        rule = "steel.move.difficulty"
        words = f"{name} may move {rolled.distance_cm} cm after its difficulty test."
    else:
        rule, words = movement_rule(state), f"{name} may move {rolled.distance_cm} cm."
    side = unit.profile.side
    log.report(
        rolled,
        words,
        roller=side if night or tested else None,
        rule=rule,
        only=privately(state, side),
        cue=cue,
    )


def take_leg(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> bool:
    """True if it was halted. A spent order ends, unless the unit could still end it by boarding."""
    halted = walk(state, unit, x, y, dice)
    if not state.orders.allowance and not carriers_for(state, unit):
        state.orders.close()
    return halted


def march(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> None:
    """An order and one leg as near to a point as it allows, or more legs on the way round a barrier.

    If a leg is halted, the order stays open.
    """
    place = standing_place(state, unit)
    length = distance_up(place.x, place.y, x, y)
    wanted = length if length <= longest_move(state, unit) + BASE else 0  # a far goal is only a direction
    give_order(state, unit, needs_test_towards(state, unit, x, y), may_join(state, unit), dice, wanted)
    while state.orders.unit != NO_UNIT:
        aim_x, aim_y = next_point(state, unit, x, y)
        end_x, end_y = Way(state).nearest_to(aim_x, aim_y)
        is_stuck = (end_x, end_y) == (unit.x, unit.y)
        if not is_stuck and take_leg(state, unit, end_x, end_y, dice):
            return
        if is_stuck or (aim_x, aim_y) == (x, y):
            state.orders.close()


def why_not_board(army: list[Unit], unit: Unit, carrier: Unit) -> Refusal | None:
    """steel.move.transport: a foot unit boards an empty carrier that is close at hand."""
    may_board = unit.profile.foot and unit.is_within(carrier, CONTACT) and has_room(army, carrier)
    return None if may_board else CANNOT_BOARD


def carriers_for(state: Steel, unit: Unit) -> list[Unit]:
    """Those that it may board from where it stands."""
    army = state.armies[unit.profile.side]
    return [carrier for carrier in army if why_not_board(army, unit, carrier) is None]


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
