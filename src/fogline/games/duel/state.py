"""The position, as plain data."""

from dataclasses import dataclass, field
from typing import Final

from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.events import Cue, Gain
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import Public, Secret
from fogline.engine.state import State
from fogline.games.duel.names import GROUND, MARKERS, SIDES, UNCHOSEN
from fogline.games.duel.pieces import V1, Bomber, Mosquito, Squadron
from fogline.games.duel.rules.tolls import Toll
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.setup import Setup

Hexes = tuple[int, ...]  # one hex number for each marker or hit, in order
# By its rule, the line of the score sheet that a penalty counts towards.
PENALTIES: Final = {
    "duel.bomber.weather": "Bomber in bad weather",
    "duel.squadron.weather": "Airfields in bad weather",
    "duel.drop.airfield": "Cratered airfields",
    "duel.mosquito.intruder": "Take-offs under a Mosquito",
    "duel.squadron.ditch": "Ditched squadrons",
    "duel.blitz.he177-hazards": "He177 in a thunderstorm",
    "duel.blitz.he177-evade": "He177 unchallenged",
}


def no_markers() -> dict[str, Hexes]:
    return dict.fromkeys(MARKERS, ())


@dataclass(kw_only=True)
class Duel(State):
    """What the rules read and change. `secrets.DuelWithSecrets` adds the methods that need those rules."""

    setup: Setup = field(compare=False, repr=False)

    # The game
    vp: Public[list[int]]  # by seat
    deck: Public[tuple[int, ...]]  # 1 for each weather card that is not yet drawn
    night: Public[int] = 0
    swapped: Public[bool] = False
    medals: Public[list[int]] = field(default_factory=lambda: [0, 0])  # by side, ready to spend
    new_medals: Public[list[int]] = field(default_factory=lambda: [0, 0])  # earned this turn

    # The night
    turn: Public[int] = 0  # 0 during the set-up
    settled: Public[tuple[str, ...]] = ()  # the parts of the set-up that have been chosen in secret
    card: Public[int] = UNCHOSEN
    new_wind: Public[int] = UNCHOSEN
    squadrons: Public[list[Squadron]] = field(default_factory=list)
    aids_used: Public[int] = 0
    bombers: Public[list[Bomber]] = field(default_factory=list)
    mosquitos: Public[list[Mosquito]] = field(default_factory=list)
    shared: Secret[int] = 0  # cards that a joint stream flies before its Split card
    split: Public[bool] = False
    roles_shown: Public[bool] = False
    he177: Public[Bomber] = field(default_factory=Bomber)
    v1s: Public[list[V1]] = field(default_factory=list)
    markers: Public[dict[str, Hexes]] = field(default_factory=no_markers)
    destroyed: Public[dict[str, Hexes]] = field(default_factory=no_markers)  # replaced, never changed
    target_markers: Public[Hexes] = ()
    airfield_hits: Public[Hexes] = ()
    rail_fired: Public[Hexes] = ()
    windows: Secret[int] = 0  # Window cards taken and not yet turned
    saus: Public[Hexes] = ()  # Wilde Sau markers on the ground

    # The turn
    rail_moved: Public[Hexes] = ()
    sorties: Public[Hexes] = ()  # Wilde Sau markers in the air
    stakes: Public[Hexes] = ()
    jammed: Public[Hexes] = ()
    gun_targets: Public[tuple[tuple[int, int], ...]] = ()  # a hex, and the raider that its AA has picked

    def seat_of(self, side: int) -> int:
        return 1 - side if self.swapped else side

    def side_of(self, seat: int) -> int:
        return self.seat_of(seat)

    def places(self, seat: int) -> int:
        return self.setup.crews.places[seat]

    def weather(self) -> Weather:
        if self.new_wind == UNCHOSEN:
            return self.setup.weather[self.card]
        return self.setup.changed_weather(self.card, self.new_wind)

    def count(self, kind: str, at: int) -> int:
        """The intact markers of one kind in a hex."""
        return how_many(self.markers[kind], at)

    def in_stock(self, kind: str) -> int:
        """How many are not on the map: in the set-up those left to place, and later those destroyed."""
        return self.setup.stock[kind] - len(self.markers[kind])

    def destroy(self, kind: str, at: int) -> None:
        self.markers[kind] = with_one_fewer(self.markers[kind], at)
        self.destroyed = self.destroyed | {kind: with_one_more(self.destroyed[kind], at)}

    def restore(self, kind: str, at: int) -> None:
        self.destroyed = self.destroyed | {kind: with_one_fewer(self.destroyed[kind], at)}
        self.markers[kind] = with_one_more(self.markers[kind], at)

    def squadrons_at(self, at: int, altitude: int) -> int:
        found = 0
        for squadron in self.squadrons:
            if squadron.hex == at and squadron.altitude == altitude:
                found += 1
        return found

    def airborne_at(self, at: int) -> int:
        found = 0
        for squadron in self.squadrons:
            if squadron.hex == at and squadron.altitude != GROUND:
                found += 1
        return found

    def is_joint(self) -> bool:
        """Whether the two bombers fly as one."""
        bombers = self.bombers
        return len(bombers) == 2 and not self.split and bombers[0].plan.start == bombers[1].plan.start >= 0

    def bomber_title(self, number: int) -> str:
        return "The joint stream" if self.is_joint() else self.setup.bomber_titles[number]

    def raid_goes_on(self) -> bool:
        return any(not bomber.finished for bomber in self.bombers)

    def raiders_go_on(self) -> bool:
        return not self.he177.finished or any(not v1.finished for v1 in self.v1s)

    def score(self, side: int, vp: int) -> None:
        self.vp[self.seat_of(side)] += vp

    def pay(self, dice: Dice, toll: Toll, who: str, at: int) -> None:
        self.penalty(dice, toll.side, toll.points, toll.rule, f"{who} {toll.why}", at)

    def penalty(self, dice: Dice, side: int, vp: int, rule: str, reason: str, at: int) -> None:
        """duel.game.track: points that `side` gains outside combat."""
        self.score(side, vp)
        if vp and (log := dice.log):
            source, points = PENALTIES[rule], f"{SIDES[side]} +{vp}"
            gain = Gain(self.seat_of(side), vp, source, rule, (Modifier(vp, reason, rule),))
            log.tell(
                rule, f"{reason}: {points}.", cue=Cue("", f"hex {at}", source, effect=points), gains=[gain]
            )

    def copy_to(self, other: "Duel") -> None:
        self.copy_flow_to(other)
        other.setup = self.setup
        other.vp = self.vp.copy()
        other.deck = self.deck
        other.night = self.night
        other.swapped = self.swapped
        other.medals = self.medals.copy()
        other.new_medals = self.new_medals.copy()
        other.turn = self.turn
        other.settled = self.settled
        other.card = self.card
        other.new_wind = self.new_wind
        other.squadrons = [squadron.clone() for squadron in self.squadrons]
        other.aids_used = self.aids_used
        other.bombers = [bomber.clone() for bomber in self.bombers]
        other.mosquitos = [mosquito.clone() for mosquito in self.mosquitos]
        other.shared = self.shared
        other.split = self.split
        other.roles_shown = self.roles_shown
        other.he177 = self.he177.clone()
        other.v1s = [v1.clone() for v1 in self.v1s]
        other.markers = self.markers.copy()
        other.destroyed = self.destroyed
        other.target_markers = self.target_markers
        other.airfield_hits = self.airfield_hits
        other.rail_fired = self.rail_fired
        other.windows = self.windows
        other.saus = self.saus
        other.rail_moved = self.rail_moved
        other.sorties = self.sorties
        other.stakes = self.stakes
        other.jammed = self.jammed
        other.gun_targets = self.gun_targets

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def period(self) -> object:
        return self.night, self.turn

    def turn_name(self) -> str:
        return (
            f"Turn {self.turn}" if self.setup.rules.nights == 1 else f"Night {self.night}, turn {self.turn}"
        )

    def is_setting_up(self) -> bool:
        return not self.turn

    def heading(self) -> str:
        part = f"Turn {self.turn}" if self.turn else "Set-up"
        return part if self.setup.rules.nights == 1 else f"Night {self.night}, {part.lower()}"

    def scores(self) -> tuple[int, int]:
        return self.vp[0], self.vp[1]

    def verdict(self) -> str:
        if self.winner is None:
            return f"A draw, at {self.vp[0]} victory points each."
        who = f"The {SIDES[self.winner]} side"
        if self.swapped:
            who = f"The player who began as the {SIDES[self.winner]} side"
        return f"{who} wins, by {max(self.vp)} victory points to {min(self.vp)}."


def how_many(hexes: Hexes, at: int) -> int:
    """Compiled, this is several times as fast as `tuple.count`."""
    found = 0
    for each in hexes:
        if each == at:
            found += 1
    return found


def with_one_more(hexes: Hexes, at: int) -> Hexes:
    place = 0
    while place < len(hexes) and hexes[place] < at:
        place += 1
    more = list(hexes)
    more.insert(place, at)
    return tuple(more)


def with_one_fewer(hexes: Hexes, at: int) -> Hexes:
    place = hexes.index(at)
    return hexes[:place] + hexes[place + 1 :]
