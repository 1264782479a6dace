"""Which units may be activated, and what each may do with its go."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.names import SQUARE
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.forces import usual_files
from fogline.games.continent.rules.marches import WHEN_THREATENED, by_markers, threats, why_not_form
from fogline.games.continent.rules.placement import NO_SQUARE
from fogline.games.continent.rules.terrain import Patch
from fogline.games.continent.state import Continent

NOT_WAITING: Final = Refusal(
    "continent.move.activate", "Choose a unit of yours on the table that has not yet moved this turn."
)
ENGAGED: Final = Refusal("continent.move.activate", "A unit in close combat cannot move.")
MUST_RETIRE: Final = by_markers("continent.disorder.advance", f"{WHEN_THREATENED}, horsemen must retire.")
MUST_DISMOUNT: Final = by_markers(
    "continent.disorder.advance", f"{WHEN_THREATENED}, Camel riders must dismount."
)
NEED_NOT_RETIRE: Final = Refusal("continent.disorder.advance", "Only shaken horsemen near an enemy retire.")
IN_DIFFICULT: Final = Refusal("continent.move.going", "A unit in difficult ground rolls for difficult going.")
TOO_HEAVY: Final = Refusal("continent.move.rates", "Medium artillery cannot move in difficult going.")
NO_CAMELS: Final = Refusal("continent.move.dismount", "Only Camel riders dismount.")
NOTHING_TO_BURN: Final = Refusal(
    "continent.village.burn", "Only foot in a village can set it on fire, and only once."
)


def why_not_activate(side: int, unit: Unit) -> Refusal | None:
    if unit.engaged:
        return ENGAGED
    return None if unit.listing.side == side and not unit.activated and unit.is_on_table() else NOT_WAITING


def waiting(state: Continent, side: int) -> list[Unit]:
    return [unit for unit in state.force(side) if why_not_activate(side, unit) is None]


def compelled_move(state: Continent, unit: Unit) -> int | None:
    """continent.disorder.advance: what shaken riders near the enemy must do."""
    if not unit.listing.is_mounted or not threats(state, unit):
        return None
    moves = state.setup.moves
    return (moves.dismount if unit.listing.troop == "camels" else moves.retire).of(unit.listing.number)


def why_not_if_compelled(state: Continent, unit: Unit, move: int) -> Refusal | None:
    """A compelled move is the unit's only one, and no unit retires by choice."""
    retire, compelled = state.setup.moves.retire, compelled_move(state, unit)
    if compelled is None:
        return NEED_NOT_RETIRE if retire.has(move) else None
    if move == compelled:
        return None
    return (MUST_RETIRE if retire.has(compelled) else MUST_DISMOUNT)[unit.markers]


def why_not_going(state: Continent, unit: Unit, difficult: bool) -> Refusal | None:
    if state.setup.ground.is_difficult(unit.x, unit.y):
        return None if difficult else IN_DIFFICULT
    return TOO_HEAVY if difficult and unit.listing.is_medium else None


def reformed(unit: Unit) -> Unit:
    """In square if it is not, or else in its usual line."""
    return unit.posed(unit.x, unit.y, unit.facing, usual_files(unit.bases) if unit.in_square() else SQUARE)


def why_not_reform(state: Continent, unit: Unit) -> Refusal | None:
    if not unit.in_square() and not unit.may_form_square():
        return NO_SQUARE  # most units, which are thus spared a posed copy
    return why_not_form(state, unit, reformed(unit))


def why_not_dismount(unit: Unit) -> Refusal | None:
    return None if unit.listing.troop == "camels" else NO_CAMELS


def village_to_burn(state: Continent, unit: Unit) -> Patch | None:
    for village in state.setup.ground.villages:
        if village.number not in state.burning and unit.is_in(village.area):
            return village
    return None


def why_not_burn(state: Continent, unit: Unit) -> Refusal | None:
    return None if unit.listing.is_foot and village_to_burn(state, unit) is not None else NOTHING_TO_BURN


def ways_to_activate(state: Continent, unit: Unit) -> list[int]:
    """The listed moves of a waiting unit."""
    moves, number = state.setup.moves, unit.listing.number
    compelled = compelled_move(state, unit)
    if compelled is not None:
        return [compelled]
    found = [moves.stay.of(number)]
    for going in (0, 1):
        if why_not_going(state, unit, going == 1) is None:
            found.append(moves.roll.of(number, going))
    if why_not_reform(state, unit) is None:
        found.append(moves.menu_form.of(number))
    if why_not_dismount(unit) is None:
        found.append(moves.dismount.of(number))
    if why_not_burn(state, unit) is None:
        found.append(moves.burn.of(number))
    return found
