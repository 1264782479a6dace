"""Moving several units with one drag. Each still rolls for itself, so they follow one another."""

from dataclasses import replace as changed
from typing import Final

from msgspec.structs import replace

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.marches import threats
from fogline.games.continent.rules.ways_to_activate import waiting
from fogline.games.continent.scene import forecasts
from fogline.games.continent.scene.board import Board, Picked, movable
from fogline.games.continent.scene.going import hoped_for
from fogline.geometry.lines import Spot
from fogline.scenes.pointer import Pose

LABEL: Final = "Move together"
SIDES_ALTERNATE: Final = Action(
    LABEL,
    refusal="The sides take turns, one unit at a time. Yours can move together once the enemy has finished.",
    rule="continent.move.alternate",
)


def _goes_on_alone(board: Board) -> bool:
    enemy = 1 - board.state.to_act
    return enemy in board.state.staying or not waiting(board.state, enemy)


def _may_join(board: Board, units: list[Unit]) -> list[Unit]:
    """A group gives no ambush away, and spends no go on a unit that must halt."""
    return [unit for unit in units if not unit.is_hidden() and not threats(board.state, unit)]


def _ids(units: list[Unit]) -> tuple[str, ...]:
    return tuple(unit.listing.id for unit in units)


def offer(board: Board, free: list[Unit]) -> None:
    if len(units := _may_join(board, free)) > 1:
        start = board.pick(LABEL, Picked(group=_ids(units)))
        board.scene.buttons.append(start if _goes_on_alone(board) else SIDES_ALTERNATE)


def choose(board: Board, free: list[Unit]) -> bool:
    """Draws the choice of a group and of its way, and says whether there is a group."""
    focus, units = board.focus, _may_join(board, free) if _goes_on_alone(board) else []
    members = [unit for unit in units if unit.listing.id in focus.group and not _was_tapped(board, unit)]
    if not members or focus.shift:
        board.focus = Picked() if focus.group else focus
        return False
    group = Picked(group=_ids(members))
    board.focus = replace(focus, group=group.group) if focus.piece in group.group else group
    board.ready = set(group.group)
    for unit in units:
        if unit.listing.id not in group.group:
            joined = Picked(group=(*group.group, unit.listing.id))
            board.grips[unit.listing.id] = board.pick(f"Add {unit.listing.name}", joined)
    farthest = max(max(forecasts.rolls(unit, False)) for unit in members)
    pointer = board.point_with(changed(movable(unit), turns=False, reach=farthest) for unit in members)
    board.scene.prompt = "Drag one glowing unit, and all go the same way. Choose a unit to leave it out."
    if pointer.picked is None or pointer.picked.pose is None or pointer.pose is None:
        board.cancel_button()
        return True
    shift = pointer.pose.x - pointer.picked.pose.x, pointer.pose.y - pointer.picked.pose.y
    for unit in members:
        if unit.listing.id == pointer.picked.name:
            held = board.art(unit)
        else:
            board.under.append(
                marks.ghost(board.table, _goal(board, unit, shift), unit.facing, board.art(unit))
            )

    def judge(_: Pose) -> Action:
        roll, focus = _first(board, members, shift)
        return board.action(roll, label=LABEL, focus=focus)

    board.over.append(pointer.propose(held, judge, on_release=True))
    board.scene.prompt = "Each unit rolls in turn, the foremost first, and goes as far this way as it can."
    return True


def _was_tapped(board: Board, unit: Unit) -> bool:
    """A press on a piece that is no drag points at the piece's own place."""
    focus = board.focus
    return focus.piece == unit.listing.id and focus.place == focus.finger == board.table.place(
        (unit.x, unit.y)
    )


def _goal(board: Board, unit: Unit, shift: Spot) -> Spot:
    return board.spot_of(board.table.place((unit.x + shift[0], unit.y + shift[1])))


def _first(board: Board, members: list[Unit], shift: Spot) -> tuple[int, Picked]:
    """The roll of the foremost, who makes room for the others, and the focus that points it on its way."""
    unit = max(members, key=lambda each: each.x * shift[0] + each.y * shift[1])
    goal, rest = _goal(board, unit, shift), [each for each in members if each is not unit]
    focus = Picked(unit.listing.id, board.table.place(goal), group=_ids(rest), shift=shift)
    return hoped_for(board, unit, goal).roll(), focus


def then_the_next(board: Board, action: Action) -> Action:
    """Ends a unit's move with the roll of the next in its group, if there is one."""
    focus, state = board.focus, board.state
    rest = [unit for unit in _may_join(board, waiting(state, state.to_act)) if unit.listing.id in focus.group]
    if not (rest and focus.shift and action.moves and _goes_on_alone(board)):
        return action
    roll, onward = _first(board, rest, focus.shift)
    moves = (*action.moves, board.moves.table.code(roll))
    return replace(action, moves=moves, focus=board.pick("", onward).focus)
