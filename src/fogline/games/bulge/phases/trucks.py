"""A truck's move, from a hex or from off the map: it loads, drives and unloads."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.bulge.names import (
    ADJECTIVES,
    CARGO,
    SUPPLY,
    TANK,
    TRUCK,
    UNITS,
    WORDS,
)
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.rules.formations import due_formations, is_due
from fogline.games.bulge.rules.wording import about, worded
from fogline.games.bulge.state import Bulge, Decision, note
from fogline.geometry.hexes import OFF_MAP

OVER_CAPACITY: Final = Refusal(
    "bulge.truck.capacity", "A truck carries {capacity} pieces at most, and never a tank."
)
NOT_LOADABLE: Final = Refusal(
    "bulge.truck.load",
    "A truck loads tokens and activated units that have not moved, if it can still deliver them.",
)
HALTED: Final = Refusal("bulge.move.zoc", "The truck has had to stop. Unload it here.")
LOAD_FIRST: Final = Refusal("bulge.truck.legs", "A truck drives on only after it has loaded something.")
NOT_ENTERED: Final = Refusal("bulge.reinforce.entry", "Drive the truck on to the map before you unload it.")


def loadable(state: Bulge, side: int, at: int) -> Force:
    """bulge.truck.load: tokens that have not moved, and such infantry and artillery if they are activated."""
    if state.owner[at] != side:
        return NOTHING
    there = state.unmoved(at)
    if state.is_active(at):
        return Force(infantry=there.infantry, artillery=there.artillery, supplies=there.supplies)
    return Force(supplies=there.supplies)


def truck_reach(state: Bulge, side: int, origin: int) -> list[int]:
    if origin == OFF_MAP:
        entered = routes.open_hexes(state, side, TRUCK, state.setup.edge_roads[side])
        return routes.onward(state, side, TRUCK, entered)
    return routes.by_road(state, side, TRUCK, origin)


def can_deliver(state: Bulge, side: int, hexes: list[int], truck: Force) -> bool:
    return any(routes.why_not_end(state, side, at, truck) is None for at in hexes)


def is_full(state: Bulge) -> bool:
    """bulge.truck.capacity: of the truck that is on its way, which is itself one of the pieces."""
    return state.driving.pieces() > state.setup.options.truck_capacity


def with_capacity(state: Bulge, refusal: Refusal | None) -> Refusal | None:
    return worded(refusal, capacity=str(state.setup.options.truck_capacity))


@dataclass(frozen=True)
class Drive(Decision):
    """bulge.truck.legs: a move is drives with loads between. The truck and its cargo are `state.driving`."""

    hex: int  # OFF_MAP until it has entered
    set_out: bool = False
    may_drive: bool = True  # it has loaded since its last drive
    halted: bool = False

    def halts_at(self, state: Bulge, to: int) -> bool:
        pinned = self.hex != OFF_MAP and routes.is_pinned(state, self.side, self.hex)
        return pinned or routes.must_stop(state, self.side, to)

    def reach(self, state: Bulge) -> list[int]:
        return [] if self.halted else truck_reach(state, self.side, self.hex)

    def why_not_load(self, state: Bulge, kind: int, reach: list[int]) -> Refusal | None:
        if kind in (TANK, TRUCK):
            return OVER_CAPACITY
        at_hand = state.depot[self.side] if self.hex == OFF_MAP else loadable(state, self.side, self.hex)
        return self._why_not_take(state, kind, at_hand.count(kind) > 0, reach)

    def why_not_board(self, state: Bulge, kind: int, number: int, reach: list[int]) -> Refusal | None:
        on_card = is_due(state, self.side, number) and state.waiting[number].count(kind) > 0
        return self._why_not_take(state, kind, on_card and kind != TANK and self.hex == OFF_MAP, reach)

    def _why_not_take(self, state: Bulge, kind: int, at_hand: bool, reach: list[int]) -> Refusal | None:
        if is_full(state):
            return OVER_CAPACITY
        if not at_hand:
            return NOT_LOADABLE
        if self._may_end_here_with(state, kind) or can_deliver(
            state, self.side, reach, state.driving.plus(ONE[kind])
        ):
            return None
        return NOT_LOADABLE

    def why_not_drive_on(self) -> Refusal | None:
        if self.halted:
            return HALTED
        return None if self.may_drive else LOAD_FIRST

    def why_not_drive_to(self, state: Bulge, to: int) -> Refusal | None:
        """For a hex within reach."""
        refusal = routes.why_not_end(state, self.side, to, state.driving)
        return None if refusal is None or self._may_call_at(state, to) else refusal

    def why_not_unload(self, state: Bulge) -> Refusal | None:
        if self.hex == OFF_MAP:
            return NOT_ENTERED
        return routes.why_not_end(state, self.side, self.hex, state.driving) if self.set_out else None

    def choices(self, state: Bulge) -> list[int]:
        moves, reach = state.setup.moves, self.reach(state)
        found = [moves.load.of(kind) for kind in CARGO if self.why_not_load(state, kind, reach) is None]
        if self.hex == OFF_MAP:
            for number in due_formations(state, self.side):
                for kind in UNITS:
                    if self.why_not_board(state, kind, number, reach) is None:
                        found.append(moves.board.of(kind, number))
        if self.why_not_drive_on() is None:
            for to in reach:
                if self.why_not_drive_to(state, to) is None:
                    found.append(moves.drive.of(to))
        if self.why_not_unload(state) is None:
            found.append(moves.unload.of())
        return found

    def _may_end_here_with(self, state: Bulge, kind: int) -> bool:
        if self.hex == OFF_MAP:
            return False
        left = state.forces[self.hex].minus(ONE[kind])
        return (
            not self.set_out
            or state.setup.options.loose_stacking
            or left.has_room_for(state.driving.plus(ONE[kind]), state.setup.stack_limit)
        )

    def _may_call_at(self, state: Bulge, at: int) -> bool:
        """Whether the truck, which cannot end in this hex, could load there and end further on."""
        if is_full(state) or self.halts_at(state, at):
            return False
        there, beyond = loadable(state, self.side, at), truck_reach(state, self.side, at)
        return any(
            there.count(kind) and can_deliver(state, self.side, beyond, state.driving.plus(ONE[kind]))
            for kind in CARGO
        )

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.drive.has(move):
            to = moves.drive.arg(move)
            if log := dice.log:
                log.tell("bulge.truck.load", self._drive_in_words(state, to))
            state.trail.append((self.side, TRUCK, self.hex, to))
            state.then(Drive(self.side, to, True, False, self.halts_at(state, to)))
        elif moves.unload.has(move):
            state.put(self.side, self.hex, state.driving)
            note(state.moved, self.hex, state.driving)
            state.driving = NOTHING
        else:
            state.driving = state.driving.plus(self._fetch(state, move))
            state.then(self if self.may_drive else Drive(self.side, self.hex, True, True, self.halted))

    def _fetch(self, state: Bulge, move: int) -> Force:
        moves = state.setup.moves
        if moves.board.has(move):
            kind, number = moves.board.args(move)
            state.waiting[number] = state.waiting[number].minus(ONE[kind])
            return ONE[kind]
        if self.hex == OFF_MAP:
            state.depot[self.side] = state.depot[self.side].minus(ONE[SUPPLY])
        else:
            state.take(self.hex, ONE[moves.load.arg(move)])
        return ONE[moves.load.arg(move)]

    def _drive_in_words(self, state: Bulge, to: int) -> str:
        origin = "off the map" if self.hex == OFF_MAP else state.setup.name_of(self.hex)
        cargo = state.driving.minus(ONE[TRUCK]).in_words()
        way = f"from {origin} to {state.setup.name_of(to)}"
        return f"An {ADJECTIVES[self.side]} truck drives {way} with {cargo}."

    def prompt(self, state: Bulge) -> str:
        cargo = state.driving.minus(ONE[TRUCK]).in_words()
        doing = "Load it, or drive." if self.may_drive and not self.halted else "Unload it, or load more."
        return f"The truck carries {cargo}. {doing}"

    def describe(self, state: Bulge, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.drive.has(move):
            return f"Drive to {setup.name_of(moves.drive.arg(move))}"
        if moves.board.has(move):
            kind, number = moves.board.args(move)
            return f"Load 1 {WORDS[kind]} from {setup.formations[number].title}"
        if moves.load.has(move):
            return f"Load 1 {WORDS[moves.load.arg(move)]}"
        return f"Stop and unload in {setup.name_of(self.hex)}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.load.has(move):
            return with_capacity(state, self.why_not_load(state, moves.load.arg(move), self.reach(state)))
        if moves.board.has(move):
            kind, number = moves.board.args(move)
            return with_capacity(state, self.why_not_board(state, kind, number, self.reach(state)))
        if moves.unload.has(move):
            refusal = self.why_not_unload(state)
            return refusal if self.hex == OFF_MAP else about(state, self.hex, refusal)
        if moves.drive.has(move):
            to = moves.drive.arg(move)
            return about(state, to, self.why_not_drive_on() or self._why_not_go(state, to))
        return None

    def _why_not_go(self, state: Bulge, to: int) -> Refusal | None:
        if to in self.reach(state):
            return self.why_not_drive_to(state, to)
        why = routes.blocked(state, self.side, TRUCK, to, state.driving)
        return why or routes.out_of_reach(state, self.side, TRUCK, self.hex, to)
