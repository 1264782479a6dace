"""One night's weather, by hex."""

from collections.abc import Sequence

from fogline.games.duel.names import UNCHOSEN, Moon, Sky, Wind
from fogline.games.duel.scenario import WeatherCard
from fogline.geometry.hexes import DIRECTIONS, OFF_MAP, HexGrid, opposite

COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")


def drift_one_hex(grid: HexGrid, at: int, wind: int) -> int:
    """duel.advanced.drift: what would leave the map comes back at the far end of its line."""
    if grid.beyond[at][wind] != OFF_MAP:
        return grid.beyond[at][wind]
    while grid.beyond[at][opposite(wind)] != OFF_MAP:
        at = grid.beyond[at][opposite(wind)]
    return at


def drifted(grid: HexGrid, hexes: Sequence[int], wind: int) -> list[int]:
    on_map = [at for at in hexes if grid.has(at)]
    if wind == UNCHOSEN:
        return on_map
    return [drift_one_hex(grid, drift_one_hex(grid, at, wind), wind) for at in on_map]


class Weather:
    """As a card shows it, or as it lies once it has drifted before a new wind."""

    def __init__(self, card: WeatherCard, grid: HexGrid, new_wind: int = UNCHOSEN) -> None:
        self.wind: int = DIRECTIONS.index(card.wind) if new_wind == UNCHOSEN else new_wind  # blows towards
        self.moon: Moon = card.moon
        self.summer: bool = card.summer
        self.changes_on: int = card.changes_on
        storm, cloud, fog = [drifted(grid, hexes, new_wind) for hexes in (card.storm, card.cloud, card.fog)]
        self.sky: list[Sky] = [
            "storm" if at in storm else "cloud" if at in cloud else "clear" for at in range(grid.size)
        ]
        self.fog: list[bool] = [at in fog for at in range(grid.size)]

    def in_words(self) -> str:
        season = ", and a short summer night" if self.summer else ""
        return f"{self.moon} moon, wind towards the {COMPASS[self.wind]}{season}"


def wind_on(heading: int, wind: int) -> Wind:
    return "tail" if heading == wind else "head" if heading == opposite(wind) else "cross"
