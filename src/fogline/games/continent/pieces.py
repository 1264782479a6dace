"""Units and fights, as plain data."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Final

from fogline.engine.secrecy import Public, Secret
from fogline.games.continent.names import SQUARE, Cause
from fogline.games.continent.rules.forces import SQUARE_BASES, Listing
from fogline.geometry.contact import FRONT, LEFT, REAR
from fogline.geometry.footprints import Footprint
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import Polygon

BASE_WIDTH: Final = 60
SQUARE_SIDE: Final = 120
MOST_RANKS: Final = 4
NOWHERE: Final = -1000  # each coordinate of a unit that is off the table, or hidden from this view
UNDECIDED: Final = -1  # a unit's target
HOLDS_FIRE: Final = -2


class Status(IntEnum):
    UNDEPLOYED = 0
    LATE = 1
    HIDDEN = 2
    VISIBLE = 3
    DESTROYED = 4
    CAPTURED = 5
    EXITED = 6


@dataclass(kw_only=True)
class Unit:
    """A target is always secret, and the other secret fields only while the unit is hidden."""

    listing: Listing = field(init=False, compare=False, repr=False)
    footprint: Footprint = field(init=False, compare=False, repr=False)
    status: Public[Status]
    bases: Public[int]
    files: Secret[int]
    x: Secret[int] = NOWHERE
    y: Secret[int] = NOWHERE
    facing: Secret[int] = 0
    markers: Public[int] = 0
    dismounted: Public[bool] = False
    engaged: Public[bool] = False
    jammed_until: Public[int] = 0  # the last turn on which it is out of action
    fall_back_dice: Public[int] = 0
    fall_back_facing: Public[int] = 0
    outgrown: Public[
        tuple[Cause, ...]
    ] = ()  # causes of a morale test that count once a game, and have counted
    # These last for a turn.
    began_hidden: Public[bool] = False
    activated: Public[bool] = False
    moved: Public[bool] = False
    target: Secret[int] = UNDECIDED
    posts: Secret[tuple[int, ...]] = ()  # the terrain that it has held since the turn began
    shocks: Secret[tuple[Cause, ...]] = ()  # causes of morale tests
    tests_ignored: Public[int] = 0

    def bind(self, listing: Listing) -> None:
        """Fills in the two fields that are not stored."""
        self.listing = listing.on_foot if self.dismounted and listing.on_foot else listing
        self.put(self.x, self.y, self.facing, self.files)

    def put(self, x: int, y: int, facing: int, files: int) -> None:
        """continent.unit.footprint, continent.unit.square: sets the pose, and with it the footprint."""
        self.x, self.y, self.facing, self.files = x, y, facing, files
        if files == SQUARE:
            self.footprint = Footprint(x, y, facing, SQUARE_SIDE, SQUARE_SIDE)
        else:
            depth = self.ranks() * self.listing.base_depth
            self.footprint = Footprint(x, y, facing, files * BASE_WIDTH, depth)

    def posed(self, x: int, y: int, facing: int, files: int) -> "Unit":
        """This unit as it would stand. The rules judge such a copy before the unit takes its pose."""
        other = self.clone()
        other.put(x, y, facing, files)
        return other

    def take_pose(self, posed: "Unit") -> None:
        self.put(posed.x, posed.y, posed.facing, posed.files)

    def stands_like(self, other: "Unit") -> bool:
        return (
            self.x == other.x
            and self.y == other.y
            and self.facing == other.facing
            and self.files == other.files
        )

    def is_visible(self) -> bool:
        return self.status is Status.VISIBLE

    def is_hidden(self) -> bool:
        return self.status is Status.HIDDEN

    def is_on_table(self) -> bool:
        return self.status is Status.VISIBLE or self.status is Status.HIDDEN

    def is_shaken(self) -> bool:
        return self.markers >= self.listing.shaken_at

    def leads(self, unit: "Unit", limit: int) -> bool:
        """continent.chief.attach: whether the Chief in this unit is so near the other, or in it."""
        return self.listing.number == unit.listing.number or (
            self.is_visible() and self.footprint.is_within(unit.footprint, limit)
        )

    def in_square(self) -> bool:
        return self.files == SQUARE

    def may_form_square(self) -> bool:
        return self.bases >= SQUARE_BASES and self.listing.troop == "soldiers"

    def ranks(self) -> int:
        return (self.bases + self.files - 1) // self.files

    def may_have_files(self, files: int) -> bool:
        return 1 <= files <= self.bases <= files * MOST_RANKS

    def base_offset(self, base: int) -> tuple[int, int]:
        """How far ahead and right of the unit's centre a base's is. Bases count from the front left."""
        if self.files == SQUARE:
            return 0, 0
        ahead = (self.ranks() - 1 - 2 * (base // self.files)) * self.listing.base_depth // 2
        return ahead, (2 * (base % self.files) + 1 - self.files) * BASE_WIDTH // 2

    def base_centre(self, base: int) -> Spot:
        ahead, right = self.base_offset(base)
        return self.footprint.point(ahead, right)

    def bases_along(self, face: int) -> list[int]:
        files, bases = self.files or self.bases, self.bases
        if face == FRONT:
            return list(range(files))
        if face == REAR:
            return list(range(bases - files, bases))
        if face == LEFT:
            return list(range(0, bases, files))
        return [min(first + files, bases) - 1 for first in range(0, bases, files)]

    def is_in(self, area: Polygon) -> bool:
        """continent.terrain.in: more than half of its base centres are."""
        across, along = self.footprint.span_x, self.footprint.span_y
        if area.is_far_from(self.x - across, self.y - along, self.x + across, self.y + along):
            return False
        inside = 0
        for base in range(self.bases):
            x, y = self.base_centre(base)
            if area.contains(x, y):
                inside += 1
        return 2 * inside > self.bases

    def clone(self) -> "Unit":
        other = Unit.__new__(Unit)
        other.listing = self.listing
        other.footprint = self.footprint
        other.status = self.status
        other.bases = self.bases
        other.files = self.files
        other.x = self.x
        other.y = self.y
        other.facing = self.facing
        other.markers = self.markers
        other.dismounted = self.dismounted
        other.engaged = self.engaged
        other.jammed_until = self.jammed_until
        other.fall_back_dice = self.fall_back_dice
        other.fall_back_facing = self.fall_back_facing
        other.outgrown = self.outgrown
        other.began_hidden = self.began_hidden
        other.activated = self.activated
        other.moved = self.moved
        other.target = self.target
        other.posts = self.posts
        other.shocks = self.shocks
        other.tests_ignored = self.tests_ignored
        return other


def mustered(listing: Listing) -> Unit:
    """The unit before the battle."""
    status = Status.LATE if listing.due_turn else Status.UNDEPLOYED
    unit = Unit(status=status, bases=listing.bases, files=listing.files)
    unit.bind(listing)
    return unit


@dataclass(frozen=True)
class Fight:
    """continent.combat.fights: one charger and its target."""

    attacker: Public[int]
    defender: Public[int]
    face: Public[int]  # the one that was struck, in degrees clockwise from the defender's front
    origin: Public[tuple[int, int]]  # where the attacker's centre began its charge
    outside_arc: Public[bool]  # of a gun that was charged
    began: Public[int]  # the turn of the charge
