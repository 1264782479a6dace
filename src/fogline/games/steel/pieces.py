"""The units, their last-seen markers and the orders of a move card."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from mypy_extensions import i64

from fogline.engine.secrecy import Public, Secret
from fogline.games.steel.names import BASE, FOOT, NO_UNIT, NOWHERE, VEHICLES, Armour, MoveClass
from fogline.games.steel.rules.ground import Zone
from fogline.games.steel.scenario import Units, UnitType
from fogline.geometry.lines import Spot, distance_up, within

FLARES_POINTS: Final = 1  # steel.night.flares
INFRARED_POINTS: Final = 3  # steel.force.points
MOST_LEGS: Final = 3  # steel.move.legs


def points_of(kind: UnitType, entry: Units) -> int:
    return kind.points + FLARES_POINTS * entry.flares + INFRARED_POINTS * entry.infrared


def _short_name(entry: Units, title: str, number: int) -> str:
    """steel.force.names: it always holds the number on the unit's counter."""
    if not entry.name:
        return f"{title} {number}"
    return f"{entry.name} ({number})" if entry.count == 1 else f"{entry.name} {title} {number}"


class Profile:
    """What the force list says of one unit. Both sides know it, and it never changes."""

    def __init__(
        self, side: int, index: int, army: str, kind: UnitType, entry: Units, zone: Zone, start: Spot | None
    ) -> None:
        self.side = side
        self.index = index
        self.title: str = kind.title
        self.formation: str = entry.name
        self.short_name = _short_name(entry, kind.title, index + 1)
        self.name = f"{army} {self.short_name}"
        self.zone = zone  # where it deploys or comes on
        self.start = start  # steel.setup.fixed
        self.arrives: int = entry.turn or 0  # steel.setup.reinforcements
        self.piece = f"{'ab'[side]}{index + 1}"  # its name in a scene, and in a cue
        self.symbol: str = kind.symbol
        self.moves_as: MoveClass = kind.moves_as
        self.foot = kind.moves_as in FOOT
        self.vehicle = kind.moves_as in VEHICLES
        self.armour: Armour = kind.armour
        self.armoured = kind.armour != "none"
        self.soft_die = kind.soft_die or 0
        self.anti_armour_die = kind.anti_armour_die or 0
        self.armed = self.soft_die > 0
        self.reach_cm: int = kind.reach_cm
        self.assault_die: int = kind.assault_die
        self.indirect: bool = kind.indirect
        self.carrier: bool = kind.carrier
        self.flares: bool = entry.flares
        self.infrared: bool = entry.infrared
        self.points = points_of(kind, entry)

    def places(self) -> list[Spot]:
        return self.zone.places(self.foot)

    def die_against(self, target: "Profile") -> int:
        """0 if it has none."""
        return self.anti_armour_die if target.armoured else self.soft_die


class Status(IntEnum):
    UNPLACED = 0
    ON_TABLE = 1
    ABOARD = 2
    ELIMINATED = 3
    HIDDEN = 4  # only in a view: one of the first three


@dataclass(frozen=True)
class Sighting:
    """steel.secret.last-seen: the marker that a unit leaves when it drops from view."""

    x: int
    y: int
    turn: int
    pinned: bool
    immobilized: bool
    fired: bool


