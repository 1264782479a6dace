"""The aircraft and the British plan, as plain data."""

from dataclasses import dataclass, field

from fogline.games.duel.names import GROUND, MOSQUITO_MARKERS, NOWHERE, UNCHOSEN


@dataclass
class Squadron:
    fuel: int
    hex: int = NOWHERE  # nowhere until based, and once ditched
    altitude: int = GROUND
    acted: bool = False
    lost: bool = False  # for the rest of the game

    def clone(self) -> "Squadron":
        other = Squadron.__new__(Squadron)
        other.fuel = self.fuel
        other.hex = self.hex
        other.altitude = self.altitude
        other.acted = self.acted
        other.lost = self.lost
        return other


@dataclass
class Mosquito:
    hex: int = NOWHERE
    altitude: int = GROUND
    markers: int = MOSQUITO_MARKERS
    may_fly_on: bool = False
    aims: list[str] = field(default_factory=list)  # of the bombs that fall as it leaves its hex
    landed_on: int = UNCHOSEN

    def clone(self) -> "Mosquito":
        other = Mosquito.__new__(Mosquito)
        other.hex = self.hex
        other.altitude = self.altitude
        other.markers = self.markers
        other.may_fly_on = self.may_fly_on
        other.aims = self.aims.copy()
        other.landed_on = self.landed_on
        return other


@dataclass
class Bomber:
    hex: int = NOWHERE
    altitude: int = GROUND
    flown: int = 0  # cards turned
    struck: bool = False
    landed: bool = False

    def clone(self) -> "Bomber":
        other = Bomber.__new__(Bomber)
        other.hex = self.hex
        other.altitude = self.altitude
        other.flown = self.flown
        other.struck = self.struck
        other.landed = self.landed
        return other


@dataclass
class Plan:
    """The British secret, filled in from the top. Airfields go by their place in the scenario's list."""

    target: int = NOWHERE
    start: int = UNCHOSEN
    route: list[int] = field(default_factory=list)  # the hex that each card enters
    home: int = UNCHOSEN
    mosquito_start: int = UNCHOSEN

    def clone(self) -> "Plan":
        other = Plan.__new__(Plan)
        other.target = self.target
        other.start = self.start
        other.route = self.route.copy()
        other.home = self.home
        other.mosquito_start = self.mosquito_start
        return other
