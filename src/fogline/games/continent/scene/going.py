"""A move in the making: one unit, one roll, and what the player is pointing it at."""

from dataclasses import replace

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.drawing.table.focus import read_focus
from fogline.drawing.table.pointer import Movable, Pose
from fogline.games.continent.moves import move_to
from fogline.games.continent.phases.shooting import targets_of
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.bot_menu import Menu
from fogline.games.continent.rules.charges import Charge
from fogline.games.continent.rules.marches import cost, why_not_line, why_not_move
from fogline.games.continent.scene import forecasts, handling
from fogline.games.continent.scene.board import Board, field_of_fire
from fogline.games.continent.tactics.choose import best_target
from fogline.geometry.lines import Spot, distance, towards_at_most

NUDGE = 5  # millimetres by which a proposal is shortened until it is legal


class Going:
    """The roll has been made, or is the longest that can be hoped for."""

    def __init__(self, board: Board, unit: Unit, reach: int, difficult: bool, files: int) -> None:
        self.board, self.unit, self.reach, self.difficult, self.files = board, unit, reach, difficult, files
        target = enemy_pointed_at(board, unit)
        plan = target and self.charge_at(target)
        self.charge = (target, plan) if target and plan and plan.refusal is None else None

    def charge_at(self, target: Unit) -> Charge:
        return Charge(self.board.state, self.unit, target, self.reach, self.difficult)

    def posed(self, pose: Pose) -> Unit:
        return self.unit.posed(*pose, self.files)

    def why_not(self, pose: Pose) -> Action | None:
        refusal = why_not_move(self.board.state, self.unit, self.posed(pose), self.reach, self.difficult)
        return handling.refused("Move here", refusal) if refusal else None

    def code_to(self, pose: Pose) -> str:
        return self.board.code(move_to(self.board.state.setup.moves.move, self.posed(pose)))

    def cost_of(self, pose: Pose | None) -> int:
        if self.charge:
            return self.charge[1].length
        return cost(self.unit, self.posed(pose)) if pose else 0

    def settle(self, pose: Pose) -> Pose:
        """Into contact for a charge, or else as far towards the pose as is legal."""
        if self.charge:
            return handling.pose_of(self.charge[1].end)
        start = self.unit.x, self.unit.y
        shorter = (
            Pose(*towards_at_most(*start, *pose.spot, length), pose.facing)
            for length in range(distance(*start, *pose.spot) - 1, 0, -NUDGE)
        )
        return (
            pose
            if not self.why_not(pose)
            else next((each for each in shorter if not self.why_not(each)), pose)
        )

    def movable(self) -> Movable:
        menu = Menu(self.board.state, self.unit, self.reach, self.difficult)

        def faces(spot: Spot) -> int:
            return self.unit.facing if spot == (self.unit.x, self.unit.y) else menu.facing_at(*spot)

        return replace(handling.movable(self.unit), reach=self.reach, settle=self.settle, faces=faces)

    def show(self, pose: Pose | None) -> None:
        """The reach, and the field of fire and best shot from the proposed pose."""
        board, unit = self.board, self.unit

        def is_open(x: int, y: int) -> bool:
            return why_not_line(board.state, unit, x, y, self.difficult) is None

        if self.reach:
            board.under.append(marks.reach(board.table, (unit.x, unit.y), self.reach, is_open))
        if self.charge:
            return
        state = board.state.clone()
        shooter = state.units[unit.listing.number]
        if pose:
            shooter.take_pose(self.posed(pose))
            shooter.moved = shooter.moved or not shooter.stands_like(unit)
        board.under += field_of_fire(board.table, shooter)
        if target := best_target(state, shooter, targets_of(state, shooter)):
            board.scene.previews.append(forecasts.volley(state, shooter, target, bars=False))
            aim = target.footprint.nearest_point(shooter.x, shooter.y)
            board.under.append(marks.sight_line(board.table, (shooter.x, shooter.y), aim))


def spot_pointed_at(board: Board) -> Spot | None:
    place = read_focus(board.focus).place
    return place and board.table.place(place)


def enemy_pointed_at(board: Board, unit: Unit) -> Unit | None:
    spot = spot_pointed_at(board)
    enemies = board.state.visible_enemies(unit.listing.side) if spot else []
    return next((enemy for enemy in enemies if spot and enemy.footprint.is_near(*spot, NUDGE)), None)
