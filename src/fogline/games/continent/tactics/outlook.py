"""How good a pose is for one unit: what it could shoot, what could hurt it, and how near its aim it is."""

from typing import Final

from fogline.games.continent.names import INCH
from fogline.games.continent.phases.shooting import is_in_cover
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.bot_menu import nearest
from fogline.games.continent.rules.charges import Charge, why_not_charge_at_all
from fogline.games.continent.rules.routes import NO_WAY, Route
from fogline.games.continent.rules.scoring import can_hold
from fogline.games.continent.rules.sight import shoots_all_round, why_not_shoot
from fogline.games.continent.rules.terrain import Patch
from fogline.games.continent.rules.works import lines
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.aims import baggage_lane, fights_hand_to_hand, wish_of
from fogline.games.continent.tactics.estimates import Fire, Pace, charge_worth, marker_worth
from fogline.geometry.contact import face_towards
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import Spot, distance
from fogline.geometry.sight import is_clear

# The share of a volley's harm that gets through
THROUGH_WORKS: Final = {"boma": 0.8, "trench": 0.55, "laager": 0.55}
STOPPED_BY_A_POINT: Final = 0.15  # of the penalty for cover or walls
# The share of the enemy's fire and charges that a unit expects to fall on itself
CAUTION: Final = 0.35
BOLD_CAUTION: Final = 0.15
SHAKEN_CAUTION: Final = 0.9
DARING_CAUTION: Final = 0.105
DARING_PULL: Final = 2.5  # times the usual
WORKS_WORTH: Final = 3.0
IN_THE_WAY: Final = 8.0
EARLY_GOAL_SHARE: Final = 0.12  # of an objective's points, for each turn of standing on it
CHARGES_MATTER_WITHIN: Final = 20 * INCH
BLOCKED_SHARE: Final = 0.25  # of a shot's worth, when a friend stands in the way


def exposure(state: Continent, unit: Unit, enemy: Unit | None = None) -> float:
    """Without an enemy, a wall that the unit lines is taken to face the right way."""
    if unit.listing.is_mounted:
        return 1.0
    setup = state.setup
    for patch in setup.ground.works:
        if _is_screened(setup, patch, unit, enemy):
            return THROUGH_WORKS.get(patch.kind, 1 - STOPPED_BY_A_POINT * setup.options.wall_penalty)
    if is_in_cover(state, unit) or any(
        _is_screened(setup, hedge, unit, enemy) for hedge in setup.ground.hedges
    ):
        return 1 - STOPPED_BY_A_POINT * setup.options.cover_penalty
    return 1.0


def _is_screened(setup: Setup, patch: Patch, unit: Unit, enemy: Unit | None) -> bool:
    if not patch.is_open_fence and unit.is_in(patch.area):
        return True
    return lines(setup, unit, patch) and (enemy is None or patch.parts(unit.x, unit.y, enemy.x, enemy.y))


def guns_of(unit: Unit) -> int:
    return (unit.bases + 1) // 2 if shoots_all_round(unit) else unit.files


def faces(unit: Unit, other: Unit) -> bool:
    return shoots_all_round(unit) or in_arc(unit.x, unit.y, unit.facing, other.x, other.y)


class Foe:
    """All about one enemy that does not depend on where our unit goes."""

    def __init__(self, state: Continent, unit: Unit, enemy: Unit) -> None:
        self.unit = enemy
        self.fire = Fire(state.setup, enemy, enemy.moved)
        self.guns = guns_of(enemy) if why_not_shoot(enemy, state.turn) is None else 0
        self.as_target = (
            0.0
            if enemy.listing.is_baggage or enemy.engaged
            else marker_worth(enemy) * exposure(state, enemy, unit)
        )
        self.menace, self.charges_from = 0.0, 0
        ready = why_not_charge_at_all(enemy) is None and not enemy.engaged
        if (
            ready
            and (fights_hand_to_hand(enemy) or unit.listing.is_baggage)
            and enemy.footprint.is_within(unit.footprint, CHARGES_MATTER_WITHIN)
        ):
            face = face_towards(unit.footprint, enemy.x, enemy.y)
            self.menace = max(0.0, charge_worth(state, enemy, enemy, unit, face))
            self.charges_from = Pace(enemy, False).longest


