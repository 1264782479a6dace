"""The aircraft and their plans, as plain data."""

from dataclasses import dataclass, field

from fogline.games.duel.names import GROUND, NOWHERE, UNCHOSEN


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
    markers: int
    start: int = UNCHOSEN  # British airfields go by their place in the scenario's list
    hex: int = NOWHERE
    altitude: int = GROUND
    landed_on: int = UNCHOSEN
    # This turn:
    may_fly_on: bool = False
    aims: tuple[str, ...] = ()  # of the bombs that fall as it leaves its hex
    medal_room: int = 0  # markers dropped, less medals dropped
    attacks: int = 0  # squadrons duelled
    prey: tuple[int, ...] = ()  # raiders picked

    def is_over(self, at: int) -> bool:
        return self.hex == at and self.altitude != GROUND

    def clone(self) -> "Mosquito":
        other = Mosquito.__new__(Mosquito)
        other.markers = self.markers
        other.start = self.start
        other.hex = self.hex
        other.altitude = self.altitude
        other.landed_on = self.landed_on
        other.may_fly_on = self.may_fly_on
        other.aims = self.aims
        other.medal_room = self.medal_room
        other.attacks = self.attacks
        other.prey = self.prey
        return other


@dataclass
class Plan:
    """A bomber's secret orders. Once confirmed they are never changed, so clones share them."""

    origin: int = NOWHERE
    start: int = UNCHOSEN  # the British airfield there
    spoof: bool = False
    feint: bool = False
    target: int = NOWHERE
    route: list[int] = field(default_factory=list)  # the hex that each card enters
    outbound: int = 0  # how many cards are green, once the last of them is known
    home: int = UNCHOSEN
    delay: int = 0
    windows: tuple[int, ...] = ()  # the cards, counted from 1, that follow a Window card
    confirmed: bool = False

    def end(self) -> int:
        return self.route[-1] if self.route else self.origin

    def is_homeward(self) -> bool:
        """Whether the next card to be plotted is red."""
        return 0 < self.outbound <= len(self.route)

    def add_card(self, at: int) -> None:
        self.route.append(at)
        if at == self.target and not self.outbound:
            self.outbound = len(self.route)

    def remove_card(self) -> None:
        if self.outbound == len(self.route) and not self.feint:
            self.outbound = 0
        self.route.pop()

    def clone(self) -> "Plan":
        other = Plan.__new__(Plan)
        other.origin = self.origin
        other.start = self.start
        other.spoof = self.spoof
        other.feint = self.feint
        other.target = self.target
        other.route = self.route.copy()
        other.outbound = self.outbound
        other.home = self.home
        other.delay = self.delay
        other.windows = self.windows
        other.confirmed = self.confirmed
        return other


@dataclass
class Bomber:
    """A British bomber, or the He177."""

    plan: Plan = field(default_factory=Plan)
    hex: int = NOWHERE
    altitude: int = GROUND  # as chosen for the night
    waited: int = 0  # Delay cards turned
    flown: int = 0  # compass cards turned
    moved: bool = False  # this turn
    finished: bool = False  # landed, or out of play
    aborted: bool = False

    def has_struck(self) -> bool:
        return 0 < self.plan.outbound <= self.flown and not self.plan.feint

    def is_striking(self) -> bool:
        return self.moved and self.flown == self.plan.outbound and not self.plan.feint

    def is_on_last_card(self) -> bool:
        return self.flown == len(self.plan.route)

    def clone(self) -> "Bomber":
        other = Bomber.__new__(Bomber)
        other.plan = self.plan if self.plan.confirmed else self.plan.clone()
        other.hex = self.hex
        other.altitude = self.altitude
        other.waited = self.waited
        other.flown = self.flown
        other.moved = self.moved
        other.finished = self.finished
        other.aborted = self.aborted
        return other


@dataclass
class V1:
    hex: int = NOWHERE
    launched: bool = False
    moves: int = 0  # since its launch
    finished: bool = False
    # This turn:
    path: tuple[int, ...] = ()  # where its move began, and each hex that it has entered
    diving: bool = False

    def clone(self) -> "V1":
        other = V1.__new__(V1)
        other.hex = self.hex
        other.launched = self.launched
        other.moves = self.moves
        other.finished = self.finished
        other.path = self.path
        other.diving = self.diving
        return other
