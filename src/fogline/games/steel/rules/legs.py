"""Where a unit may go with its allowance, and what is seen as it goes."""

from typing import Final

from mypy_extensions import i64

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.steel.moves import BEARINGS
from fogline.games.steel.names import BARRED, BASE, CM, DIFFICULT, EDGE
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.ground import Patch
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.sightings import come_into_view, drop_from_view, look_around
from fogline.games.steel.rules.telling import course, in_cm, privately, tell_watchers
from fogline.games.steel.state import Steel
from fogline.geometry.lines import (
    Spot,
    clamp_to_reach,
    distance_squared,
    distance_up,
    passes_within,
    step_along,
    step_count,
    towards_at_most,
    within,
)

RULE: Final = "steel.move.legs"
STRAY: Final = 2  # a step is rounded down, and may lie just off the line
SHARES: Final = 3  # all, half and a quarter of the allowance
# The sines of the sixteen bearings, in parts of SINE_UNIT, so that every machine truncates alike.
SINE_UNIT: Final = 10**9
_RISING: Final = [0, 382_683_432, 707_106_781, 923_879_532, SINE_UNIT, 923_879_532, 707_106_781, 382_683_432]

SPENT: Final = Reason(RULE, "{unit} can go no farther with this order.")
WRONG_LENGTH: Final = Reason(RULE, "{unit} can go from 0.1 cm to {allowance} in this leg.")
NEAR_THE_EDGE: Final = Reason(
    "steel.table.measure", f"{{unit}} must stay {in_cm(EDGE)} from the table's edge."
)
NEAR_A_FRIEND: Final = Reason(RULE, f"{{unit}} must end its leg at least {in_cm(BASE)} from every friend.")
NEAR_AN_ENEMY: Final = Reason(RULE, f"{{unit}} may not pass within {in_cm(BASE)} of an enemy.")
BARRED_GROUND: Final = Reason("steel.table.terrain", "{unit} cannot enter that terrain.")
UNTESTED_GROUND: Final = Reason(
    "steel.move.difficulty", "{unit} took no difficulty test, so it cannot enter difficult terrain."
)


def _along(bearing: i64, length: i64) -> i64:
    sine: i64 = _RISING[bearing % 8]
    offset = length * sine // SINE_UNIT
    return offset if bearing % BEARINGS < 8 else -offset


