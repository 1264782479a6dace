"""The designer's picture: every hex by its name, each side's starting ground, and the edges."""

from collections.abc import Iterator
from math import dist

from fogline.drawing.hexes import hexagon, towards
from fogline.drawing.labels import Label
from fogline.drawing.lettering import width_of
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Box, Content, Point, Svg, at, el, join, points, text
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS
from fogline.games.bulge.scenario import Edge, hexes_in
from fogline.games.bulge.scene import board, chart
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.stacks import stacks
from fogline.games.bulge.scene.table import Pick, Table
from fogline.games.bulge.setup import Setup
from fogline.games.bulge.state import Bulge

MARGIN = 44  # round the map, for the rows' letters and the columns' numbers
LINE, SIZE = 26, 15  # of the key
GROUND_TINT = 0.1


def draw_plan(state: Bulge) -> Scene:
    setup, frame = state.setup, chart.frame(state.setup)
    (left, top, width, height), lines = frame, list(_key_lines(setup))
    scene = Scene(frame, hue.BACKDROP, setup.scenario.title, chart.ground(setup))
    table = Table(scene, state, None, Pick(), Screen(round(width), round(height)))
    table.under.append([el("g", _ground(setup, side), class_="zone") for side in (AXIS, ALLIES)])
    board.lay_front(table)
    for side, army in enumerate(setup.armies):
        table.under += [el("g", _edge(side, edge), class_="edge") for edge in army.edges]
    _name_edges(table)
    table.finish(board.places(table), stacks(table))

    wide = max(width, *(2 * LINE + width_of(words, SIZE) for _, words in lines))
    scene.box = left - MARGIN, top - MARGIN, wide + 2 * MARGIN, height + 2 * MARGIN + LINE * len(lines)
    key = _key((left, top + height + MARGIN), lines)
    scene.board = join(
        Svg(scene.board), el("g", _grid(setup, frame), class_="grid"), el("g", key, class_="scale")
    )
    return scene


def _ground(setup: Setup, side: int) -> Svg:
    held = [place for number, place in chart.places(setup).items() if setup.first_control[number] == side]
    tiles = [hexagon(place, hue.RADIUS) for place in held]
    return el("g", tiles, fill=hue.BANNER[side], fill_opacity=GROUND_TINT)


def _edge(side: int, edge: Edge) -> Iterator[Content]:
    """An outline round its hexes."""
    places = [chart.centre(name) for name in hexes_in(edge.hexes)]
    sides = [
        chart.hexside(place, beyond)
        for place in places
        for beyond in (towards(place, 60 * way, 3**0.5 * hue.RADIUS) for way in range(6))
        if all(dist(beyond, other) > 1 for other in places)
    ]
    outline = "".join(f"M{points(ends)}" for ends in sides)
    yield el("path", d=outline, stroke=hue.EDGE[side], stroke_width=6, stroke_linecap="round")
    yield el("g", [hexagon(place, hue.RADIUS) for place in places], fill=hue.EDGE[side], fill_opacity=0.2)


def _name_edges(table: Table) -> None:
    for side, army in enumerate(table.setup.armies):
        for edge in army.edges:
            hexes = table.setup.hexes_of(edge)
            place = table.places[hexes[len(hexes) // 2]]
            table.labels.add(Label(place, edge.name, hue.WHITE, plate=hue.EDGE[side], needed=True, size=SIZE))


def _grid(setup: Setup, frame: Box) -> Iterator[Svg]:
    """A town's name stands where its hex's would, so that is written at its side."""
    left, top, _, _ = frame
    for number, (x, y) in chart.places(setup).items():
        name = setup.names[number]
        if name[0] == setup.names[0][0]:
            yield text((x, top - MARGIN / 3), name[1:], 18, hue.INK, font_weight=700)
        if name[1:] == setup.names[0][1:]:
            yield text((left - MARGIN / 2, y), name[0], 18, hue.INK, font_weight=700)
        if number in setup.town_names:
            yield text((x - 43, y + 21), name, 10, hue.INK, hue.SNOW[0], text_anchor="start")


def _key_lines(setup: Setup) -> Iterator[tuple[Svg, str]]:
    """Each line's sample of colour, and its words."""

    def sample(colour: str, opacity: float, **outline: object) -> Svg:
        return join(
            hexagon((0, 0), 11, fill=hue.SNOW[0], stroke=hue.FAINT_INK),
            hexagon((0, 0), 11, fill=colour, fill_opacity=opacity, **outline),
        )

    for side, army in enumerate(setup.armies):
        points_held = sum(setup.vp[town] for town in setup.towns if setup.first_control[town] == side)
        yield (
            sample(hue.BANNER[side], 2 * GROUND_TINT),
            f"{ADJECTIVES[side]} starting ground, with {points_held} VP",
        )
        for edge in army.edges:
            turns = sorted(
                each.turn
                for each in army.reinforcements
                if each.edge == edge.name and each.turn <= setup.last_turn
            )
            due = (
                f"cards for turn{'s' * (len(turns) > 1)} {', '.join(map(str, turns))}"
                if turns
                else "no cards"
            )
            outlined = sample(hue.EDGE[side], 0.2, stroke=hue.EDGE[side], stroke_width=3)
            yield outlined, f"{ADJECTIVES[side]} edge {edge.name} ({edge.hexes}): {due}"
    goal = (
        f"The Axis needs {setup.options.victory_target} VP in turns {setup.first_turn} to {setup.last_turn}"
    )
    yield sample(hue.SNOW[0], 1), f"One hex is a turn's march on foot. {goal}."


def _key(corner: Point, lines: list[tuple[Svg, str]]) -> Iterator[Svg]:
    x, y = corner
    for row, (sample, words) in enumerate(lines):
        yield at((x + LINE / 2, y + LINE * row), sample)
        yield text((x + 1.3 * LINE, y + LINE * row), words, SIZE, hue.INK, text_anchor="start")
