"""The keys of a scenario file: the table, the armies and their decks."""

from typing import Annotated, Literal

from msgspec import Meta

from fogline.engine.errors import quoted
from fogline.engine.open_table import Area, Terrain, terrain_mistakes
from fogline.engine.scenario import Scenario, Table
from fogline.games.steel.ground import TERRAIN_KINDS, Ground
from fogline.games.steel.names import CONTACT, FOOT, SEATS, Armour, MoveClass

MOST_UNITS = 40
THINNEST_TERRAIN = 20
GRID_POINTS_PER_UNIT = 5  # a unit on the grid takes its own point and the four next to it
SCENERY_KINDS = ("airfield", "road")

Length = Annotated[int, Meta(ge=200, le=2400)]
Coordinate = Annotated[int, Meta(ge=0, le=2400)]
Die = Annotated[int, Meta(ge=2, le=20)]
Copies = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Symbol = Literal[
    "rifle", "assault", "hunters", "hmg", "mortar", "gun", "cart", "truck", "half-track", "tank"
]  # fmt: skip


class UnitType(Table, frozen=True, kw_only=True):
    title: Name
    symbol: Symbol
    moves_as: MoveClass
    armour: Armour = "none"
    soft_die: Die | None = None
    anti_armour_die: Die | None = None
    reach_cm: Annotated[int, Meta(ge=1, le=200)] = 1
    assault_die: Die
    points: Annotated[int, Meta(ge=1, le=100)]
    indirect: bool = False  # fires without a line of sight
    carrier: bool = False


class Units(Table, frozen=True):
    type: Name
    count: Annotated[int, Meta(ge=1, le=MOST_UNITS)] = 1
    flares: bool = False
    infrared: bool = False


class SupportDeck(Table, frozen=True):
    artillery_1: Copies = 0
    artillery_2: Copies = 0
    air_strike: Copies = 0
    no_support: Copies = 0

    def counts(self) -> list[int]:
        return [self.artillery_1, self.artillery_2, self.air_strike, self.no_support]


class EventDeck(Table, frozen=True):
    """The last three are the copies for each player. The night module brings its own cards."""

    clear: Copies
    fog: Copies
    rain: Copies
    lull: Annotated[int, Meta(ge=1, le=20)]
    initiative: Copies
    leadership: Copies
    radio_failure: Copies


class Army(Table, frozen=True, kw_only=True):
    name: Name  # an adjective: "Japanese"
    skilled: bool = False
    command_dice: Annotated[int, Meta(ge=1, le=2)] = 1
    command_die: Die
    support: SupportDeck
    zone: Area
    units: Annotated[tuple[Units, ...], Meta(min_length=1, max_length=MOST_UNITS)]


class Objective(Table, frozen=True):
    name: Name
    at: tuple[Coordinate, Coordinate]
    points: Annotated[int, Meta(ge=1, le=100)]
    owner: Literal["first", "second"]


class SteelScenario(Scenario, frozen=True, kw_only=True):
    light: Literal["day", "dark", "moonlight"]
    width: Length
    height: Length
    turns: Annotated[int, Meta(ge=1, le=40)]
    terrain: tuple[Terrain, ...] = ()
    scenery: tuple[Terrain, ...] = ()  # only drawn
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=12)] = ()
    first: Army
    second: Army
    events: EventDeck
    types: dict[str, UnitType]

    def armies(self) -> tuple[Army, Army]:
        return self.first, self.second

    def ground(self) -> Ground:
        return Ground(self.width, self.height, [(piece.kind, piece.polygon()) for piece in self.terrain])

    def mistakes(self) -> list[str]:
        size = self.width, self.height
        found = terrain_mistakes(self.terrain, TERRAIN_KINDS, *size, THINNEST_TERRAIN)
        found += [f"scenery: {mistake}" for mistake in terrain_mistakes(self.scenery, SCENERY_KINDS, *size)]
        found += [
            f"objectives: {quoted(objective.name)} is off the table"
            for objective in self.objectives
            if objective.at[0] > self.width or objective.at[1] > self.height
        ]
        found += [
            f"types: {quoted(name)} is on foot, so it cannot be a carrier"
            for name, kind in self.types.items()
            if kind.carrier and kind.moves_as in FOOT
        ]
        for seat, army in zip(SEATS, self.armies(), strict=True):
            found += army.zone.mistakes(f"{seat}.zone", *size) + self._force_mistakes(seat, army)
        return found or self._zone_mistakes()

    def _force_mistakes(self, seat: str, army: Army) -> list[str]:
        """steel.force.points"""
        found = [
            f"{seat}.units: {quoted(units.type)} is none of the types {', '.join(self.types)}"
            for units in army.units
            if units.type not in self.types
        ]
        if sum(units.count for units in army.units) > MOST_UNITS:
            found.append(f"{seat}.units: a force has at most {MOST_UNITS} units")
        if not sum(army.support.counts()):
            found.append(f"{seat}.support: the deck needs a card, if only no-support")
        return found

    def _zone_mistakes(self) -> list[str]:
        found, ground = [], self.ground()
        if self.first.zone.polygon().is_within(self.second.zone.polygon(), CONTACT):
            found.append(f"the two zones must be more than {CONTACT} mm apart")
        for seat, army in zip(SEATS, self.armies(), strict=True):
            placed = 0
            for units in army.units:
                placed += units.count
                room = ground.places_in(army.zone.polygon(), self.types[units.type].moves_as in FOOT)
                if len(room) <= GRID_POINTS_PER_UNIT * (placed - 1):
                    found.append(f"{seat}.zone has too little room for unit {placed}, {quoted(units.type)}")
                    break
        return found