class Outlook:
    def __init__(self, state: Continent, unit: Unit, daring: bool) -> None:
        self.state = state
        self.unit = unit
        self.wish_x, self.wish_y, self.wish_near, pull = wish_of(state, unit)
        presses = daring and not fights_hand_to_hand(unit)
        self.pull: float = pull * DARING_PULL if presses else pull
        enemies = state.visible_enemies(unit.listing.side)
        self.enemy = nearest(unit, enemies)
        self.foes = [Foe(state, unit, enemy) for enemy in enemies]
        self.route = _route(state, unit, (self.wish_x, self.wish_y)) if pull else None
        self.friends = [
            each for each in state.force(unit.listing.side) if each is not unit and each.is_visible()
        ]
        self.standing_fire, self.moving_fire = (
            Fire(state.setup, unit, unit.moved),
            Fire(state.setup, unit, True),
        )
        self.can_shoot = why_not_shoot(unit, state.turn) is None
        usual = DARING_CAUTION if presses else CAUTION
        self.caution = (
            SHAKEN_CAUTION if unit.is_shaken() else BOLD_CAUTION if fights_hand_to_hand(unit) else usual
        )
        self.marker = 0.0 if unit.listing.is_baggage else marker_worth(unit)
        self.goals = [
            goal
            for goal in state.setup.goals
            if goal.exit_for is None
            and can_hold(unit)
            and not any(can_hold(friend) and friend.is_in(goal.area) for friend in self.friends)
        ]
        self.lane = baggage_lane(state, unit)
        self.goal_share = max(EARLY_GOAL_SHARE, 1 / (1 + state.setup.turns - state.turn))

    def of(self, posed: Unit) -> float:
        obstacles, through = self.state.setup.ground.obstacles, exposure(self.state, posed, self.enemy)
        best_shot = under_fire = menace = 0.0
        for foe in self.foes:
            enemy = foe.unit
            gap = _rough_gap(posed, enemy)
            if gap < foe.charges_from:
                menace += foe.menace * (1 - gap / foe.charges_from)
            theirs = foe.guns * foe.fire.at(gap) * (1.0 if faces(enemy, posed) else 0.5)
            mine = self._shot(posed, foe, gap)
            if (theirs or mine > best_shot) and is_clear(obstacles, posed.x, posed.y, enemy.x, enemy.y):
                under_fire += theirs
                if mine > best_shot:
                    best_shot = max(
                        best_shot, mine * (BLOCKED_SHARE if self._is_masked(posed, enemy) else 1.0)
                    )
        danger = (under_fire * self.marker + menace) * through
        shelter = 0.0 if fights_hand_to_hand(posed) else WORKS_WORTH * (1 - through)
        return (
            best_shot + shelter + self._for_objectives(posed) - self.caution * danger - self._longing(posed)
        )

    def of_charge(self, target: Unit, plan: Charge) -> float:
        """Neither side in a fight can shoot or be shot at."""
        silenced = 0.0
        for foe in self.foes:
            if foe.unit is target:
                silenced = foe.guns * foe.fire.close * self.marker * self.caution
        return (
            charge_worth(self.state, self.unit, plan.end, target, plan.face)
            + silenced
            - self._longing(plan.end)
        )

    def _shot(self, posed: Unit, foe: Foe, gap: int) -> float:
        if not self.can_shoot or not faces(posed, foe.unit):
            return 0.0
        still, moving = self.standing_fire.at(gap), self.moving_fire.at(gap)
        # Half of the worth is this turn's volley, and half is the next one's.
        return foe.as_target * guns_of(posed) * (still if posed is self.unit else (still + moving) / 2)

    def _is_masked(self, posed: Unit, enemy: Unit) -> bool:
        return any(friend.footprint.is_cut_by(posed.x, posed.y, enemy.x, enemy.y) for friend in self.friends)

    def _for_objectives(self, posed: Unit) -> float:
        if self.lane is not None and self.lane.overlaps(posed.footprint):
            return -IN_THE_WAY
        for goal in self.goals:
            if posed.is_in(goal.area):
                return goal.score * self.goal_share
        return 0.0

    def _longing(self, posed: Unit) -> float:
        way = distance(posed.x, posed.y, self.wish_x, self.wish_y)
        if self.route is not None and way > self.wish_near:
            way = self.route.onwards(posed.x, posed.y)[1]
        return self.pull * max(0, way - self.wish_near)


def _route(state: Continent, unit: Unit, spot: Spot) -> Route | None:
    """The way round, if the unit needs one and there is one."""
    if not state.setup.ground.bars(unit.listing.is_foot, unit.x, unit.y, spot[0], spot[1]):
        return None
    route = state.setup.routes(unit.listing).to(spot)
    return None if route.onwards(unit.x, unit.y)[1] == NO_WAY else route


def _rough_gap(one: Unit, other: Unit) -> int:
    return max(
        0,
        distance(one.x, one.y, other.x, other.y) - int(one.footprint.half_depth + other.footprint.half_depth),
    )
