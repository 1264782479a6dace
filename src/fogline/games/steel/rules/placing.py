"""Where a unit may be put on the table, as it deploys or arrives."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.steel.names import BASE, EDGE, GRID
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot

AROUND: Final = 3  # points of the grid beyond a zone that a unit beside it can crowd


def unit_in_the_way(others: list[Unit], unit: Unit, x: int, y: int) -> Unit | None:
    for other in others:
        if other.crowds(x, y) and other.on_table and other is not unit:
            return other
    return None


def why_not_stand(state: Steel, unit: Unit, x: int, y: int, rule: str) -> Refusal | None:
    """What its zone and the ground have against the place."""
    profile, ground = unit.profile, state.setup.ground
    if not profile.zone.area.contains(x, y):
        return Refusal(rule, f"{profile.name} must start inside {profile.zone.name}.")
    if not ground.holds(x, y):
        return Refusal("steel.table.measure", f"A unit's centre stays {in_cm(EDGE)} from the table's edge.")
    if not ground.admits(x, y, profile.foot):
        return Refusal("steel.table.terrain", f"That terrain is barred to {profile.name}.")
    return None


def free_places(unit: Unit, others: list[Unit]) -> list[Spot]:
    """The points of the grid in its zone that none of the others crowds."""
    area = unit.profile.zone.area
    west, south = area.west // GRID - AROUND, area.south // GRID - AROUND
    columns, rows = area.east // GRID + AROUND + 1 - west, area.north // GRID + AROUND + 1 - south
    taken = [False] * (columns * rows)
    for other in others:
        x, y = other.x, other.y
        if other.on_table and not area.is_far_from(x - BASE, y - BASE, x + BASE, y + BASE):
            for row in range((y - BASE) // GRID + 1, (y + BASE) // GRID + 1):
                for column in range((x - BASE) // GRID + 1, (x + BASE) // GRID + 1):
                    if other.crowds(GRID * column, GRID * row):
                        taken[(row - south) * columns + column - west] = True
    return [
        (x, y)
        for x, y in unit.profile.places()
        if not taken[(y // GRID - south) * columns + x // GRID - west]
    ]
