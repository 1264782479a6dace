"""One night's weather, by hex."""

from fogline.games.duel.names import Moon, Sky, Wind
from fogline.games.duel.scenario import WeatherCard
from fogline.geometry.hexes import DIRECTIONS, HexGrid, opposite

COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")


class Weather:
    def __init__(self, card: WeatherCard, grid: HexGrid) -> None:
        self.wind: int = DIRECTIONS.index(card.wind)  # the way that it blows
        self.moon: Moon = card.moon
        self.summer: bool = card.summer
        self.sky: list[Sky] = [
            "storm" if at in card.storm else "cloud" if at in card.cloud else "clear"
            for at in range(grid.size)
        ]
        self.fog: list[bool] = [at in card.fog for at in range(grid.size)]

    def in_words(self) -> str:
        season = ", and a short summer night" if self.summer else ""
        return f"{self.moon} moon, wind towards the {COMPASS[self.wind]}{season}"


def wind_on(heading: int, wind: int) -> Wind:
    return "tail" if heading == wind else "head" if heading == opposite(wind) else "cross"
