"""Controls for a unit that has rolled for its move."""

from fogline.drawing.scene import Action, Tip
from fogline.drawing.table.pointer import Pointer, Pose
from fogline.games.continent.names import inches
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.rules.charges import why_not_charge_at_all
from fogline.games.continent.rules.marches import CHANGING_FILES, goes_askew
from fogline.games.continent.scene import figures, forecasts, handling
from fogline.games.continent.scene.board import Board
from fogline.games.continent.scene.going import Going, enemy_pointed_at

ROLLED_TIP = Tip(
    "continent.move.path",
    "The shaded ground is in reach. Drag to adjust, use the handle to turn, and confirm. You may still stay.",
)
INTEREST_MARGIN = 200


def move(board: Board, ask: Move) -> None:
    scene, unit = board.scene, board.state.units[ask.unit]
    offered = (
        {} if unit.in_square() or ask.reach < CHANGING_FILES else handling.formations(unit, square=False)
    )
    going = Going(board, unit, ask.reach, ask.difficult, handling.files_chosen(board, unit, offered))
    pointer = Pointer(
        scene, board.table, board.focus, [going.movable()], default=unit.listing.id, switches=offered
    )
    if pointer.switches and not pointer.pose:
        pointer.pose = handling.pose_of(unit)
    _offer_charges(going)
    _propose(going, pointer)
    stay = board.code(board.state.setup.moves.stay.of(ask.unit))
    scene.buttons.append(Action("Stay", (stay,), primary=not pointer.pose))
    handling.offer_formations(pointer, offered)
    board.pointer, scene.helper = pointer, "Move it for me"
    scene.tips.append(ROLLED_TIP)
    scene.interest = board.table.around([(unit.x, unit.y)], ask.reach + INTEREST_MARGIN)


def _offer_charges(going: Going) -> None:
    board, unit = going.board, going.unit
    for enemy in board.state.visible_enemies(unit.listing.side):
        if (plan := going.charge_at(enemy)).refusal is None:
            code = board.code(board.state.setup.moves.charge.of(unit.listing.number, enemy.listing.number))
            odds = forecasts.charge(board.state, unit, enemy, plan)
            board.clicks[enemy.listing.id] = Action(f"Charge {enemy.listing.name}", (code,), previews=(odds,))
            board.ready.add(enemy.listing.id)


def _propose(going: Going, pointer: Pointer) -> None:
    board, unit = going.board, going.unit

    def judge(pose: Pose) -> Action:
        if going.charge:
            return board.clicks[going.charge[0].listing.id]
        return going.why_not(pose) or Action("Move here", (going.code_to(pose),))

    going.show(pointer.pose)
    posed = going.posed(pointer.pose) if pointer.pose and not going.charge else unit
    reading = f"{inches(going.cost_of(pointer.pose))} of {inches(going.reach)}"
    reading += ", at double cost" * goes_askew(unit, posed)
    board.over.append(pointer.propose(figures.miniature(posed), judge, reading=reading))
    if pointer.pose and not board.scene.buttons[0].refusal:
        board.scene.prompt = f"{unit.listing.name} rolled {inches(going.reach)}. {_advice(going)}"


def _advice(going: Going) -> str:
    target = enemy_pointed_at(going.board, going.unit)
    if target is None or why_not_charge_at_all(going.unit):
        return "Confirm the move, or adjust it."
    refusal = going.charge_at(target).refusal
    return f"{refusal.text} Move up instead?" if refusal else "That is enough to charge!"
