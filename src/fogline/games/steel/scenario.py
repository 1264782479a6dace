"""The keys of a scenario file: the table, the armies and their decks."""

from typing import Annotated, Literal

from msgspec import Meta

from fogline.base.errors import quoted, suggestion
from fogline.engine.scenarios.open_table import Area, Terrain, terrain_mistakes
from fogline.engine.scenarios.scenario import Keyword, Scenario, Section
from fogline.games.steel.names import CONTACT, FOOT, SEATS, Armour, MoveClass
from fogline.games.steel.rules.ground import TERRAIN_KINDS, Ground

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
    command_dice: Annotated[int, Meta(ge=1, le=2)] = 1  # how many dice it rolls for command points
    command_die: Die  # the sides of those dice
    support: SupportDeck  # its support deck
    zone: Area  # where it deploys
    # Its force, of 40 units at most.
    units: Annotated[tuple[Units, ...], Meta(min_length=1, max_length=MOST_UNITS)]


class Objective(Section, frozen=True):
    name: Name  # what players see
    at: tuple[Coordinate, Coordinate]  # x and y, in mm from the south-west corner
    points: Annotated[int, Meta(ge=1, le=100)]  # what it scores at the end
    owner: Literal["first", "second"]  # who has it unless the other side takes it


class SteelScenario(Scenario, frozen=True, kw_only=True):
    light: Literal["day", "dark", "moonlight"]  # by day, none of the night rules applies
    width: Length  # west to east, in mm
    height: Length  # south to north, in mm
    turns: Annotated[int, Meta(ge=1, le=40)]  # the game ends after this many
    # Of the kinds bush, woods, forest, buildings, entrenchment, bunker, rough and hill.
    terrain: tuple[Terrain, ...] = ()
    scenery: tuple[Terrain, ...] = ()  # an airfield or a road, which is only drawn
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=12)] = ()  # the places that score
    first: Army  # the first player's army
    second: Army  # the second player's army
    events: EventDeck  # the event deck; the night module brings cards of its own
    types: dict[Keyword, UnitType]  # the types of unit, by name

    def armies(self) -> tuple[Army, Army]:
        return self.first, self.second

    def ground(self) -> Ground:
        return Ground(self.width, self.height, [(piece.kind, piece.polygon()) for piece in self.terrain])

    def mistakes(self) -> list[str]:
        size = self.width, self.height
        found = [*terrain_mistakes(self.terrain, TERRAIN_KINDS, *size, THINNEST_TERRAIN)]
        found += terrain_mistakes(self.scenery, SCENERY_KINDS, *size, key="scenery")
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
        """steel.force.points: a force has at most 40 units, all of known types."""
        found = [
            f"{seat}.units[{number}]: {quoted(units.type)} is none of the types {', '.join(self.types)}"
            + suggestion(units.type, self.types)
            for number, units in enumerate(army.units, 1)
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
