"""Controls for the start of the battle and of each turn: deploying, rallying and late arrivals."""

from dataclasses import replace

from fogline.drawing.scene import Action, Tip
from fogline.drawing.table import marks
from fogline.drawing.table.pointer import Pointer, Pose
from fogline.engine.dice import ScriptedDice
from fogline.games.continent.moves import move_to, pose_of
from fogline.games.continent.phases.arrivals import Enter, on_edge, why_not_enter
from fogline.games.continent.phases.deployment import Deploy, is_fixed, undeployed, why_not_place
from fogline.games.continent.phases.rally import AllotChiefDice, chief_dice_of, rally_inputs
from fogline.games.continent.pieces import Unit
from fogline.games.continent.scene import calculations, figures, handling
from fogline.games.continent.scene.board import Board, field_of_fire

DEPLOY_TIP = Tip(
    "continent.setup.deploy", "Your units stand ready. Drag one to move it, or its handle to turn it."
)
AMBUSH_TIP = Tip(
    "continent.ambush.hidden",
    "Your opponent cannot see where your ambushes are, but may know the ready-made places. Move them.",
)


def _lay_out(board: Board, ask: Deploy) -> tuple[str, ...]:
    """Shows the units that are still to place in their ready-made poses, and gives the moves that do so."""
    state = board.state = board.state.clone()
    codes = []
    while undeployed(state, ask.side):
        move = state.legal()[0]
        codes.append(board.code(ask.spelled_out(state, move)))
        state.apply(move, ScriptedDice([]))
    return tuple(codes)


def deploy(board: Board, ask: Deploy) -> None:
    laying = _lay_out(board, ask)
    state, scene = board.state, board.scene
    units = [unit for unit in state.force(ask.side) if unit.is_on_table() and not is_fixed(state, unit)]
    pointer = board.pointer = Pointer(scene, board.table, board.focus, map(handling.movable, units))
    board.ready = {unit.listing.id for unit in units}
    scene.helper, scene.prompt = (
        "Set up for me",
        "Drag your units where you want them, or take the ready-made set-up.",
    )
    scene.tips += [DEPLOY_TIP] + [AMBUSH_TIP] * state.has_hidden(ask.side)
    unit = board.unit_named(pointer.picked.name) if pointer.picked else None
    force = state.setup.scenario.forces[ask.side]
    zone = force.zone_for(unit.listing) if unit else force.zone
    board.under.append(
        marks.zone(
            board.table, zone.corners(), "your zone" if zone is force.zone else "ambush zone: hide in cover"
        )
    )
    scene.buttons.append(Action("Confirm the set-up", moves=(*laying, "done"), primary=True))
    if unit is None:
        return

    def judge(posed: Unit, label: str) -> Action:
        if refusal := why_not_place(state, ask.side, posed):
            return handling.refused(label, refusal)
        return Action(label, (*laying, board.code(move_to(state.setup.moves.place, posed))), unit.listing.id)

    standing = pointer.pose or handling.pose_of(unit)
    board.under += field_of_fire(board.table, unit.posed(*standing, unit.files))
    board.over.append(
        pointer.propose(
            figures.miniature(unit),
            lambda pose: judge(unit.posed(*pose, unit.files), "Place here"),
            on_release=True,
        )
    )
    for files in handling.formations(unit, square=True).values():
        scene.buttons.append(judge(unit.posed(*standing, files), handling.formation_name(files)))


def enter(board: Board, ask: Enter) -> None:
    state, unit, moves = board.state, board.state.units[ask.unit], board.state.setup.moves
    legal = state.legal()
    middle = ask.spelled_out(state, legal[len(legal) // 2])
    if moves.delay.has(middle):
        board.scene.buttons.append(Action(ask.describe(state, middle), (board.code(middle),), primary=True))
        return
    unit = pose_of(moves.place, middle, state.units)
    offered = handling.formations(unit, square=True)
    files = handling.files_chosen(board, unit, offered)

    def along_edge(pose: Pose) -> Pose:
        return handling.pose_of(on_edge(state, unit, pose.x, pose.y, files))

    def judge(pose: Pose) -> Action:
        posed = unit.posed(*pose, files)
        if refusal := why_not_enter(state, posed):
            return handling.refused("Enter here", refusal)
        return Action("Enter here", (board.code(move_to(moves.place, posed)),))

    newcomer = replace(handling.movable(unit), pose=None, turns=False, settle=along_edge)
    pointer = board.pointer = Pointer(
        board.scene, board.table, board.focus, [newcomer], default=newcomer.name, switches=offered
    )
    pointer.pose = pointer.pose or along_edge(handling.pose_of(unit))
    board.scene.prompt = f"{ask.prompt(state)} Click or drag to choose the place."
    board.over.append(pointer.propose(figures.miniature(unit.posed(*pointer.pose, files)), judge))
    handling.offer_formations(pointer, offered)
    board.scene.interest = board.table.around([pointer.pose.spot], 400)


def allot_chief_dice(board: Board, ask: AllotChiefDice) -> None:
    state = board.state
    for move in state.legal():
        units = ask.helped(state, move)
        dice = chief_dice_of(state, ask.side) // len(units)
        previews = tuple(
            calculations.RALLY.forecast(unit.listing.name, rally_inputs(unit, dice)) for unit in units
        )
        action = Action(ask.describe(state, move), (board.code(move),), previews=previews)
        if len(units) == 1:
            board.clicks[units[0].listing.id] = action
            board.ready.add(units[0].listing.id)
        else:
            board.scene.buttons.append(action)
    words = "Your Chief lends rally dice to a unit within 4 in. Each 6 removes a marker."
    board.scene.tips.append(Tip("continent.rally.chief", words))
