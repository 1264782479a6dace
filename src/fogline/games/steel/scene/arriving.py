"""What can be clicked while reinforcements come on."""

from math import dist

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.games.steel.moves import grid_point
from fogline.games.steel.names import BASE
from fogline.games.steel.phases.arrival import RULE, rides_for, still_to_arrive, why_not_enter
from fogline.games.steel.pieces import Unit
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.builder import SteelBuilder, called
from fogline.games.steel.scene.deploying import SCALE, introduction, offer_a_block, zone_colour
from fogline.geometry.lines import Spot, clamp
from fogline.scenes.focus import write_focus
from fogline.scenes.pointer import PointerFocus, Pose


def arrive(builder: SteelBuilder) -> None:
    state, moves, scene, table = builder.state, builder.moves, builder.scene, builder.table
    due = still_to_arrive(state, state.to_act)
    unit, area = due[0], due[0].profile.zone.area

    def settle(spot: Spot) -> Spot:
        x, y = area.nearest_point(*spot)
        return clamp(x, BASE // 2, table.width - BASE // 2), clamp(y, BASE // 2, table.height - BASE // 2)

    def placing(pose: Pose) -> Action:
        return builder.action(moves.deploy.of(*pose.spot), label="Bring it on here")

    pointer, likely = (
        builder.point_with([builder.movable(unit, settle)], unit.profile.piece),
        _likely_place(builder, unit),
    )
    builder.under.append(marks.zone(table, area.corners, "Way on", zone_colour(builder, state.to_act)))
    scene.interest, scene.scales = table.around([likely], BASE), (SCALE, SCALE)
    scene.helper = "Bring them on for me"
    scene.prompt = f"Bring on {called(unit)} in the marked area. Left: {len(due)}."
    scene.previews.append(introduction(builder, unit))
    builder.tip(
        RULE, "The enemy knows that they are due, but sees only those that he spots. A place is final."
    )
    if pointer.pose is None:
        focus = write_focus(PointerFocus(unit.profile.piece, table.place(likely)))
        scene.buttons.append(Action("Show a likely place", focus=focus, primary=True))
        for carrier in rides_for(state, unit)[:1]:
            builder.button(
                moves.load.of(carrier.profile.index, unit.profile.index), label=f"Ride in {called(carrier)}"
            )
    builder.over.append(pointer.propose(symbols.counter(unit), placing, on_release=True))
    if pointer.pose and not scene.buttons[0].refusal:
        offer_a_block(builder, due, pointer.pose.spot, why_not_enter)


def _likely_place(builder: SteelBuilder, unit: Unit) -> Spot:
    """The free one that is nearest to an objective, or else to the enemy's zone."""
    state = builder.state
    area, verb = unit.profile.zone.area, builder.moves.deploy_menu
    goals = [(each.x, each.y) for each in state.setup.objectives if state.holder(each) != state.to_act]
    goals = goals or [state.setup.forces[1 - state.to_act].zone.area.centre]
    goal = min(goals, key=lambda spot: dist(spot, area.nearest_point(*spot)))
    places = [grid_point(verb, move) for move in state.legal() if verb.has(move)]
    return min(places, key=lambda place: dist(place, goal))
