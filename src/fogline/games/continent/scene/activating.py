"""Controls for choosing a unit to move. Pointing it somewhere and rolling are one gesture."""

from dataclasses import replace as changed

from msgspec.structs import replace

from fogline.drawing.scene import Action
from fogline.games.continent.moves import GOINGS, move_to
from fogline.games.continent.names import SQUARE, inches
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.shooting import targets_of
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.charges import FALLS_SHORT, Charge, why_not_charge_at_all
from fogline.games.continent.rules.forces import usual_files
from fogline.games.continent.rules.marches import NEEDS_DIFFICULT, why_not_form
from fogline.games.continent.rules.placement import OVERLAPS
from fogline.games.continent.rules.ways_to_activate import (
    ENGAGED,
    compelled_move,
    waiting,
    why_not_going,
    why_not_if_compelled,
)
from fogline.games.continent.scene import forecasts, grouping, panels, shapes, warnings
from fogline.games.continent.scene.board import Board, Picked, movable, pose_of, refused
from fogline.games.continent.scene.going import Going, enemy_pointed_at, hoped_for, pointing_at
from fogline.geometry.facings import FACING_STEP
from fogline.scenes.pointer import Pose

MOVE_TIP = "Drag a unit towards where you want it and let go. Dice then say how far it may go."
CHARGE_TIP = "To charge, drag a unit onto an enemy. You see the odds before you confirm."


def activate(board: Board, ask: Activate) -> None:
    free = _free_units(board, ask)
    board.scene.helper = "Move a unit for me"
    board.tip("continent.move.going", MOVE_TIP)
    _frame(board, ask, free)
    if grouping.choose(board, free):
        return
    focus = board.focus
    unit = next((each for each in free if each.listing.id == focus.piece), None)
    if unit is None:
        board.point_with(map(movable, free))
        _offer_turn(board, ask, free)
        _explain_idle_units(board, ask)
    elif unit.in_square() and shapes.chosen(board, unit, shapes.other_than_its_own(unit, False)) != SQUARE:
        _open_square(board, unit)
    else:
        going = hoped_for(
            board, unit, focus.place and board.spot_of(focus.place), enemy_pointed_at(board, unit)
        )
        board.point_with(going.movable() if each is unit else movable(each) for each in free)
        _offer_charges(board, unit)
        _propose(going)


def _frame(board: Board, ask: Activate, free: list[Unit]) -> None:
    """The unit in hand or the next to move, then the others that wait, and then the enemy."""
    units = waiting(board.state, ask.side)
    in_hand = [unit for unit in free if unit.listing.id == board.focus.piece]
    idle = next(([unit] for unit in free if not _is_well_placed(board, unit)), units)
    board.frame_from((in_hand or idle)[:1], units, board.state.visible_enemies(ask.side))


def _free_units(board: Board, ask: Activate) -> list[Unit]:
    """Those that have a choice. The others that are waiting take a click to do what they must."""
    free, state = [], board.state
    for unit in waiting(state, ask.side):
        board.ready.add(unit.listing.id)
        if (move := compelled_move(state, unit)) is None:
            free.append(unit)
        elif why := why_not_if_compelled(state, unit, board.moves.stay.of(unit.listing.number)):
            board.grips[unit.listing.id] = board.action(move, warning=why.text)
    return free


def _explain_idle_units(board: Board, ask: Activate) -> None:
    for unit in board.shown():
        name = unit.listing.name
        if unit.listing.side != ask.side or unit.listing.id in board.ready:
            continue
        if unit.engaged:
            board.grips[unit.listing.id] = refused(name, ENGAGED)
        elif unit.moved:
            why = f"{name} has moved this turn. Falling back from a lost fight also counts as a unit's move."
            board.grips[unit.listing.id] = Action(name, refusal=why, rule="continent.retire.path")
        else:
            why = f"{name} has had its go this turn, and stayed."
            board.grips[unit.listing.id] = Action(name, refusal=why, rule="continent.move.alternate")


def _is_well_placed(board: Board, unit: Unit) -> bool:
    """Whether it has something to do where it stands."""
    state = board.state
    if unit.listing.is_baggage:
        return all(goal.exit_for != unit.listing.side for goal in state.setup.goals)
    held = [goal.area for goal in state.setup.goals if goal.exit_for is None]
    shoots = unit.listing.has_firearm and bool(targets_of(state, unit))
    return unit.is_hidden() or shoots or any(unit.is_in(area) for area in held)


