"""Controls for choosing a unit to move. Pointing it somewhere and rolling are one gesture."""

from fogline.drawing.scene import Action, Tip
from fogline.drawing.table.focus import read_focus
from fogline.drawing.table.pointer import Pointer, Pose
from fogline.engine.odds.calculation import mean
from fogline.games.continent.moves import GOINGS
from fogline.games.continent.names import inches
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.charges import Charge, why_not_charge_at_all
from fogline.games.continent.rules.ways_to_activate import (
    compelled_move,
    waiting,
    ways_to_activate,
    why_not_going,
)
from fogline.games.continent.scene import figures, forecasts, handling
from fogline.games.continent.scene.board import Board
from fogline.games.continent.scene.going import Going, enemy_pointed_at, spot_pointed_at
from fogline.geometry.lines import Spot, clamp_to_reach

MOVE_TIP = Tip(
    "continent.move.going",
    "Drag a unit towards where you want it and let go. Dice then say how far it may go.",
)
CHARGE_TIP = Tip(
    "continent.move.charge", "To charge, drag a unit onto an enemy. The odds show before you roll."
)


def activate(board: Board, ask: Activate) -> None:
    state, scene, free = board.state, board.scene, _free_units(board, ask)
    scene.helper, scene.prompt = "Move a unit for me", "Drag a unit to move it, or onto an enemy to charge."
    scene.tips.append(MOVE_TIP)
    unit = next((each for each in free if each.listing.id == read_focus(board.focus).piece), None)
    going = unit and _hoped_for(board, unit, spot_pointed_at(board), enemy_pointed_at(board, unit))
    movables = [going.movable() if going and each is unit else handling.movable(each) for each in free]
    board.pointer = Pointer(scene, board.table, board.focus, movables)
    if going:
        _propose(going, board.pointer)
        _offer_orders(ask, going, board.pointer)
        _offer_charges(board, going.unit)
    else:
        everyone = len(board.ready) == sum(each.is_on_table() for each in state.force(ask.side))
        label = "All stay" if everyone else "All others stay"
        scene.buttons.append(Action(label, ("all-stay",), primary=True))


def _free_units(board: Board, ask: Activate) -> list[Unit]:
    """Those that have a choice. The others that are waiting take a click to do what they must."""
    free = []
    for unit in waiting(board.state, ask.side):
        board.ready.add(unit.listing.id)
        if (move := compelled_move(board.state, unit)) is None:
            free.append(unit)
        else:
            label, card = ask.describe(board.state, move), (forecasts.card(unit),)
            board.clicks[unit.listing.id] = Action(label, (board.code(move),), previews=card, confirm=True)
    return free


def _hoped_for(board: Board, unit: Unit, spot: Spot | None, enemy: Unit | None) -> Going:
    difficult = _needs_difficult(board, unit, spot, enemy)
    return Going(board, unit, max(forecasts.rolls(unit, difficult)), difficult, unit.files)


def _needs_difficult(board: Board, unit: Unit, spot: Spot | None, enemy: Unit | None) -> bool:
    """The going follows from the destination: good, unless a difficult roll would usually get farther."""
    state = board.state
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


def _roll(going: Going) -> str:
    return going.board.code(going.board.state.setup.moves.roll.of(going.unit.listing.number, going.difficult))


def _towards(board: Board, unit: Unit, enemy: Unit) -> str:
    """The focus that points the unit at the enemy, so that even a short roll leaves it heading that way."""
    return "{} to {} {}".format(unit.listing.id, *board.table.place((enemy.x, enemy.y)))


def _roll_to_charge(going: Going, enemy: Unit, plan: Charge) -> Action:
    board, unit = going.board, going.unit
    odds = (
        forecasts.roll(unit, going.difficult, plan.length),
        forecasts.charge(board.state, unit, enemy, plan),
    )
    return Action(
        f"Roll to charge {enemy.listing.name}", (_roll(going),), _towards(board, unit, enemy), previews=odds
    )


def _propose(going: Going, pointer: Pointer) -> None:
    board, unit, needed = going.board, going.unit, going.cost_of(pointer.pose)

    def judge(pose: Pose) -> Action:
        if going.charge:
            return _roll_to_charge(going, *going.charge)
        if not needed:
            return going.why_not(pose) or Action("Turn", (_roll(going), going.code_to(pose)))
        label, odds = (
            f"Roll for {GOINGS[going.difficult]} going",
            forecasts.roll(unit, going.difficult, needed),
        )
        return going.why_not(pose) or Action(label, (_roll(going),), pointer.focus, previews=(odds,))

    going.show(pointer.pose)
    reading = f"{inches(needed)} · {forecasts.chance_to_go(unit, going.difficult, needed)}"
    # Rolling gives an ambush away, so that takes more than letting go.
    ghost = pointer.propose(figures.miniature(unit), judge, reading=reading, on_release=not unit.is_hidden())
    board.over.append(ghost)
    if not pointer.pose:
        board.scene.prompt = f"Point where {unit.listing.name} should go, or turn the handle."
    elif not board.scene.buttons[0].refusal:
        board.scene.prompt = "Roll to see how far it gets." if needed else "Turn on the spot?"
        board.scene.prompt += " That gives the ambush away." * unit.is_hidden()


def _offer_orders(ask: Activate, going: Going, pointer: Pointer) -> None:
    """Every way to activate the unit or, once it points somewhere, only the other going."""
    board, unit = going.board, going.unit
    state, moves = board.state, board.state.setup.moves
    for move in ways_to_activate(state, unit):
        label = ask.describe(state, move).rpartition(": ")[2].capitalize()
        code = board.code(ask.spelled_out(state, move))
        if moves.roll.has(move) and not (pointer.pose and code == _roll(going)):
            odds = forecasts.roll(unit, bool(moves.roll.arg(move, 1)))
            board.scene.buttons.append(Action(label, (code,), pointer.focus, previews=(odds,)))
        elif not pointer.pose:
            board.scene.buttons.append(Action(label, (code,), primary=moves.stay.has(move)))


def _offer_charges(board: Board, unit: Unit) -> None:
    for enemy in [] if why_not_charge_at_all(unit) else board.state.visible_enemies(unit.listing.side):
        going = _hoped_for(board, unit, (enemy.x, enemy.y), enemy)
        plan = going.charge_at(enemy)
        if plan.refusal or unit.is_hidden():
            label, card = f"Go towards {enemy.listing.name}", (forecasts.card(enemy),)
            board.clicks[enemy.listing.id] = Action(label, focus=_towards(board, unit, enemy), previews=card)
        else:
            board.clicks[enemy.listing.id] = _roll_to_charge(going, enemy, plan)
        if not plan.refusal and CHARGE_TIP not in board.scene.tips:
            board.scene.tips.append(CHARGE_TIP)
