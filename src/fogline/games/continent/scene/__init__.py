"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.table.survey import Zone, surveyed
from fogline.games.continent.names import SEATS
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.arrivals import Enter
from fogline.games.continent.phases.deployment import Deploy
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim
from fogline.games.continent.scene import activating, aiming, deploying, moving, painting, panels
from fogline.games.continent.scene.board import Board, Picked
from fogline.games.continent.scene.figures import LIVERIES
from fogline.games.continent.state import Continent
from fogline.scenes.focus import read_focus

CONTROLS: dict[type, Callable[[Board, Any], None]] = {
    Deploy: deploying.deploy,
    AllotChiefDice: deploying.allot_chief_dice,
    Enter: deploying.enter,
    Activate: activating.activate,
    Move: moving.move,
    Aim: aiming.aim,
}
PLAN_SCREEN = Screen(1400, 1000)


def draw(state: Continent, seat: int | None, focus: str, screen: Screen) -> Scene:
    board = Board(panels.goal(state, seat), state, seat, read_focus(Picked, focus), screen)
    scene = board.scene
    scene.facts, scene.standing = panels.facts(state, seat), panels.standing(state, screen.narrow)
    scene.panels = [panels.roll_of(state, side) for side in ((1, 0) if seat == 1 else (0, 1))]
    if board.is_my_move:
        CONTROLS[type(state.asking())](board, state.asking())
    scene.tips += panels.tips(state, seat)
    if scene.interest is None:
        board.frame(board.shown())
    return painting.painted(board)


def plan(state: Continent) -> Scene:
    """For a designer: the table as his file has it, with a grid, a scale and the zones."""
    zones = [
        Zone(area.corners(), f"{seat}.{key}", livery.colour)
        for seat, force, livery in zip(SEATS, state.setup.scenario.forces, LIVERIES, strict=True)
        for key, area in {"zone": force.zone, "ambush-zone": force.ambush_zone}.items()
        if area
    ]
    board = Board(panels.goal(state, None), deploying.as_written(state), None, Picked(), PLAN_SCREEN)
    return surveyed(painting.painted(board), board.table, zones)