def _offer_turn(board: Board, ask: Activate, free: list[Unit]) -> None:
    """With nothing in hand."""
    state, scene = board.state, board.scene
    scene.prompt = "Drag a glowing unit to move it, or onto an enemy to charge."
    if board.screen.narrow:
        scene.previews.append(panels.progress(state, ask.side))
    if idle := next((unit for unit in free if not _is_well_placed(board, unit)), None):
        scene.buttons.append(replace(board.pick("Next unit", Picked(idle.listing.id)), primary=True))
    elif not free:
        scene.prompt = "Your last units are shaken, and must retire or dismount. Choose one."
    everyone = len(board.ready) == sum(unit.is_on_table() for unit in state.force(ask.side))
    label, undone = "All stay" if everyone else "The rest stay", warnings.all_stay(state, free)
    board.button(board.moves.all_stay.of(), label=label, warning=undone, primary=idle is None)
    grouping.offer(board, free)


def _charge(going: Going, enemy: Unit, plan: Charge) -> Action:
    """The charge follows its roll at once, if the roll is long enough."""
    board, unit = going.board, going.unit
    return board.action(
        going.roll(),
        board.moves.charge.of(unit.listing.number, enemy.listing.number),
        label=f"Charge {enemy.listing.name}",
        focus=pointing_at(board, unit, enemy),
        previews=[forecasts.charge_before_roll(board.state, unit, enemy, plan, going.difficult)],
        warning=f"{warnings.ambush(unit)} {warnings.charge(board.state, unit, enemy, plan)}".strip(),
    )


def _offer_charges(board: Board, unit: Unit) -> None:
    enemies = board.state.visible_enemies(unit.listing.side)
    for enemy in enemies:
        name = enemy.listing.id
        if not why_not_charge_at_all(unit) and forecasts.may_reach(unit, enemy):
            going = hoped_for(board, unit, (enemy.x, enemy.y), enemy)
            if (plan := going.charge_at(enemy)).refusal is None:
                odds = forecasts.charge_before_roll(board.state, unit, enemy, plan, going.difficult)
                board.grips[name] = board.pick(
                    f"Line up on {enemy.listing.name}", pointing_at(board, unit, enemy), [odds]
                )
                board.ready.add(name)
                continue
        board.grips[name] = board.pick(f"Go towards {enemy.listing.name}", pointing_at(board, unit, enemy))
    if any(enemy.listing.id in board.ready for enemy in enemies):
        board.tip("continent.move.charge", CHARGE_TIP)


def _roll(going: Going, difficult: bool, label: str, needed: int = 0) -> Action:
    board, unit = going.board, going.unit
    return board.action(
        board.moves.roll.of(unit.listing.number, difficult),
        label=label,
        focus=replace(board.pointer.focus, place=board.pointer.pose and board.focus.place, finger=None),
        previews=[forecasts.roll(unit, difficult, needed)],
        warning=warnings.ambush(unit),
    )


def _why_no_charge(going: Going, plan: Charge) -> Action:
    assert plan.refusal
    if plan.refusal is FALLS_SHORT:
        why = f"Too far: the charge takes {inches(plan.length)}, and the best roll is {inches(going.reach)}."
    elif plan.refusal is NEEDS_DIFFICULT:
        slow = inches(max(forecasts.rolls(going.unit, True)))
        why = f"That charge takes {inches(plan.length)} over difficult going, where the best roll is {slow}."
    else:
        why = plan.refusal.text
    return Action("Charge", refusal=why, rule=plan.refusal.rule)


