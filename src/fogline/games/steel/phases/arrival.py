"""As a turn begins, each side brings on the reinforcements that are due."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Ask, Step
from fogline.games.steel.moves import grid_move, grid_point
from fogline.games.steel.names import BASE
from fogline.games.steel.pieces import Status, Unit, has_room
from fogline.games.steel.rules.placing import free_places, unit_in_the_way, why_not_stand
from fogline.games.steel.rules.sightings import look_around, look_at
from fogline.games.steel.rules.telling import in_cm, privately
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, distance_squared

RULE: Final = "steel.setup.reinforcements"
CANNOT_LOAD: Final = Refusal(
    RULE, "A foot unit may arrive in an empty carrier that came on with it, by the same way."
)
ONE_BY_ONE: Final = Refusal(RULE, "Bring on your reinforcements one by one. Each stays where it is put.")


def still_to_arrive(state: Steel, side: int) -> list[Unit]:
    """In their order: carriers come first, so that others can ride in them."""
    due = [u for u in state.armies[side] if u.status is Status.UNPLACED and u.profile.arrives == state.turn]
    return [unit for unit in due if unit.profile.carrier] + [unit for unit in due if not unit.profile.carrier]


def known_units(state: Steel, side: int) -> list[Unit]:
    friends = [friend for friend in state.armies[side] if friend.on_table]
    return friends + [enemy for enemy in state.armies[1 - side] if enemy.in_view]


def why_not_enter(state: Steel, unit: Unit, x: int, y: int) -> Refusal | None:
    """Where no point of the grid is free, units may overlap."""
    if refusal := why_not_stand(state, unit, x, y, RULE):
        return refusal
    known = known_units(state, unit.profile.side)
    other = unit_in_the_way(known, unit, x, y)
    if other is None or not free_places(unit, known):
        return None
    return Refusal(RULE, f"{other.profile.name} is in the way: units arrive at least {in_cm(BASE)} apart.")


def rides_for(state: Steel, unit: Unit) -> list[Unit]:
    army, profile = state.armies[unit.profile.side], unit.profile
    alike = [u for u in army if u.profile.arrives == profile.arrives and u.profile.zone is profile.zone]
    return [carrier for carrier in alike if profile.foot and has_room(army, carrier)]


def _landing(state: Steel, unit: Unit, x: int, y: int) -> Spot:
    """The chosen place, or the nearest free one if a hidden enemy stands there."""
    if unit_in_the_way(state.armies[1 - unit.profile.side], unit, x, y) is None:
        return x, y
    places = free_places(unit, state.armies[0] + state.armies[1]) or [(x, y)]
    gaps = [distance_squared(x, y, place[0], place[1]) for place in places]
    return places[gaps.index(min(gaps))]


def bring_on(state: Steel, unit: Unit, x: int, y: int, dice: Dice) -> None:
    landing = _landing(state, unit, x, y)
    unit.put_at(landing[0], landing[1])
    if log := dice.log:
        aside = "" if landing == (x, y) else " An enemy held its place, so it takes the nearest free one."
        log.tell(RULE, f"{unit.profile.name} comes on.{aside}", only=privately(state, unit.profile.side))
    look_at(state, unit, dice)
    look_around(state, unit, state.armies[1 - unit.profile.side], dice)


@dataclass(frozen=True)
class AnnounceArrivals(Step):
    side: int

    def run(self, state: Steel, dice: Dice) -> None:
        state.card = "none"
        if log := dice.log:
            log.tell(
                RULE, f"{state.army_name(self.side)} reinforcements arrive.", cue=Cue(title="Reinforcements")
            )
        state.then(Arrive(self.side))


@dataclass(frozen=True)
class Arrive(Ask):
    side: int

    def seat(self, state: Steel) -> int:
        return self.side

    def unit(self, state: Steel) -> Unit:
        return still_to_arrive(state, self.side)[0]

    def choices(self, state: Steel) -> list[int]:
        moves, unit = state.setup.moves, self.unit(state)
        places = free_places(unit, known_units(state, self.side)) or unit.profile.places()
        rides = [
            moves.load.of(carrier.profile.index, unit.profile.index) for carrier in rides_for(state, unit)
        ]
        return rides + [grid_move(moves.deploy_menu, x, y) for x, y in places]

    def place_of(self, state: Steel, move: int) -> Spot | None:
        moves = state.setup.moves
        if moves.deploy.has(move):
            return moves.deploy.arg(move), moves.deploy.arg(move, 1)
        return grid_point(moves.deploy_menu, move) if moves.deploy_menu.has(move) else None

    def allows_unlisted(self, state: Steel, move: int) -> bool:
        return self.why_not(state, move) is None

    def spelled_out(self, state: Steel, move: int) -> int:
        place = self.place_of(state, move)
        return move if place is None else state.setup.moves.deploy.of(place[0], place[1])

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        unit, place = self.unit(state), self.place_of(state, move)
        if place is not None:
            bring_on(state, unit, place[0], place[1], dice)
        else:
            carrier = state.armies[self.side][state.setup.moves.load.arg(move)]
            unit.put_aboard(carrier)
            if log := dice.log:
                words = f"{unit.profile.name} comes on aboard {carrier.profile.name}."
                log.tell(RULE, words, only=privately(state, self.side))
        if still_to_arrive(state, self.side):
            state.then(self)

    def discloses(self, state: Steel, move: int) -> bool:
        return True

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        if place := self.place_of(state, move):
            return why_not_enter(state, self.unit(state), place[0], place[1])
        if state.setup.moves.load.has(move):
            return None if state.allows(move) else CANNOT_LOAD
        return ONE_BY_ONE

    def prompt(self, state: Steel) -> str:
        due = still_to_arrive(state, self.side)
        return f"Bring on {due[0].profile.name} in {due[0].profile.zone.name}. Left: {len(due)}."

    def describe(self, state: Steel, move: int) -> str:
        name = self.unit(state).profile.name
        if place := self.place_of(state, move):
            return f"Bring on {name} at ({place[0]}, {place[1]})"
        return (
            f"Bring on {name} aboard {state.armies[self.side][state.setup.moves.load.arg(move)].profile.name}"
        )

    def phase(self, state: Steel) -> str:
        return "bringing on reinforcements"
