"""Controls for movement. Pointing somewhere and rolling is one gesture, and confirming the move another."""

from dataclasses import replace
from fractions import Fraction

from fogline.drawing.scene import Action, Tip
from fogline.drawing.table import marks
from fogline.drawing.table.focus import read_focus
from fogline.drawing.table.pointer import Movable, Pointer, Pose
from fogline.engine.question import chance, percent
from fogline.games.continent.activation import Activate, compelled_move, options, waiting, why_not_going
from fogline.games.continent.menu import Menu
from fogline.games.continent.movement import Move
from fogline.games.continent.moves import GOINGS, move_to
from fogline.games.continent.names import inches
from fogline.games.continent.paths import Charge, cost, why_not_charge_at_all, why_not_line, why_not_move
from fogline.games.continent.pieces import Unit
from fogline.games.continent.scene import figures, forecasts, handling
from fogline.games.continent.scene.board import Board, field_of_fire
from fogline.games.continent.shooting import targets_of
from fogline.games.continent.tactics.choose import best_target
from fogline.geometry.lines import Spot, clamp_to_reach, distance, distance_up, towards_at_most

NUDGE = 5  # millimetres by which a proposal is shortened until it is legal
MOVE_TIP = Tip(
    "continent.move.going",
    "Drag a unit towards where you want it and let go. Dice then say how far it may go.",
)
ROLLED_TIP = Tip(
    "continent.move.path",
    "The shaded ground is in reach. Drag to adjust, use the handle to turn, and confirm. Staying is free.",
)
CHARGE_TIP = Tip(
    "continent.move.charge", "To charge, drag a unit onto an enemy. The odds show before you roll."
)


class Going:
    """One unit with one roll, made or hoped for, and what the player is pointing it at."""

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


def _towards(board: Board, unit: Unit, enemy: Unit) -> str:
    """The focus that points the unit at the enemy."""
    return "{} to {} {}".format(unit.listing.id, *board.table.place((enemy.x, enemy.y)))


def _longest(unit: Unit, difficult: bool) -> int:
    return max(forecasts.rolls(unit, difficult))


def _needs_difficult(board: Board, unit: Unit, spot: Spot | None, enemy: Unit | None) -> bool:
    """The going follows from the destination: difficult, unless a good roll would usually get farther."""
    state = board.state
    if why_not_going(state, unit, True) or why_not_going(state, unit, False):
        return why_not_going(state, unit, True) is None
    if unit.in_square() or unit.listing.troop == "pygmies":  # their two rates are the same
        return True
    if enemy:
        for difficult in (False, True):
            if Charge(state, unit, enemy, _longest(unit, difficult), difficult).refusal is None:
                return difficult
    if spot is None:
        return False
    usual = int(sum((length * p for length, p in forecasts.rolls(unit, True).items()), Fraction(0)))
    return state.setup.ground.hinders(unit.x, unit.y, *clamp_to_reach(unit.x, unit.y, *spot, usual))


def _hoped_for(board: Board, unit: Unit, spot: Spot | None, enemy: Unit | None) -> Going:
    difficult = _needs_difficult(board, unit, spot, enemy)
    return Going(board, unit, _longest(unit, difficult), difficult, unit.files)


def activate(board: Board, ask: Activate) -> None:
    state, scene = board.state, board.scene
    free = []
    for each in waiting(state, ask.side):
        board.ready.add(each.listing.id)
        if (compelled := compelled_move(state, each)) is None:
            free.append(each)
        else:
            board.clicks[each.listing.id] = Action(
                ask.describe(state, compelled),
                (board.code(compelled),),
                previews=(forecasts.card(each),),
                confirm=True,
            )
    scene.helper, scene.prompt = "Move a unit for me", "Drag a unit to move it, or onto an enemy to charge."
    scene.tips.append(MOVE_TIP)
    unit = next((each for each in free if each.listing.id == read_focus(board.focus).piece), None)
    going = unit and _hoped_for(board, unit, spot_pointed_at(board), enemy_pointed_at(board, unit))
    movables = [going.movable() if going and each is unit else handling.movable(each) for each in free]
    board.pointer = Pointer(scene, board.table, board.focus, movables)
    if going:
        _before_the_roll(ask, going, board.pointer)
    else:
        everyone = len(board.ready) == sum(each.is_on_table() for each in state.force(ask.side))
        scene.buttons.append(
            Action("All stay" if everyone else "All others stay", ("all-stay",), primary=True)
        )


