"""Phase 2, late arrivals."""

from dataclasses import dataclass
from typing import Final, TypedDict

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Ask, Step
from fogline.games.continent.moves import MENU_SLOTS, move_to, pose_of
from fogline.games.continent.names import (
    DISCIPLINED,
    FACING_IN_FROM,
    INCH,
    inches,
)
from fogline.games.continent.phases.deployment import where
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.procedures import ARRIVES_ON, late_arrival
from fogline.games.continent.rules.ambush import STRIDE, comes_upon
from fogline.games.continent.rules.placement import has_enemy_within, why_not_formation, why_not_stand
from fogline.games.continent.state import Continent

CLEAR_OF_ENEMIES: Final = 6 * INCH
SQUEEZED_IN: Final = MENU_SLOTS - 1  # the menu's slot for any pose at all, when the others are blocked
NOT_ON_EDGE: Final = Refusal(
    "continent.late.enter", "A late unit enters with its rear along its own table edge."
)
TOO_CLOSE: Final = Refusal(
    "continent.late.enter", f"A late unit enters more than {inches(CLEAR_OF_ENEMIES)} from every enemy."
)


def edge_of(state: Continent, unit: Unit) -> str:
    return unit.listing.edge or state.setup.homes[unit.listing.side]


class ArrivalInputs(TypedDict):
    turn: int
    due_turn: int
    disciplined: bool


def arrival_inputs(state: Continent, unit: Unit) -> ArrivalInputs:
    disciplined = any(
        chief.listing.chief in DISCIPLINED and chief.status is not Status.DESTROYED
        for chief in state.chiefs(unit.listing.side)
    )
    return {"turn": state.turn, "due_turn": unit.listing.due_turn or 1, "disciplined": disciplined}


def on_edge(state: Continent, unit: Unit, x: int, y: int, files: int) -> Unit:
    """The unit with its rear along its edge, level with the point."""
    ground, edge = state.setup.ground, edge_of(state, unit)
    posed = unit.posed(x, y, FACING_IN_FROM[edge], files)
    half = int(posed.footprint.half_depth)
    x = half if edge == "west" else ground.width - half if edge == "east" else x
    y = half if edge == "south" else ground.height - half if edge == "north" else y
    posed.put(x, y, posed.facing, files)
    return posed


def why_not_enter(state: Continent, posed: Unit) -> Refusal | None:
    if refusal := why_not_formation(posed):
        return refusal
    if not posed.stands_like(on_edge(state, posed, posed.x, posed.y, posed.files)):
        return NOT_ON_EDGE
    if has_enemy_within(state.units, posed, CLEAR_OF_ENEMIES):
        return TOO_CLOSE
    return why_not_stand(state.setup.ground, state.units, posed)


def menu_entry(state: Continent, unit: Unit, slot: int) -> Unit | None:
    ground = state.setup.ground
    if slot != SQUEEZED_IN:
        x, y = ground.width * (slot + 1) // MENU_SLOTS, ground.height * (slot + 1) // MENU_SLOTS
        posed = on_edge(state, unit, x, y, unit.files)
        return posed if why_not_enter(state, posed) is None else None
    for files in range(unit.bases, 0, -1):
        for along in range(0, max(ground.width, ground.height), STRIDE):
            posed = on_edge(state, unit, along, along, files)
            if why_not_enter(state, posed) is None:
                return posed
    return None


def _cue(state: Continent, unit: Unit, arrives: bool) -> Cue:
    inputs = arrival_inputs(state, unit)
    least = max(ARRIVES_ON - (state.turn - inputs["due_turn"]) - int(inputs["disciplined"]), 1)
    title, effect = f"Late arrival: {unit.listing.name}", "Arrives" if arrives else "Not yet"
    return Cue("", unit.listing.id, title, f"{least}+ arrives", effect, tuple(range(least, 7)))


@dataclass(frozen=True)
class LateArrivals(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        for unit in reversed(state.in_turn_order()):
            if unit.status is Status.LATE and unit.listing.due_turn <= state.turn:
                state.then(RollToArrive(unit.listing.number))


@dataclass(frozen=True)
class RollToArrive(Step):
    unit: int

    def run(self, state: Continent, dice: Dice) -> None:
        unit = state.units[self.unit]
        outcome = late_arrival(dice, **arrival_inputs(state, unit))
        if log := dice.log:
            did = f"came up from the {edge_of(state, unit)}" if outcome.arrives else "did not arrive"
            log.report(
                outcome,
                f"{unit.listing.name} {did}.",
                roller=unit.listing.side,
                cue=_cue(state, unit, outcome.arrives),
            )
        if outcome.arrives:
            state.then(Enter(self.unit))


@dataclass(frozen=True)
class Enter(Ask):
    unit: int

    def seat(self, state: Continent) -> int:
        return state.units[self.unit].listing.side

    def choices(self, state: Continent) -> list[int]:
        moves, unit = state.setup.moves, state.units[self.unit]
        menu = [moves.menu_pose.of(slot) for slot in range(SQUEEZED_IN) if menu_entry(state, unit, slot)]
        if menu:
            return menu
        return [
            moves.menu_pose.of(SQUEEZED_IN)
            if menu_entry(state, unit, SQUEEZED_IN)
            else moves.delay.of(self.unit)
        ]

    def spelled_out(self, state: Continent, move: int) -> int:
        moves = state.setup.moves
        if not moves.menu_pose.has(move):
            return move
        posed = menu_entry(state, state.units[self.unit], moves.menu_pose.arg(move))
        assert posed is not None
        return move_to(moves.place, posed)

    def allows_unlisted(self, state: Continent, move: int) -> bool:
        return self._places_it(state, move) and self.why_not(state, move) is None

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        if not self._places_it(state, move):
            return None
        return why_not_enter(state, pose_of(state.setup.moves.place, move, state.units))

    def _places_it(self, state: Continent, move: int) -> bool:
        return state.setup.moves.place.has(move) and state.setup.moves.place.arg(move) == self.unit

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        moves, unit = state.setup.moves, state.units[self.unit]
        if moves.delay.has(move):
            if log := dice.log:
                log.tell("continent.late.enter", f"{unit.listing.name} found no room to enter.")
            return
        posed = pose_of(moves.place, self.spelled_out(state, move), state.units)
        if comes_upon(state.units, posed, dice):
            state.then(self)
            return
        unit.take_pose(posed)
        unit.status, unit.moved = Status.VISIBLE, True
        if log := dice.log:
            log.tell("continent.late.enter", f"{unit.listing.name} entered the table.")

    def discloses(self, state: Continent, move: int) -> bool:
        return state.has_hidden(1 - self.seat(state))

    def prompt(self, state: Continent) -> str:
        unit = state.units[self.unit]
        return f"Bring on {unit.listing.name} along the {edge_of(state, unit)} edge."

    def describe(self, state: Continent, move: int) -> str:
        moves, name = state.setup.moves, state.units[self.unit].listing.name
        if moves.delay.has(move):
            return f"No room: {name} must try again next turn"
        return f"Bring on {name} at {where(pose_of(moves.place, self.spelled_out(state, move), state.units))}"

    def phase(self, state: Continent) -> str:
        return "bringing on late units"