class Way:
    """The legs that are open to the unit under orders. It keeps only what is near enough to matter."""

    def __init__(self, state: Steel) -> None:
        orders, side = state.orders, state.to_act
        unit = self.unit = state.armies[side][orders.unit]
        self.state = state
        self.allowance = orders.allowance
        reach = orders.allowance + BASE + STRAY
        self.friends = [
            u for u in state.armies[side] if unit.is_within(u, reach) and u.on_table and u is not unit
        ]
        self.enemies = [u for u in state.armies[1 - side] if u.in_view and unit.is_within(u, reach)]
        self.routes = state.setup.routes(unit.profile.foot)
        self._aims: dict[int, Spot] = {}  # by the objective's number
        closed = BARRED if orders.tested else DIFFICULT
        self.closed: list[Patch] = [
            patch
            for patch in state.setup.ground.patches
            if patch.going(unit.profile.foot) >= closed
            and patch.area.is_near(unit.x, unit.y, orders.allowance + STRAY)
        ]

    def why_not_end_at(self, x: int, y: int) -> Reason | None:
        return self._why_not_reach(x, y) or (NEAR_A_FRIEND if self._is_crowded(x, y) else None)

    def _why_not_reach(self, x: i64, y: i64) -> Reason | None:
        ax, ay = self.unit.x, self.unit.y
        if (ax == x and ay == y) or not within(ax, ay, x, y, self.allowance):
            return WRONG_LENGTH if self.allowance else SPENT
        if not self.state.setup.ground.holds(x, y):
            return NEAR_THE_EDGE
        return self.why_not_pass_to(x, y)

    def _is_crowded(self, x: i64, y: i64) -> bool:
        return any(friend.crowds(x, y) for friend in self.friends)

    def why_not_pass_to(self, x: i64, y: i64) -> Reason | None:
        """What lies in the way of the steps of a leg."""
        ax, ay = self.unit.x, self.unit.y
        enemies = (
            [enemy for enemy in self.enemies if passes_within(ax, ay, x, y, enemy.x, enemy.y, BASE + STRAY)]
            if self.enemies
            else self.enemies
        )
        if not enemies and all(patch.area.is_far_from(ax, ay, x, y) for patch in self.closed):
            return None
        steps = step_count(distance_up(ax, ay, x, y), CM)
        for step in range(1, steps + 1):
            step_x, step_y = step_along(ax, ay, x, y, step, steps)
            for patch in self.closed:
                if patch.is_underfoot(step_x, step_y):
                    return BARRED_GROUND if patch.going(self.unit.profile.foot) == BARRED else UNTESTED_GROUND
            for enemy in enemies:
                if enemy.crowds(step_x, step_y):
                    return NEAR_AN_ENEMY
        return None

    def refusal(self, x: int, y: int) -> Refusal | None:
        reason = self.why_not_end_at(x, y)
        return (
            reason.refusal(unit=self.unit.profile.name, allowance=in_cm(self.allowance)) if reason else None
        )

    def menu_point(self, heading: i64, share: i64) -> Spot:
        """steel.table.menu: the headings are the bearings, then the objectives, then the enemy's units."""
        unit, length, objectives = self.unit, self.allowance >> share, self.state.setup.objectives
        if heading < BEARINGS:
            return unit.x + _along(heading, length), unit.y + _along(heading + BEARINGS // 4, length)
        if heading < BEARINGS + len(objectives):
            return self._towards_objective(heading - BEARINGS, length)
        enemy = self.state.armies[1 - unit.profile.side][heading - BEARINGS - len(objectives)]
        return towards_at_most(unit.x, unit.y, enemy.x, enemy.y, length)

    def _towards_objective(self, number: int, length: int) -> Spot:
        """steel.move.way-round: a leg on the way round stops where that way turns."""
        unit, objective = self.unit, self.state.setup.objectives[number]
        if not self.routes.may_wind:
            return towards_at_most(unit.x, unit.y, objective.x, objective.y, length)
        if number not in self._aims:
            self._aims[number] = self.routes.next_point(unit.x, unit.y, objective.x, objective.y)
        x, y = self._aims[number]
        if x == objective.x and y == objective.y:
            return towards_at_most(unit.x, unit.y, x, y, length)
        return clamp_to_reach(unit.x, unit.y, x, y, length)

    def point_of(self, menu_move: int) -> Spot:
        verb = self.state.setup.moves.leg_menu
        return self.menu_point(verb.arg(menu_move), verb.arg(menu_move, 1))

    def menu(self) -> list[int]:
        """One move for each different point that is legal."""
        setup, enemies = self.state.setup, self.state.armies[1 - self.unit.profile.side]
        fixed = BEARINGS + len(setup.objectives)
        moves: list[int] = []
        listed: set[int] = set()
        for heading in range(fixed + len(enemies)):
            if heading >= fixed and not enemies[heading - fixed].in_view:
                continue
            for share in range(SHARES):
                x, y = self.menu_point(heading, share)
                if self._is_crowded(x, y) or self._why_not_reach(x, y):  # the cheap test first
                    continue
                key = y * setup.ground.width + x
                if key not in listed:
                    listed.add(key)
                    moves.append(setup.moves.leg_menu.of(heading, share))
        return moves

    def nearest_to(self, x: int, y: int) -> Spot:
        """The legal end of one leg that is nearest to a point, straight towards it or from the menu.

        It is the unit's own place if no leg brings it nearer.
        """
        best = ax, ay = self.unit.x, self.unit.y
        ends = [clamp_to_reach(ax, ay, x, y, self.allowance - short) for short in range(self.allowance)]
        for end_x, end_y in ends + [self.point_of(move) for move in self.menu()]:
            nearer = distance_squared(end_x, end_y, x, y) < distance_squared(best[0], best[1], x, y)
            if nearer and self.why_not_end_at(end_x, end_y) is None:
                best = end_x, end_y
        return best


def walk(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> bool:
    """Takes a legal leg step by step. True if an enemy came into view and halted it."""
    orders, sight = state.orders, state.sight()
    start = seen_from = ax, ay = unit.x, unit.y
    length, halted = distance_up(ax, ay, x, y), False
    steps, reach = step_count(length, CM), length + sight.farthest + 2 * CM
    near = [
        enemy
        for enemy in state.armies[1 - unit.profile.side]
        if unit.is_within(enemy, reach) and enemy.on_table
    ]
    for step in range(1, steps + 1):
        step_x, step_y = step_along(ax, ay, x, y, step, steps)
        watched = sight.is_watched(near, step_x, step_y)
        if unit.spotted and not watched:
            _tell_steps_seen(state, unit, seen_from, dice)
            drop_from_view(state, unit, dice)
        unit.x, unit.y, unit.fired = step_x, step_y, False
        if watched and not unit.spotted:
            come_into_view(state, unit, dice)
            seen_from = step_x, step_y
        if halted := look_around(state, unit, near, dice):
            break
    _tell_steps_seen(state, unit, seen_from, dice)
    orders.spend(distance_up(ax, ay, unit.x, unit.y), halted)
    if log := dice.log:
        rule, verb = ("steel.move.halt", "halts after") if halted else (RULE, "moves")
        words = f"{unit.profile.name} {verb} {course(start, (unit.x, unit.y))}."
        log.tell(rule, words, only=privately(state, unit.profile.side))
    return halted


def _tell_steps_seen(state: Steel, unit: Unit, seen_from: Spot, dice: Dice) -> None:
    if (log := dice.log) and seen_from != (unit.x, unit.y):
        words = f"{unit.profile.name} is seen to move {course(seen_from, (unit.x, unit.y))}."
        tell_watchers(state, log, unit, "steel.secret.units", words)
