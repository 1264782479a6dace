"""Where a unit may stand. Each judge takes a posed copy of the unit, and sees no hidden enemy."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.names import INCH, USUAL_UNITS, inches
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.terrain import FOOT_ONLY, Ground
from fogline.geometry.facings import facing_towards, in_arc
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import Polygon

FOUND_WITHIN: Final = 2 * INCH
SITES_ACROSS: Final = 20  # about how many grid points span an area that is searched for sites

OFF_THE_TABLE: Final = Refusal("continent.unit.legal", "The whole unit must stay on the table.")
OVERLAPS: Final = Refusal("continent.unit.legal", "Another unit is standing there.")
BARRED: Final[dict[str, Refusal]] = {
    "water": Refusal("continent.terrain.kinds", "No unit can enter water."),
    "impassable": Refusal("continent.terrain.kinds", "No unit can enter impassable ground."),
    "river": Refusal("continent.terrain.roads", "A river is crossed only with the unit's centre on a road."),
} | dict.fromkeys(
    FOOT_ONLY, Refusal("continent.terrain.kinds", "Only foot can enter a house or climb a town wall.")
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
    "continent.setup.deploy",
    "An ambush needs more than half of its bases in a bush, forest, village or donga.",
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
    barrier = ground.barrier(listing.is_foot, posed.x, posed.y, posed.x, posed.y)
    return None if barrier is None else BARRED[barrier.kind]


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


def find_sites(ground: Ground, unit: Unit, zone: Polygon, ahead: int, enemy: Spot, crowd: int) -> list[Unit]:
    """Where it could deploy on an empty table. The more units `crowd` the zone, the finer the grid."""
    listing = unit.listing
    across = SITES_ACROSS * (1 if listing.ambush else -(-crowd // USUAL_UNITS))
    areas = [patch.area for patch in ground.cover] if listing.ambush else [zone]
    spots = [spot for area in areas for spot in area.grid(_spacing(area, across))]
    in_line = not listing.ambush and in_arc(zone.centre[0], zone.centre[1], ahead, enemy[0], enemy[1])
    facings = [ahead if in_line else facing_towards(x, y, enemy[0], enemy[1]) for x, y in spots]
    for files in [listing.files, *range(1, listing.bases + 1)]:
        for turn in (0, 90):
            poses = [
                unit.posed(x, y, (facings[each] + turn) % 360, files) for each, (x, y) in enumerate(spots)
            ]
            if sites := [posed for posed in poses if why_not_deploy(ground, [], posed, zone) is None]:
                return sites
    return []


def _spacing(area: Polygon, across: int) -> int:
    return max(10, (int(area.east - area.west) + int(area.north - area.south)) // across)
