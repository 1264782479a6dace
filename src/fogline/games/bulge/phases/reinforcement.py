"""Phase 3, once a side has moved: fresh supplies, and the units on the reinforcement cards."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, SUPPLY, TANK, TRUCK, UNITS, WORDS
from fogline.games.bulge.phases.trucks import Drive, can_deliver, truck_reach
from fogline.games.bulge.pieces import ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.rules.capture import arrive
from fogline.games.bulge.rules.formations import due_formations, is_due
from fogline.games.bulge.rules.wording import about
from fogline.games.bulge.state import Bulge, Decision, note
from fogline.geometry.hexes import OFF_MAP

NO_ENTRY: Final = Refusal(
    "bulge.reinforce.cards", "A unit enters from its turn on, if its edge has an open hex."
)
NO_BLITZ: Final = Refusal(
    "bulge.reinforce.blitz", "That needs tanks that can enter, and a token off the map."
)
NO_TRUCK: Final = Refusal(
    "bulge.reinforce.entry", "That needs a truck off the map, and an open road to enter by."
)
BEYOND_ENTRY: Final = Refusal(
    "bulge.reinforce.entry",
    "Units enter on a hex of their own edge that you control. Only tanks drive on, by open roads.",
)


@dataclass(frozen=True)
class ReceiveSupplies(Step):
    side: int

    def run(self, state: Bulge, dice: Dice) -> None:
        income = state.setup.income[self.side]
        state.income_received += income
        received = Force(supplies=income)
        for number, formation in enumerate(state.setup.formations):
            # A truck may enter at any of its side's edges, so it does not stay on its card.
            if formation.side == self.side and formation.turn <= state.turn:
                units = state.waiting[number].combat_units()
                received = received.plus(state.waiting[number].minus(units))
                state.waiting[number] = units
        state.depot[self.side] = state.depot[self.side].plus(received)
        if log := dice.log:
            log.tell(
                "bulge.reinforce.income", f"The {ADJECTIVES[self.side]} depot receives {received.in_words()}."
            )


def entries(state: Bulge, kind: int, number: int) -> list[int]:
    """Where a unit of a formation may end its entry."""
    formation = state.setup.formations[number]
    return routes.entry_destinations(
        state, formation.side, kind, formation.edge, number in state.blitzing_formations
    )


def _can_enter(state: Bulge, side: int, kind: int, number: int) -> bool:
    for at in routes.open_hexes(state, side, kind, state.setup.formations[number].edge):
        if routes.why_not_end(state, side, at, ONE[kind]) is None:
            return True
    return len(entries(state, kind, number)) > 0


def _can_send_truck(state: Bulge, side: int) -> bool:
    gates = routes.open_hexes(state, side, TRUCK, state.setup.edge_roads[side])
    return can_deliver(state, side, gates, ONE[TRUCK]) or can_deliver(
        state, side, truck_reach(state, side, OFF_MAP), ONE[TRUCK]
    )


@dataclass(frozen=True)
class Reinforce(Decision):
    def applies(self, state: Bulge) -> bool:
        return state.depot[self.side].trucks > 0 or len(due_formations(state, self.side)) > 0

    def why_not_enter(self, state: Bulge, kind: int, number: int) -> Refusal | None:
        if not is_due(state, self.side, number) or not state.waiting[number].count(kind):
            return NO_ENTRY
        return None if _can_enter(state, self.side, kind, number) else NO_ENTRY

    def why_not_blitz(self, state: Bulge, number: int) -> Refusal | None:
        if not is_due(state, self.side, number) or not state.waiting[number].tanks:
            return NO_BLITZ
        if not state.depot[self.side].supplies or number in state.blitzing_formations:
            return NO_BLITZ
        return (
            None
            if routes.open_hexes(state, self.side, TANK, state.setup.formations[number].edge)
            else NO_BLITZ
        )

    def why_not_send_truck(self, state: Bulge) -> Refusal | None:
        return None if state.depot[self.side].trucks and _can_send_truck(state, self.side) else NO_TRUCK

    def choices(self, state: Bulge) -> list[int]:
        moves, found = state.setup.moves, []
        for number in due_formations(state, self.side):
            for kind in UNITS:
                if self.why_not_enter(state, kind, number) is None:
                    found.append(moves.enter.of(kind, number))
            if self.why_not_blitz(state, number) is None:
                found.append(moves.enter_blitz.of(number))
        if self.why_not_send_truck(state) is None:
            found.append(moves.enter_truck.of())
        found.append(moves.done.of())
        return found

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        moves, side = state.setup.moves, self.side
        if moves.done.has(move):
            return
        state.then(self)
        if moves.enter.has(move):
            state.then(EnterUnit(side, moves.enter.arg(move, 0), moves.enter.arg(move, 1)))
        elif moves.enter_truck.has(move):
            state.depot[side] = state.depot[side].minus(ONE[TRUCK])
            state.driving = ONE[TRUCK]
            state.then(Drive(side, OFF_MAP))
        else:
            number = moves.enter_blitz.arg(move)
            state.blitzing_formations.append(number)
            state.depot[side] = state.depot[side].minus(ONE[SUPPLY])
            state.lost[side] = state.lost[side].plus(ONE[SUPPLY])
            if log := dice.log:
                title = state.setup.formations[number].title
                log.tell("bulge.reinforce.blitz", f"A token from the depot lets the tanks on {title} blitz.")

    def prompt(self, state: Bulge) -> str:
        return "Bring on reinforcements, and send supplies in by truck. What you leave can come later."

    def describe(self, state: Bulge, move: int) -> str:
        moves, formations = state.setup.moves, state.setup.formations
        if moves.enter.has(move):
            kind, number = moves.enter.args(move)
            return f"Bring on 1 {WORDS[kind]} from {formations[number].title}"
        if moves.enter_blitz.has(move):
            return f"Pay for the tanks on {formations[moves.enter_blitz.arg(move)].title} to blitz"
        return "Start a truck off the map" if moves.enter_truck.has(move) else "Done reinforcing"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.enter.has(move):
            return self.why_not_enter(state, moves.enter.arg(move, 0), moves.enter.arg(move, 1))
        if moves.enter_blitz.has(move):
            return self.why_not_blitz(state, moves.enter_blitz.arg(move))
        return self.why_not_send_truck(state) if moves.enter_truck.has(move) else None


@dataclass(frozen=True)
class EnterUnit(Decision):
    kind: int
    formation: int

    def choices(self, state: Bulge) -> list[int]:
        return [state.setup.moves.to.of(to) for to in entries(state, self.kind, self.formation)]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        to = state.setup.moves.to.arg(move)
        if log := dice.log:
            unit = f"{ADJECTIVES[self.side]} {WORDS[self.kind]}"
            log.tell("bulge.reinforce.cards", f"{unit} arrives in {state.setup.name_of(to)}.")
        state.waiting[self.formation] = state.waiting[self.formation].minus(ONE[self.kind])
        arrive(state, self.side, to, ONE[self.kind], dice)
        note(state.moved, to, ONE[self.kind])
        state.trail.append((self.side, self.kind, OFF_MAP, to))

    def prompt(self, state: Bulge) -> str:
        return f"Pick where the {WORDS[self.kind]} from {state.setup.formations[self.formation].title} goes."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Bring the {WORDS[self.kind]} to {state.setup.name_of(state.setup.moves.to.arg(move))}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if not state.setup.moves.to.has(move):
            return None
        side, kind, to = self.side, self.kind, state.setup.moves.to.arg(move)
        edge, blitz = state.setup.formations[self.formation].edge, self.formation in state.blitzing_formations
        if to in routes.entry_reach(state, side, kind, edge, blitz):
            return about(state, to, routes.why_not_end(state, side, to, ONE[kind]))
        return about(state, to, routes.blocked(state, side, kind, to, ONE[kind]) or BEYOND_ENTRY)