def _before_the_roll(ask: Activate, going: Going, pointer: Pointer) -> None:
    board, unit, pose = going.board, going.unit, pointer.pose
    state, moves = board.state, board.state.setup.moves
    roll = moves.roll.of(unit.listing.number, going.difficult)
    going.show(pose)
    board.scene.prompt = f"Point where {unit.listing.name} should go, or turn the handle."
    # A charge keeps pointing at its target, so that a short roll leaves the unit heading that way.
    onward = _towards(board, unit, going.charge[0]) if going.charge else pointer.focus
    needed = going.charge[1].length if going.charge else cost(unit, going.posed(pose)) if pose else 0

    def judge(pose: Pose) -> Action:
        odds = forecasts.roll(unit, going.difficult, needed)
        if going.charge:
            return Action(
                "Roll to charge",
                (board.code(roll),),
                onward,
                previews=(odds, forecasts.charge(state, unit, *going.charge)),
            )
        if refusal := going.why_not(pose):
            return refusal
        if needed:
            return Action(
                f"Roll for {GOINGS[going.difficult]} going", (board.code(roll),), onward, previews=(odds,)
            )
        return Action("Turn", (board.code(roll), board.code(move_to(moves.move, going.posed(pose)))))

    enough = chance(forecasts.rolls(unit, going.difficult), lambda rolled: rolled >= needed)
    reading = f"{inches(needed)} · {percent(enough)}"
    # Rolling gives an ambush away, so that takes more than letting go.
    board.over.append(
        pointer.propose(figures.miniature(unit), judge, reading=reading, on_release=not unit.is_hidden())
    )
    if pose and not board.scene.buttons[0].refusal:
        board.scene.prompt = (
            "Moving gives this ambush away. Roll?"
            if unit.is_hidden()
            else "Roll to see how far it gets."
            if needed
            else "Turn on the spot?"
        )
    for move in options(state, unit):
        if not (pose and (move == roll or not moves.roll.has(move))):
            board.scene.buttons.append(_order(board, ask, unit, move, onward))
    _offer_charges(board, unit)


def _order(board: Board, ask: Activate, unit: Unit, move: int, onward: str) -> Action:
    state, moves = board.state, board.state.setup.moves
    label, codes = (
        ask.describe(state, move).rpartition(": ")[2].capitalize(),
        (board.code(ask.spelled_out(state, move)),),
    )
    if moves.roll.has(move):
        return Action(label, codes, onward, previews=(forecasts.roll(unit, bool(moves.roll.arg(move, 1))),))
    return Action(label, codes, primary=moves.stay.has(move))


def _offer_charges(board: Board, unit: Unit) -> None:
    if why_not_charge_at_all(unit):
        return
    for enemy in board.state.visible_enemies(unit.listing.side):
        going = _hoped_for(board, unit, (enemy.x, enemy.y), enemy)
        plan, focus = going.charge_at(enemy), _towards(board, unit, enemy)
        if plan.refusal:
            action = Action(
                f"Go towards {enemy.listing.name}", focus=focus, previews=(forecasts.card(enemy),)
            )
        else:
            odds = (
                forecasts.roll(unit, going.difficult, plan.length),
                forecasts.charge(board.state, unit, enemy, plan),
            )
            roll = board.code(board.state.setup.moves.roll.of(unit.listing.number, going.difficult))
            action = Action(
                f"Roll to charge {enemy.listing.name}",
                (roll,),
                focus,
                previews=odds,
                confirm=unit.is_hidden(),
            )
            board.scene.tips += [CHARGE_TIP] * (CHARGE_TIP not in board.scene.tips)
        board.clicks[enemy.listing.id] = action


def move(board: Board, ask: Move) -> None:
    state, scene, unit, moves = board.state, board.scene, board.state.units[ask.unit], board.state.setup.moves
    offered = {} if unit.in_square() else handling.formations(unit, square=False)
    going = Going(board, unit, ask.reach, ask.difficult, handling.files_chosen(board, unit, offered))
    pointer = board.pointer = Pointer(
        scene, board.table, board.focus, [going.movable()], default=unit.listing.id, switches=offered
    )
    if pointer.switches and not pointer.pose:
        pointer.pose = handling.pose_of(unit)
    for enemy in state.visible_enemies(unit.listing.side):
        if (plan := going.charge_at(enemy)).refusal is None:
            code = board.code(moves.charge.of(ask.unit, enemy.listing.number))
            board.clicks[enemy.listing.id] = Action(
                f"Charge {enemy.listing.name}",
                (code,),
                previews=(forecasts.charge(state, unit, enemy, plan),),
            )
            board.ready.add(enemy.listing.id)

    def judge(pose: Pose) -> Action:
        if going.charge:
            return board.clicks[going.charge[0].listing.id]
        return going.why_not(pose) or Action(
            "Move here", (board.code(move_to(moves.move, going.posed(pose))),)
        )

    going.show(pointer.pose)
    posed = going.posed(pointer.pose) if pointer.pose and not going.charge else unit
    spent = going.charge[1].length if going.charge else cost(unit, posed)
    extra = " with its costs" * (spent > distance_up(unit.x, unit.y, posed.x, posed.y) and not going.charge)
    board.over.append(
        pointer.propose(
            figures.miniature(posed), judge, reading=f"{inches(spent)}{extra} of {inches(ask.reach)}"
        )
    )
    if pointer.pose and not scene.buttons[0].refusal:
        scene.prompt = f"{unit.listing.name} rolled {inches(ask.reach)}. {_advice(going)}"
    scene.buttons.append(Action("Stay", (board.code(moves.stay.of(ask.unit)),), primary=not pointer.pose))
    handling.offer_formations(pointer, offered)
    scene.helper = "Move it for me"
    scene.tips.append(ROLLED_TIP)
    scene.interest = board.table.around([(unit.x, unit.y)], ask.reach + 200)


def _advice(going: Going) -> str:
    target = enemy_pointed_at(going.board, going.unit)
    if target is None or why_not_charge_at_all(going.unit):
        return "Confirm the move, or adjust it."
    refusal = going.charge_at(target).refusal
    return f"{refusal.text} Move up instead?" if refusal else "That is enough to charge!"
