"""Where a unit that has rolled for its move may go, short of a charge."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.names import INCH, MOST_MARKERS, inches
from fogline.games.continent.pieces import BASE_WIDTH, MOST_RANKS, Unit
from fogline.games.continent.rules.placement import (
    BARRED,
    crosses_enemy,
    has_enemy_within,
    why_not_formation,
    why_not_stand,
)
from fogline.games.continent.rules.sight import sees
from fogline.games.continent.state import Continent
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import distance, magnitude

KEEPS_CLEAR_BY: Final = INCH
SHAKEN_KEEP_OFF: Final = 6 * INCH
CHANGING_FILES: Final = 2 * INCH


def by_markers(rule: str, words: str) -> list[Refusal]:
    """For each number of markers that a shaken unit may have."""
    return [Refusal(rule, f"With {markers} markers {words}") for markers in range(MOST_MARKERS)]


WHEN_THREATENED: Final = f"and an enemy within {inches(SHAKEN_KEEP_OFF)}"
TOO_FAR: Final = Refusal("continent.move.path", "That is farther than the roll allows.")
TOO_FAR_ASKEW: Final = Refusal(
    "continent.move.path", "Formed troops pay double to move more than 45° off their new facing."
)
TOO_FAR_REFORMING: Final = Refusal(
    "continent.move.path", f"Changing files takes {inches(CHANGING_FILES)} of the move."
)
NEEDS_DIFFICULT: Final = Refusal(
    "continent.move.going", "A roll for good going cannot enter difficult ground or cross works or a hedge."
)
THROUGH_ENEMY: Final = Refusal("continent.move.path", "A unit cannot pass through an enemy.")
TOO_CLOSE: Final = Refusal(
    "continent.move.path", f"Only a charge may end within {inches(KEEPS_CLEAR_BY)} of an enemy."
)
SQUARE_TAKES_A_MOVE: Final = Refusal(
    "continent.move.activate", "Forming or leaving square is a unit's whole move, made on the spot."
)
CANNOT_ADVANCE: Final = by_markers(
    "continent.disorder.advance", f"a unit cannot advance to within {inches(SHAKEN_KEEP_OFF)} of an enemy."
)
HALTED: Final = by_markers("continent.disorder.shaken", f"{WHEN_THREATENED}, the unit must halt.")


def threats(state: Continent, unit: Unit) -> list[Unit]:
    """continent.disorder.shaken: the enemies, baggage aside, that a shaken unit sees within 6 inches."""
    if not unit.is_shaken():
        return []
    return [
        enemy
        for enemy in state.visible_enemies(unit.listing.side)
        if not enemy.listing.is_baggage
        and unit.footprint.is_within(enemy.footprint, SHAKEN_KEEP_OFF)
        and sees(state.setup, unit, enemy)
    ]


def why_not_while_shaken(state: Continent, unit: Unit, posed: Unit) -> Refusal | None:
    if not unit.is_shaken():
        return None
    near = threats(state, unit)
    if near and posed.x == unit.x and posed.y == unit.y:
        return None
    if near and not state.setup.options.halt_may_withdraw:
        return HALTED[unit.markers]
    if any(posed.footprint.gap(enemy.footprint) < unit.footprint.gap(enemy.footprint) for enemy in near):
        return HALTED[unit.markers]
    already = [enemy.listing.number for enemy in near]
    fresh = any(enemy.listing.number not in already for enemy in threats(state, posed))
    return CANNOT_ADVANCE[unit.markers] if fresh else None


def goes_askew(unit: Unit, posed: Unit) -> bool:
    formed = unit.listing.wheels_slowly and not unit.in_square()
    return formed and not in_arc(unit.x, unit.y, posed.facing, posed.x, posed.y)


def cost(unit: Unit, posed: Unit) -> int:
    """continent.move.path: how much of the roll it takes to reach the pose."""
    length = distance(unit.x, unit.y, posed.x, posed.y)
    return (2 * length if goes_askew(unit, posed) else length) + (
        0 if posed.files == unit.files else CHANGING_FILES
    )


def neighbours(state: Continent, unit: Unit, reach: int) -> list[Unit]:
    """All the units that could bear on a move of this length, in any formation."""
    limit = reach + unit.bases * BASE_WIDTH // 2 + MOST_RANKS * unit.listing.base_depth // 2 + KEEPS_CLEAR_BY
    return [
        other
        for other in state.units
        if magnitude(other.x - unit.x) <= other.footprint.span_x + limit
        and magnitude(other.y - unit.y) <= other.footprint.span_y + limit
    ]


def why_not_line(
    state: Continent, unit: Unit, x: int, y: int, difficult: bool, near: list[Unit] | None = None
) -> Refusal | None:
    """What lies on the centre's straight way to the point."""
    ground = state.setup.ground
    if barrier := ground.barrier(unit.listing.is_foot, unit.x, unit.y, x, y):
        return BARRED[barrier.kind]
    if not difficult and ground.hinders(unit.x, unit.y, x, y):
        return NEEDS_DIFFICULT
    return THROUGH_ENEMY if crosses_enemy(state.units if near is None else near, unit, x, y) else None


def _too_far(unit: Unit, posed: Unit) -> Refusal:
    if posed.files != unit.files:
        return TOO_FAR_REFORMING
    return TOO_FAR_ASKEW if goes_askew(unit, posed) else TOO_FAR


def why_not_move(
    state: Continent, unit: Unit, posed: Unit, reach: int, difficult: bool, near: list[Unit] | None = None
) -> Refusal | None:
    """Whoever judges many poses may save time by giving the unit's `neighbours`."""
    units = state.units if near is None else near
    if posed.files != unit.files:
        if posed.in_square() or unit.in_square():
            return SQUARE_TAKES_A_MOVE
        if refusal := why_not_formation(posed):
            return refusal
    if cost(unit, posed) > reach:
        return _too_far(unit, posed)
    if refusal := why_not_stand(state.setup.ground, units, posed):
        return refusal
    if posed.x != unit.x or posed.y != unit.y:
        if refusal := why_not_line(state, unit, posed.x, posed.y, difficult, units):
            return refusal
        if has_enemy_within(units, posed, KEEPS_CLEAR_BY - 1):
            return TOO_CLOSE
    return why_not_while_shaken(state, unit, posed)


def why_not_form(state: Continent, unit: Unit, posed: Unit) -> Refusal | None:
    """Forming or leaving square."""
    if posed.in_square() == unit.in_square():
        return Refusal("continent.move.activate", "To turn or change files, roll for a move.")
    return (
        why_not_formation(posed)
        or why_not_stand(state.setup.ground, state.units, posed)
        or why_not_while_shaken(state, unit, posed)
    )