@dataclass
class Unit:
    status: Secret[Status] = Status.UNPLACED
    x: Secret[int] = NOWHERE  # an eliminated unit keeps the place where it fell
    y: Secret[int] = NOWHERE
    carrier: Secret[int] = NO_UNIT
    pinned: Secret[bool] = False
    immobilized: Secret[bool] = False
    fired: Public[bool] = False  # from where it now stands, which gives it away to all
    # These two are the enemy's knowledge of it, and so are kept from its owner.
    spotted: Secret[bool] = False
    last_seen: Secret[Sighting | None] = None

    def enlist(self, profile: Profile) -> None:
        """The profile comes from the scenario, so it is no field and is never stored."""
        self.profile = profile

    @property
    def on_table(self) -> bool:
        return self.status is Status.ON_TABLE

    @property
    def is_eliminated(self) -> bool:
        return self.status is Status.ELIMINATED

    @property
    def in_view(self) -> bool:
        """Whether the enemy may attack it."""
        return self.spotted and self.on_table

    @property
    def effective(self) -> bool:
        """steel.fire.pinned: whether it can support an assault or claim an objective."""
        return self.on_table and self.profile.armed and not self.pinned

    def distance_to(self, other: "Unit") -> int:
        return distance_up(self.x, self.y, other.x, other.y)

    def nearest_of(self, others: "list[Unit]") -> "Unit":
        """The first listed wins a tie."""
        distances = [self.distance_to(other) for other in others]
        return others[distances.index(min(distances))]

    def is_within(self, other: "Unit", limit: int) -> bool:
        return within(self.x, self.y, other.x, other.y, limit)

    def crowds(self, x: i64, y: i64) -> bool:
        """Whether another unit's base would overlap this one's, with the distance rounded up."""
        return within(self.x, self.y, x, y, BASE - 1)

    def put_at(self, x: int, y: int) -> None:
        self.status, self.x, self.y, self.carrier = Status.ON_TABLE, x, y, NO_UNIT

    def put_aboard(self, carrier: "Unit") -> None:
        self.status, self.x, self.y, self.carrier = Status.ABOARD, NOWHERE, NOWHERE, carrier.profile.index

    def clone(self) -> "Unit":
        other = Unit.__new__(Unit)
        other.profile = self.profile
        other.status = self.status
        other.x = self.x
        other.y = self.y
        other.carrier = self.carrier
        other.pinned = self.pinned
        other.immobilized = self.immobilized
        other.fired = self.fired
        other.spotted = self.spotted
        other.last_seen = self.last_seen
        return other


def at_the_outset(profile: Profile) -> Unit:
    """Unplaced, unless the scenario fixes its place."""
    unit = Unit()
    unit.enlist(profile)
    if start := profile.start:
        unit.put_at(start[0], start[1])
    return unit


def passenger_of(army: list[Unit], carrier: Unit) -> Unit | None:
    for unit in army:
        if unit.carrier == carrier.profile.index:
            return unit
    return None


def has_room(army: list[Unit], carrier: Unit) -> bool:
    """Whether it is an empty carrier on the table."""
    return carrier.profile.carrier and carrier.on_table and passenger_of(army, carrier) is None


@dataclass
class Orders:
    """How far a move card has got."""

    rolled: Public[int] = 0
    cpts: Secret[int] = 0
    ordered: Secret[tuple[int, ...]] = ()
    detachment: Secret[tuple[int, ...]] = ()  # who may still join the last paid order
    places_left: Secret[int] = 0  # in that detachment
    unit: Secret[int] = NO_UNIT  # whose order is being carried out
    allowance: Secret[int] = 0
    legs: Secret[int] = 0
    tested: Secret[bool] = False

    def clone(self) -> "Orders":
        other = Orders.__new__(Orders)
        other.rolled = self.rolled
        other.cpts = self.cpts
        other.ordered = self.ordered
        other.detachment = self.detachment
        other.places_left = self.places_left
        other.unit = self.unit
        other.allowance = self.allowance
        other.legs = self.legs
        other.tested = self.tested
        return other

    def spend(self, length: int, halted: bool) -> None:
        """Pays for a leg. One that was halted is not counted, and after the last nothing is left."""
        self.legs += 0 if halted else 1
        self.allowance = 0 if self.legs == MOST_LEGS else max(0, self.allowance - length)

    def close(self) -> None:
        """Ends the order that is being carried out."""
        self.unit, self.allowance, self.legs, self.tested = NO_UNIT, 0, 0, False
