"""The open table's builder, with what is particular to this game: its light, and where counters are drawn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from itertools import groupby, pairwise, product
from math import cos, dist, pi, sin

from fogline.drawing.labels import UP, Label
from fogline.drawing.screen import Screen
from fogline.drawing.svg import el
from fogline.drawing.table.palette import DAY, NIGHT, Palette, mix
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import Feature
from fogline.games.steel.names import BASE
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.rules.ground import LINED_KINDS
from fogline.games.steel.scenario import SCENERY_KINDS
from fogline.games.steel.scene import cards
from fogline.games.steel.scene.symbols import AMBER, CHALK, SOOT, crosshairs
from fogline.games.steel.setup import Setup
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, distance_up, step_along, step_count
from fogline.geometry.polygons import Polygon
from fogline.scenes.open_table import OpenTableBuilder
from fogline.scenes.pointer import Movable, PointerFocus, Pose

_MARK_COLOURS = ("ink", "paper", "allowed", "refused", "fire", "backdrop")
# A starshell bleaches the daylight colours. Marks keep their look from the night.
STARLIT = Palette(
    **{
        name: getattr(NIGHT, name) if name in _MARK_COLOURS else mix(colour, "#7d92b0", 0.4)
        for name, colour in asdict(DAY).items()
    }
)
PALETTES = {"day": DAY, "dark": NIGHT, "moonlight": NIGHT, "starshell": STARLIT}
SCALES = 0.9, 1.15  # pixels to a millimetre: a counter is from 27 to 35 px wide
MARGIN = 45  # round what the camera shows
NEAR = 150
DROPPED_ON = 18  # from a counter's centre
_ASIDE = [
    (round(length * cos(way * pi / 6)), round(length * sin(way * pi / 6)))
    for length in range(0, 3 * BASE, 3)
    for way in range(12 if length else 1)
]


def spot_of(unit: Unit) -> Spot:
    return unit.x, unit.y


def called(unit: Unit) -> str:
    """Its name without its army's: "rifle platoon 3"."""
    return unit.profile.short_name


def _corners(spots: list[Spot]) -> list[Spot]:
    """Two opposite ones of the box round the spots."""
    xs, ys = zip(*spots, strict=True)
    return [(min(xs), min(ys)), (max(xs), max(ys))]


def sentence(words: str) -> str:
    """`str.capitalize` would spoil "HMG"."""
    return words[0].upper() + words[1:]


@lru_cache(maxsize=32)
def _features(setup: Setup) -> list[Feature]:
    pieces, features = [*setup.scenario.scenery, *setup.scenario.terrain], []
    roads = [each.polygon() for each in pieces if each.kind == "road"]
    for each in pieces:
        caption = each.name or ("" if each.line or each.kind in SCENERY_KINDS else each.kind)
        gates = [
            road
            for road in roads
            if each.line and each.kind in LINED_KINDS and road.is_within(each.polygon(), 0)
        ]
        for line in _between_gates(each.line, gates) if gates else [list(each.line)]:
            features.append(
                Feature(each.kind, each.corners(), caption, cards.terrain(each), line, each.width)
            )
            caption = ""
    return features


def _between_gates(line: Sequence[Spot], roads: list[Polygon]) -> Iterator[list[Spot]]:
    """The stretches of a wall or hedge that no road covers."""
    spots = [line[0]]
    for start, end in pairwise(line):
        steps = step_count(distance_up(*start, *end), 5)
        spots += [step_along(*start, *end, step, steps) for step in range(1, steps + 1)]
    for is_gate, run in groupby(spots, lambda spot: any(road.contains(*spot) for road in roads)):
        first, *rest = run
        if rest and not is_gate:
            yield [first, *(spot for spot in rest[:-1] if spot in line), rest[-1]]


