"""The table as one seat sees it: terrain, objectives, units and their tags."""

from dataclasses import dataclass, field
from functools import lru_cache

from fogline.drawing.scene import Action, Scene
from fogline.drawing.svg import Content, Svg, at, el, join, text
from fogline.drawing.table import marks
from fogline.drawing.table.palette import DAY, SAVANNA
from fogline.drawing.table.pointer import Pointer
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import Feature, ground
from fogline.games.continent.names import INCH, inches
from fogline.games.continent.pieces import BASE_WIDTH, NOWHERE, Unit
from fogline.games.continent.rules.scoring import holder, is_burnt
from fogline.games.continent.rules.sight import shoots_all_round
from fogline.games.continent.scene import figures, forecasts, tags
from fogline.games.continent.scene.figures import INK, LIVERIES, PAPER
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent

LOOK = "look at "  # a focus, with a unit's id


@dataclass
class Board:
    """A scene in the making. The controls of the present question fill in the fields from `pointer` on."""

    state: Continent
    focus: str
    table: Tabletop
    scene: Scene
    pointer: Pointer | None = None
    clicks: dict[str, Action] = field(default_factory=dict)  # by unit id
    ready: set[str] = field(default_factory=set)  # the units that glow
    under: list[Content] = field(default_factory=list)
    over: list[Content] = field(default_factory=list)

    def code(self, move: int) -> str:
        return self.state.move_table().code(move)

    def unit_named(self, name: str) -> Unit | None:
        return next((unit for unit in self.shown() if unit.listing.id == name), None)

    def shown(self) -> list[Unit]:
        return [unit for unit in self.state.units if unit.is_on_table() and unit.x != NOWHERE]


def tabletop(setup: Setup) -> Tabletop:
    palette = SAVANNA if setup.scenario.cloth == "savanna" else DAY
    return Tabletop(setup.ground.width, setup.ground.height, palette, "in")


@lru_cache(maxsize=16)
def landscape(setup: Setup, burning: tuple[int, ...]) -> Svg:
    goals = [goal.area.corners for goal in setup.goals]
    features = [
        Feature(
            "burning-village" if patch.number in burning else patch.kind,
            patch.area.corners,
            "" if patch.area.corners in goals else patch.name.removeprefix("the "),
        )
        for patch in setup.ground.patches
    ]
    return join(ground(tabletop(setup), features), figures.models(setup.listings))


def objectives(board: Board) -> list[Svg]:
    """A flag in the holder's colour at the south side of each, where units seldom stand."""
    state, table, drawn = board.state, board.table, []
    for goal in state.setup.goals:
        if is_burnt(state.setup, state.burning, goal):
            continue
        side, size = holder(state.setup, state.units, state.burning, goal), 12 * table.pen
        words = f"{goal.name.removeprefix('the ')}: {goal.score} points"
        half = 0.27 * size * len(words)
        x, y = table.keep_inside(
            table.place((goal.area.centre[0], goal.area.south - round(size))), half + 3 * size, size
        )
        edge = {"stroke": INK, "stroke_width": 1.3 * table.pen, "stroke_dasharray": f"{size / 2} {size / 2}"}
        drawn += [
            el("polygon", points=table.outline(goal.area.corners), fill="none", opacity=0.55, **edge),
            at(
                (x - half - 1.3 * size, y + size / 2),
                figures.flag(PAPER if side is None else LIVERIES[side].colour, 1.7 * size),
            ),
            text((x, y), words, size, INK, PAPER, font_weight=600),
        ]
    return drawn


def field_of_fire(table: Tabletop, unit: Unit) -> list[Svg]:
    listing, footprint = unit.listing, unit.footprint
    bands = {listing.maximum_range: "long", listing.effective_range: "effective"}
    # The turn handle would cover the label of a short range.
    labels = {reach: f"{word} {inches(reach)}" * (reach > 6 * INCH) for reach, word in bands.items() if reach}
    if shoots_all_round(unit):
        return [marks.ring(table, (unit.x, unit.y), reach, label) for reach, label in labels.items()]
    front, width = footprint.point(footprint.half_depth), footprint.width - BASE_WIDTH
    return [
        marks.arc(table, front, unit.facing, reach, label, front=width) for reach, label in labels.items()
    ]


def _outline(unit: Unit, margin: float, colour: str, width: float, dashes: str | None = None) -> Svg:
    across, along = int(unit.footprint.half_width) + margin, int(unit.footprint.half_depth) + margin
    edge = {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes}
    return el(
        "rect", x=-across, y=-along, width=2 * across, height=2 * along, rx=margin, fill="transparent", **edge
    )


def _unit(board: Board, unit: Unit) -> Svg:
    name, pen = unit.listing.id, board.table.pen
    art: list[Content] = [_outline(unit, 4 * pen, "none", 0)]  # room for a finger
    if name in board.ready:
        art += [_outline(unit, 3.5 * pen, PAPER, 4.5 * pen), _outline(unit, 3.5 * pen, "#1e88e5", 2 * pen)]
    if unit.is_hidden():
        art += [el("g", figures.miniature(unit), opacity=0.7), _outline(unit, 1, INK, 1.5 * pen, "9 7")]
    else:
        art += [figures.miniature(unit)]
    piece = board.table.piece(name, (unit.x, unit.y), art, facing=unit.facing)
    if name in board.clicks:
        return board.scene.clickable(board.clicks[name], piece)
    if board.pointer and name in board.pointer:
        return board.pointer.piece(name, piece)
    look = "" if board.focus == LOOK + name else LOOK + name
    return board.scene.clickable(
        Action(f"Look at {unit.listing.name}", focus=look, previews=(forecasts.card(unit),)), piece
    )


def _fights(board: Board) -> list[Svg]:
    state, drawn = board.state, []
    for fight in state.fights:
        attacker = state.units[fight.attacker]
        preview = forecasts.fight(state, fight, attacker)
        clash = board.table.at(
            attacker.footprint.point(attacker.footprint.half_depth), figures.swords(10 * board.table.pen)
        )
        drawn.append(
            board.scene.clickable(Action(f"Fight: {preview.title}", focus="", previews=(preview,)), clash)
        )
    return drawn


def painted(board: Board) -> Svg:
    if (
        looked_at := board.unit_named(board.focus.removeprefix(LOOK))
        if board.focus.startswith(LOOK)
        else None
    ):
        board.under += field_of_fire(board.table, looked_at)
    units = board.shown()
    return join(
        board.pointer.surface() if board.pointer else None,
        el("g", objectives(board), board.under, pointer_events="none"),
        [_unit(board, unit) for unit in units],
        el("g", tags.laid_out(board.table, board.state, units), pointer_events="none"),
        _fights(board),
        board.over,
    )
