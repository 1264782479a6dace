"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Scene
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.arrivals import Enter
from fogline.games.continent.phases.deployment import Deploy
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim
from fogline.games.continent.scene import activating, aiming, deploying, moving, panels
from fogline.games.continent.scene.board import Board, landscape, painted, tabletop
from fogline.games.continent.state import Continent

CONTROLS: dict[type, Callable[[Board, Any], None]] = {
    Deploy: deploying.deploy,
    AllotChiefDice: deploying.allot_chief_dice,
    Enter: deploying.enter,
    Activate: activating.activate,
    Move: moving.move,
    Aim: aiming.aim,
}
INTEREST_MARGIN = 170


def draw(state: Continent, seat: int | None, focus: str) -> Scene:
    table = tabletop(state.setup)
    scene = table.scene(panels.goal(state, seat), landscape(state.setup, state.burning))
    scene.facts, scene.tips = panels.facts(state, seat), panels.tips(state, seat)
    scene.panels = [panels.roll_of(state, side) for side in ((1, 0) if seat == 1 else (0, 1))]
    board = Board(state, focus, table, scene)
    if seat == state.to_act:
        CONTROLS[type(state.asking())](board, state.asking())
    scene.board = painted(board)
    scene.interest = scene.interest or table.around(
        [(unit.x, unit.y) for unit in board.shown()], INTEREST_MARGIN
    )
    return scene
