"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Scene
from fogline.games.bulge.names import ALLIES, AXIS
from fogline.games.bulge.phases import air, ground
from fogline.games.bulge.phases.movement import MovePieces, MoveUnit
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import EnterUnit, Reinforce
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.scene import board, chart, fighting, moving, palette, trays
from fogline.games.bulge.scene.table import Table
from fogline.games.bulge.state import Bulge, Decision

HELPERS = ("Fly for me", "Fight for me", "Finish moving for me", "Choose for me")  # by phase


def _hex_for_each(table: Table, ask: Decision) -> None:
    legal = table.state.legal()
    verb = table.moves.table.verb_of(legal[0])
    for move in legal:
        table.offer(verb.arg(move), table.action([move]))
    table.refuse_the_rest(verb.of)


def _button_for_each(table: Table, ask: Decision) -> None:
    for move in table.state.legal():
        table.button([move])
    if (at := getattr(ask, "hex", None)) is not None:
        table.hold(at, may_let_go=False)


CONTROLS: dict[type, Callable[[Table, Any], None]] = {
    air.PlaceAircraft: fighting.place_aircraft,
    air.PickAirHex: fighting.pick_air_hex,
    ground.DeclareAttack: fighting.declare_attack,
    ground.FormGroups: fighting.form_groups,
    ground.PickCombat: fighting.pick_combat,
    Pay: _hex_for_each,
    Retreat: fighting.retreat,
    RecallTrucks: moving.recall_trucks,
    MovePieces: moving.move_pieces,
    MoveUnit: _hex_for_each,
    Drive: moving.drive,
    Reinforce: moving.reinforce,
    EnterUnit: _hex_for_each,
}


def _goal(state: Bulge, seat: int | None) -> str:
    points, turn = f"{state.setup.options.victory_target} victory points", state.setup.last_turn
    if seat == ALLIES:
        return f"Keep the Axis below {points} until turn {turn} is over."
    return (
        f"{'Hold' if seat == AXIS else 'The Axis needs'} towns worth {points} as a turn ends, by turn {turn}."
    )


def draw(state: Bulge, seat: int | None, focus: str) -> Scene:
    setup = state.setup
    scene = Scene(chart.frame(setup), palette.BACKDROP, _goal(state, seat), chart.ground(setup))
    scene.facts, scene.helper = trays.facts(state), HELPERS[state.phase]
    table = Table(state, focus, scene)
    if seat == state.to_act:
        CONTROLS.get(type(state.asking()), _button_for_each)(table, state.asking())
    scene.tray = scene.tray or trays.combat_strips(state)
    scene.panels.append(trays.off_the_map(state))
    scene.board = board.draw(table)
    latest = [volley.hex for volley in state.volleys] if not state.trail else [state.trail[-1][3]]
    if not scene.interest and (hexes := table.offered or latest):
        scene.interest = chart.box_round(
            [table.place(at) for at in hexes], (1.2 if len(hexes) > 4 else 3.5) * palette.RADIUS
        )
    return scene
