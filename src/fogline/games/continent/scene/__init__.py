"""How a view looks, and what can be clicked."""

from fogline.drawing.scene import Scene
from fogline.drawing.table.tabletop import Tabletop
from fogline.games.continent.state import Continent


def draw(state: Continent, seat: int | None, focus: str) -> Scene:
    return Tabletop(state.setup.ground.width, state.setup.ground.height).scene("Break the enemy.", "")
