"""Where each unit wants to be, and how badly."""

from typing import Final

from fogline.games.steel.names import CM, CONTACT, OBJECTIVE_RADIUS, OPEN
from fogline.games.steel.phases.assault_card import MOST_SUPPORT
from fogline.games.steel.pieces import Unit, passenger_of
from fogline.games.steel.procedures import SHORT_RANGE
from fogline.games.steel.rules.orders import standing_place
from fogline.games.steel.setup import Objective
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import assault_worth, best_shot, contacts, stride
from fogline.games.steel.tactics.style import Style
from fogline.geometry.lines import distance_up, towards, within

GOOD_SHOT: Final = 0.45  # points; a unit that has one stays to take it
SURE_THING: Final = 1.5  # points, for an assault
CLOSE_ENOUGH: Final = CONTACT - 8
GARRISON: Final = 2  # units left on a captured objective
FRESH_MARKER: Final = 2  # turns
SCOUTING_RANGE: Final = 130
RUSH_FROM: Final = 110  # attackers gather between these two distances from their objective
GATHER_WITHIN: Final = 190
SETS_DOWN_WITHIN: Final = 110  # of an objective
SETS_DOWN_FACING: Final = 200  # an enemy


class Errand:
    def __init__(self, x: int, y: int, stop: int, urgency: float) -> None:
        """To come within `stop` of the point."""
        self.x = x
        self.y = y
        self.stop = stop
        self.urgency = urgency


class Post:
    """An objective, with how many units claim it and how many it needs."""

    def __init__(self, objective: Objective, claimants: int, wanted: int, may_hide_a_defender: bool) -> None:
        self.objective = objective
        self.claimants = claimants
        self.wanted = wanted
        self.may_hide_a_defender = may_hide_a_defender


