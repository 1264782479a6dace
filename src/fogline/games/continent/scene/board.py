"""The scene in the making, and what the player has picked."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from fogline.base.errors import Refusal
from fogline.drawing.scene import Action
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Svg
from fogline.drawing.table import marks
from fogline.drawing.table.palette import DAY, SAVANNA
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import Feature
from fogline.games.continent.names import INCH, inches
from fogline.games.continent.pieces import BASE_WIDTH, NOWHERE, Unit
from fogline.games.continent.rules.sight import shoots_all_round
from fogline.games.continent.scene import cards, figures
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent
from fogline.geometry.lines import Spot, clamp, distance_squared
from fogline.scenes.open_table import OpenTableBuilder
from fogline.scenes.pointer import Coordinate, Movable, PointerFocus, Pose

# Pixels to a millimetre. Each range is so narrow that the camera pans from move to move, and does not zoom.
SCALES: Final = (0.3, 0.44)
SMALL_TABLE_SCALES: Final = (0.38, 0.55)
SMALL_TABLE: Final = 1200
FIGURES_UP_TO: Final = 3.6  # millimetres to a pixel. Beyond it men would be specks, so a unit is a block.
ELBOW_ROOM: Final = 70
TAG_ROOM: Final = 110  # to each side, for a name


class Picked(PointerFocus, frozen=True):
    """`piece` is also the unit that is choosing its target."""

    looking: str = ""  # a unit whose field of fire is on show
    group: tuple[str, ...] = ()  # the units that are to move together, and have not yet rolled
    shift: tuple[Coordinate, Coordinate] | None = None  # how far east and north each of them is to go


class Board(OpenTableBuilder[Continent, Picked]):
    def __init__(self, goal: str, state: Continent, seat: int | None, focus: Picked, screen: Screen) -> None:
        setup = state.setup
        palette = SAVANNA if setup.scenario.cloth == "savanna" else DAY
        table = Tabletop(setup.ground.width, setup.ground.height, palette, "in")
        super().__init__(goal, state, seat, focus, screen, table, _terrain(setup, state.burning))
        self.scene.ground += _models(setup)
        self.scene.scales = SMALL_TABLE_SCALES if table.width <= SMALL_TABLE else SCALES
        self.moves = setup.moves
        self.ready: set[str] = set()  # the ids of the units that glow
        self.named: set[str] = set()  # and of those whose names the decision needs

    def shown(self) -> list[Unit]:
        return [unit for unit in self.state.units if unit.is_on_table() and unit.x != NOWHERE]

    def frame(self, units: Iterable[Unit], margin: int = ELBOW_ROOM) -> None:
        corners = [corner for unit in units for corner in unit.footprint.corners()]
        self.scene.interest = self.table.around(corners, margin)

    def frame_from(self, *ranks: list[Unit]) -> None:
        """Frames the first unit, and as many more as the screen holds: the nearest of each rank in turn."""
        first, least = ranks[0][0], self.scene.scales[0]
        wide, tall = self.screen.width / least - 2 * TAG_ROOM, self.screen.height / least - 2 * ELBOW_ROOM
        held = _bounds(first)
        for rank in ranks:
            for unit in sorted(rank, key=lambda each: distance_squared(each.x, each.y, first.x, first.y)):
                more = _bounds(unit)
                west, south, east, north = *map(min, held[:2], more[:2]), *map(max, held[2:], more[2:])
                if east - west <= wide and north - south <= tall:
                    held = west, south, east, north
        aside = TAG_ROOM - ELBOW_ROOM
        self.scene.interest = self.table.around(
            [(held[0] - aside, held[1]), (held[2] + aside, held[3])], ELBOW_ROOM
        )

    def art(self, unit: Unit) -> Svg:
        return figures.miniature(unit) if self.px <= FIGURES_UP_TO else figures.block(unit, self.px)

    def spot_of(self, place: Spot) -> Spot:
        """The spot on the table for a point of the focus, which may lie anywhere."""
        x, y = self.table.place(place)
        return clamp(x, 0, self.table.width), clamp(y, 0, self.table.height)

    def show_field_of_fire(self, unit: Unit) -> None:
        listing, footprint = unit.listing, unit.footprint
        front, width = footprint.point(footprint.half_depth), footprint.width - BASE_WIDTH
        for reach, band in {listing.maximum_range: "long", listing.effective_range: "effective"}.items():
            # A short range's label would crowd the unit and its turn handle.
            words = f"{band} {inches(reach)}" * (reach > 6 * INCH)
            if reach and shoots_all_round(unit):
                self.under.append(marks.ring(self.table, (unit.x, unit.y), reach, words))
            elif reach:
                self.under.append(marks.arc(self.table, front, unit.facing, reach, words, front=width))


def _bounds(unit: Unit) -> tuple[int, int, int, int]:
    across, along = unit.footprint.span_x, unit.footprint.span_y
    return unit.x - across, unit.y - along, unit.x + across, unit.y + along


def pose_of(unit: Unit) -> Pose:
    return Pose(unit.x, unit.y, unit.facing)


def movable(unit: Unit) -> Movable:
    listing, footprint = unit.listing, unit.footprint
    pose = None if unit.x == NOWHERE else pose_of(unit)
    return Movable(listing.id, listing.name, pose, footprint.width, footprint.depth, turns=True)


def refused(label: str, refusal: Refusal, lead: str = "") -> Action:
    return Action(label, refusal=f"{lead} {refusal.text}".strip(), rule=refusal.rule)


@lru_cache(maxsize=16)
def _terrain(setup: Setup, burning: tuple[int, ...]) -> list[Feature]:
    """An objective's own label names the terrain that it lies on."""
    goals = [goal.area.corners for goal in setup.goals]
    return [
        Feature(
            "burning-village" if patch.number in burning else patch.kind,
            patch.area.corners,
            "" if patch.area.corners in goals else patch.name.removeprefix("the "),
            cards.terrain(patch, patch.number in burning, setup.options),
            patch.line,
            patch.width,
        )
        for patch in setup.ground.patches
    ]


@lru_cache(maxsize=16)
def _models(setup: Setup) -> Svg:
    return figures.models(setup.listings)
