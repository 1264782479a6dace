"""A scene being laid out: the view, the table, and what the player may click."""

from collections.abc import Iterable
from dataclasses import asdict

from fogline.drawing.scene import Action, Preview, Tip
from fogline.drawing.svg import Svg, el, text
from fogline.drawing.table.palette import DAY, NIGHT, Palette, mix
from fogline.drawing.table.pointer import Movable, Pointer, Pose
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import Feature, ground
from fogline.games.steel.names import BASE
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.scene.symbols import AMBER, SOOT, crosshairs
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot

_MARK_COLOURS = ("ink", "paper", "allowed", "refused", "fire", "backdrop")
# A starshell bleaches the daylight colours. Marks keep their look from the night.
STARLIT = Palette(
    **{
        name: getattr(NIGHT, name) if name in _MARK_COLOURS else mix(colour, "#7d92b0", 0.4)
        for name, colour in asdict(DAY).items()
    }
)
PALETTES = {"day": DAY, "dark": NIGHT, "moonlight": NIGHT, "starshell": STARLIT}


def name_of(unit: Unit) -> str:
    """Its word in a focus, and its name as a sliding piece."""
    return f"{'ab'[unit.profile.side]}{unit.profile.index + 1}"


def spot_of(unit: Unit) -> Spot:
    return unit.x, unit.y


def movable(unit: Unit, reach: int | None = None) -> Movable:
    pose = Pose(unit.x, unit.y) if unit.on_table else None
    return Movable(name_of(unit), unit.profile.name, pose, BASE, BASE, reach)


class Layout:
    def __init__(self, state: Steel, seat: int | None, focus: str, goal: str) -> None:
        scenario = state.setup.scenario
        self.state, self.seat, self.focus = state, seat, focus
        self.moves = state.setup.moves
        self.table = Tabletop(scenario.width, scenario.height, PALETTES[state.light()])
        terrain = [
            Feature(piece.kind, piece.corners(), piece.name or piece.kind) for piece in scenario.terrain
        ]
        scenery = [Feature(piece.kind, piece.corners(), piece.name) for piece in scenario.scenery]
        self.scene = self.table.scene(goal, ground(self.table, scenery + terrain))
        self.units = [unit for army in state.armies for unit in army]
        self.nothing_hidden = all(unit.status is not Status.HIDDEN for unit in self.units)
        self.pointer = Pointer(self.scene, self.table, "", [])
        self.under: list[Svg] = []  # beneath the pieces
        self.over: list[Svg] = []
        self.grips: dict[str, Action] = {}  # what a click does to a unit that the pointer cannot move
        self.ready: set[str] = set()  # the units that can act now

    def point_with(self, movables: Iterable[Movable], default: str = "") -> Pointer:
        self.pointer = Pointer(self.scene, self.table, self.focus, movables, default=default)
        return self.pointer

    def picked_unit(self) -> Unit | None:
        picked = self.pointer.picked
        return next((unit for unit in self.units if picked and name_of(unit) == picked.name), None)

    def action(
        self, move: int, label: str = "", previews: Iterable[Preview] = (), primary: bool = False
    ) -> Action:
        """Plays the move, or else says in the rules' own words why it cannot be played."""
        state, ask = self.state, self.state.asking()
        if state.allows(move):
            code = self.moves.table.code(move)
            return Action(
                label or ask.describe(state, move), (code,), previews=tuple(previews), primary=primary
            )
        refusal = ask.why_not(state, move)
        assert refusal is not None
        return Action(label or "Not allowed", refusal=refusal.text, rule=refusal.rule)

    def button(
        self, move: int, label: str = "", previews: Iterable[Preview] = (), primary: bool = False
    ) -> None:
        self.scene.buttons.append(self.action(move, label, previews, primary))

    def done_button(self) -> None:
        self.button(self.moves.done.of(), primary=True)

    def mark_target(self, target: Unit, words: str) -> None:
        table, size = self.table, 15 * self.table.pen
        odds = text((0, -0.6 * BASE - size / 2), words, size, AMBER, SOOT, font_weight=700)
        sights = table.at(spot_of(target), crosshairs(0.6 * BASE, table.palette.fire), odds)
        self.over.append(el("g", sights, pointer_events="none"))

    def tip(self, rule: str, words: str) -> None:
        self.scene.tips.append(Tip(rule, words))
