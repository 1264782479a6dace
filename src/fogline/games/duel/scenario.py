"""The keys of a scenario file: the map, the forces and the weather deck."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from fogline.engine.scenario import Scenario, Table, Text
from fogline.games.duel.names import HE177_CARDS, ROUTE_CARDS
from fogline.geometry.hexes import Cell, HexGrid

HexNumber = Annotated[int, Meta(ge=1, le=199)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,12}$")]
Stock = Annotated[int, Meta(ge=0, le=20)]
SmallStock = Annotated[int, Meta(ge=0, le=10)]
TinyStock = Annotated[int, Meta(ge=0, le=4)]
BritishStock = Annotated[int, Meta(ge=0, le=12)]
MOST_GUNS = 20
OUT_OF_REACH = 1000
HEX = re.compile(r"([1-9][0-9]?|1[0-9][0-9])([BSCKW])")


class Row(Table, frozen=True):
    x: Annotated[int, Meta(ge=-40, le=40)]
    hexes: Text  # west to east, each a number and B (Britain), S (sea), C (continent) or K (coast),
    # or W (both Britain and continent)


class BritishAirfield(Table, frozen=True):
    name: Word
    hex: HexNumber


class City(Table, frozen=True):
    name: Text
    hex: HexNumber
    value: Annotated[int, Meta(ge=1, le=40)]
    colour: Literal["green", "yellow", "red"]


class BritishCity(Table, frozen=True):
    name: Text
    hex: HexNumber
    he177: Annotated[int, Meta(ge=1, le=40)]  # what a strike scores
    v1: Annotated[int, Meta(ge=1, le=40)]


class SquadronType(Table, frozen=True):
    name: Word
    title: Text
    aircraft: Literal["me110", "do217", "he219"]  # how it is drawn
    tank: Annotated[int, Meta(ge=2, le=16)]


UHU = SquadronType(name="uhu", title="Uhu", aircraft="he219", tank=12)  # joins them in Baby Blitz


class MarkerMix(Table, frozen=True):
    flak: Stock = 0
    searchlight: Stock = 0
    radar: Stock = 0
    balloon: SmallStock = 0
    bunker: SmallStock = 0
    fire: SmallStock = 0
    truck: SmallStock = 0
    smoke: SmallStock = 0
    quad_flak: TinyStock = 0
    rail_flak: TinyStock = 0
    mirror: TinyStock = 0


class BritishMarkerMix(Table, frozen=True):
    aa: BritishStock = 0
    searchlight: BritishStock = 0
    radar: BritishStock = 0


class WeatherCard(Table, frozen=True):
    wind: Literal["E", "SE", "SW", "W", "NW", "NE"]
    moon: Literal["full", "quarter", "new"]
    changes_on: Annotated[int, Meta(ge=1, le=14)]
    summer: bool = False
    cloud: tuple[HexNumber, ...] = ()
    storm: tuple[HexNumber, ...] = ()
    fog: tuple[HexNumber, ...] = ()


class Region(Table, frozen=True):
    """A name written across the map, between two hexes."""

    name: Text
    between: tuple[HexNumber, HexNumber]


class BabyBlitz(Table, frozen=True):
    """What the option `baby-blitz` adds to the map and the forces."""

    british_cities: Annotated[tuple[BritishCity, ...], Meta(min_length=1)]
    markers: MarkerMix  # in place of the basic or advanced mix
    british_markers: BritishMarkerMix
    rows: Annotated[tuple[Row, ...], Meta(max_length=14)] = ()  # more hexes for the same rows
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(max_length=12)] = ()
    german_airfields: tuple[HexNumber, ...] = ()


class DuelScenario(Scenario, frozen=True, kw_only=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=14)]
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(min_length=2, max_length=12)]
    german_airfields: tuple[HexNumber, ...]
    cities: Annotated[tuple[City, ...], Meta(min_length=1)]
    squadrons: Annotated[tuple[SquadronType, ...], Meta(min_length=1, max_length=4)]
    basic_markers: MarkerMix
    advanced_markers: MarkerMix
    weather: Annotated[tuple[WeatherCard, ...], Meta(min_length=1, max_length=60)]
    baby_blitz: BabyBlitz | None = None
    regions: tuple[Region, ...] = ()  # these two are only drawn
    rivers: tuple[tuple[HexNumber, ...], ...] = ()

    def hexes(self, extension: BabyBlitz | None) -> Iterator[tuple[int, Cell, str]]:
        """Each hex's number, cell and terrain letter."""
        for row_number, row in self._numbered_rows(extension):
            for place, word in enumerate(row.hexes.upper().split()):
                if found := HEX.fullmatch(word):
                    yield int(found[1]), (row.x + 2 * place, row_number), found[2]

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
            ("british-airfields", [field.hex for field in british_airfields], "B", "Britain"),
            ("british-cities", [city.hex for city in british_cities], "BW", "Britain"),
            ("german-airfields", german_airfields, "CK", "the continent"),
            ("cities", [city.hex for city in self.cities], "CK", "the continent"),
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
    grid: HexGrid, terrain: dict[int, str], airfields: Sequence[int], cities: list[int]
) -> list[str]:
    found = [] if set(terrain.values()) & {"C", "W"} else ["rows: the V1s need a hex of kind C or W"]
    if min(nearest(grid, city, airfields) for city in cities) > HE177_CARDS // 2:
        found.append(f"british-cities: one must lie within {HE177_CARDS // 2} hexes of a German airfield")
    return found
