"""Controls for a unit that has rolled for its move."""

from typing import Final

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Action
from fogline.games.continent.moves import move_to
from fogline.games.continent.names import inches
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.rules.charges import FALLS_SHORT
from fogline.games.continent.rules.marches import CHANGING_FILES, goes_askew
from fogline.games.continent.scene import forecasts, grouping, shapes, warnings
from fogline.games.continent.scene.board import Board, pose_of, refused
from fogline.games.continent.scene.going import Going, pointing_at
from fogline.geometry.facings import offset
from fogline.scenes.pointer import Pose

ROLLED_TIP: Final = "The shaded ground is in reach. Drag to adjust, turn by the handle, and confirm."
SURROUNDINGS: Final = 90


def move(board: Board, ask: Move) -> None:
    scene, unit = board.scene, board.state.units[ask.unit]
    may_change = not unit.in_square() and ask.reach >= CHANGING_FILES
    offered = shapes.other_than_its_own(unit, square=False) if may_change else {}
    if not board.focus.piece:
        board.focus = replace(board.focus, piece=unit.listing.id)
    going = Going(board, unit, ask.reach, ask.difficult, shapes.chosen(board, unit, offered), ask.reach)
    pointer = board.point_with([going.movable()], default=unit.listing.id, switches=offered)
    if pointer.switches and not pointer.pose:
        pointer.pose = pose_of(unit)
    _offer_charges(going)
    _propose(going)
    if ask.reach and not pointer.pose:
        ahead = board.table.place(offset(unit.x, unit.y, unit.facing, ask.reach))
        advance = board.pick("Straight ahead", replace(pointer.focus, place=ahead))
        scene.buttons.append(replace(advance, primary=True))
    stay = board.action(board.moves.stay.of(ask.unit), label="Stay", primary=not scene.buttons)
    scene.buttons.append(grouping.then_the_next(board, stay))
    if board.focus.group:
        board.switch("Halt the rest", replace(pointer.focus, group=()))
    shapes.offer(board, unit, offered)
    scene.helper = "Move it for me"
    board.tip("continent.move.path", ROLLED_TIP)
    board.frame([unit], ask.reach + SURROUNDINGS)


def _offer_charges(going: Going) -> None:
    board, unit = going.board, going.unit
    for enemy in board.state.visible_enemies(unit.listing.side):
        name, label = enemy.listing.id, f"Charge {enemy.listing.name}"
        plan = going.charge_at(enemy)
        if plan.refusal:
            board.grips[name] = refused(label, plan.refusal)
            continue
        odds = forecasts.charge(board.state, unit, enemy, plan)
        board.grips[name] = board.pick(
            f"Line up on {enemy.listing.name}", pointing_at(board, unit, enemy), [odds]
        )
        board.ready.add(name)


def _propose(going: Going) -> None:
    board, unit, pose = going.board, going.unit, going.board.pointer.pose

    def judge(pose: Pose) -> Action:
        if going.target and going.charge:
            return board.action(
                board.moves.charge.of(unit.listing.number, going.target.listing.number),
                previews=[forecasts.charge(board.state, unit, going.target, going.charge)],
                warning=warnings.charge(board.state, unit, going.target, going.charge),
            )
        move, cost = (
            move_to(board.moves.move, going.posed(pose)),
            warnings.march(board.state, going.after(pose), unit),
        )
        label = "Advance instead" if going.target else "Move here"
        return grouping.then_the_next(board, board.action(move, label=label, warning=cost))

    going.show_reach()
    posed = going.posed(pose) if pose and not going.charge else unit
    reading = f"{inches(going.cost_of(pose))} of {inches(going.reach)}" + ", at double cost" * goes_askew(
        unit, posed
    )
    board.over.append(board.pointer.propose(board.art(posed), judge, reading=reading, cancel=False))
    going.show_fire(pose)
    if not (pose and board.scene.buttons[0].refusal):
        board.scene.prompt = f"{unit.listing.name} rolled {inches(going.reach)}. {_advice(going, pose)}"


def _advice(going: Going, pose: Pose | None) -> str:
    if pose is None and going.board.ready:
        return "Drag it, or choose a glowing enemy to charge."
    if pose is None:
        return "Drag it within the shaded ground, or stay." if going.reach else "It can only turn, or stay."
    if going.plan and going.plan.refusal is FALLS_SHORT:
        return f"The charge falls short: it needed {inches(going.plan.length)}."
    if going.plan:
        return going.plan.refusal.text if going.plan.refusal else "That is enough to charge."
    if going.obstacle:
        return f"It stops short. {going.obstacle.text}"
    rest = len(going.board.focus.group)
    return (
        f"Confirm, and {counted(rest, 'more unit')} will follow."
        if rest
        else "Confirm, or adjust and turn it."
    )
