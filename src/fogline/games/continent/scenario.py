"""The keys of a scenario file: the table, its terrain, the objectives and the two forces."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from fogline.base.errors import InvalidInput, quoted
from fogline.engine.scenarios.open_table import Area, Terrain, terrain_mistakes
from fogline.engine.scenarios.scenario import Scenario, Section, Text
from fogline.games.continent.names import MOST_OBJECTIVES, MOST_TURNS, MOST_UNITS, Edge
from fogline.games.continent.pieces import Status, Unit, mustered
from fogline.games.continent.rules.forces import Listing
from fogline.games.continent.rules.placement import FOUND_WITHIN, why_not_deploy
from fogline.games.continent.rules.terrain import KINDS, Ground

SEATS = ("defender", "attacker")
TableSide = Annotated[int, Meta(ge=600, le=3600)]


class Objective(Area, frozen=True, kw_only=True):
    kind: Literal["hold", "exit"]  # an area to hold at the end, or one through which baggage leaves
    name: Text  # what players see
    score: Annotated[int, Meta(ge=1, le=500)]  # its victory points
    side: Literal["defender", "attacker"] | None = None  # whose baggage exits


class Force(Section, frozen=True, kw_only=True):
    title: Text  # what players see
    home: Edge  # its own edge of the table
    zone: Area  # where it deploys
    ambush_zone: Area | None = None  # where its ambushes hide
    # Each is "name: type bases weapon flags @x,y,facing", and only the type is needed. For the types, weapons
    # and flags, see the manual: continent.force.list and continent.force.points.
    units: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=MOST_UNITS)]

    def zone_for(self, listing: Listing) -> Area:
        return self.ambush_zone if listing.ambush and self.ambush_zone else self.zone


class ContinentScenario(Scenario, frozen=True, kw_only=True):
    """continent.force.scenarios"""

    width: TableSide = 1800  # west to east, in mm (continent.table.size)
    height: TableSide = 1200  # south to north, in mm
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)]  # the game ends after this many
    cloth: Literal["savanna", "grass"] = "savanna"  # only drawn
    # Of the kinds bush, forest, village, rough, hill, water, tembe, building, town-wall, wall, trench, laager
    # and boma.
    terrain: tuple[Terrain, ...] = ()
    # What scores besides losses.
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MOST_OBJECTIVES)] = ()
    defender: Force  # the force that deploys first
    attacker: Force  # the force that deploys second

    @property
    def forces(self) -> tuple[Force, Force]:
        return self.defender, self.attacker

    def ground(self) -> Ground:
        return Ground(self.width, self.height, self.terrain)

    def listings(self) -> list[Listing]:
        return [Listing(*entry, number) for number, entry in enumerate(self._entries())]

    def _entries(self) -> Iterator[tuple[str, int, int]]:
        """Each unit as it is written, its side, and its place in that side's list."""
        for side, force in enumerate(self.forces):
            yield from ((written, side, place) for place, written in enumerate(force.units))

    def _misspelt_units(self) -> Iterator[str]:
        for written, side, place in self._entries():
            try:
                Listing(written, side, place, 0)
            except InvalidInput as error:
                yield f"{SEATS[side]}.units[{place + 1}]: the unit {quoted(written)} {error}"

    def mistakes(self) -> list[str]:
        if misspelt := list(self._misspelt_units()):
            return misspelt + self._area_mistakes()
        listings = self.listings()
        found = self._area_mistakes() + self._force_mistakes(listings)
        return found or self._ambush_mistakes() + self._pose_mistakes(listings)

    def _area_mistakes(self) -> list[str]:
        areas: dict[str, Area | None] = {
            f"objectives[{n}]": area for n, area in enumerate(self.objectives, 1)
        }
        for seat, force in zip(SEATS, self.forces, strict=True):
            areas |= {f"{seat}.zone": force.zone, f"{seat}.ambush-zone": force.ambush_zone}
        return [*terrain_mistakes(self.terrain, KINDS, self.width, self.height)] + [
            mistake
            for name, area in areas.items()
            if area
            for mistake in area.mistakes(name, self.width, self.height)
        ]

    def _force_mistakes(self, listings: list[Listing]) -> list[str]:
        found = [
            f"objective {number}: an exit names a side, and a hold does not"
            for number, objective in enumerate(self.objectives, 1)
            if (objective.kind == "exit") != (objective.side is not None)
        ]
        for side, (seat, force) in enumerate(zip(SEATS, self.forces, strict=True)):
            own = [listing for listing in listings if listing.side == side]
            baggage = sum(listing.is_baggage for listing in own)
            if sum(listing.chief != "none" for listing in own) != 1:
                found.append(f"{seat}: exactly one unit must hold the Chief")
            if baggage > 1:
                found.append(f"{seat}: at most one unit may be baggage")
            if not baggage and any(objective.side == seat for objective in self.objectives):
                found.append(f"{seat}: an exit objective needs baggage")
            if not force.ambush_zone and any(listing.ambush for listing in own):
                found.append(f"{seat}: units in ambush need an ambush-zone")
        return found

    def _ambush_mistakes(self) -> list[str]:
        """The attacker deploys second, and must not stumble on an ambush in doing so."""
        secret = self.defender.ambush_zone
        for zone in (self.attacker.zone, self.attacker.ambush_zone):
            if secret and zone and secret.polygon().is_within(zone.polygon(), FOUND_WITHIN):
                return [f"defender: ambush-zone must lie more than {FOUND_WITHIN} from the attacker's zones"]
        return []

    def _pose_mistakes(self, listings: list[Listing]) -> list[str]:
        ground, found = self.ground(), []
        placed: list[Unit] = []
        for listing in listings:
            if listing.pose:
                unit = mustered(listing).posed(*listing.pose, listing.files)
                zone = self.forces[listing.side].zone_for(listing).polygon()
                if refusal := why_not_deploy(ground, placed, unit, zone):
                    found.append(f"the pose of {listing.id} is not legal: {refusal.text.rstrip('.')}")
                unit.status = Status.HIDDEN if listing.ambush else Status.VISIBLE
                placed.append(unit)
        return found
