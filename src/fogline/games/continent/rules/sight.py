"""Who sees whom, and which bases can shoot."""

from enum import IntEnum
from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.pieces import BASE_WIDTH, Unit
from fogline.games.continent.rules.terrain import Ground
from fogline.games.continent.setup import Setup
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import Spot, distance
from fogline.geometry.sight import is_clear


class NoShot(IntEnum):
    """Why a base has no shot, from the farthest miss to the nearest. All are below any range."""

    TOO_FAR = -4
    OUT_OF_ARC = -3
    BEHIND_TERRAIN = -2
    BEHIND_UNIT = -1


NO_SHOT: Final[dict[int, Refusal]] = {
    NoShot.TOO_FAR: Refusal("continent.shoot.ranges", "The target is out of range."),
    NoShot.OUT_OF_ARC: Refusal("continent.sight.arc", "The target is more than 45° off straight ahead."),
    NoShot.BEHIND_TERRAIN: Refusal("continent.sight.line", "Terrain blocks the line of fire."),
    NoShot.BEHIND_UNIT: Refusal("continent.shoot.bases", "Another unit blocks the line of fire."),
}
NO_WEAPON: Final = Refusal("continent.unit.weapons", "This unit has nothing to shoot with.")
JAMMED: Final = Refusal("continent.shoot.jam", "The gun is jammed.")
ENGAGED: Final = Refusal("continent.shoot.engaged", "Units in close combat neither shoot nor are shot at.")
NO_TARGET: Final = Refusal("continent.shoot.declare", "A target is a visible enemy other than baggage.")
NOT_NEAREST: Final = Refusal(
    "continent.shoot.declare", "A Muzungu or a lone Chief can be chosen only if no other target is nearer."
)


def sees(setup: Setup, viewer: Unit, other: Unit) -> bool:
    """continent.sight.line: from the centre of either, to the other's centre or nearest point."""
    if not other.is_visible():
        return False
    ground = setup.ground
    if is_clear(ground.obstacles, viewer.x, viewer.y, other.x, other.y) or _glimpses(ground, viewer, other):
        return True
    return not setup.options.one_way_sight and _glimpses(ground, other, viewer)


def _glimpses(ground: Ground, viewer: Unit, other: Unit) -> bool:
    x, y = other.footprint.nearest_point(viewer.x, viewer.y)
    return is_clear(ground.obstacles, viewer.x, viewer.y, x, y)


def shoots_all_round(unit: Unit) -> bool:
    """continent.sight.arc: squares, Wazungu and lone Chiefs have no blind side."""
    return unit.in_square() or unit.listing.is_individual


def muzzles(unit: Unit) -> list[Spot]:
    """Where each base that can shoot measures from."""
    if shoots_all_round(unit):
        return [(unit.x, unit.y)] * ((unit.bases + 1) // 2)
    footprint, half = unit.footprint, BASE_WIDTH // 2
    return [
        footprint.point(footprint.half_depth, (2 * file + 1) * half - footprint.half_width)
        for file in range(unit.files)
    ]


def shots(ground: Ground, units: list[Unit], shooter: Unit, target: Unit) -> list[int]:
    """continent.shoot.bases: for each of the `muzzles`, its range or a `NoShot`."""
    found = []
    for x, y in muzzles(shooter):
        near_x, near_y = target.footprint.nearest_point(x, y)
        shot = _shot(ground, units, shooter, target, x, y, near_x, near_y)
        if shot < 0 and shot != NoShot.TOO_FAR:  # the centre may yet be in arc and clear
            shot = max(shot, _shot(ground, units, shooter, target, x, y, target.x, target.y))
        found.append(shot)
    return found


def _shot(
    ground: Ground, units: list[Unit], shooter: Unit, target: Unit, x: int, y: int, to_x: int, to_y: int
) -> int:
    length = distance(x, y, to_x, to_y)
    if length > shooter.listing.maximum_range:
        return NoShot.TOO_FAR
    if not shoots_all_round(shooter) and not in_arc(x, y, shooter.facing, to_x, to_y):
        return NoShot.OUT_OF_ARC
    if not is_clear(ground.obstacles, x, y, to_x, to_y):
        return NoShot.BEHIND_TERRAIN
    for other in units:
        if (
            other.is_visible()
            and other.footprint.is_cut_by(x, y, to_x, to_y)
            and other.listing.number not in (shooter.listing.number, target.listing.number)
            and not other.listing.is_individual
        ):
            overhead = any(shooter.is_in(high.area) or target.is_in(high.area) for high in ground.heights)
            return length if overhead else NoShot.BEHIND_UNIT
    return length


def why_not_shoot(shooter: Unit, turn: int) -> Refusal | None:
    if not shooter.listing.maximum_range or not shooter.is_on_table():
        return NO_WEAPON
    if shooter.jammed_until >= turn:
        return JAMMED
    return ENGAGED if shooter.engaged else None


def why_not_in_fire(ground: Ground, units: list[Unit], shooter: Unit, target: Unit) -> Refusal | None:
    if not target.is_visible() or target.listing.side == shooter.listing.side or target.listing.is_baggage:
        return NO_TARGET
    if target.engaged:
        return ENGAGED
    # The slack allows for the rounding of a muzzle and of the point that it aims at.
    if not shooter.footprint.is_within(target.footprint, shooter.listing.maximum_range + 2):
        return NO_SHOT[NoShot.TOO_FAR]
    best: int = NoShot.TOO_FAR
    for shot in shots(ground, units, shooter, target):
        best = max(best, shot)
    return None if best >= 0 else NO_SHOT[best]


def in_fire(ground: Ground, units: list[Unit], shooter: Unit) -> list[Unit]:
    side = shooter.listing.side
    return [
        unit
        for unit in units
        if unit.listing.side != side and why_not_in_fire(ground, units, shooter, unit) is None
    ]


def why_not_single_out(shooter: Unit, target: Unit, possible: list[Unit]) -> Refusal | None:
    """`possible` are all the enemies in its fire."""
    if not target.listing.is_individual:
        return None
    nearer = shooter.footprint.gap(target.footprint) - 1
    return (
        NOT_NEAREST if any(shooter.footprint.is_within(unit.footprint, nearer) for unit in possible) else None
    )


def targets(ground: Ground, units: list[Unit], shooter: Unit, turn: int) -> list[Unit]:
    """continent.shoot.declare: the enemies that it may be told to shoot at."""
    if why_not_shoot(shooter, turn) is not None:
        return []
    possible = in_fire(ground, units, shooter)
    return [unit for unit in possible if why_not_single_out(shooter, unit, possible) is None]
