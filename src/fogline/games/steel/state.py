"""The position, as plain data."""

from dataclasses import dataclass, field
from typing import Final

from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import Public
from fogline.engine.state import State
from fogline.games.steel.names import (
    FIRST,
    NEITHER,
    NO_UNIT,
    OBJECTIVE_RADIUS,
    SECOND,
    SEQUENCE_CARDS,
    Card,
    Light,
    Weather,
    place_in_deck,
)
from fogline.games.steel.pieces import Orders, Profile, Status, Unit, at_the_outset
from fogline.games.steel.procedures import lowest_rally_roll
from fogline.games.steel.rules.spotting_range import Sight
from fogline.games.steel.secrets import Guesser, known_to_all, known_to_enemy, known_to_owner
from fogline.games.steel.setup import Objective, Setup
from fogline.geometry.lines import Spot, within

SCORING: Final = "steel.victory.score"
MOST_GUESSES: Final = 20
SIDES: Final = (FIRST, SECOND)


def demoralizes(lost: int, points: int) -> bool:
    """steel.morale.demoralized: an army has lost a third of its points."""
    return 3 * lost >= points


@dataclass(kw_only=True)
class Steel(State):
    setup: Setup = field(compare=False, repr=False)
    armies: Public[list[list[Unit]]]
    # A deck holds how many of each card are not yet drawn.
    sequence: Public[list[int]]
    support: Public[list[list[int]]]
    events: Public[list[int]]
    lost: Public[list[int]]  # the points of each side's eliminated units
    radio_failed: Public[list[bool]]
    turn: Public[int] = 0  # 0 during deployment
    card: Public[Card] = "none"
    weather: Public[Weather] = "clear"
    starshell: Public[bool] = False
    orders: Public[Orders] = field(default_factory=Orders)
    attacked: Public[tuple[int, ...]] = ()  # who has fired or assaulted on this card, and so was seen
    impacts: Public[tuple[Spot, ...]] = ()  # where this turn's bombardments fell

    def __post_init__(self) -> None:
        for army, force in zip(self.armies, self.setup.forces, strict=False):
            for unit, profile in zip(army, force.profiles, strict=False):
                unit.enlist(profile)

    def light(self) -> Light:
        return "starshell" if self.starshell else self.setup.light

    def sight(self) -> Sight:
        return self.setup.sight(self.starshell, self.weather == "fog")

    def army_name(self, side: int) -> str:
        return self.setup.forces[side].name

    def is_to_come(self, card: Card, side: int) -> bool:
        return self.sequence[place_in_deck(card, side)] > 0

    def is_awaited(self, profile: Profile) -> bool:
        """Whether, for all that is public, it may be yet to come. No card is in play as units arrive."""
        if profile.arrives != self.turn:
            return profile.arrives > self.turn
        return self.card == "none" and profile.side >= self.to_act

    def rally_roll(self, side: int) -> int | None:
        """The lowest that rallies one of its units, if any does."""
        house = self.setup.options
        return lowest_rally_roll(
            self.is_demoralized(side), self.setup.night.rally, house.night_rally_on, house.day_rally_on
        )

    def is_demoralized(self, side: int) -> bool:
        return demoralizes(self.lost[side], self.setup.forces[side].points)

    def is_broken(self, side: int) -> bool:
        """steel.victory.broken: it has lost two thirds of its points."""
        return 3 * self.lost[side] >= 2 * self.setup.forces[side].points

    def claimants(self, side: int, objective: Objective) -> int:
        found = 0
        for unit in self.armies[side]:
            if within(unit.x, unit.y, objective.x, objective.y, OBJECTIVE_RADIUS) and unit.effective:
                found += 1
        return found

    def holder(self, objective: Objective) -> int:
        """steel.victory.score: who would have it if the game ended now."""
        first, second = self.claimants(FIRST, objective) > 0, self.claimants(SECOND, objective) > 0
        return objective.owner if first == second else FIRST if first else SECOND

    def final_score(self, side: int) -> int:
        held = [objective.points for objective in self.setup.objectives if self.holder(objective) == side]
        return self.lost[1 - side] + sum(held)

    def routed(self) -> int:
        """The side that alone is broken, or neither."""
        first, second = self.is_broken(FIRST), self.is_broken(SECOND)
        return NEITHER if first == second else FIRST if first else SECOND

    def clone(self) -> "Steel":
        return self._with([[unit.clone() for unit in army] for army in self.armies])

    def _with(self, armies: list[list[Unit]]) -> "Steel":
        other = Steel.__new__(Steel)
        self.copy_flow_to(other)
        other.setup = self.setup
        other.armies = armies
        other.sequence = self.sequence.copy()
        other.support = [deck.copy() for deck in self.support]
        other.events = self.events.copy()
        other.lost = self.lost.copy()
        other.radio_failed = self.radio_failed.copy()
        other.turn = self.turn
        other.card = self.card
        other.weather = self.weather
        other.starshell = self.starshell
        other.orders = self.orders.clone()
        other.attacked = self.attacked
        other.impacts = self.impacts
        return other

    def seen_by(self, seat: int | None) -> "Steel":
        """steel.secret.no-leak: a move card looks untouched to all but its owner."""
        if self.over or self.setup.open_table:
            return self.clone()
        seen = self._with([self._army_seen_by(side, seat) for side in SIDES])
        if seat != self.to_act:
            seen.orders.close()
            seen.orders.cpts, seen.orders.places_left = self.orders.rolled, 0
            seen.orders.ordered = seen.orders.detachment = ()
        return seen

    def _army_seen_by(self, side: int, seat: int | None) -> list[Unit]:
        army = self.armies[side]
        if seat is None:
            return [known_to_all(unit, self.armies[1 - side], self.sight()) for unit in army]
        return [known_to_owner(unit) if seat == side else known_to_enemy(unit) for unit in army]

    def guess(self, dice: Dice) -> "Steel":
        world, sight = self.clone(), self.sight()
        both = all(any(unit.status is Status.HIDDEN for unit in army) for army in self.armies)
        for attempt in range(MOST_GUESSES):
            if attempt:
                world = self.clone()
            if world._place_the_hidden(dice, both or attempt > 0, attempt > 0):
                break
        for side in SIDES:
            for unit in world.armies[side]:
                if self.turn and not self.over and not unit.spotted:
                    unit.spotted = sight.reveals(world.armies[1 - side], unit)
        return world

    def _place_the_hidden(self, dice: Dice, coarse: bool, huddle: bool) -> bool:
        """True if all are out of sight."""
        is_sound, sight = True, self.sight()
        for side in SIDES:
            army = self.armies[side]
            for index, unit in enumerate(army):
                is_fixed = not self.turn and unit.profile.start is not None
                if unit.status is Status.HIDDEN and (is_fixed or self.is_awaited(unit.profile)):
                    army[index] = at_the_outset(unit.profile)
            guesser = Guesser(
                self.setup, sight, self.turn, army, self.armies[1 - side], dice, coarse=coarse, huddle=huddle
            )
            is_sound = guesser.place_all() and is_sound
        return is_sound

    def move_table(self) -> MoveTable:
        return self.setup.moves.table

    def period(self) -> object:
        return self.turn

    def turn_name(self) -> str:
        return f"Turn {self.turn}"

    def is_setting_up(self) -> bool:
        return not self.turn

    def heading(self) -> str:
        return f"Turn {self.turn} of {self.setup.turns}" if self.turn else "Deployment"

    def scores(self) -> tuple[int, int]:
        """Objectives count only at the end, so that they betray nobody."""
        if self.over and self.routed() == NEITHER:
            return self.final_score(FIRST), self.final_score(SECOND)
        return self.lost[SECOND], self.lost[FIRST]

    def score_reasons(self, seat: int) -> list[Modifier]:
        """The eliminated enemies by their kind, and the objectives once they count."""
        fallen = [enemy.profile for enemy in self.armies[1 - seat] if enemy.status is Status.ELIMINATED]
        lines: list[Modifier] = []
        for title in sorted({profile.title for profile in fallen}):
            points = [profile.points for profile in fallen if profile.title == title]
            lines.append(Modifier(sum(points), f"{counted(len(points), title)} eliminated", SCORING))
        if self.over and self.routed() == NEITHER:
            held = [objective for objective in self.setup.objectives if self.holder(objective) == seat]
            lines += [Modifier(objective.points, objective.name, SCORING) for objective in held]
        return lines

    def verdict(self) -> str:
        scores = self.scores()
        if self.winner is None:
            return f"A draw, at {scores[0]} points each."
        winner, loser = self.army_name(self.winner), self.army_name(1 - self.winner)
        if self.routed() != NEITHER:
            return (
                f"The {winner} side wins: the {loser} army has lost two thirds of its points and is broken."
            )
        return f"The {winner} side wins on objectives and kills, by {max(scores)} points to {min(scores)}."

    def faults(self) -> list[str]:
        setup = self.setup
        if [len(army) for army in self.armies] != [len(force.profiles) for force in setup.forces]:
            return ["units were lost or made"]
        faults = [fault for army in self.armies for unit in army for fault in self._unit_faults(unit)]
        fallen = [[u.profile.points for u in army if u.status is Status.ELIMINATED] for army in self.armies]
        if self.lost != [sum(points) for points in fallen]:
            faults.append("the losses are not those of the eliminated units")
        decks = [self.sequence, self.events, *self.support]
        whole = [[1] * SEQUENCE_CARDS, setup.event_deck(), *[force.support_deck for force in setup.forces]]
        if len(decks) != len(whole) or not all(map(is_part_of, decks, whole)):
            faults.append("a deck holds cards that are not its own")
        if not 0 <= self.turn <= setup.turns or len(self.radio_failed) != 2:
            faults.append("the turn or the radios are out of range")
        mover = self.orders.unit
        if mover != NO_UNIT and not self.over and not 0 <= mover < len(self.armies[self.to_act]):
            faults.append("an order names no unit")
        return faults

    def _unit_faults(self, unit: Unit) -> list[str]:
        profile = unit.profile
        army, enemies = self.armies[profile.side], self.armies[1 - profile.side]
        if unit.status is Status.HIDDEN or (unit.status is Status.UNPLACED and not self.is_awaited(profile)):
            return [f"{profile.name} is nowhere"]
        if unit.status is not Status.UNPLACED and profile.arrives > self.turn:
            return [f"{profile.name} has come before its turn"]
        if unit.on_table and not self.setup.ground.admits(unit.x, unit.y, profile.foot):
            return [f"{profile.name} stands where it cannot"]
        carrier = army[unit.carrier] if 0 <= unit.carrier < len(army) else None
        if (unit.status is Status.ABOARD) != (
            carrier is not None and carrier.profile.carrier and carrier.on_table
        ):
            return [f"{profile.name} has no proper carrier"]
        if self.turn and unit.on_table:
            revealed = self.sight().reveals(enemies, unit)
            if unit.spotted != revealed and (revealed or not self.setup.lasting_spots):
                return [f"the spotting of {profile.name} is out of date"]
        return []


def is_part_of(deck: list[int], whole: list[int]) -> bool:
    return len(deck) == len(whole) and all(0 <= left <= whole[kind] for kind, left in enumerate(deck))
