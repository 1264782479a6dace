"""What each unit that a side knows of could do to the enemy soon, and the enemy to it, in points."""

from functools import lru_cache
from typing import Final

from fogline.games.steel.names import CM, CONTACT, DIFFICULT, OBJECTIVE_RADIUS
from fogline.games.steel.phases.assault_card import MOST_SUPPORT
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.routes import NO_WAY
from fogline.games.steel.setup import Setup
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import assault_worth, shot_worth, stride
from fogline.geometry.lines import distance_up

FAR: Final = 2000


class Place:
    def __init__(self, setup: Setup, unit: Unit, x: int, y: int) -> None:
        ground, profile = setup.ground, unit.profile
        self.x = x
        self.y = y
        self.cover = ground.cover_at(x, y)
        self.is_difficult = ground.going_at(x, y, profile.foot) == DIFFICULT
        self.is_hill = ground.is_hill(x, y)
        self.ways = [_way(setup, profile.foot, x, y, each.x, each.y) for each in setup.objectives]
        near_x, near_y = setup.forces[1 - profile.side].zone.area.nearest_point(x, y)
        self.to_enemy_zone = distance_up(x, y, near_x, near_y)


def _way(setup: Setup, foot: bool, x: int, y: int, goal_x: int, goal_y: int) -> int:
    straight, routes = distance_up(x, y, goal_x, goal_y), setup.routes(foot)
    if straight <= OBJECTIVE_RADIUS or not routes.may_wind or routes.is_straight(x, y, goal_x, goal_y):
        return straight
    winding = routes.length(x, y, goal_x, goal_y)
    return max(straight, winding) if winding < NO_WAY else FAR


@lru_cache(maxsize=16)
def _recent_places(setup: Setup) -> dict[int, Place]:
    return {}


class Dangers:
    """`unit` stands where the side believes it to be."""

    def __init__(self, state: Steel, unit: Unit, recent: dict[int, Place], is_marker: bool) -> None:
        key = 2 * unit.profile.index + unit.profile.side
        place = recent.get(key)
        if place is None or place.x != unit.x or place.y != unit.y:
            place = recent[key] = Place(state.setup, unit, unit.x, unit.y)
        self.unit = unit
        self.place: Place = place
        self.is_marker = is_marker
        self.stride = stride(state, unit)
        self.is_seen = unit.fired
        self.to_enemy = self.to_pinned = FAR
        self.in_contact = 0  # enemies that could assault it
        self.shot = self.later_shot = self.aimed_at = self.under_fire = self.later_fire = 0.0
        self.assault = self.rush = self.assaulted = self.rushed = 0.0


def dangers_in(state: Steel, seat: int) -> tuple[list[Dangers], list[Dangers]]:
    """Of the seat's own units and of the enemy's. It reads nothing that the seat may not know."""
    recent, sight = _recent_places(state.setup), state.sight()
    own = [Dangers(state, unit, recent, False) for unit in state.armies[seat] if unit.on_table]
    enemies: list[Dangers] = []
    for unit in state.armies[1 - seat]:
        if unit.on_table and (unit.spotted or state.setup.open_table):
            enemies.append(Dangers(state, unit, recent, False))
            enemies[-1].is_seen = unit.spotted
        elif (marker := unit.last_seen) and not unit.is_eliminated:
            ghost = unit.clone()
            ghost.put_at(marker.x, marker.y)
            ghost.pinned, ghost.immobilized, ghost.fired = marker.pinned, marker.immobilized, False
            enemies.append(Dangers(state, ghost, recent, True))
    for friend in own:
        for enemy in enemies:
            gap = friend.unit.distance_to(enemy.unit)
            _note_gap(friend, enemy, gap)
            _note_gap(enemy, friend, gap)
            if not friend.is_seen and gap <= sight.farthest:
                friend.is_seen = sight.spots(enemy.unit, friend.unit.x, friend.unit.y)
    for friend in own:
        _face(state, friend, enemies)
    for enemy in enemies:
        _face(state, enemy, own)
    return own, enemies


def _note_gap(one: Dangers, other: Dangers, gap: int) -> None:
    if other.unit.pinned:
        one.to_pinned = min(one.to_pinned, gap)
    elif other.unit.profile.armed:
        one.to_enemy = min(one.to_enemy, gap)
        one.in_contact += int(gap <= CONTACT)


def _face(state: Steel, own: Dangers, enemies: list[Dangers]) -> None:
    unit = own.unit
    if not unit.effective:
        return
    sure = 0.5 if own.is_marker else 1.0
    longest = 2 * own.stride if state.setup.night.movement else own.stride
    target: Dangers | None = None
    for enemy in enemies:
        if unit.is_within(enemy.unit, CM * unit.profile.reach_cm):
            worth = sure * shot_worth(state, unit, enemy.unit)
            own.later_shot = max(own.later_shot, worth)
            enemy.later_fire += worth
            if enemy.is_seen:
                enemy.under_fire += worth
                if worth > own.shot:
                    own.shot, target = worth, enemy
        if not unit.immobilized and unit.is_within(enemy.unit, CONTACT + longest):
            way = unit.distance_to(enemy.unit) - CONTACT
            support = max(0, min(MOST_SUPPORT, enemy.in_contact - int(way <= 0)))
            worth = sure * max(0.0, assault_worth(state, unit, enemy.unit, support))
            if way <= 0:
                own.assault = max(own.assault, worth)
                enemy.assaulted += worth
            else:
                worth *= 1 - way / (longest + CM) if state.setup.night.movement else 1.0
                own.rush = max(own.rush, worth)
                enemy.rushed += worth
    if target is not None:
        target.aimed_at += own.shot
