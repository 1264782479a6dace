"""How a view looks, and what can be clicked."""

from fogline.drawing.scene import Scene
from fogline.games.duel.state import Duel


def draw(state: Duel, seat: int | None, focus: str) -> Scene:
    return Scene((0, 0, 100, 100), "#000", "Score more victory points.")