class SteelBuilder(OpenTableBuilder[Steel, PointerFocus]):
    def __init__(
        self, goal: str, state: Steel, seat: int | None, focus: PointerFocus, screen: Screen
    ) -> None:
        scenario = state.setup.scenario
        table = Tabletop(scenario.width, scenario.height, PALETTES[state.light()])
        super().__init__(goal, state, seat, focus, screen, table, _features(state.setup))
        self.moves = state.setup.moves
        self.units = [unit for army in state.armies for unit in army]
        self.nothing_hidden = all(unit.status is not Status.HIDDEN for unit in self.units)
        self.ready: set[str] = set()  # the units that can act now
        # Where each counter is drawn. Friends may share a place, and then stand side by side.
        self.shown: dict[str, Spot] = {}
        self._squares: dict[Spot, list[Spot]] = {}  # those places, by the squares that they are near
        standing = [unit for unit in self.units if unit.on_table]
        for unit in sorted(standing, key=lambda unit: unit.profile.foot):
            self.show(unit, spot_of(unit))

    def show(self, unit: Unit, near: Spot) -> None:
        spots = ((near[0] + east, near[1] + north) for east, north in _ASIDE)
        x, y = self.shown[unit.profile.piece] = next(filter(self._has_room, spots), near)
        for east, north in product((-1, 0, 1), repeat=2):
            self._squares.setdefault((x // NEAR + east, y // NEAR + north), []).append((x, y))

    def counters_near(self, spot: Spot) -> list[Spot]:
        """Where counters are drawn: all those within `NEAR`, and a few more."""
        return self._squares.get((spot[0] // NEAR, spot[1] // NEAR), [])

    def _has_room(self, spot: Spot) -> bool:
        clear = all(dist(spot, other) > BASE - 1 for other in self.counters_near(spot))
        return clear and self.state.setup.ground.holds(*spot)

    def drawn_at(self, unit: Unit) -> Spot:
        return self.shown[unit.profile.piece]

    @property
    def army(self) -> list[Unit]:
        return self.state.armies[self.state.to_act]

    @property
    def enemies(self) -> list[Unit]:
        """Those on the table whose places the seat knows."""
        return [enemy for enemy in self.state.armies[1 - self.state.to_act] if enemy.on_table]

    def movable(self, unit: Unit, settle: Callable[[Spot], Spot]) -> Movable:
        """It is dragged from where it is drawn, so that it lands where it is dropped."""
        spot = self.shown.get(unit.profile.piece)
        pose = Pose(*spot) if spot else None
        name, label = unit.profile.piece, unit.profile.name
        return Movable(name, label, pose, BASE, BASE, settle=lambda wish: Pose(*settle(wish.spot)))

    def picked_unit(self) -> Unit | None:
        picked = self.pointer.picked
        return next((unit for unit in self.units if picked and unit.profile.piece == picked.name), None)

    def unit_at(self, spots: Iterable[Spot | None], among: Iterable[Unit]) -> Unit | None:
        """The one whose counter is under any of these spots."""
        aimed = [spot for spot in spots if spot]
        gaps = [(dist(spot, self.drawn_at(unit)), unit) for unit in among if unit.on_table for spot in aimed]
        gap, unit = min(gaps, key=lambda each: each[0], default=(0, None))
        return unit if gap <= DROPPED_ON else None

    def mark_target(self, target: Unit, words: str, is_chosen: bool = False) -> None:
        """Where room is short, the tag keeps only its first word."""
        table, spot, radius = self.table, self.drawn_at(target), 0.6 * BASE
        self.under.append(
            el("g", table.at(spot, crosshairs(radius, table.palette.fire)), pointer_events="none")
        )
        wordings, clear = words.split()[:1], (radius, radius)
        plate = CHALK if is_chosen else AMBER
        self.labels.add(
            Label(
                table.place(spot),
                words,
                SOOT,
                wordings,
                plate,
                needed=True,
                rank=is_chosen,
                clear_of=clear,
                side=UP,
            )
        )

    def look_at(self, spots: Sequence[Spot], needed: int = 1) -> None:
        """Points the camera at the first so many spots, and at as many more as fit on the screen."""
        frame, kept = (self.screen.width, self.screen.height), list(spots[:needed])
        least = SCALES[0]
        if kept:
            _, _, width, height = self.table.around(kept, MARGIN)
            least = min(least, frame[0] / width, frame[1] / height)
        room = [pixels / least - 2 * MARGIN for pixels in frame]
        for spot in spots[needed:]:
            grown = _corners([*kept, spot])
            if all(abs(spot[axis] - corner[axis]) <= room[axis] for corner in grown for axis in (0, 1)):
                kept = grown
        self.scene.interest, self.scene.scales = self.table.around(kept, MARGIN), (least, SCALES[1])
