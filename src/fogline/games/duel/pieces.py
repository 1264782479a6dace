"""The aircraft and their plans, as plain data."""

from dataclasses import dataclass, field

from fogline.engine.secrecy import Public, Secret
from fogline.games.duel.names import GROUND, NOWHERE, UNCHOSEN


@dataclass
class Squadron:
    fuel: Public[int]
    hex: Public[int] = NOWHERE  # nowhere until based, and once ditched
    altitude: Public[int] = GROUND
    acted: Public[bool] = False
    lost: Public[bool] = False  # for the rest of the game
    caught: Public[bool] = False  # it took off this turn and stayed under a Mosquito, and has paid for that

    def clone(self) -> "Squadron":
        other = Squadron.__new__(Squadron)
        other.fuel = self.fuel
        other.hex = self.hex
        other.altitude = self.altitude
        other.acted = self.acted
        other.lost = self.lost
        other.caught = self.caught
        return other


@dataclass
class Mosquito:
    markers: Public[int]
    start: Secret[int] = UNCHOSEN  # British airfields go by their place in the scenario's list
    hex: Public[int] = NOWHERE
    altitude: Public[int] = GROUND
    landed_on: Public[int] = UNCHOSEN
    # This turn:
    may_fly_on: Public[bool] = False
    aims: Public[tuple[str, ...]] = ()  # of the bombs that fall as it leaves its hex
    medal_room: Public[int] = 0  # markers dropped, less medals dropped
    attacks: Public[int] = 0  # squadrons duelled
    prey: Public[tuple[int, ...]] = ()  # raiders picked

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

    origin: Secret[int] = NOWHERE
    start: Secret[int] = UNCHOSEN  # the British airfield there
    spoof: Secret[bool] = False
    feint: Secret[bool] = False
    target: Secret[int] = NOWHERE
    route: Secret[list[int]] = field(default_factory=list)  # the hex that each card enters
    outbound: Secret[int] = 0  # how many cards are green, once the last of them is known
    home: Secret[int] = UNCHOSEN
    delay: Secret[int] = 0
    windows: Secret[tuple[int, ...]] = ()  # the cards, counted from 1, that follow a Window card
    confirmed: Secret[bool] = False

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

    plan: Public[Plan] = field(default_factory=Plan)
    hex: Public[int] = NOWHERE
    altitude: Public[int] = GROUND  # as chosen for the night
    waited: Public[int] = 0  # Delay cards turned
    flown: Public[int] = 0  # compass cards turned
    moved: Public[bool] = False  # this turn
    finished: Public[bool] = False  # landed, or out of play
    aborted: Public[bool] = False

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
    hex: Secret[int] = NOWHERE
    launched: Public[bool] = False
    moves: Public[int] = 0  # since its launch
    finished: Public[bool] = False
    # This turn:
    path: Public[tuple[int, ...]] = ()  # where its move began, and each hex that it has entered
    diving: Public[bool] = False

    def clone(self) -> "V1":
        other = V1.__new__(V1)
        other.hex = self.hex
        other.launched = self.launched
        other.moves = self.moves
        other.finished = self.finished
        other.path = self.path
        other.diving = self.diving
        return other