class Staff:
    """One side's reading of its view. It attacks if the enemy starts with most of the objectives."""

    def __init__(self, state: Steel, side: int, style: Style) -> None:
        self.state = state
        self.style = style
        self.side = side
        self.army = [unit for unit in state.armies[side] if unit.effective]
        self.enemies = contacts(state, side)
        self.attacking = is_attacker(state, side)
        self.turns_left = state.setup.turns - state.turn
        self.posts = [self._post(objective) for objective in state.setup.objectives]

    def _post(self, objective: Objective) -> Post:
        x, y = objective.x, objective.y
        is_unsearched = self.attacking and not any(within(unit.x, unit.y, x, y, 35) for unit in self.army)
        is_contested = any(
            within(enemy.x, enemy.y, x, y, OBJECTIVE_RADIUS) and not enemy.pinned for enemy in self.enemies
        )
        wanted = 1 if not self.attacking else len(self.army) if is_contested or is_unsearched else GARRISON
        return Post(objective, self.state.claimants(self.side, objective), wanted, is_unsearched)

    def errand(self, unit: Unit) -> Errand | None:
        if not unit.on_table:
            carrier = standing_place(self.state, unit)
            return None if self._drive(carrier) else self._advance(carrier) or _step_down(carrier)
        if (drive := self._drive(unit)) or not unit.profile.armed:
            return drive
        if errand := self._give_ground(unit) or self._keep_out_of_reach(unit) or self._close_in(unit):
            return errand
        advance = self._advance(unit)
        if advance is not None and self._is_late(unit, advance):
            advance.urgency += 3
            return advance
        if advance is not None and self._waits_for_the_rest(unit, advance):
            return None
        if not self._storms(unit) and best_shot(self.state, unit, self.enemies) >= GOOD_SHOT:
            return self._shift(unit)
        return self._scout(unit) or advance or self._shift(unit)

    def _drive(self, carrier: Unit) -> Errand | None:
        """A loaded carrier drives on until it is near its objective, or near an enemy."""
        if not carrier.profile.carrier or carrier.pinned or carrier.immobilized:
            return None
        if passenger_of(self.state.armies[self.side], carrier) is None:
            return None
        if any(carrier.is_within(enemy, SETS_DOWN_FACING) and enemy.effective for enemy in self.enemies):
            return None
        advance = self._advance(carrier)
        if advance is None or within(carrier.x, carrier.y, advance.x, advance.y, SETS_DOWN_WITHIN + 8):
            return None
        return Errand(advance.x, advance.y, SETS_DOWN_WITHIN, advance.urgency + 2)

    def _waits_for_the_rest(self, unit: Unit, advance: Errand) -> bool:
        if not (self.style.gathers and self.attacking):
            return False
        if not RUSH_FROM < distance_up(unit.x, unit.y, advance.x, advance.y) < GATHER_WITHIN:
            return False
        there = [each for each in self.army if within(each.x, each.y, advance.x, advance.y, GATHER_WITHIN)]
        return 2 * len(there) < len(self.army)

    def _storms(self, unit: Unit) -> bool:
        is_dark = self.state.setup.night.fire
        return self.style.storms and self.attacking and unit.profile.moves_as == "infantry" and is_dark

    def _is_late(self, unit: Unit, errand: Errand) -> bool:
        way = distance_up(unit.x, unit.y, errand.x, errand.y) - errand.stop
        return way > (self.turns_left - 2) * stride(self.state, unit) * 2 // 3

    def _give_ground(self, unit: Unit) -> Errand | None:
        """A lost objective costs points, but a broken army costs the game."""
        if not (self.style.spares_itself and self.state.is_demoralized(self.side)):
            return None
        near = [enemy for enemy in self.enemies if not enemy.pinned and unit.is_within(enemy, SHORT_RANGE)]
        if not near:
            return None
        enemy = unit.nearest_of(near)
        x, y = towards(enemy.x, enemy.y, unit.x, unit.y, 3 * SHORT_RANGE)
        return Errand(x, y, 0, 6.0)

    def _keep_out_of_reach(self, unit: Unit) -> Errand | None:
        """With infrared, stay where night fire cannot answer."""
        night = self.state.setup.night
        if not (unit.profile.infrared and night.infrared and night.fire and unit.profile.vehicle):
            return None
        reach = CM * self.state.setup.options.night_fire_cm
        for enemy in self.enemies if self.turns_left > 4 else []:
            if enemy.profile.anti_armour_die and not enemy.pinned and unit.is_within(enemy, reach):
                x, y = towards(enemy.x, enemy.y, unit.x, unit.y, reach + CONTACT)
                return Errand(x, y, 10, 5.0)
        return None

    def _close_in(self, unit: Unit) -> Errand | None:
        """Towards the assault that promises most. A defender leaves its post only for a sure thing."""
        if unit.profile.assault_die < 6 or self.style.spares_itself:
            return None
        reach = CONTACT + stride(self.state, unit) * (3 if self.attacking else 1) // 2
        routes = self.state.setup.routes(unit.profile.foot)
        best: Errand | None = None
        for enemy in self.enemies:
            if not (unit.is_within(enemy, reach) and routes.is_straight(unit.x, unit.y, enemy.x, enemy.y)):
                continue
            helpers = len([friend for friend in self.army if friend.is_within(enemy, reach)]) - 1
            worth = assault_worth(self.state, unit, enemy, max(0, min(helpers, MOST_SUPPORT)))
            urgency = 4 + worth - unit.distance_to(enemy) / 40
            if worth > (0.0 if self.attacking else SURE_THING) and (best is None or urgency > best.urgency):
                best = Errand(enemy.x, enemy.y, CLOSE_ENOUGH, urgency)
        return best

    def _scout(self, unit: Unit) -> Errand | None:
        """An attacker who has lost contact goes to look where the enemy last was."""
        if not self.attacking or self.enemies or unit.profile.assault_die < 6:
            return None
        for enemy in self.state.armies[1 - self.side]:
            marker = enemy.last_seen
            if marker is None or self.state.turn - marker.turn > FRESH_MARKER:
                continue
            is_near = within(unit.x, unit.y, marker.x, marker.y, SCOUTING_RANGE)
            if is_near and not self.state.sight().is_watched(self.army, marker.x, marker.y):
                return Errand(marker.x, marker.y, CLOSE_ENOUGH, 2.5)
        return None

    def _advance(self, unit: Unit) -> Errand | None:
        """To the nearest objective that needs it. None if it is needed where it is."""
        best: Errand | None = None
        for post in self.posts:
            objective = post.objective
            distance = distance_up(unit.x, unit.y, objective.x, objective.y)
            there = distance <= OBJECTIVE_RADIUS
            if post.claimants - int(there and unit.effective) >= post.wanted:
                continue
            if there and not post.may_hide_a_defender:
                return None
            lag = 0.0 if unit.profile.assault_die >= 6 else self.style.heavy_weapons_lag
            urgency = 2.5 - distance / 200 - lag
            if best is None or urgency > best.urgency:
                stop = 15 if self.attacking else CLOSE_ENOUGH
                best = Errand(objective.x, objective.y, stop, urgency)
        return best or self._hunt(unit)

    def _hunt(self, unit: Unit) -> Errand | None:
        """With no objective left to take, attackers go for what they see, or comb the enemy's zone."""
        if not self.attacking:
            return None
        if self.enemies:
            nearest = unit.nearest_of(self.enemies)
            return Errand(nearest.x, nearest.y, CLOSE_ENOUGH, 1.0)
        zone = self.state.setup.forces[1 - self.side].zone
        places = zone.places(True) or [zone.area.centre]
        x, y = places[(37 * unit.profile.index + 101 * (self.state.turn // 4)) % len(places)]
        return Errand(x, y, CONTACT, 0.3)

    def _shift(self, unit: Unit) -> Errand | None:
        """A step aside rids a foot unit of the mark of having fired."""
        covered = self.state.setup.ground.cover_at(unit.x, unit.y) != OPEN
        if not (unit.fired and unit.profile.foot and (covered or self.style.shifts_in_the_open)):
            return None
        return (
            None
            if self.state.sight().is_watched(self.enemies, unit.x, unit.y)
            else Errand(unit.x, unit.y, 20, 1.0)
        )


def _step_down(carrier: Unit) -> Errand:
    return Errand(carrier.x, carrier.y, CONTACT, 2.0)


def is_attacker(state: Steel, side: int) -> bool:
    objectives = state.setup.objectives
    return 2 * len([objective for objective in objectives if objective.owner == side]) <= len(objectives)
