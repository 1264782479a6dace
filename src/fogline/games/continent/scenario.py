"""The keys of a scenario file: the table, its terrain, the objectives and the two forces."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from fogline.base.errors import nearest, quoted
from fogline.engine.scenarios.open_table import MOST_TERRAIN, Area, Terrain, terrain_mistakes
from fogline.engine.scenarios.scenario import Check, Scenario, Section, Text
from fogline.games.continent.names import (
    FACING_IN_FROM,
    MOST_OBJECTIVES,
    MOST_TURNS,
    MOST_UNITS,
    SEATS,
    Edge,
    unit_key,
)
from fogline.games.continent.options import BY_THE_SHEET, Options
from fogline.games.continent.pieces import Status, Unit, mustered
from fogline.games.continent.rules import oversights
from fogline.games.continent.rules.forces import Listing, Wording
from fogline.games.continent.rules.placement import FOUND_WITHIN, NO_HIDING_PLACE, find_sites, why_not_deploy
from fogline.games.continent.rules.terrain import KINDS, LINE_KINDS, Ground
from fogline.geometry.polygons import rectangle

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

    def wordings(self) -> list[Wording]:
        return [Wording(written) for written in self.units]

    def zone_for(self, listing: Listing) -> Area:
        return self.ambush_zone if listing.ambush and self.ambush_zone else self.zone


class ContinentScenario(Scenario, frozen=True, kw_only=True):
    """continent.force.scenarios"""

    width: TableSide = 1800  # west to east, in mm (continent.table.size)
    height: TableSide = 1200  # south to north, in mm
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)]  # the game ends after this many
    cloth: Literal["savanna", "grass"] = "savanna"  # only drawn
    # Of the kinds bush, forest, village, rough, hill, tembe and building, and these, which may also be lines:
    # wall, hedge, boma, laager, trench, town-wall, road, donga, river, water and impassable.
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

    def listings(self, options: Options = BY_THE_SHEET) -> list[Listing]:
        """In a file with mistakes, those units that have none."""
        entries = [(side, *entry) for side in (0, 1) for entry in enumerate(self.forces[side].wordings())]
        return [
            Listing(wording, side, place, number, options)
            for number, (side, place, wording) in enumerate(entries)
            if not wording.mistakes()
        ]

    def sites(self, ground: Ground, listing: Listing) -> list[Unit]:
        own, enemy = self.forces[listing.side], self.forces[1 - listing.side].zone.polygon().centre
        zone = own.zone_for(listing).polygon()
        return find_sites(ground, mustered(listing), zone, FACING_IN_FROM[own.home], enemy, len(own.units))

    def checks(self) -> list[Check]:
        by_side = (
            self._zone_mistakes,
            self._unit_mistakes,
            self._force_mistakes,
            self._exit_mistakes,
            self._pose_mistakes,
        )
        whole: list[Check] = [self._terrain_mistakes, self._objective_mistakes, self._ambush_mistakes]
        return whole + [partial(check, side) for side in (0, 1) for check in by_side]

    def _terrain_mistakes(self) -> Iterator[str]:
        return terrain_mistakes(self.terrain, KINDS, self.width, self.height, line_kinds=LINE_KINDS)

    def _is_sound(self, area: Area) -> bool:
        return not area.mistakes("", self.width, self.height)

    def _objective_mistakes(self) -> Iterator[str]:
        for number, objective in enumerate(self.objectives, 1):
            yield from objective.mistakes(f"objectives[{number}]", self.width, self.height)
            if (objective.kind == "exit") != (objective.side is not None):
                yield f"objectives[{number}]: an exit names a side, and a hold does not"

    def _zone_mistakes(self, side: int) -> Iterator[str]:
        force = self.forces[side]
        for key, area in {"zone": force.zone, "ambush-zone": force.ambush_zone}.items():
            if area is not None:
                yield from area.mistakes(f"{SEATS[side]}.{key}", self.width, self.height)

    def _unit_mistakes(self, side: int) -> Iterator[str]:
        force = self.forces[side]
        for place, (written, wording) in enumerate(zip(force.units, force.wordings(), strict=True)):
            for mistake in wording.mistakes():
                yield f"{unit_key(side, place)}: the unit {quoted(wording.name or written)} {mistake}"

    def _force_mistakes(self, side: int) -> Iterator[str]:
        force = self.forces[side]
        wordings = force.wordings()
        # A Chief who is misspelt has a mistake of his own.
        if not any(
            _has_word_like("chief", [word.partition("=")[0] for word in each.words]) for each in wordings
        ):
            yield f"{SEATS[side]}.units: a unit must hold a Chief. Give one the flag chief=ordinary"
        for place, wording in enumerate(wordings):
            if force.ambush_zone is None and "ambush" in wording.flags:
                yield f"{unit_key(side, place)}: a unit in ambush needs its force to have an ambush-zone"

    def _exit_mistakes(self, side: int) -> Iterator[str]:
        troops = [wording.troop for wording in self.forces[side].wordings()]
        for number, objective in enumerate(self.objectives, 1):
            if (
                objective.kind == "exit"
                and objective.side == SEATS[side]
                and not _has_word_like("baggage", troops)
            ):
                yield f"objectives[{number}]: this exit needs baggage, and the {SEATS[side]} has none"

    def _ambush_mistakes(self) -> Iterator[str]:
        """The attacker deploys second, and must not stumble on an ambush in doing so."""
        secret = self.defender.ambush_zone
        zones = [
            zone for zone in (self.attacker.zone, self.attacker.ambush_zone) if zone and self._is_sound(zone)
        ]
        if (
            secret
            and self._is_sound(secret)
            and any(secret.polygon().is_within(zone.polygon(), FOUND_WITHIN) for zone in zones)
        ):
            yield f"defender.ambush-zone: it must lie more than {FOUND_WITHIN} mm from the attacker's zones"

    def _pose_mistakes(self, side: int) -> Iterator[str]:
        """Leaving aside the terrain, zones and units that have mistakes of their own."""
        sound = [
            piece for piece in self.terrain[:MOST_TERRAIN] if piece.kind in KINDS and self._is_sound(piece)
        ]
        ground, force = Ground(self.width, self.height, sound), self.forces[side]
        whole_table = rectangle(0, 0, self.width, self.height)
        placed: list[Unit] = []
        for listing in self.listings():
            if not listing.pose:
                continue
            unit, zone = mustered(listing).posed(*listing.pose, listing.files), force.zone_for(listing)
            if listing.side == side:
                is_known = self._is_sound(zone) and (force.ambush_zone or not listing.ambush)
                refusal = why_not_deploy(ground, placed, unit, zone.polygon() if is_known else whole_table)
                if refusal and (refusal is not NO_HIDING_PLACE or len(sound) == len(self.terrain)):
                    key, where = unit_key(side, listing.place), "@{},{},{}".format(*listing.pose)
                    yield f"{key}: {listing.name} cannot stand at {where}. {refusal.text}"
            unit.status = Status.HIDDEN if listing.ambush else Status.VISIBLE
            placed.append(unit)

    def warnings(self) -> list[str]:
        ground, listings = self.ground(), self.listings()
        found = [*oversights.in_terrain(self.terrain, ground), *self._layout_warnings(ground)]
        found += self._house_warnings()
        for side, force in enumerate(self.forces):
            own = [listing for listing in listings if listing.side == side]
            found += oversights.in_units(own, force.wordings(), self.turns)
            found += oversights.in_facings(own, force.home)
            if force.ambush_zone and not any(listing.ambush for listing in own):
                found.append(f"{SEATS[side]}.ambush-zone: no unit of this force has the flag ambush")
            for listing in own:
                if not (listing.pose or listing.due_turn or self.sites(ground, listing)):
                    lack = "cover in its ambush-zone" if listing.ambush else "room in its zone"
                    found.append(
                        f"{unit_key(side, listing.place)}: {listing.name} finds no {lack}, and comes late"
                    )
        return found

    def _house_warnings(self) -> Iterator[str]:
        disorder = int(self.options.get("disorder-on", BY_THE_SHEET.disorder_on))
        if (loss := int(self.options.get("base-lost-on", BY_THE_SHEET.base_lost_on))) < disorder:
            yield f"options: shots remove a base on {loss}, which also disorders, before {disorder}"

    def _layout_warnings(self, ground: Ground) -> Iterator[str]:
        zones = [force.zone.polygon() for force in self.forces]
        yield from oversights.in_zones(ground, zones, [force.home for force in self.forces])
        for number, objective in enumerate(self.objectives, 1):
            for side in self._kept_from(ground, objective):
                yield f"objectives[{number}]: the {SEATS[side]} has no way from its zone to {objective.name}"
            if objective.side and zones[SEATS.index(objective.side)].contains(*objective.polygon().centre):
                yield f"objectives[{number}]: this exit lies in the zone where its baggage starts"

    def _kept_from(self, ground: Ground, objective: Objective) -> list[int]:
        """The sides that are meant to reach it and cannot. Late units may come from anywhere."""
        return [
            side
            for side, force in enumerate(self.forces)
            if objective.side in (None, SEATS[side])
            and not any(wording.due_turn for wording in force.wordings())
            and not oversights.has_way(
                ground, objective.kind == "hold", force.zone.polygon(), objective.polygon()
            )
        ]

    def handicap(self) -> str:
        ground = self.ground()
        return " ".join(
            f"{self.forces[1 - kept[0]].title} has {objective.score} free points: "
            f"the enemy cannot reach {objective.name}."
            for objective in self.objectives
            if objective.kind == "hold" and len(kept := self._kept_from(ground, objective)) == 1
        )


def _has_word_like(wanted: str, words: list[str]) -> bool:
    return wanted in words or nearest(wanted, words) is not None
