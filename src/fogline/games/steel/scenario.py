"""The keys of a scenario file: the table, the armies and their decks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from fogline.base.errors import quoted, suggestion
from fogline.engine.scenarios.open_table import MOST_TERRAIN, Area, Terrain, terrain_mistakes
from fogline.engine.scenarios.scenario import Check, Keyword, Scenario, Section
from fogline.games.steel.names import (
    BASE,
    CM,
    CONTACT,
    EDGE,
    FOOT,
    GRID,
    MOST_COMMAND_DICE,
    MOST_UNITS,
    OBJECTIVE_RADIUS,
    SEATS,
    Armour,
    MoveClass,
)
from fogline.games.steel.procedures import RATES
from fogline.games.steel.rules.ground import TERRAIN_KINDS, Ground, Zone
from fogline.games.steel.rules.routes import Routes
from fogline.geometry.lines import Spot, distance_up, within

LONGEST_SIDE = 3600
LONGEST_SHORTER_SIDE = 2400
THINNEST_TERRAIN = 20
GRID_POINTS_PER_UNIT = 5  # a unit on the grid takes its own point and the four next to it
SCENERY_KINDS = ("airfield", "road")
LINE_KINDS = ("hedge", "wall", "river", "road", "entrenchment", "impassable")
ROW_SPACING = 40  # steel.setup.fixed
EDGE_STRIP = 50  # steel.setup.reinforcements

Length = Annotated[int, Meta(ge=200, le=LONGEST_SIDE)]
Coordinate = Annotated[int, Meta(ge=0, le=LONGEST_SIDE)]
Turn = Annotated[int, Meta(ge=1, le=40)]
Die = Annotated[int, Meta(ge=2, le=20)]
Copies = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Symbol = Literal[
    "rifle", "assault", "hunters", "hmg", "mortar", "gun", "cart", "truck", "half-track", "tank"
]  # fmt: skip


class UnitType(Section, frozen=True, kw_only=True):
    title: Name  # what players see
    symbol: Symbol  # how it is drawn
    moves_as: MoveClass  # decides its allowance and its going
    armour: Armour = "none"  # decides how hard it is to hit
    soft_die: Die | None = None  # the sides of the die that it fires at unarmoured targets, if it can
    anti_armour_die: Die | None = None  # the sides of the die that it fires at armour, if it can
    reach_cm: Annotated[int, Meta(ge=1, le=200)] = 1  # its longest shot
    assault_die: Die  # the sides of its die in an assault
    points: Annotated[int, Meta(ge=1, le=100)]  # what it counts for in its army, and scores when eliminated
    indirect: bool = False  # whether it fires without a line of sight
    carrier: bool = False  # whether it can carry a unit on foot


class Units(Section, frozen=True):
    type: Keyword  # one of the types below
    count: Annotated[int, Meta(ge=1, le=MOST_UNITS)] = 1  # how many
    flares: bool = False  # whether they carry flares
    infrared: bool = False  # whether they have infrared sights
    name: Annotated[str, Meta(max_length=30)] = ""  # of the unit, or of the formation if there are several
    # A fixed starting place, in or out of the zone. Several units stand east of it in a row, 40 mm apart.
    at: tuple[Coordinate, Coordinate] | None = None
    turn: Turn | None = None  # when they arrive: in the army's zone, unless an edge or a zone is given
    edge: Literal["north", "east", "south", "west"] | None = None  # the table's edge by which they arrive
    zone: Area | None = None  # or else the area in which they arrive

    def starts(self) -> list[Spot]:
        return [(self.at[0] + ROW_SPACING * n, self.at[1]) for n in range(self.count)] if self.at else []


class SupportDeck(Section, frozen=True):
    artillery_1: Copies = 0  # copies of Artillery 1
    artillery_2: Copies = 0  # copies of Artillery 2
    air_strike: Copies = 0  # copies of Air Strike
    no_support: Copies = 0  # copies of the blank card

    def counts(self) -> list[int]:
        return [self.artillery_1, self.artillery_2, self.air_strike, self.no_support]


class EventDeck(Section, frozen=True):
    """The last three are the copies for each player. The night module brings its own cards."""

    clear: Copies  # copies of clear weather
    fog: Copies  # copies of fog
    rain: Copies  # copies of rain
    lull: Annotated[int, Meta(ge=1, le=20)]  # copies of the lull
    initiative: Copies  # copies for each player
    leadership: Copies  # copies for each player
    radio_failure: Copies  # copies for each player


class Army(Section, frozen=True, kw_only=True):
    name: Name  # an adjective, such as "Japanese"
    skilled: bool = False  # whether they are skilled night fighters
    # How many dice it rolls for command points.
    command_dice: Annotated[int, Meta(ge=1, le=MOST_COMMAND_DICE)] = 1
    command_die: Die  # the sides of those dice
    support: SupportDeck  # its support deck
    zone: Area  # where it deploys
    # Its force, of 80 units at most.
    units: Annotated[tuple[Units, ...], Meta(min_length=1, max_length=MOST_UNITS)]


class Objective(Section, frozen=True):
    name: Name  # what players see
    at: tuple[Coordinate, Coordinate]  # x and y, in mm from the south-west corner
    points: Annotated[int, Meta(ge=1, le=100)]  # what it scores at the end
    owner: Literal["first", "second", "neutral"] = "neutral"  # who has it unless one side alone stands there


class Line(NamedTuple):
    """A line of a force list whose type is known."""

    key: str
    units: Units
    kind: UnitType

    @property
    def foot(self) -> bool:
        return self.kind.moves_as in FOOT


class SteelScenario(Scenario, frozen=True, kw_only=True):
    light: Literal["day", "dark", "moonlight"]  # by day, none of the night rules applies
    width: Length  # west to east, in mm
    height: Length  # south to north, in mm
    turns: Turn  # the game ends after this many
    # Of the kinds bush, woods, forest, buildings, entrenchment, bunker, rough, hill, hedge, wall, river,
    # impassable and road. A road over a river, wall or hedge is a bridge or a gate.
    terrain: tuple[Terrain, ...] = ()
    scenery: tuple[Terrain, ...] = ()  # an airfield or a road, which counts as open ground
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=12)] = ()  # the places that score
    first: Army  # the first player's army
    second: Army  # the second player's army
    events: EventDeck  # the event deck; the night module brings cards of its own
    types: dict[Keyword, UnitType]  # the types of unit, by name

    def armies(self) -> tuple[Army, Army]:
        return self.first, self.second

    def ground(self) -> Ground:
        """Of those pieces that have no mistake, so that one bad piece hides no mistake elsewhere."""
        pieces = [
            *self.terrain[:MOST_TERRAIN],
            *(each for each in self.scenery[:MOST_TERRAIN] if each.kind == "road"),
        ]
        sound = [each for each in pieces if each.kind in TERRAIN_KINDS and self._is_sound(each)]
        return Ground(self.width, self.height, [(each.kind, each.polygon()) for each in sound])

    def way_on(self, units: Units) -> Area | None:
        """Where they arrive, if not in their army's zone."""
        width, height = self.width, self.height
        strips = {
            "north": (0, height - EDGE_STRIP, width, height),
            "east": (width - EDGE_STRIP, 0, width, height),
            "south": (0, 0, width, EDGE_STRIP),
            "west": (0, 0, EDGE_STRIP, height),
        }
        return Area(rectangle=strips[units.edge]) if units.edge else units.zone

    def checks(self) -> Sequence[Check]:
        by_side = (
            self._force_mistakes,
            self._deck_mistakes,
            self._zone_mistakes,
            self._room_mistakes,
            self._start_mistakes,
            self._arrival_mistakes,
        )
        return [
            lambda: terrain_mistakes(
                self.terrain, TERRAIN_KINDS, self.width, self.height, THINNEST_TERRAIN, line_kinds=LINE_KINDS
            ),
            lambda: terrain_mistakes(
                self.scenery, SCENERY_KINDS, self.width, self.height, key="scenery", line_kinds=["road"]
            ),
            self._table_mistakes,
            self._objective_mistakes,
            self._type_mistakes,
            self._gap_mistakes,
            *(partial(check, seat) for seat in SEATS for check in by_side),
        ]

    def warnings(self) -> list[str]:
        ground = self.ground()
        by_side = [warning for seat in SEATS for warning in self._force_warnings(seat)]
        return [*self._terrain_warnings(ground), *self._objective_warnings(ground), *by_side]

    def _army(self, seat: str) -> Army:
        return self.armies()[SEATS.index(seat)]

    def _lines(self, seat: str) -> list[Line]:
        numbered = enumerate(self._army(seat).units, 1)
        return [
            Line(f"{seat}.units[{n}]", units, self.types[units.type])
            for n, units in numbered
            if units.type in self.types
        ]

    def _is_sound(self, area: Area) -> bool:
        return not area.mistakes("", self.width, self.height)

    def _table_mistakes(self) -> Iterator[str]:
        if min(self.width, self.height) > LONGEST_SHORTER_SIDE:
            yield f"height: only one side of the table may be over {LONGEST_SHORTER_SIDE} mm"

    def _objective_mistakes(self) -> Iterator[str]:
        for number, objective in enumerate(self.objectives, 1):
            if objective.at[0] > self.width or objective.at[1] > self.height:
                yield f"objectives[{number}].at: {quoted(objective.name)} is off the table"

    def _type_mistakes(self) -> Iterator[str]:
        for name, kind in self.types.items():
            if kind.carrier and kind.moves_as in FOOT:
                yield f"{_type_key(name, 'carrier')}: {quoted(name)} is on foot, so it cannot be a carrier"

    def _force_mistakes(self, seat: str) -> Iterator[str]:
        """steel.force.points: a force has at most 80 units, all of known types."""
        army = self._army(seat)
        for number, units in enumerate(army.units, 1):
            if units.type not in self.types:
                known = ", ".join(self.types) + suggestion(units.type, self.types)
                yield f"{seat}.units[{number}].type: {quoted(units.type)} is none of the types {known}"
        if (count := sum(units.count for units in army.units)) > MOST_UNITS:
            yield f"{seat}.units: a force has at most {MOST_UNITS} units, and this has {count}"

    def _deck_mistakes(self, seat: str) -> Iterator[str]:
        if not sum(self._army(seat).support.counts()):
            yield f"{seat}.support: the deck needs a card, if only no-support"

    def _zone_mistakes(self, seat: str) -> list[str]:
        return self._army(seat).zone.mistakes(f"{seat}.zone", self.width, self.height)

    def _gap_mistakes(self) -> Iterator[str]:
        first, second = self.first.zone, self.second.zone
        if (
            self._is_sound(first)
            and self._is_sound(second)
            and first.polygon().is_within(second.polygon(), CONTACT)
        ):
            yield f"second.zone: the two zones must be more than {CONTACT} mm apart"

    def _room_mistakes(self, seat: str) -> Iterator[str]:
        army, placed = self._army(seat), 0
        if not self._is_sound(army.zone) or sum(units.count for units in army.units) > MOST_UNITS:
            return
        zone = Zone(self.ground(), army.zone.polygon(), "")
        fixed = [spot for units in army.units for spot in units.starts()]
        free = [sum(not _crowds(place, fixed) for place in zone.places(foot)) for foot in (False, True)]
        for line in self._lines(seat):
            if not (line.units.at or line.units.turn):
                placed += line.units.count
                if free[line.foot] <= GRID_POINTS_PER_UNIT * (placed - 1):
                    yield f"{seat}.zone: it has too little room for unit {placed}, {quoted(line.units.type)}"
                    return

    def _start_mistakes(self, seat: str) -> Iterator[str]:
        """steel.setup.fixed"""
        ground, enemy = self.ground(), self._army(SEATS[1 - SEATS.index(seat)])
        theirs = [spot for units in enemy.units for spot in units.starts()][:MOST_UNITS]
        their_zone = enemy.zone.polygon() if self._is_sound(enemy.zone) else None
        taken: list[Spot] = []
        for line in self._lines(seat):
            for x, y in line.units.starts():
                if not ground.holds(x, y):
                    fault = f"is less than {EDGE} mm inside the table"
                elif not ground.admits(x, y, line.foot):
                    fault = f"is in terrain that is barred to {quoted(line.units.type)}"
                elif _crowds((x, y), taken[:MOST_UNITS]):
                    fault = f"is less than {BASE} mm from another unit's place"
                elif any(within(x, y, *spot, CONTACT) for spot in theirs) or (
                    their_zone and their_zone.is_near(x, y, CONTACT)
                ):
                    fault = f"is within {CONTACT} mm of where the enemy starts"
                else:
                    taken.append((x, y))
                    continue
                row = "" if (x, y) == line.units.at else ", further east along this row,"
                yield f"{line.key}.at: the place [{x}, {y}]{row} {fault}"
                break

    def _arrival_mistakes(self, seat: str) -> Iterator[str]:
        """steel.setup.reinforcements"""
        ground = self.ground()
        for key, units, kind in self._lines(seat):
            ways = [name for name in ("at", "edge", "zone") if getattr(units, name)]
            if len(ways) > 1:
                yield f"{key}: give only one of at, edge and zone, not {' and '.join(ways)}"
            if units.at and units.turn:
                yield f"{key}.at: units that arrive on a turn need an edge or a zone in place of this"
            if (units.edge or units.zone) and not units.turn:
                yield f"{key}.{ways[-1]}: this is for reinforcements, so give the turn on which they arrive"
            if units.zone:
                yield from units.zone.mistakes(f"{key}.zone", self.width, self.height)
            area, foot = self.way_on(units) or self._army(seat).zone, kind.moves_as in FOOT
            if (
                units.turn
                and self._is_sound(area)
                and not any(ground.admits(x, y, foot) for x, y in area.polygon().grid(GRID))
            ):
                yield f"{key}: there is no room for {quoted(units.type)} where it arrives"

    def _terrain_warnings(self, ground: Ground) -> Iterator[str]:
        pieces = [(piece.kind, piece.corners()) for piece in self.terrain]
        for number, piece in enumerate(pieces, 1):
            if (first := pieces.index(piece) + 1) < number:
                yield f"terrain[{number}]: this repeats terrain[{first}]"
        rivers = [patch.area for patch in ground.patches if patch.kind == "river"]
        for key, listed in (("terrain", self.terrain), ("scenery", self.scenery)):
            for number, road in enumerate(listed, 1):
                is_narrow = road.kind == "road" and road.line and road.width < BASE
                if is_narrow and any(road.polygon().is_within(river, 0) for river in rivers):
                    yield f"{key}[{number}].width: a bridge under {BASE} mm wide is easily missed by bots"

    def _objective_warnings(self, ground: Ground) -> Iterator[str]:
        routes = Routes(ground, True)
        for number, objective in enumerate(self.objectives, 1):
            key, name = f"objectives[{number}]", quoted(objective.name)
            for seat in SEATS:
                if seat != objective.owner and (fault := self._why_out_of_reach(seat, objective, routes)):
                    yield f"{key}: the {self._army(seat).name} side cannot take {name}: {fault}"
        for (_, one), (number, other) in combinations(enumerate(self.objectives, 1), 2):
            if within(*one.at, *other.at, BASE):
                yield f"objectives[{number}].at: {quoted(other.name)} lies on top of {quoted(one.name)}"

    def _why_out_of_reach(self, seat: str, objective: Objective, routes: Routes) -> str:
        """On the best rolls, with one order in every turn."""
        fault = f"no armed unit can get there in {self.turns} turns"
        for _, units, kind in self._lines(seat):
            if kind.soft_die:
                area = (self.way_on(units) or self._army(seat).zone).polygon()
                starts = units.starts()[:1] or [area.nearest_point(*objective.at), area.centre]
                reach = (self.turns + 1 - (units.turn or 1)) * self._top_speed(seat, kind) + OBJECTIVE_RADIUS
                if distance_up(*starts[0], *objective.at) > reach:
                    continue
                if any(routes.leads(*start, *objective.at) for start in starts):
                    return ""
                fault = "no way leads there. A road over a river makes a bridge"
        return fault

    def _top_speed(self, seat: str, kind: UnitType) -> int:
        carriers = [line.kind for line in self._lines(seat) if line.kind.carrier and kind.moves_as in FOOT]
        rates = [RATES[each.moves_as] for each in (kind, *carriers)]
        return CM * max(by_day if self.light == "day" else fixed + die for by_day, fixed, die in rates)

    def _force_warnings(self, seat: str) -> Iterator[str]:
        lines = self._lines(seat)
        for key, units, kind in lines:
            if units.turn and units.turn > self.turns:
                yield f"{key}.turn: they never arrive, since the game ends after turn {self.turns}"
            if not (kind.soft_die or kind.anti_armour_die):
                if units.flares:
                    yield f"{key}.flares: they cost points, and only help a unit to fire, which this cannot"
            elif CM * kind.reach_cm < BASE:
                yield f"{key}.type: {quoted(units.type)} can never fire: its reach-cm is {kind.reach_cm}"
            if self.light == "day" and (units.flares or units.infrared):
                yield f"{key}: flares and infrared cost points, and do nothing by day"
        if not any(line.kind.soft_die or line.kind.anti_armour_die for line in lines):
            yield f"{seat}.units: none of them has a weapon"


def _crowds(spot: Spot, others: list[Spot]) -> bool:
    return any(within(*spot, *other, BASE - 1) for other in others)


def _type_key(name: str, key: str) -> str:
    """A type's name may hold signs that a key cannot."""
    return f"types.{name}.{key}" if name.replace("-", "").isalnum() else "types"
