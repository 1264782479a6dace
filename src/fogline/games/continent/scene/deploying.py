"""Controls for the start of the battle and of each turn: deploying, rallying and late arrivals."""

from dataclasses import replace

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.games.continent import moves
from fogline.games.continent.phases import deployment
from fogline.games.continent.phases.arrivals import Enter, edge_of, on_edge
from fogline.games.continent.phases.deployment import Deploy, is_fixed, menu_site, undeployed
from fogline.games.continent.phases.rally import AllotChiefDice, chief_dice_of, rally_inputs, rallying_faces
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.placement import why_not_stand
from fogline.games.continent.scene import calculations, shapes
from fogline.games.continent.scene.board import Board, Picked, movable, pose_of
from fogline.games.continent.state import Continent
from fogline.scenes.gesture import Gesture
from fogline.scenes.pointer import Pose

AMBUSH_TIP = (
    "Your opponent cannot see where your ambushes are, but may know the ready-made places. Move them."
)


def _laid_out(board: Board, ask: Deploy) -> Gesture[Continent]:
    """Gives the units that are still to place their ready-made poses, or else the first that are free."""
    state, placing = board.state.clone(), []
    while unit := undeployed(state, ask.side):
        if site := next(
            filter(None, (menu_site(state, unit, slot) for slot in range(moves.MENU_SLOTS))), None
        ):
            placing.append(moves.move_to(board.moves.place, site))
            deployment.deploy(state, site)
        else:
            placing.append(board.moves.delay.of(unit.listing.number))
            unit.status = Status.LATE
    return Gesture(state, tuple(map(board.moves.table.code, placing)))


def as_written(state: Continent) -> Continent:
    """The units in the scenario's own poses. One that has none stays as it was set up, if there is room."""
    written, ground = state.clone(), state.setup.ground
    for unit in written.units:
        if posed := deployment.ready_made(unit):
            deployment.deploy(written, posed)
    for unit in written.units:
        if unit.is_on_table() and not unit.listing.pose:
            sites = [unit, *state.setup.sites(unit.listing)]
            unit.take_pose(
                next((each for each in sites if not why_not_stand(ground, written.units, each)), unit)
            )
    return written


def deploy(board: Board, ask: Deploy) -> None:
    laid, scene = _laid_out(board, ask), board.scene
    state = board.state = laid.state
    force = state.setup.scenario.forces[ask.side]
    units = {
        unit.listing.id: unit
        for unit in state.force(ask.side)
        if unit.is_on_table() and not is_fixed(state, unit)
    }
    pointer = board.point_with(map(movable, units.values()))
    board.ready = set(units)
    board.frame(units.values(), 130)
    scene.helper, scene.prompt = (
        "Set up for me",
        "Drag your units where you want them, or start as they stand.",
    )
    if state.has_hidden(ask.side):
        board.tip("continent.ambush.hidden", AMBUSH_TIP)
    unit = units[pointer.picked.name] if pointer.picked else None
    zone = force.zone_for(unit.listing) if unit else force.zone
    words = "your zone" if zone is force.zone else "ambush zone: hide in cover"
    board.under.append(marks.zone(board.table, zone.corners(), words))
    scene.buttons.append(laid.action(board.moves.done.of(), label="Finish set-up", primary=True))
    if unit is None:
        return

    def place(pose: Pose, files: int = unit.files, label: str = "Place here") -> Action:
        move = moves.move_to(board.moves.place, unit.posed(*pose, files))
        return laid.action(move, label=label, focus=Picked(unit.listing.id))

    standing = pointer.pose or pose_of(unit)
    board.named.add(unit.listing.id)
    board.show_field_of_fire(unit.posed(*standing, unit.files))
    scene.prompt = f"Drag {unit.listing.name} to move it, or its handle to turn it."
    board.over.append(pointer.propose(board.art(unit), place, on_release=True))
    for files in shapes.other_than_its_own(unit, square=True).values():
        scene.buttons.append(place(standing, files, shapes.name_of(unit, files)))


def enter(board: Board, ask: Enter) -> None:
    state, legal = board.state, board.state.legal()
    middle = ask.spelled_out(state, legal[len(legal) // 2])
    if board.moves.delay.has(middle):
        board.scene.prompt = f"{ask.describe(state, middle)}."
        board.button(middle, label="Wait a turn", primary=True)
        return
    unit = moves.pose_of(board.moves.place, middle, state.units)
    offered = shapes.other_than_its_own(unit, square=True)
    files = shapes.chosen(board, unit, offered)

    def along_edge(pose: Pose) -> Pose:
        return pose_of(on_edge(state, unit, pose.x, pose.y, files))

    def judge(pose: Pose) -> Action:
        return board.action(moves.move_to(board.moves.place, unit.posed(*pose, files)), label="Enter here")

    newcomer = replace(movable(unit), pose=None, turns=False, settle=along_edge)
    pointer = board.point_with([newcomer], default=newcomer.name, switches=offered)
    pointer.pose = pointer.pose or along_edge(pose_of(unit))
    board.scene.prompt = (
        f"Drag {unit.listing.name} along the {edge_of(state, unit)} edge, to where it enters."
    )
    posed = unit.posed(*pointer.pose, files)
    board.over.append(pointer.propose(board.art(posed), judge, cancel=False))
    shapes.offer(board, unit, offered)
    board.frame([unit], 450)


def allot_chief_dice(board: Board, ask: AllotChiefDice) -> None:
    state = board.state
    helped: list[Unit] = []
    for move in state.legal():
        units = ask.helped(state, move)
        dice = chief_dice_of(ask.leader(state)) // len(units)
        odds = [
            calculations.RALLY.forecast(unit.listing.name, rally_inputs(state, unit, dice)) for unit in units
        ]
        board.button(move, previews=odds)
        if len(units) == 1:
            board.grips[units[0].listing.id] = board.action(move, previews=odds)
            board.scene.previews += odds
            helped += units
    for unit in board.shown():
        if unit.markers and unit.listing.side == ask.side and unit.listing.id not in board.grips:
            board.grips[unit.listing.id] = board.action(board.moves.rally.of(unit.listing.number))
    board.ready = board.named = {unit.listing.id for unit in helped}
    board.frame(helped, 300)
    board.scene.helper = "Choose for me"
    board.tip(
        "continent.rally.chief",
        f"Your Chief lends rally dice to a unit within 4″. Each {rallying_faces(state)} removes a marker.",
    )
