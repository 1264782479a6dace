from fogline.drawing.scene import Scene
from fogline.games.bulge.state import Bulge


def draw(state: Bulge, seat: int | None, focus: str) -> Scene:
    return Scene((0, 0, 1, 1), "#fff", "Hold the towns.")
