"""What can be clicked while a side deploys."""

from dataclasses import replace

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.drawing.table.pointer import Pose
from fogline.games.steel.phases.deployment import next_to_place
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.board import ratings
from fogline.games.steel.scene.layout import Layout, movable, name_of


def show_zones(layout: Layout) -> None:
    for side, force in enumerate(layout.state.setup.forces):
        words, colours = (
            "Your zone" if side == layout.seat else f"{force.name} zone",
            symbols.SIDE_COLOURS[side],
        )
        colour = colours.rim if layout.state.setup.night.fallen else colours.base
        layout.under.append(marks.zone(layout.table, force.zone.corners, words, colour))


def deploy(layout: Layout) -> None:
    state, moves, scene = layout.state, layout.moves, layout.scene
    army, zone = state.armies[state.to_act], state.setup.forces[state.to_act].zone
    waiting = next_to_place(army)
    in_hand = [unit for unit in army if unit.status is not Status.UNPLACED or unit is waiting]
    pointer = layout.point_with(
        [
            replace(movable(unit), settle=lambda pose: Pose(*zone.nearest_point(*pose.spot)))
            for unit in in_hand
        ],
        default=name_of(waiting) if waiting else "",
    )
    scene.helper = "Set up for me"
    for move in (moves.ready.of(), moves.start_over.of()):
        if state.allows(move):
            layout.button(move, primary=True)
    picked = layout.picked_unit()
    if pointer.pose is None:
        _carrier_buttons(layout, army, picked)
    if picked:

        def judge(pose: Pose) -> Action:
            move = (
                moves.deploy.of(*pose.spot)
                if picked is waiting
                else moves.redeploy.of(picked.profile.index, *pose.spot)
            )
            return layout.action(move, "Place it here")

        scene.prompt = f"Click a place in your zone for {ratings(picked.profile)}"
        layout.over.append(pointer.propose(symbols.counter(picked), judge, on_release=True))
    layout.tip(
        "steel.setup.deploy",
        "The enemy cannot see where you deploy. “Set up for me” places all, and you can then drag any.",
    )


def _carrier_buttons(layout: Layout, army: list[Unit], picked: Unit | None) -> None:
    load = layout.moves.load
    for move in layout.state.legal():
        if picked and load.has(move) and load.arg(move, 1) == picked.profile.index:
            layout.button(move)
    for unit in army:
        if unit.status is Status.ABOARD and unit is not picked:
            layout.scene.buttons.append(Action(f"Set down {unit.profile.name}", focus=name_of(unit)))
    if not picked and any(map(load.has, layout.state.legal())):
        layout.tip("steel.move.transport", "Pick a foot unit to start it aboard a carrier.")
