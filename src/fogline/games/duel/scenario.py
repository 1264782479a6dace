"""The keys of a scenario file: the map, the forces and the weather deck."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, cast

from msgspec import Meta

from fogline.engine.scenarios.scenario import Scenario, Section, Text
from fogline.games.duel.names import BRITAIN, HE177_CARDS, MAINLAND, ROUTE_CARDS, V1_GROUND, Terrain
from fogline.geometry.hexes import Cell, HexGrid

HexNumber = Annotated[int, Meta(ge=1, le=199)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,12}$", description="up to 12 of a-z, 0-9 and -")]
Stock = Annotated[int, Meta(ge=0, le=20)]
SmallStock = Annotated[int, Meta(ge=0, le=10)]
TinyStock = Annotated[int, Meta(ge=0, le=4)]
BritishStock = Annotated[int, Meta(ge=0, le=12)]
MOST_GUNS = 20
OUT_OF_REACH = 1000
HEX = re.compile(r"([1-9][0-9]?|1[0-9][0-9])([BSCKW])")


class Row(Section, frozen=True):
    # Where its first hex lies, in half hexes from the west; odd and even by turns.
    x: Annotated[int, Meta(ge=-40, le=40)]
    # West to east, each a number and B (Britain), S (sea), C (continent), K (coast) or W (both lands).
    hexes: Text


class BritishAirfield(Section, frozen=True):
    name: Word  # what moves call it
    hex: HexNumber  # where it lies, in Britain


class City(Section, frozen=True):
    name: Text  # as the map shows it
    hex: HexNumber  # where it lies
    value: Annotated[int, Meta(ge=1, le=40)]  # what a strike on it scores
    colour: Literal["green", "yellow", "red"]  # only a guide to its difficulty


class BritishCity(Section, frozen=True):
    name: Text  # as the map shows it
    hex: HexNumber  # where it lies
    he177: Annotated[int, Meta(ge=1, le=40)]  # what a strike by the He177 scores
    v1: Annotated[int, Meta(ge=1, le=40)]  # what a V1 scores


class SquadronType(Section, frozen=True):
    name: Word  # what moves call it
    title: Text  # what players see
    aircraft: Literal["me110", "do217", "he219"]  # how it is drawn
    tank: Annotated[int, Meta(ge=2, le=16)]  # its fuel when full


UHU = SquadronType(name="uhu", title="Uhu", aircraft="he219", tank=12)  # joins them in Baby Blitz


class MarkerMix(Section, frozen=True):
    flak: Stock = 0  # flak guns
    searchlight: Stock = 0  # searchlights
    radar: Stock = 0  # radars
    balloon: SmallStock = 0  # barrage balloons
    bunker: SmallStock = 0  # civil bunkers
    fire: SmallStock = 0  # fire departments
    truck: SmallStock = 0  # fuel trucks
    smoke: SmallStock = 0  # smoke screens
    quad_flak: TinyStock = 0  # quad flak
    rail_flak: TinyStock = 0  # railroad flak
    mirror: TinyStock = 0  # acoustic mirrors


class BritishMarkerMix(Section, frozen=True):
    aa: BritishStock = 0  # AA guns
    searchlight: BritishStock = 0  # searchlights
    radar: BritishStock = 0  # radars


class WeatherCard(Section, frozen=True):
    wind: Literal["E", "SE", "SW", "W", "NW", "NE"]  # the way that it blows towards
    moon: Literal["full", "quarter", "new"]  # the moon's phase
    # The turn in which the weather changes, if that option is on.
    changes_on: Annotated[int, Meta(ge=1, le=14)]
    summer: bool = False  # whether it is a short summer night
    cloud: tuple[HexNumber, ...] = ()  # the hexes in cloud; any that the map lacks are passed over
    storm: tuple[HexNumber, ...] = ()  # the hexes with a thunderstorm
    fog: tuple[HexNumber, ...] = ()  # the hexes in fog


class Region(Section, frozen=True):
    """A name written across the map, between two hexes."""

    name: Text  # written across the map
    between: tuple[HexNumber, HexNumber]  # the two hexes that it lies between


class BabyBlitz(Section, frozen=True):
    """What the option `baby-blitz` adds to the map and the forces."""

    # The targets of the He177 and the V1s.
    british_cities: Annotated[tuple[BritishCity, ...], Meta(min_length=1)]
    markers: MarkerMix  # in place of the basic or advanced mix
    british_markers: BritishMarkerMix  # the British ground defences
    rows: Annotated[tuple[Row, ...], Meta(max_length=14)] = ()  # more hexes for the same rows
    # More British airfields.
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(max_length=12)] = ()
    german_airfields: tuple[HexNumber, ...] = ()  # more hexes with a German airfield


class DuelScenario(Scenario, frozen=True, kw_only=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=14)]  # the map, from north to south
    # Where British aircraft start and land.
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(min_length=2, max_length=12)]
    german_airfields: tuple[HexNumber, ...]  # the hexes that have one
    cities: Annotated[tuple[City, ...], Meta(min_length=1)]  # the German cities that can be bombed
    # The German night fighters.
    squadrons: Annotated[tuple[SquadronType, ...], Meta(min_length=1, max_length=4)]
    basic_markers: MarkerMix  # the German ground markers
    advanced_markers: MarkerMix  # the markers with the option advanced-resources
    weather: Annotated[tuple[WeatherCard, ...], Meta(min_length=1, max_length=60)]  # the weather deck
    baby_blitz: BabyBlitz | None = None  # what the option baby-blitz adds to the map and the forces
    regions: tuple[Region, ...] = ()  # only drawn
    rivers: tuple[tuple[HexNumber, ...], ...] = ()  # only drawn, each through a chain of hexes

    def hexes(self, extension: BabyBlitz | None) -> Iterator[tuple[int, Cell, Terrain]]:
        """Each hex's number, cell and terrain letter."""
        for row_number, row in self._numbered_rows(extension):
            for place, word in enumerate(row.hexes.upper().split()):
                if found := HEX.fullmatch(word):
                    yield int(found[1]), (row.x + 2 * place, row_number), cast(Terrain, found[2])

    def _numbered_rows(self, extension: BabyBlitz | None) -> list[tuple[int, Row]]:
        return [*enumerate(self.rows), *enumerate(extension.rows if extension else ())]

    def mistakes(self) -> list[str]:
        found = self._mistakes_in_layout(None)
        if not found and self.baby_blitz:
            found = [f"baby-blitz: {mistake}" for mistake in self._mistakes_in_layout(self.baby_blitz)]
        if len(self.german_airfields) < len(self.squadrons) + bool(self.baby_blitz):
            found.append("german-airfields: there must be one for each squadron")
        if any(squadron.name == UHU.name for squadron in self.squadrons):
            found.append(f"squadrons: the name {UHU.name} is kept for Baby Blitz")
        mixes = [self.basic_markers, self.advanced_markers]
        mixes += [self.baby_blitz.markers] if self.baby_blitz else []
        if any(mix.flak + mix.rail_flak > MOST_GUNS for mix in mixes):
            found.append(f"flak and rail-flak may be {MOST_GUNS} markers at most")
        return found

    def _mistakes_in_layout(self, extension: BabyBlitz | None) -> list[str]:
        rows, hexes = self._numbered_rows(extension), list(self.hexes(extension))
        terrain = {number: letter for number, _, letter in hexes}
        british_airfields = self.british_airfields + (extension.british_airfields if extension else ())
        german_airfields = self.german_airfields + (extension.german_airfields if extension else ())
        british_cities = extension.british_cities if extension else ()
        found = [
            f"rows: {word!r} should be a hex number and one of B, S, C, K and W"
            for _, row in rows
            for word in row.hexes.split()
            if not HEX.fullmatch(word.upper())
        ]
        if len({(row.x + number) % 2 for number, row in rows}) > 1:
            found.append("rows: x must be odd and even by turns")
        for key, places, letters, land in (
            ("british-airfields", [field.hex for field in british_airfields], ("B",), "Britain"),
            ("british-cities", [city.hex for city in british_cities], BRITAIN, "Britain"),
            ("german-airfields", german_airfields, MAINLAND, "the continent"),
            ("cities", [city.hex for city in self.cities], MAINLAND, "the continent"),
        ):
            found += [
                f"{key}: hex {at} is not in {land}" for at in places if terrain.get(at, "S") not in letters
            ]
        for key, names in (
            ("rows", [str(number) for number, _, _ in hexes]),
            ("rows", [f"x {x} of row {row}" for _, (x, row), _ in hexes]),
            ("british-airfields", [field.name for field in british_airfields]),
            ("german-airfields", list(map(str, german_airfields))),
            ("cities", [f"hex {city.hex}" for city in self.cities]),
            ("british-cities", [f"hex {city.hex}" for city in british_cities]),
            ("squadrons", [squadron.name for squadron in self.squadrons]),
        ):
            found += [f"{key}: {name} is given twice" for name, times in Counter(names).items() if times > 1]
        if found:
            return found
        grid = HexGrid({number: cell for number, cell, _ in hexes})
        bases, cities = [field.hex for field in british_airfields], [city.hex for city in self.cities]
        found = mistakes_for_a_raid(grid, bases, cities)
        if extension and not found:
            found = mistakes_for_two_raids(grid, bases, cities)
            found += mistakes_for_raiders(grid, terrain, german_airfields, [c.hex for c in british_cities])
        return found


