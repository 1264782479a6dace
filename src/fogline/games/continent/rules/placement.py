"""Where a unit may stand. Each judge takes a posed copy of the unit, and sees no hidden enemy."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.names import INCH, inches
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.terrain import Ground
from fogline.geometry.polygons import Polygon

FOUND_WITHIN: Final = 2 * INCH

OFF_THE_TABLE: Final = Refusal("continent.unit.legal", "The whole unit must stay on the table.")
OVERLAPS: Final = Refusal("continent.unit.legal", "Another unit is standing there.")
BARRED: Final = Refusal(
    "continent.terrain.kinds",
    "No unit can enter water, and only foot can enter a house or climb a town wall.",
)
BAD_FORMATION: Final = Refusal(
    "continent.unit.footprint", "A unit has no more files than bases, and at most four ranks."
)
NO_SQUARE: Final = Refusal("continent.unit.square", "Only Soldiers with four or more bases can form square.")
OUTSIDE_ZONE: Final = Refusal("continent.setup.deploy", "The whole unit must be inside your zone.")
OUTSIDE_AMBUSH_ZONE: Final = Refusal(
    "continent.setup.deploy", "The whole unit must be inside the ambush zone."
)
NO_HIDING_PLACE: Final = Refusal(
    "continent.setup.deploy", "An ambush needs more than half of its bases in a bush, forest or village."
)
AMBUSH_TOO_CLOSE: Final = Refusal(
    "continent.setup.deploy", f"An ambush must lie over {inches(FOUND_WITHIN)} from every enemy."
)


def why_not_stand(ground: Ground, units: list[Unit], posed: Unit) -> Refusal | None:
    """continent.unit.legal: on the table, clear of other units, and in no barred area."""
    footprint, listing = posed.footprint, posed.listing
    if not footprint.is_on_table(ground.width, ground.height):
        return OFF_THE_TABLE
    for other in units:
        known = other.is_visible() or (other.is_hidden() and other.listing.side == listing.side)
        if known and footprint.overlaps(other.footprint, 1) and other.listing.number != listing.number:
            return OVERLAPS
    return BARRED if ground.bars(listing.is_foot, posed.x, posed.y, posed.x, posed.y) else None


def why_not_formation(posed: Unit) -> Refusal | None:
    if posed.in_square():
        return None if posed.may_form_square() else NO_SQUARE
    return None if posed.may_have_files(posed.files) else BAD_FORMATION


def has_enemy_within(units: list[Unit], posed: Unit, limit: int) -> bool:
    for other in units:
        if (
            other.is_visible()
            and other.listing.side != posed.listing.side
            and posed.footprint.is_within(other.footprint, limit)
        ):
            return True
    return False


def crosses_enemy(units: list[Unit], mover: Unit, x: int, y: int) -> bool:
    """Whether its centre would, on the straight way to the point."""
    for other in units:
        if (
            other.is_visible()
            and other.listing.side != mover.listing.side
            and other.footprint.is_cut_by(mover.x, mover.y, x, y)
        ):
            return True
    return False


def why_not_deploy(ground: Ground, units: list[Unit], posed: Unit, zone: Polygon) -> Refusal | None:
    """continent.setup.deploy. `zone` is the ambush zone for an ambusher."""
    if refusal := why_not_formation(posed):
        return refusal
    ambush = posed.listing.ambush
    if not posed.footprint.is_inside(zone):
        return OUTSIDE_AMBUSH_ZONE if ambush else OUTSIDE_ZONE
    if ambush and not any(posed.is_in(patch.area) for patch in ground.cover):
        return NO_HIDING_PLACE
    if ambush and has_enemy_within(units, posed, FOUND_WITHIN):
        return AMBUSH_TOO_CLOSE
    return why_not_stand(ground, units, posed)
