"""The keys of a scenario file: the map, the forces and the weather deck."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from fogline.engine.scenario import Scenario, Table, Text
from fogline.geometry.hexes import Cell

HexNumber = Annotated[int, Meta(ge=1, le=199)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,12}$")]
Stock = Annotated[int, Meta(ge=0, le=20)]
SmallStock = Annotated[int, Meta(ge=0, le=10)]
HEX = re.compile(r"([1-9][0-9]?|1[0-9][0-9])([BSCK])")


class Row(Table, frozen=True):
    x: Annotated[int, Meta(ge=-40, le=40)]
    hexes: Text  # west to east, each a number and B (Britain), S (sea), C (continent) or K (coast)


class BritishAirfield(Table, frozen=True):
    name: Word
    hex: HexNumber


class City(Table, frozen=True):
    name: Text
    hex: HexNumber
    value: Annotated[int, Meta(ge=1, le=40)]
    colour: Literal["green", "yellow", "red"]


class SquadronType(Table, frozen=True):
    name: Word
    title: Text
    aircraft: Literal["me110", "do217"]
    tank: Annotated[int, Meta(ge=2, le=16)]


class MarkerMix(Table, frozen=True):
    flak: Stock = 0
    searchlight: Stock = 0
    radar: Stock = 0
    balloon: SmallStock = 0
    bunker: SmallStock = 0
    fire: SmallStock = 0
    truck: SmallStock = 0
    smoke: SmallStock = 0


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


class DuelScenario(Scenario, frozen=True, kw_only=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=14)]
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(min_length=2, max_length=12)]
    german_airfields: tuple[HexNumber, ...]
    cities: Annotated[tuple[City, ...], Meta(min_length=1)]
    squadrons: Annotated[tuple[SquadronType, ...], Meta(min_length=1, max_length=4)]
    basic_markers: MarkerMix
    advanced_markers: MarkerMix
    weather: Annotated[tuple[WeatherCard, ...], Meta(min_length=1, max_length=60)]
    regions: tuple[Region, ...] = ()  # these two are only drawn
    rivers: tuple[tuple[HexNumber, ...], ...] = ()

    def hexes(self) -> Iterator[tuple[int, Cell, str]]:
        """Each hex's number, cell and terrain letter."""
        for row_number, row in enumerate(self.rows):
            for place, word in enumerate(row.hexes.upper().split()):
                if found := HEX.fullmatch(word):
                    yield int(found[1]), (row.x + 2 * place, row_number), found[2]

    def mistakes(self) -> list[str]:
        terrain = {number: letter for number, _, letter in self.hexes()}
        found = [
            f"rows: {word!r} should be a hex number and one of B, S, C and K"
            for row in self.rows
            for word in row.hexes.split()
            if not HEX.fullmatch(word.upper())
        ]
        if len({(row.x + number) % 2 for number, row in enumerate(self.rows)}) > 1:
            found.append("rows: x must be odd and even by turns")
        for key, hexes, letters, land in (
            ("british-airfields", [field.hex for field in self.british_airfields], "B", "Britain"),
            ("german-airfields", self.german_airfields, "CK", "the continent"),
            ("cities", [city.hex for city in self.cities], "CK", "the continent"),
        ):
            found += [
                f"{key}: hex {at} is not in {land}" for at in hexes if terrain.get(at, "S") not in letters
            ]
        for key, names in (
            ("rows", [str(number) for number, _, _ in self.hexes()]),
            ("british-airfields", [field.name for field in self.british_airfields]),
            ("german-airfields", list(map(str, self.german_airfields))),
            ("cities", [f"hex {city.hex}" for city in self.cities]),
            ("squadrons", [squadron.name for squadron in self.squadrons]),
        ):
            found += [f"{key}: {name} is given twice" for name, times in Counter(names).items() if times > 1]
        if len(self.german_airfields) < len(self.squadrons):
            found.append("german-airfields: there must be one for each squadron")
        return found
