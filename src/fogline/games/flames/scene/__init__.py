"""How a view looks, and what can be clicked."""

from fogline.drawing.scene import Action, Scene
from fogline.games.flames.state import Flames


def draw(state: Flames, seat: int | None, focus: str) -> Scene:
    scene = Scene((0, 0, 1000, 700), "#16202c", "The higher score wins.")
    if seat == state.to_act:
        for move in state.legal():
            scene.buttons.append(
                Action(state.asking().describe(state, move), (state.move_table().code(move),))
            )
    return scene
