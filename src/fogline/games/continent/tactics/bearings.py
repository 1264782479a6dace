"""How units stand to the terrain and to one another, kept for as long as they do not move."""

from functools import lru_cache
from typing import Any, Final

from fogline.engine.dice import Dice
from fogline.games.continent.names import INCH
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.combat_tables import charge_guns, close_combat
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.estimates import Fire, Pace
from fogline.games.continent.tactics.outlook import exposure, faces, guns_of
from fogline.geometry.contact import FRONT, face_towards
from fogline.geometry.lines import distance
from fogline.geometry.sight import is_clear

FAR: Final = 30 * INCH  # beyond this a rough gap will do


class Stand:
    """One unit where it stands."""

    def __init__(self, state: Continent, unit: Unit) -> None:
        setup, ground = state.setup, state.setup.ground
        self.unit = unit.clone()
        self.burning = state.burning
        self.exposure = exposure(state, unit)
        self.in_works = self.exposure < 1.0 and any(
            patch.area.is_near(unit.x, unit.y, 2 * INCH) for patch in ground.works
        )
        self.is_slowed = ground.is_difficult(unit.x, unit.y)
        self.guns = guns_of(unit)
        self.pace, self.slow_pace = Pace(unit, self.is_slowed), Pace(unit, True)
        self.on_goals = [goal.exit_for is None and unit.is_in(goal.area) for goal in setup.goals]
        self.to_goals = [distance(unit.x, unit.y, *goal.area.centre) for goal in setup.goals]
        self.to_edge = min(unit.x, unit.y, ground.width - unit.x, ground.height - unit.y)

    def fits(self, state: Continent, unit: Unit) -> bool:
        known = self.unit
        return (
            known.stands_like(unit)
            and known.bases == unit.bases
            and known.listing is unit.listing
            and len(self.burning) == len(state.burning)
            and (not self.burning or self.burning == state.burning)
        )


class Bearing:
    """An enemy as one unit finds it."""

    def __init__(self, setup: Setup, start: Stand, end: Stand) -> None:
        unit, enemy, ground = start.unit, end.unit, setup.ground
        self.start = start
        self.end = end
        self.gap = distance(unit.x, unit.y, enemy.x, enemy.y)
        if self.gap < FAR:
            self.gap = unit.footprint.gap(enemy.footprint)
        self.is_ahead = faces(unit, enemy)
        self.is_clear = self.gap <= max(unit.listing.maximum_range, 2 * start.pace.longest) and is_clear(
            ground.obstacles, unit.x, unit.y, enemy.x, enemy.y
        )
        self.is_on_flank = face_towards(enemy.footprint, unit.x, unit.y) != FRONT
        self.reached = 0.0  # the chance that a charge gets there
        if (
            self.is_clear
            and self.gap <= start.pace.longest
            and not ground.bars(unit.listing.is_foot, unit.x, unit.y, enemy.x, enemy.y)
        ):
            hindered = ground.hinders(unit.x, unit.y, enemy.x, enemy.y)
            self.reached = (start.slow_pace if hindered else start.pace).chance_of(self.gap + INCH // 2)


class Bearings:
    """For one setup. Whatever it keeps depends on nothing but what `fits` compares."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.count = len(setup.listings)
        self._stands: list[Stand | None] = [None] * self.count
        self._bearings: list[Bearing | None] = [None] * self.count**2
        self._fires: dict[int, Fire] = {}
        self._modifiers: dict[int, int] = {}
        self.fighters = [
            max(1, len([each for each in setup.listings if each.side == side and not each.is_baggage]))
            for side in (0, 1)
        ]
        self.usual_cost = max(1.0, sum([each.cost for each in setup.listings]) / sum(self.fighters))

    def stand(self, state: Continent, unit: Unit) -> Stand:
        stand = self._stands[unit.listing.number]
        if stand is None or not stand.fits(state, unit):
            stand = self._stands[unit.listing.number] = Stand(state, unit)
        return stand

    def bearing(self, start: Stand, end: Stand) -> Bearing:
        key = start.unit.listing.number * self.count + end.unit.listing.number
        bearing = self._bearings[key]
        if bearing is None or bearing.start is not start or bearing.end is not end:
            bearing = self._bearings[key] = Bearing(self.setup, start, end)
        return bearing

    def fire(self, unit: Unit, moved: bool) -> Fire:
        key = 2 * (self._kind(unit) * 64 + unit.markers) + int(moved)
        if key not in self._fires:
            self._fires[key] = Fire(self.setup, unit, moved)
        return self._fires[key]

    def modifier(self, unit: Unit, target: Unit, in_works: bool) -> int:
        """For a charge, by the troops and works alone."""
        key = 4 * (self._kind(unit) * 2 * self.count + self._kind(target))
        key += 2 * int(target.in_square()) + int(in_works)
        if key not in self._modifiers:
            self._modifiers[key] = _modifier(self.setup, unit, target, in_works)
        return self._modifiers[key]

    def _kind(self, unit: Unit) -> int:
        return 2 * unit.listing.number + int(unit.dismounted)


def _modifier(setup: Setup, unit: Unit, target: Unit, in_works: bool) -> int:
    options, own, other = setup.options, unit.listing, target.listing
    inputs: dict[str, Any] = {
        "attacker": own.troop,
        "attacker_quality": own.quality,
        "destroyed_at": options.destroyed_at,
    }
    if other.is_gun:
        inputs["weapon"] = other.weapon
        return charge_guns(Dice(0), **inputs).modifier
    inputs |= {"defender": other.troop, "defender_quality": other.quality, "defender_weapon": other.weapon}
    inputs |= {"square": target.in_square(), "works": in_works}
    inputs |= {"works_penalty": options.works_penalty, "rout_on": options.rout_on}
    return close_combat(Dice(0), **inputs).modifier


@lru_cache(maxsize=16)
def bearings_for(setup: Setup) -> Bearings:
    return Bearings(setup)
