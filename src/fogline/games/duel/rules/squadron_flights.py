"""Every way that a squadron can fly from a hex, worked out once for each wind."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import GROUND, HIGH, LOW, Manoeuvre, SecondWind, UhuFuel, Wind
from fogline.games.duel.procedures import HEX_COSTS, Fuel, fuel
from fogline.games.duel.rules.weather import wind_on
from fogline.geometry.hexes import HexGrid

NO_DICE: Final = Dice(0)
FULLEST_TANK: Final = 16


class Flight:
    def __init__(
        self,
        engines: "Engines",
        to: int,
        altitude: int,
        action: Manoeuvre,
        first: Wind = "cross",
        second: SecondWind = "none",
    ) -> None:
        self.engines = engines
        self.to = to
        self.altitude = altitude
        self.action: Manoeuvre = action
        self.first: Wind = first
        self.second: SecondWind = second
        self.cost: int = self.burn(NO_DICE, FULLEST_TANK, False).cost  # 0 if it is not allowed

    def burn(self, dice: Dice, tank: int, medal: bool) -> Fuel:
        return fuel(
            dice,
            action=self.action,
            first=self.first,
            second=self.second,
            fuel=tank,
            uhu=self.engines.uhu,
            uhu_fuel=self.engines.uhu_fuel,
            special_fuel=self.engines.special_fuel,
            medal=medal,
        )

    def rule(self) -> str:
        if self.action in ("circle-change", "take-off-low"):
            return "duel.squadron.in-place"
        if self.second != "none" and self.engines.uhu:
            return "duel.blitz.uhu-move" if self.engines.uhu_fuel == "standard" else "duel.optional.uhu-fuel"
        if self.engines.special_fuel:
            return "duel.advanced.special-fuel"
        if self.first != "cross":
            return "duel.fuel.tailwind" if self.first == "tail" else "duel.fuel.headwind"
        return "duel.squadron.take-off" if self.action.startswith("take-off") else "duel.fuel.normal"


class Engines:
    """How one kind of squadron flies."""

    def __init__(
        self, grid: HexGrid, uhu: bool = False, uhu_fuel: UhuFuel = "standard", special_fuel: bool = False
    ) -> None:
        self.grid = grid
        self.uhu = uhu
        self.uhu_fuel: UhuFuel = uhu_fuel
        self.special_fuel = special_fuel
        self.most_burnt: int = HEX_COSTS["head"] * (2 if uhu or special_fuel else 1)  # in one move
        self._flights: list[list[Flight] | None] = [None] * (grid.size * 18)

    def flights(self, wind: int, origin: int, altitude: int) -> list[Flight]:
        key = (origin * 6 + wind) * 3 + altitude
        flights = self._flights[key]
        if flights is None:
            flights = self._flights[key] = self._work_out(wind, origin, altitude)
        return flights

    def _headings(self, wind: int, origin: int) -> list[tuple[int, Wind]]:
        return [(to, wind_on(self.grid.direction(origin, to), wind)) for to in self.grid.neighbours[origin]]

    def _work_out(self, wind: int, origin: int, altitude: int) -> list[Flight]:
        headings = self._headings(wind, origin)
        if self.special_fuel:
            return self._dashes(wind, origin, LOW) + self._dashes(wind, origin, HIGH) if altitude else []
        if altitude == GROUND:
            flights = [Flight(self, origin, LOW, "take-off-low"), Flight(self, origin, HIGH, "take-off-high")]
            return flights + [Flight(self, to, LOW, "take-off-move", first) for to, first in headings]
        flights = []
        for ending in (LOW, HIGH):
            flights.append(Flight(self, origin, ending, "circle" if ending == altitude else "circle-change"))
            flights += [Flight(self, to, ending, "move", first) for to, first in headings]
            flights += self._dashes(wind, origin, ending)
        return flights

    def _dashes(self, wind: int, origin: int, ending: int) -> list[Flight]:
        """The cheapest way to each hex two away. Nothing happens to a squadron in the hex between."""
        cheapest: dict[int, Flight] = {}
        for between, first in self._headings(wind, origin):
            for to, second in self._headings(wind, between):
                if self.grid.distance(origin, to) == 2:
                    dash = Flight(self, to, ending, "move", first, second)
                    if dash.cost and (to not in cheapest or dash.cost < cheapest[to].cost):
                        cheapest[to] = dash
        return list(cheapest.values())
