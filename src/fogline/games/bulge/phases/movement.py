"""Phase 3, first half: activating hexes and moving the pieces on the map."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS, MOVEMENT, TANK, TRUCK, UNITS, WORDS
from fogline.games.bulge.phases.reinforcement import ReceiveSupplies, Reinforce
from fogline.games.bulge.phases.trucks import Drive, RecallTrucks
from fogline.games.bulge.pieces import ONE
from fogline.games.bulge.rules import routes
from fogline.games.bulge.rules.supply import arrive, can_pay, charge, unpaid
from fogline.games.bulge.state import Bulge, Decision, note


@dataclass(frozen=True)
class Movement(Step):
    """bulge.move.order and bulge.move.steps."""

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

    def choices(self, state: Bulge) -> list[int]:
        moves, side, found = state.setup.moves, self.side, []
        for at in range(state.setup.size):
            if state.owner[at] != side:
                continue
            unmoved = state.unmoved(at)
            if unmoved.trucks and state.setup.roads[at]:
                found.append(moves.truck.of(at))
            if not unmoved.units():
                continue
            if at not in state.active:
                if can_pay(state, side, at):
                    found.append(moves.activate.of(at))
                continue
            for kind in UNITS:
                if unmoved.count(kind) and routes.can_move(state, side, kind, at):
                    found.append(moves.move.of(kind, at))
            if unmoved.tanks and at not in state.blitzing and can_pay(state, side, at):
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
        name, unmoved = state.setup.name_of(at), state.unmoved(at)
        kind = verb.arg(move) if verb is moves.move else TRUCK if verb is moves.truck else TANK
        if state.owner[at] != self.side or not (
            unmoved.units() if verb is moves.activate else unmoved.count(kind)
        ):
            return Refusal("bulge.move.steps", f"You have nothing like that in {name} that has yet to move.")
        if verb is moves.truck:
            return Refusal("bulge.move.off-road", f"There is no road in {name}.")
        if verb is not moves.activate and at not in state.active:
            return Refusal("bulge.move.activate", f"Activate {name} first.")
        if verb is moves.move:
            return Refusal(
                "bulge.move.enemy", f"The enemy, rivers and full hexes leave no way out of {name}."
            )
        if at in (state.active if verb is moves.activate else state.blitzing):
            return Refusal("bulge.supply.move-source", f"That is already paid for in {name}.")
        return unpaid(state, at)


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
        to = state.setup.moves.to.arg(move)
        why = routes.blocked(state, self.side, self.kind, to, ONE[self.kind])
        return why or routes.out_of_reach(state, self.side, self.kind, self.hex, to)
