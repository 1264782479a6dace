"""A move in the making: one unit, one roll, and what the player is pointing it at."""

from dataclasses import replace
from typing import Final

from fogline.base.errors import Refusal
from fogline.drawing.table import marks
from fogline.engine.odds.calculation import mean
from fogline.games.continent.phases.shooting import targets_of
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.bot_menu import Menu
from fogline.games.continent.rules.charges import Charge
from fogline.games.continent.rules.marches import cost, why_not_line, why_not_move
from fogline.games.continent.rules.ways_to_activate import why_not_going
from fogline.games.continent.scene import forecasts
from fogline.games.continent.scene.board import Board, Picked, movable, pose_of
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.choose import best_target
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import Spot, clamp_to_reach, distance, towards_at_most
from fogline.scenes.pointer import Movable, Pose

NUDGE: Final = 5  # millimetres by which a proposal is shortened until it is legal
NEAR_MISS: Final = 3  # pixels outside an enemy that still point at it


class Going:
    """`reach` is the roll, or the longest that can be hoped for. `likely` is what can be counted on."""

    def __init__(
        self, board: Board, unit: Unit, reach: int, difficult: bool, files: int, likely: int
    ) -> None:
        self.board, self.unit, self.difficult, self.files = board, unit, difficult, files
        self.reach, self.likely = reach, likely
        self.target = enemy_pointed_at(board, unit)
        self.plan = self.target and self.charge_at(self.target)
        self.charge = self.plan if self.plan and self.plan.refusal is None else None
        self.obstacle: Refusal | None = None  # why the proposal stops short of the place pointed at

    def charge_at(self, target: Unit) -> Charge:
        return Charge(self.board.state, self.unit, target, self.reach, self.difficult)

    def posed(self, pose: Pose) -> Unit:
        return self.unit.posed(*pose, self.files)

    def why_not(self, pose: Pose) -> Refusal | None:
        return why_not_move(self.board.state, self.unit, self.posed(pose), self.reach, self.difficult)

    def roll(self) -> int:
        return self.board.moves.roll.of(self.unit.listing.number, self.difficult)

    def cost_of(self, pose: Pose | None) -> int:
        if self.charge:
            return self.charge.length
        return cost(self.unit, self.posed(pose)) if pose else 0

    def movable(self) -> Movable:
        return replace(movable(self.unit), reach=self.reach, settle=self._settle, faces=self._faces)

    def _settle(self, pose: Pose) -> Pose:
        """Into contact for a charge, or else as far towards the pose as is legal."""
        if self.charge:
            return pose_of(self.charge.end)
        self.obstacle, start = self.why_not(pose), (self.unit.x, self.unit.y)
        if self.obstacle:
            for length in range(distance(*start, *pose.spot) - 1, 0, -NUDGE):
                shorter = Pose(*towards_at_most(*start, *pose.spot, length), pose.facing)
                if self.why_not(shorter) is None:
                    return shorter
        return pose

    def _faces(self, spot: Spot) -> int:
        """A short step back or aside is made at double cost, so that the unit keeps its front."""
        unit, length = self.unit, distance(self.unit.x, self.unit.y, *spot)
        steps_back = not in_arc(unit.x, unit.y, unit.facing, *spot) and 2 * length <= self.likely
        if not length or steps_back or unit.in_square():
            return unit.facing
        return Menu(self.board.state, unit, self.reach, self.difficult).facing_at(*spot)

    def show_reach(self) -> None:
        board, unit = self.board, self.unit

        def is_open(x: int, y: int) -> bool:
            return why_not_line(board.state, unit, x, y, self.difficult) is None

        board.named.add(unit.listing.id)
        if self.target:
            board.named.add(self.target.listing.id)
        if self.reach:
            board.under.append(marks.reach(board.table, (unit.x, unit.y), self.reach, is_open))

    def show_fire(self, pose: Pose | None) -> None:
        """The field of fire and the best shot from the proposed pose, and who could shoot back."""
        if self.charge:
            return
        board, state = self.board, self.after(pose)
        shooter = state.units[self.unit.listing.number]
        board.show_field_of_fire(shooter)
        if target := best_target(state, shooter, targets_of(state, shooter)):
            board.scene.previews.append(forecasts.best_shot(state, shooter, target))
            aim = target.footprint.nearest_point(shooter.x, shooter.y)
            board.under.append(marks.sight_line(board.table, (shooter.x, shooter.y), aim))
        if danger := forecasts.incoming_fire(state, shooter):
            board.scene.previews.append(danger)

    def after(self, pose: Pose | None) -> Continent:
        state = self.board.state.clone()
        if pose and not self.posed(pose).stands_like(self.unit):
            mover = state.units[self.unit.listing.number]
            mover.take_pose(self.posed(pose))
            mover.moved, mover.status = True, Status.VISIBLE
        return state


def hoped_for(board: Board, unit: Unit, spot: Spot | None, enemy: Unit | None = None) -> Going:
    """The move of a unit that has not yet rolled."""
    difficult = _needs_difficult(board.state, unit, spot, enemy)
    rolls = forecasts.rolls(unit, difficult)
    return Going(board, unit, max(rolls), difficult, unit.files, int(mean(rolls, int)))


def _needs_difficult(state: Continent, unit: Unit, spot: Spot | None, enemy: Unit | None) -> bool:
    """The going follows from the destination: good, unless a difficult roll would usually get farther."""
    if why_not_going(state, unit, True) or why_not_going(state, unit, False):
        return why_not_going(state, unit, True) is None
    if forecasts.rolls(unit, True) == forecasts.rolls(unit, False):
        return True
    for difficult in (False, True):
        if enemy and not Charge(state, unit, enemy, max(forecasts.rolls(unit, difficult)), difficult).refusal:
            return difficult
    if spot is None:
        return False
    usual = int(mean(forecasts.rolls(unit, True), int))
    return state.setup.ground.hinders(unit.x, unit.y, *clamp_to_reach(unit.x, unit.y, *spot, usual))


def enemy_pointed_at(board: Board, unit: Unit) -> Unit | None:
    """The one under the finger, which need not be where the dragged unit's centre is."""
    focus = board.focus
    if focus.piece != unit.listing.id or focus.finger is None or focus.shift:
        return None
    spot = board.spot_of(focus.finger)
    if focus.place and board.spot_of(focus.place) == (unit.x, unit.y):
        return None
    enemies = board.state.visible_enemies(unit.listing.side)
    near = [enemy for enemy in enemies if enemy.footprint.is_near(*spot, round(NEAR_MISS * board.px))]
    return min(near, key=lambda enemy: enemy.footprint.distance_to(*spot), default=None)


def pointing_at(board: Board, unit: Unit, enemy: Unit) -> Picked:
    """With this focus, even a short roll leaves the unit heading for the enemy."""
    place = board.table.place((enemy.x, enemy.y))
    return Picked(unit.listing.id, place, place)