def _propose(going: Going) -> None:
    board, unit, scene, pose = going.board, going.unit, going.board.scene, going.board.pointer.pose
    needed, name = going.cost_of(pose), unit.listing.name

    def judge(pose: Pose) -> Action:
        if going.target and going.plan:
            return (
                _charge(going, going.target, going.plan)
                if going.charge
                else _why_no_charge(going, going.plan)
            )
        if why := going.why_not(pose):
            return refused("Roll to move", why)
        if needed:
            return _roll(going, going.difficult, "Roll to move", needed)
        turn = move_to(board.moves.move, going.posed(pose))
        return board.action(going.roll(), turn, label="Turn", warning=warnings.ambush(unit))

    going.show_reach()
    reading = f"{inches(needed)} · {forecasts.chance_to_go(unit, going.difficult, needed)}"
    board.over.append(
        board.pointer.propose(board.art(unit), judge, reading=reading, on_release=going.target is None)
    )
    going.show_fire(pose)
    if pose is None:
        scene.prompt = f"Drag {name}, or choose where it should go. Its handle turns it."
        _offer_orders(going)
    elif going.charge:
        scene.prompt = f"{name} charges if it rolls {inches(needed)} or more."
    elif going.target and needed and going.why_not(pose) is None:
        scene.buttons[0] = replace(scene.buttons[0], primary=False)
        advance = _roll(going, going.difficult, "Advance instead", needed)
        scene.buttons.insert(0, replace(advance, primary=True))
        scene.previews[:0] = advance.previews
    elif not scene.buttons[0].refusal:
        short = f"It stops short. {going.obstacle.text}" if going.obstacle else "Roll to see how far it gets."
        scene.prompt = short if needed else f"Turn {name} on the spot?"
        scene.buttons += _other_going(going) if needed else []


def _other_going(going: Going) -> list[Action]:
    """Where the choice could matter: the two rolls differ, and some terrain is in reach."""
    state, unit, other = going.board.state, going.unit, not going.difficult
    ground, reach = state.setup.ground, max(forecasts.rolls(unit, False))
    if why_not_going(state, unit, other) or forecasts.rolls(unit, True) == forecasts.rolls(unit, False):
        return []
    if not any(patch.area.is_near(unit.x, unit.y, reach) for patch in ground.slowing):
        return []
    return [_roll(going, other, f"Roll for {GOINGS[other]} going")]


def _offer_orders(going: Going) -> None:
    """What the unit in hand may do before it is pointed anywhere."""
    board, unit, buttons = going.board, going.unit, going.board.scene.buttons
    moves, number, stays = board.moves, unit.listing.number, _is_well_placed(board, unit)
    cancel = buttons.pop()
    buttons.append(replace(_roll(going, going.difficult, "Roll to move"), primary=not stays))
    board.scene.previews[:0] = buttons[-1].previews
    board.button(moves.stay.of(number), label="Stay", primary=stays)
    if unit.in_square():
        board.switch("Open square", Picked(unit.listing.id, switches=(str(usual_files(unit.bases)),)))
    elif unit.listing.troop == "soldiers":
        buttons.append(_form(board, unit, pose_of(unit), SQUARE, "Form square"))
    if unit.listing.troop == "camels":
        board.button(moves.dismount.of(number), label="Dismount", warning="They cannot mount again.")
    if any(unit.is_in(village.area) for village in board.state.setup.ground.villages):
        board.button(moves.burn.of(number), label="Burn it", warning=warnings.burning(board.state, unit))
    buttons += [cancel, *_other_going(going)]


def _form(board: Board, unit: Unit, pose: Pose, files: int, label: str) -> Action:
    if why := why_not_form(board.state, unit, unit.posed(*pose, files)):
        room = "A square needs 4.8″ each way." if files == SQUARE else "There is no room for that line."
        return refused(label, why, room if why is OVERLAPS else "")
    after = board.state.clone()
    after.units[unit.listing.number].put(*pose, files)
    lost = warnings.objectives_lost(board.state, after, unit.listing.side)
    move = board.moves.form.of(unit.listing.number, pose.facing // FACING_STEP, files)
    return board.action(move, label=label, warning=warnings.ambush(unit) or lost)


def _open_square(board: Board, unit: Unit) -> None:
    """A square opens on the spot, into any line and any facing."""
    offered = shapes.other_than_its_own(unit, square=False)
    files = shapes.chosen(board, unit, offered)
    line = unit.posed(unit.x, unit.y, unit.facing, files)
    pointer = board.point_with([changed(movable(line), reach=0)], switches=offered)
    pose = pointer.pose = pointer.pose or pose_of(unit)
    board.ready, board.named = set(), {unit.listing.id}
    board.show_field_of_fire(unit.posed(*pose, files))
    board.over.append(
        pointer.propose(board.art(line), lambda each: _form(board, unit, each, files, "Form line"))
    )
    shapes.offer(board, unit, offered)
    if not board.scene.buttons[0].refusal:
        board.scene.prompt = "Choose the line's ranks, and turn it by its handle. That is its whole move."
