"""What a unit is in or behind, against fire and charges from one point."""

from typing import Final

from fogline.games.continent.names import INCH
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.terrain import Patch
from fogline.games.continent.setup import Setup
from fogline.geometry.lines import passes_within

LINES_WITHIN: Final = INCH


def lines(setup: Setup, unit: Unit, patch: Patch) -> bool:
    """continent.terrain.behind: whether it stands right by a wall or a fence, on either side."""
    area, footprint = patch.area, unit.footprint
    across, along = int(footprint.span_x) + LINES_WITHIN, int(footprint.span_y) + LINES_WITHIN
    if not patch.can_be_lined or area.is_far_from(
        unit.x - across, unit.y - along, unit.x + across, unit.y + along
    ):
        return False
    if setup.options.inside_works_only and patch.kind != "hedge":
        return False
    corners = footprint.corners()
    return any(
        footprint.touches_line(edge.ax, edge.ay, edge.bx, edge.by)
        or footprint.is_near(edge.ax, edge.ay, LINES_WITHIN)
        or any(passes_within(edge.ax, edge.ay, edge.bx, edge.by, x, y, LINES_WITHIN) for x, y in corners)
        for edge in area.edges
    )


def mans(setup: Setup, unit: Unit, patch: Patch) -> bool:
    """Whether it is in the terrain or lines it, wherever the enemy may be."""
    return unit.is_in(patch.area) or lines(setup, unit, patch)


def _screens(patch: Patch, unit: Unit, base: int, x: int, y: int) -> bool:
    base_x, base_y = unit.base_centre(base)
    return patch.parts(x, y, base_x, base_y)


def shelters(setup: Setup, patch: Patch, unit: Unit, x: int, y: int) -> bool:
    """continent.shoot.shelter: against a shooter whose centre is at the point."""
    if not patch.is_open_fence and unit.is_in(patch.area) and not patch.area.contains(x, y):
        return True
    if not lines(setup, unit, patch):
        return False
    return 2 * len([base for base in range(unit.bases) if _screens(patch, unit, base, x, y)]) > unit.bases


def guards(setup: Setup, patch: Patch, unit: Unit, face: int, x: int, y: int) -> bool:
    """continent.combat.terms: every base along the face that is struck, against a charge from the point."""
    bases = unit.bases_along(face)
    if lines(setup, unit, patch):
        return all(_screens(patch, unit, base, x, y) for base in bases)
    for base in bases:
        base_x, base_y = unit.base_centre(base)
        if not patch.area.contains(base_x, base_y):
            return False
    return not patch.area.contains(x, y)
