"""Phase 3: its order, and activating hexes and moving the pieces on the map."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS, MOVEMENT, TANK, TRUCK, UNITS, WORDS
from fogline.games.bulge.phases.payment import charge
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import ReceiveSupplies, Reinforce
from fogline.games.bulge.phases.trucks import Drive
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.rules.capture import arrive
from fogline.games.bulge.rules.supply import why_not_pay
from fogline.games.bulge.rules.wording import about
from fogline.games.bulge.state import Bulge, Decision, note

NOTHING_TO_MOVE: Final = Refusal("bulge.move.steps", "You have no {piece} in {hex} that has yet to move.")
NO_ROAD: Final = Refusal("bulge.move.off-road", "There is no road in {hex}.")
NOT_ACTIVATED: Final = Refusal("bulge.move.activate", "Activate {hex} first.")
HEMMED_IN: Final = Refusal("bulge.move.enemy", "The enemy, rivers and full hexes leave no way out of {hex}.")
ALREADY_PAID: Final = Refusal("bulge.supply.move-source", "That is already paid for in {hex}.")


@dataclass(frozen=True)
class Movement(Step):
    """bulge.move.order and bulge.move.steps: recalls, then each side moves and reinforces in turn."""

    def run(self, state: Bulge, dice: Dice) -> None:
        state.phase, state.retreated, state.attacked, state.trail = MOVEMENT, {}, [], []
        for side in (ALLIES, AXIS):
            state.then(MovePieces(side), ReceiveSupplies(side), Reinforce(side), EndMovement())
        state.then(RecallTrucks(AXIS), RecallTrucks(ALLIES))


@dataclass(frozen=True)
class EndMovement(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        state.moved, state.active, state.blitzing, state.blitzing_formations = {}, [], [], []


@dataclass(frozen=True)
class MovePieces(Decision):
    """A hex may be paid for just before its units move.

    Only pieces that have not moved can pay or be activated, so it is the same as paying for all hexes first.
    """

    def movable(self, state: Bulge, at: int) -> Force:
        return state.unmoved(at) if state.owner[at] == self.side else NOTHING

    def why_not_start_truck(self, state: Bulge, at: int, movable: Force) -> Refusal | None:
        if not movable.trucks:
            return NOTHING_TO_MOVE
        return None if state.setup.roads[at] else NO_ROAD

    def why_not_activate(self, state: Bulge, at: int, movable: Force) -> Refusal | None:
        if not movable.units():
            return NOTHING_TO_MOVE
        if state.is_active(at):
            return ALREADY_PAID
        return why_not_pay(state, self.side, at)

    def why_not_move(self, state: Bulge, at: int, movable: Force, kind: int) -> Refusal | None:
        if not movable.count(kind):
            return NOTHING_TO_MOVE
        if not state.is_active(at):
            return NOT_ACTIVATED
        return None if routes.can_move(state, self.side, kind, at) else HEMMED_IN

    def why_not_blitz(self, state: Bulge, at: int, movable: Force) -> Refusal | None:
        if not movable.tanks:
            return NOTHING_TO_MOVE
        if not state.is_active(at):
            return NOT_ACTIVATED
        if at in state.blitzing:
            return ALREADY_PAID
        return why_not_pay(state, self.side, at)

    def choices(self, state: Bulge) -> list[int]:
        moves, found = state.setup.moves, []
        for at in range(state.setup.size):
            if state.owner[at] != self.side:
                continue
            movable = self.movable(state, at)
            if self.why_not_start_truck(state, at, movable) is None:
                found.append(moves.truck.of(at))
            if self.why_not_activate(state, at, movable) is None:
                found.append(moves.activate.of(at))
            if not state.is_active(at):  # for speed alone: the rest would all be refused
                continue
            for kind in UNITS:
                if self.why_not_move(state, at, movable, kind) is None:
                    found.append(moves.move.of(kind, at))
            if self.why_not_blitz(state, at, movable) is None:
                found.append(moves.blitz.of(at))
        found.append(moves.done.of())
        return found

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.done.has(move):
            return
        state.then(self)
        if moves.move.has(move):
            state.then(MoveUnit(self.side, moves.move.arg(move, 0), moves.move.arg(move, 1)))
        elif moves.truck.has(move):
            state.take(moves.truck.arg(move), ONE[TRUCK])
            state.driving = ONE[TRUCK]
            state.then(Drive(self.side, moves.truck.arg(move)))
        elif moves.activate.has(move):
            state.active.append(moves.activate.arg(move))
            charge(state, self.side, moves.activate.arg(move), "activation", dice)
        else:
            state.blitzing.append(moves.blitz.arg(move))
            charge(state, self.side, moves.blitz.arg(move), "blitz", dice)

    def prompt(self, state: Bulge) -> str:
        return "Move: a supply token activates a hex, and trucks drive free."

    def describe(self, state: Bulge, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.move.has(move):
            kind, at = moves.move.args(move)
            return f"Move 1 {WORDS[kind]} from {setup.name_of(at)}"
        if moves.truck.has(move):
            return f"Start a truck in {setup.name_of(moves.truck.arg(move))}"
        if moves.activate.has(move):
            return f"Pay to activate {setup.name_of(moves.activate.arg(move))}"
        if moves.blitz.has(move):
            return f"Pay for the tanks in {setup.name_of(moves.blitz.arg(move))} to blitz"
        return "Done moving"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if verb not in (moves.move, moves.truck, moves.activate, moves.blitz):
            return None
        at = verb.args(move)[-1]
        movable = self.movable(state, at)
        if verb is moves.truck:
            return about(state, at, self.why_not_start_truck(state, at, movable), piece=WORDS[TRUCK])
        if verb is moves.activate:
            return about(state, at, self.why_not_activate(state, at, movable), piece="combat unit")
        if verb is moves.move:
            kind = verb.arg(move)
            return about(state, at, self.why_not_move(state, at, movable, kind), piece=WORDS[kind])
        return about(state, at, self.why_not_blitz(state, at, movable), piece=WORDS[TANK])


@dataclass(frozen=True)
class MoveUnit(Decision):
    kind: int
    hex: int

    def choices(self, state: Bulge) -> list[int]:
        reach = routes.destinations(state, self.side, self.kind, self.hex, self.hex in state.blitzing)
        return [state.setup.moves.to.of(to) for to in reach]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        setup, to = state.setup, state.setup.moves.to.arg(move)
        if log := dice.log:
            way = f"from {setup.name_of(self.hex)} to {setup.name_of(to)}"
            rule = "bulge.move.road" if self.kind == TANK else "bulge.move.foot"
            log.tell(rule, f"{ADJECTIVES[self.side]} {WORDS[self.kind]} moves {way}.")
        state.take(self.hex, ONE[self.kind])
        arrive(state, self.side, to, ONE[self.kind], dice)
        note(state.moved, to, ONE[self.kind])
        state.trail.append((self.side, self.kind, self.hex, to))

    def prompt(self, state: Bulge) -> str:
        return f"Pick where the {WORDS[self.kind]} from {state.setup.name_of(self.hex)} goes."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Move the {WORDS[self.kind]} to {state.setup.name_of(state.setup.moves.to.arg(move))}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if not state.setup.moves.to.has(move):
            return None
        side, kind, to = self.side, self.kind, state.setup.moves.to.arg(move)
        if to in routes.reach(state, side, kind, self.hex, self.hex in state.blitzing):
            return about(state, to, routes.why_not_end(state, side, to, ONE[kind]))
        why = routes.blocked(state, side, kind, to, ONE[kind])
        return about(state, to, why or routes.out_of_reach(state, side, kind, self.hex, to))
