"""Which moves the search compares by the learned value alone."""

from fogline.games.steel.moves import BEARINGS, TESTED
from fogline.games.steel.names import DIFFICULT, NO_UNIT
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.orders import longest_move, may_join, must_test, standing_place
from fogline.games.steel.state import Steel


def candidates(state: Steel, roughly: bool) -> list[int]:
    if not isinstance(state.asking(), GiveOrders):
        return []
    if state.orders.unit == NO_UNIT:
        return [move for move in state.legal() if _is_sensible_order(state, move)]
    return [move for move in state.legal() if not roughly or _is_plain_leg(state, move)]


def _is_sensible_order(state: Steel, move: int) -> bool:
    moves = state.setup.moves
    if moves.done.has(move):
        return True
    verb = moves.join if moves.join.has(move) else moves.order
    unit = state.armies[state.to_act][verb.arg(move)]
    if verb is moves.order and may_join(state, unit):
        return False
    return verb.arg(move, 1) != TESTED or must_test(state, unit) or _is_near_difficult_ground(state, unit)


def _is_near_difficult_ground(state: Steel, unit: Unit) -> bool:
    place, reach = standing_place(state, unit), longest_move(state, unit) // 2
    return any(
        patch.going(unit.profile.foot) == DIFFICULT and patch.area.is_near(place.x, place.y, reach)
        for patch in state.setup.ground.patches
    )


def _is_plain_leg(state: Steel, move: int) -> bool:
    """All the way on every other bearing, and halfway on every fourth."""
    menu = state.setup.moves.leg_menu
    if not menu.has(move):
        return True
    heading, share = menu.arg(move), menu.arg(move, 1)
    return share < 2 and (heading >= BEARINGS or heading % (2 + 2 * share) == 0)


def is_under_way(state: Steel) -> bool:
    return state.orders.unit != NO_UNIT


def is_pass(state: Steel, move: int) -> bool:
    return state.setup.moves.done.has(move) or state.setup.moves.halt.has(move)
