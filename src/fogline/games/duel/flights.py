"""Every way that a squadron can fly from a hex, worked out once for each wind."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import GROUND, HIGH, LOW, Manoeuvre, SecondWind, Wind
from fogline.games.duel.procedures import fuel
from fogline.games.duel.weather import wind_on
from fogline.geometry.hexes import OFF_MAP, HexGrid

NO_DICE = Dice(0)


class Flight:
    def __init__(
        self, to: int, altitude: int, action: Manoeuvre, first: Wind = "cross", second: SecondWind = "none"
    ) -> None:
        self.to = to
        self.altitude = altitude
        self.action: Manoeuvre = action
        self.first: Wind = first
        self.second: SecondWind = second
        self.cost: int = fuel(NO_DICE, action=action, first=first, second=second).cost

    def rule(self) -> str:
        if self.action in ("circle-change", "take-off-low"):
            return "duel.squadron.in-place"
        if self.first != "cross":
            return "duel.fuel.tailwind" if self.first == "tail" else "duel.fuel.headwind"
        return "duel.squadron.take-off" if self.action.startswith("take-off") else "duel.fuel.normal"


def flights_from(grid: HexGrid, wind: int, origin: int, altitude: int) -> list[Flight]:
    headings = [(to, wind_on(grid.direction(origin, to), wind)) for to in grid.neighbours[origin]]
    if altitude == GROUND:
        flights = [Flight(origin, LOW, "take-off-low"), Flight(origin, HIGH, "take-off-high")]
        return flights + [Flight(to, LOW, "take-off-move", first) for to, first in headings]
    flights = []
    for ending in (LOW, HIGH):
        flights.append(Flight(origin, ending, "circle" if ending == altitude else "circle-change"))
        for to, first in headings:
            flights.append(Flight(to, ending, "move", first))
            if first == "tail" and grid.beyond[to][wind] != OFF_MAP:
                flights.append(Flight(grid.beyond[to][wind], ending, "move", "tail", "tail"))
    return flights