def nearest(grid: HexGrid, at: int, places: Sequence[int]) -> int:
    return min((grid.distance(at, place) for place in places), default=OUT_OF_REACH)


def mistakes_for_a_raid(grid: HexGrid, bases: list[int], cities: list[int]) -> list[str]:
    if not all(
        at == goal or nearest(grid, goal, grid.neighbours[at]) < grid.distance(at, goal)
        for at in grid.hexes
        for goal in grid.hexes
    ):
        return ["rows: the map may have no gap that a straight flight would have to cross"]
    if min(nearest(grid, city, bases) for city in cities) > ROUTE_CARDS // 2:
        return [f"cities: one must lie within {ROUTE_CARDS // 2} hexes of a British airfield"]
    return []


def mistakes_for_two_raids(grid: HexGrid, bases: list[int], cities: list[int]) -> list[str]:
    """Airfields are chosen before targets, so each must do for either raid, with Window or in a stream."""
    found = ["british-airfields: four aircraft need four"] if len(bases) < 4 else []
    for base in bases:
        ways = sorted(grid.distance(base, city) for city in cities)
        round_trip = min(grid.distance(base, city) + nearest(grid, city, bases) for city in cities)
        if len(ways) < 2 or ways[0] < 2 or ways[1] > ROUTE_CARDS - 4 or round_trip > ROUTE_CARDS:
            found.append(
                f"british-airfields: hex {base} needs two German cities within {ROUTE_CARDS - 4} hexes, none "
                f"next to it, and one that a bomber can strike and return from in {ROUTE_CARDS} cards"
            )
    return found


def mistakes_for_raiders(
    grid: HexGrid, terrain: dict[int, Terrain], airfields: Sequence[int], cities: list[int]
) -> list[str]:
    found = [] if set(terrain.values()) & set(V1_GROUND) else ["rows: the V1s need a hex of kind C or W"]
    if min(nearest(grid, city, airfields) for city in cities) > HE177_CARDS // 2:
        found.append(f"british-cities: one must lie within {HE177_CARDS // 2} hexes of a German airfield")
    return found
