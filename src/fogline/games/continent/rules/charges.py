"""Whom a unit that has rolled for its move may charge, and where the charge would end."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.continent.names import MOST_MARKERS
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.ambush import STRIDE
from fogline.games.continent.rules.marches import why_not_line
from fogline.games.continent.rules.placement import why_not_stand
from fogline.games.continent.rules.sight import sees
from fogline.games.continent.state import Continent
from fogline.geometry.contact import Contact
from fogline.geometry.lines import distance

NO_CHARGER: Final = Refusal("continent.move.charge", "Guns, baggage and squares cannot charge.")
TOO_SHAKEN: Final = [  # by the unit's markers
    Refusal("continent.disorder.shaken", f"A unit with {markers} markers cannot charge.")
    for markers in range(MOST_MARKERS)
]
UNSEEN: Final = Refusal("continent.move.charge", "A unit charges only an enemy that it sees.")
NO_ROOM: Final = Refusal("continent.move.charge", "There is no room against that side of the target.")
FALLS_SHORT: Final = Refusal("continent.move.charge", "The charge would fall short.")


class Charge:
    """continent.move.charge: where a charge would end, and what forbids it, if anything does."""

    def __init__(self, state: Continent, unit: Unit, target: Unit, reach: int, difficult: bool) -> None:
        self.face = 0
        self.end = unit
        self.length = 0
        self.passed_over: list[Unit] = []
        self.refusal = why_not_charge_at_all(unit) or self._plan(state, unit, target, reach, difficult)

    def _plan(
        self, state: Continent, unit: Unit, target: Unit, reach: int, difficult: bool
    ) -> Refusal | None:
        ground = state.setup.ground
        if target.listing.side == unit.listing.side or not sees(state.setup, unit, target):
            return UNSEEN
        contact = Contact(unit.footprint, target.footprint)
        self.face = contact.face
        for slide in contact.slides(STRIDE, STRIDE):
            against = contact.pose(slide)
            posed = unit.posed(against.x, against.y, against.facing, unit.files)
            if why_not_stand(ground, state.units, posed) is None:
                self.end, self.length = posed, distance(unit.x, unit.y, posed.x, posed.y)
                return (
                    FALLS_SHORT
                    if self.length > reach
                    else why_not_line(state, unit, posed.x, posed.y, difficult)
                )
            self.passed_over.append(posed)
        return NO_ROOM


def why_not_charge_at_all(unit: Unit) -> Refusal | None:
    if unit.in_square() or not (unit.listing.is_foot or unit.listing.is_mounted):
        return NO_CHARGER
    return TOO_SHAKEN[unit.markers] if unit.is_shaken() else None


def chargeable(state: Continent, unit: Unit, reach: int, difficult: bool) -> list[Unit]:
    if why_not_charge_at_all(unit) is not None:
        return []
    # A quick test: a charger that slides along the face may touch it with little more than a corner.
    farthest = reach + int(unit.footprint.half_depth) + int(unit.footprint.half_width)
    return [
        enemy
        for enemy in state.visible_enemies(unit.listing.side)
        if enemy.footprint.is_near(unit.x, unit.y, farthest)
        and Charge(state, unit, enemy, reach, difficult).refusal is None
    ]
