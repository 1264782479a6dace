"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.games.bulge.names import ALLIES, AXIS, GROUND, MOVEMENT
from fogline.games.bulge.phases import air, ground, upkeep
from fogline.games.bulge.phases.movement import MovePieces, MoveUnit
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import EnterUnit, Reinforce
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.scene import board, chart, driving, fighting, flying, moving, reinforcing, status
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.hand import tray_height
from fogline.games.bulge.scene.stacks import stacks
from fogline.games.bulge.scene.strips import combat_strips
from fogline.games.bulge.scene.table import NEAR, Pick, Table
from fogline.games.bulge.state import Bulge, Decision
from fogline.geometry.hexes import OFF_MAP
from fogline.scenes.focus import read_focus

HELPERS = ("Fly for me", "Fight for me", "Finish moving for me", "Choose for me")  # by phase
# In pixels to a unit.
READABLE_SCALE = 0.75  # stacks show in full, however the page rounds its zoom
COMBAT_SCALE = 1.15


def _hex_for_each(table: Table, ask: Decision) -> None:
    legal = table.state.legal()
    verb = table.moves.table.verb_of(legal[0])
    for move in legal:
        table.offer(verb.arg(move), table.action(move), hue.CHOICE)
    table.refuse_the_rest(verb.of)


def _button_for_each(table: Table, ask: upkeep.Displace | upkeep.Disband) -> None:
    for move in table.state.legal():
        table.button(move)
    table.hold(ask.hex, may_let_go=False)


CONTROLS: dict[type, Callable[[Table, Any], None]] = {
    air.ChooseOrder: flying.choose_order,
    air.PlaceAircraft: flying.place_aircraft,
    air.PickAirHex: flying.pick_air_hex,
    ground.DeclareAttack: fighting.declare_attack,
    ground.FormGroups: fighting.form_groups,
    ground.PickCombat: fighting.pick_combat,
    Pay: _hex_for_each,
    Retreat: fighting.retreat,
    RecallTrucks: driving.recall_trucks,
    MovePieces: moving.move_pieces,
    MoveUnit: _hex_for_each,
    Drive: driving.drive,
    Reinforce: reinforcing.reinforce,
    EnterUnit: _hex_for_each,
    upkeep.Displace: fighting.displace,
    upkeep.Disband: _button_for_each,
}


def _goal(state: Bulge, seat: int | None) -> str:
    points, turn = f"{state.setup.options.victory_target} victory points", state.setup.last_turn
    first = state.setup.first_turn
    late = f" Play starts on turn {first} of the offensive." * (first > 1)
    if seat == ALLIES:
        return f"Keep the Axis below {points} until turn {turn} is over.{late}"
    who = "Hold" if seat == AXIS else "The Axis needs"
    return f"{who} towns worth {points} as a turn ends, by turn {turn}.{late}"


def _latest(state: Bulge) -> list[int]:
    """Where things last happened: a side's moves, or a combat. Failing both, the strongest Axis stack."""
    if state.trail and state.phase >= MOVEMENT:
        return [to for side, _, _, to in state.trail if side == state.trail[-1][0] and to != OFF_MAP]
    if state.attacked or state.volleys:
        return state.attacked[-1:] or [state.volleys[0].hex]
    return [max(range(state.setup.size), key=lambda at: state.power_in(at) * (state.owner[at] == AXIS))]


def _aim_camera(table: Table) -> None:
    """A map that can be read whole is shown whole, but for a close look at its combats. A phone leaves out
    the part of it where there is neither a unit nor a choice.

    On a larger one, the camera keeps its zoom and goes to the choices nearest the latest move.
    """
    scene, latest = table.scene, _latest(table.state)
    if table.hex_pixels / table.screen.zoom >= NEAR:
        shown = table.offered if table.state.phase <= GROUND else []
        if table.screen.narrow and not shown:
            shown = table.offered + [at for at, force in enumerate(table.state.forces) if force.units()]
        scene.interest, scene.scales = table.around(shown, 1) if shown else scene.box, (0, COMBAT_SCALE)
        return
    scene.scales = READABLE_SCALE, READABLE_SCALE
    if table.centre is not None:
        scene.interest = table.around([table.centre], 3.2)
    elif table.offered:
        distances = table.setup.grid.distances[latest[-1]]
        scene.interest = table.around([min(table.offered, key=lambda at: distances[at])], 2.6)
    else:
        scene.interest = table.around(latest, 2)


def draw(state: Bulge, seat: int | None, focus: str, screen: Screen) -> Scene:
    setup = state.setup
    scene = Scene(chart.frame(setup), hue.BACKDROP, _goal(state, seat), chart.ground(setup))
    scene.helper, scene.tray_height = HELPERS[state.phase], tray_height(screen)
    scene.standing = f"{state.victory_points(AXIS)} of {setup.options.victory_target}", ""
    table = Table(scene, state, seat, read_focus(Pick, focus), screen)
    board.lay_front(table)
    if table.is_my_move:
        CONTROLS[type(state.asking())](table, state.asking())
    scene.tray = scene.tray or combat_strips(state) or status.turn_track(state, screen)
    scene.panels.append(status.off_the_map(state))
    _aim_camera(table)
    return table.finish(board.trails(table), board.places(table), stacks(table))
