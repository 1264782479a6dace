"""A scenario's map as its file gives it, and what is wrong with it. Each mistake starts with its key."""

import re
from collections.abc import Sequence
from typing import Final, cast

from fogline.base.errors import quoted
from fogline.games.duel.names import BRITAIN, HE177_CARDS, MAINLAND, V1_GROUND, Terrain
from fogline.geometry.hexes import Cell, HexGrid

OUT_OF_REACH: Final = 1000
HEX: Final = re.compile(r"([1-9][0-9]?|1[0-9][0-9])([BSCKW])")
CARDS_FOR_WINDOW_AND_A_STREAM: Final = 4

Places = list[tuple[str, int]]  # a key, and the hex that it names
Line = tuple[str, int, int, str]  # a row's key, its number from the north, its x and its hexes


def nearest(grid: HexGrid, at: int, places: Sequence[int]) -> int:
    return min([grid.distance(at, place) for place in places], default=OUT_OF_REACH)


def hexes_in(places: Places) -> list[int]:
    return [at for _, at in places]


def repeats(named: list[tuple[str, str]]) -> list[str]:
    """Of keys with their values, each whose value has come before."""
    seen: set[str] = set()
    found = []
    for key, name in named:
        if name in seen:
            found.append(f"{key}: {name} is given twice")
        seen.add(name)
    return found


def read_rows(rows: list[Line]) -> list[tuple[str, int, Cell, Terrain]]:
    """Each hex that can be read, with its row's key."""
    hexes = []
    for key, row, x, words in rows:
        for place, word in enumerate(words.upper().split()):
            if found := HEX.fullmatch(word):
                hexes.append((key, int(found[1]), (x + 2 * place, row), cast(Terrain, found[2])))
    return hexes


class Layout:
    """The base map, or that of Baby Blitz, which takes it in."""

    def __init__(
        self, rows: list[Line], bases: Places, airfields: Places, cities: Places, british_cities: Places
    ) -> None:
        self.rows = rows
        self.bases = bases  # the British airfields
        self.airfields = airfields
        self.cities = cities
        self.british_cities = british_cities
        self.hexes = read_rows(rows)
        self.terrain: dict[int, Terrain] = {number: letter for _, number, _, letter in self.hexes}

    def unreadable_hexes(self) -> list[str]:
        return [
            f"{key}.hexes: {quoted(word)} should be a hex number and one of B, S, C, K and W"
            for key, _, _, words in self.rows
            for word in words.split()
            if not HEX.fullmatch(word.upper())
        ]

    def mistakes_in_rows(self) -> list[str]:
        parities = [(row + x) % 2 for _, row, x, _ in self.rows]
        usual = max(parities, key=parities.count)
        found = self.unreadable_hexes()
        found += [
            f"{key}.x: x must be odd and even by turns, so here it must be {'even' if x % 2 else 'odd'}"
            for key, row, x, _ in self.rows
            if (row + x) % 2 != usual
        ]
        found += repeats([(f"{key}.hexes", f"hex {number}") for key, number, _, _ in self.hexes])
        return found + repeats(
            [(f"{key}.x", f"x {x} of row {row + 1}") for key, _, (x, row), _ in self.hexes]
        )

    def misplaced(self, places: Places, letters: Sequence[Terrain], land: str) -> list[str]:
        """A hex that the map seems to lack may only be misspelt there, which is told at its row."""
        found = []
        for key, at in places:
            if at in self.terrain and self.terrain[at] not in letters:
                found.append(f"{key}: hex {at} is not in {land}")
            elif at not in self.terrain and not self.unreadable_hexes():
                found.append(f"{key}: hex {at} is not on the map")
        return found

    def mistakes_in_places(self) -> list[str]:
        found = self.misplaced(self.bases, ["B"], "Britain")
        found += self.misplaced(self.british_cities, BRITAIN, "Britain")
        found += self.misplaced(self.airfields + self.cities, MAINLAND, "the continent")
        for places in (self.airfields, self.cities, self.british_cities):
            found += repeats([(key, f"hex {at}") for key, at in places])
        return found

    def grid_for(self, places: Places) -> HexGrid | None:
        """None if the way between these places cannot be measured, for a mistake that is told elsewhere."""
        if not self.hexes or self.mistakes_in_rows() or any(at not in self.terrain for _, at in places):
            return None
        return HexGrid({number: cell for _, number, cell, _ in self.hexes})

    def gap(self) -> str:
        """Two hexes, if there are any, between which a straight flight would leave the map."""
        grid = self.grid_for([])
        if grid is not None:
            for at in grid.hexes:
                for goal in grid.hexes:
                    if at != goal and nearest(grid, goal, grid.neighbours[at]) >= grid.distance(at, goal):
                        return f"from hex {at} to hex {goal}"
        return ""

    def round_trips(self) -> list[tuple[str, int, int]]:
        """Each German city's key and hex, and the fewest cards that strike it and fly home."""
        grid, bases = self.grid_for(self.bases + self.cities), hexes_in(self.bases)
        return [] if grid is None else [(key, at, 2 * nearest(grid, at, bases)) for key, at in self.cities]

    def he177_trips(self) -> list[tuple[str, int, int]]:
        """The same for each British city and the He177."""
        grid, airfields = self.grid_for(self.airfields + self.british_cities), hexes_in(self.airfields)
        if grid is None:
            return []
        return [(key, at, 2 * nearest(grid, at, airfields)) for key, at in self.british_cities]

    def mistakes_for_a_raid(self, cards: int) -> list[str]:
        if min([trip for _, _, trip in self.round_trips()], default=0) <= cards:
            return []
        return [
            f"cities: one must lie within {cards // 2} hexes of a British airfield, for a route of {cards}"
        ]

    def mistakes_for_two_raids(self, cards: int) -> list[str]:
        """Airfields are chosen before targets, so each must suit either raid, with Window or in a stream."""
        grid, bases, cities = (
            self.grid_for(self.bases + self.cities),
            hexes_in(self.bases),
            hexes_in(self.cities),
        )
        if grid is None:
            return []
        reach, found = cards - CARDS_FOR_WINDOW_AND_A_STREAM, []
        for key, base in self.bases:
            ways = sorted([grid.distance(base, city) for city in cities])
            round_trip = min([grid.distance(base, city) + nearest(grid, city, bases) for city in cities])
            if len(ways) < 2 or ways[0] < 2 or ways[1] > reach or round_trip > cards:
                found.append(
                    f"{key}: while the file has a [baby-blitz] table, hex {base} needs two German cities "
                    f"within {reach} hexes, none next to it, and one that a bomber can strike and return "
                    f"from in {cards} cards. Raise route-cards, or delete that table"
                )
        return found

    def mistakes_for_raiders(self) -> list[str]:
        found = []
        if not set(self.terrain.values()) & set(V1_GROUND):
            found.append("rows: the V1s need a hex of kind C or W")
        if min([trip for _, _, trip in self.he177_trips()], default=0) > HE177_CARDS:
            reach = HE177_CARDS // 2
            found.append(f"baby-blitz.british-cities: one must lie within {reach} hexes of a German airfield")
        return found
