"""How a view looks, and what can be clicked."""

from fogline.drawing.scene import Scene
from fogline.drawing.table.tabletop import Tabletop
from fogline.games.steel.state import Steel


def draw(state: Steel, seat: int | None, focus: str) -> Scene:
    return Tabletop(state.setup.ground.width, state.setup.ground.height).scene("Take the objectives.", "")
