"""A designer's picture: the set-up, on a map that is marked as its file writes it."""

from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import Label
from fogline.drawing.lettering import fitted
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Svg, join
from fogline.games.duel.scene import board, chart
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.builder import DuelBuilder, Picked
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel

LEFT_MARGIN, TOP_MARGIN, LINE = 64, 28, 22
LEAST_WIDTH = 820  # that of the key
PRINT = 14


def out_of_reach(setup: Setup) -> list[int]:
    return [at for at in setup.grid.hexes if not setup.is_within_reach(at)]


def rulers(setup: Setup, left: float, top: float) -> list[Svg]:
    """The number of each row, and each value of x."""
    places, cells = chart.places_of(setup), setup.grid.cells
    rows = {row: places[at][1] for at, (_, row) in cells.items()}
    columns = {x: places[at][0] for at, (x, _) in cells.items()}
    return [
        fitted((left - LEFT_MARGIN / 2, y), f"row {row + 1}", PRINT, hue.PAPER) for row, y in rows.items()
    ] + [
        fitted((across, top - TOP_MARGIN / 2), f"x = {x}", PRINT, hue.PAPER) for x, across in columns.items()
    ]


def key(setup: Setup) -> list[str]:
    lines = [
        "B is Britain, S sea, C continent, K coast and W both lands. German markers go on C, K and W.",
        f"One hex is one compass card, and a route has {setup.route_cards}. "
        "The scripted bot has set up both sides.",
    ]
    return lines + ["The bomber cannot reach a hex with a red edge and get home."] * bool(out_of_reach(setup))


def draw_plan(state: Duel) -> Scene:
    setup = state.setup
    left, top, width, height = frame = chart.frame(setup)
    scene = Scene(frame, hue.NIGHT, "", ground=join(chart.land_and_sea(setup), chart.grid_and_cities(setup)))
    builder = DuelBuilder(scene, state, None, Picked(), Screen(round(width), round(height)))
    edge = {"fill": hue.RED, "fill_opacity": 0.08, "stroke": hue.RED, "stroke_dasharray": "7 5"}
    builder.under += [hexagon(builder.places[at], hue.RADIUS - 4, **edge) for at in out_of_reach(setup)]
    for at, (x, y) in builder.places.items():
        words = f"{at}{setup.terrain[at]}"
        builder.labels.add(Label((x, y + hue.RADIUS - 16), words, hue.PAPER, halo=hue.INK, needed=True))
    builder.finish(board.occupants(builder))
    lines = [
        fitted((left, top + height + LINE * (row + 0.8)), words, PRINT, hue.MOONLIGHT, text_anchor="start")
        for row, words in enumerate(key(setup))
    ]
    scene.board = join(Svg(scene.board), rulers(setup, left, top), lines)
    below = LINE * (len(lines) + 0.5)
    scene.box = (
        left - LEFT_MARGIN,
        top - TOP_MARGIN,
        max(width, LEAST_WIDTH) + LEFT_MARGIN + 8,
        height + TOP_MARGIN + below,
    )
    return scene
