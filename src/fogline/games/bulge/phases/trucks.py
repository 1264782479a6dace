"""Trucks: recalling them, and a truck's move with its loads."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.bulge.names import (
    ADJECTIVES,
    ARTILLERY,
    CARGO,
    INFANTRY,
    SUPPLY,
    TANK,
    TRUCK,
    TRUCK_CAPACITY,
    WORDS,
)
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.state import Bulge, Decision, note
from fogline.geometry.hexes import OFF_MAP


def _is_safe_road(state: Bulge, side: int, at: int) -> bool:
    return not (
        state.owner[at] == 1 - side or routes.is_enemy_town(state, side, at) or state.in_enemy_zoc(side, at)
    )


def can_recall(state: Bulge, side: int, origin: int) -> bool:
    """bulge.truck.recall, for a truck in this hex."""
    edge = state.setup.edge_roads[side]
    if origin in edge:
        return True
    seen = [False] * state.setup.size
    reached = [] if state.in_enemy_zoc(side, origin) else [origin]
    while reached:
        for to in state.setup.roads[reached.pop()]:
            if not seen[to] and _is_safe_road(state, side, to):
                if to in edge:
                    return True
                reached.append(to)
            seen[to] = True
    return False


def truck_hexes(state: Bulge, side: int) -> list[int]:
    return [at for at in range(state.setup.size) if state.owner[at] == side and state.forces[at].trucks]


@dataclass(frozen=True)
class RecallTrucks(Decision):
    def applies(self, state: Bulge) -> bool:
        return any(can_recall(state, self.side, at) for at in truck_hexes(state, self.side))

    def choices(self, state: Bulge) -> list[int]:
        moves = state.setup.moves
        found = [
            moves.recall.of(at) for at in truck_hexes(state, self.side) if can_recall(state, self.side, at)
        ]
        found.append(moves.done.of())
        return found

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        recall = state.setup.moves.recall
        if recall.has(move):
            state.take(recall.arg(move), ONE[TRUCK])
            state.depot[self.side] = state.depot[self.side].plus(ONE[TRUCK])
            if log := dice.log:
                name = state.setup.name_of(recall.arg(move))
                log.tell("bulge.truck.recall", f"An {ADJECTIVES[self.side]} truck is recalled from {name}.")
            state.then(self)

    def prompt(self, state: Bulge) -> str:
        return "Recall trucks off the map, so that they can bring fresh supplies this turn."

    def describe(self, state: Bulge, move: int) -> str:
        recall = state.setup.moves.recall
        return (
            f"Recall a truck from {state.setup.name_of(recall.arg(move))}"
            if recall.has(move)
            else "Recall no more"
        )

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if not state.setup.moves.recall.has(move):
            return None
        return Refusal(
            "bulge.truck.recall",
            "Only a truck of yours can be recalled, and it needs a road to your edge of the map "
            "that is clear of the enemy, enemy zones of control and enemy towns.",
        )


def loadable(state: Bulge, side: int, at: int) -> Force:
    """bulge.truck.load: tokens that have not moved, and such infantry and artillery if they are activated."""
    if state.owner[at] != side:
        return NOTHING
    there = state.unmoved(at)
    if at in state.active:
        return Force(infantry=there.infantry, artillery=there.artillery, supplies=there.supplies)
    return Force(supplies=there.supplies)


def truck_reach(state: Bulge, side: int, origin: int) -> list[int]:
    if origin == OFF_MAP:
        entered = routes.open_hexes(state, side, TRUCK, state.setup.edge_roads[side])
        return routes.onward(state, side, TRUCK, entered)
    return routes.by_road(state, side, TRUCK, origin)


def can_deliver(state: Bulge, side: int, hexes: list[int], truck: Force) -> bool:
    return any(routes.may_end(state, side, at, truck) for at in hexes)


def is_full(truck: Force) -> bool:
    """bulge.truck.capacity."""
    return truck.pieces() > TRUCK_CAPACITY


@dataclass(frozen=True)
class Drive(Decision):
    """bulge.truck.legs. The truck and its cargo are `state.driving`."""

    hex: int  # OFF_MAP until it has entered
    set_out: bool = False
    may_drive: bool = True  # it has loaded since its last drive
    halted: bool = False

    def may_unload(self, state: Bulge) -> bool:
        if self.hex == OFF_MAP:
            return False
        return not self.set_out or routes.may_end(state, self.side, self.hex, state.driving)

    def halts_at(self, state: Bulge, to: int) -> bool:
        pinned = self.hex != OFF_MAP and routes.is_pinned(state, self.side, self.hex)
        return pinned or routes.must_stop(state, self.side, to)

    def choices(self, state: Bulge) -> list[int]:
        moves = state.setup.moves
        reach = [] if self.halted else truck_reach(state, self.side, self.hex)
        found = [] if is_full(state.driving) else self._loads(state, reach)
        if self.may_drive:
            for to in reach:
                if routes.may_end(state, self.side, to, state.driving) or self._may_call_at(state, to):
                    found.append(moves.drive.of(to))
        if self.may_unload(state):
            found.append(moves.unload.of())
        return found

    def _loads(self, state: Bulge, reach: list[int]) -> list[int]:
        moves, side = state.setup.moves, self.side
        at_hand = state.depot[side] if self.hex == OFF_MAP else loadable(state, side, self.hex)
        offers = [(kind, moves.load.of(kind)) for kind in CARGO if at_hand.count(kind)]
        if self.hex == OFF_MAP:
            for number in due_formations(state, side):
                waiting = state.waiting[number]
                offers += [
                    (kind, moves.board.of(kind, number))
                    for kind in (INFANTRY, ARTILLERY)
                    if waiting.count(kind)
                ]
        return [
            move
            for kind, move in offers
            if self._may_end_here_with(state, kind)
            or can_deliver(state, side, reach, state.driving.plus(ONE[kind]))
        ]

    def _may_end_here_with(self, state: Bulge, kind: int) -> bool:
        if self.hex == OFF_MAP:
            return False
        left = state.forces[self.hex].minus(ONE[kind])
        return (
            not self.set_out or state.setup.loose_stacking or left.has_room_for(state.driving.plus(ONE[kind]))
        )

    def _may_call_at(self, state: Bulge, at: int) -> bool:
        """Whether the truck, which cannot end in this hex, could load there and end further on."""
        if is_full(state.driving) or self.halts_at(state, at):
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
        if moves.load.has(move) or moves.board.has(move):
            if is_full(state.driving) or move in (moves.load.of(TANK), moves.load.of(TRUCK)):
                return Refusal(
                    "bulge.truck.capacity", "A truck carries 6 infantry, artillery and tokens in all."
                )
            return Refusal(
                "bulge.truck.load",
                "A truck loads tokens and activated units that have not moved, if it can still deliver them.",
            )
        if moves.unload.has(move) and self.hex != OFF_MAP:
            return routes.blocked(state, self.side, TRUCK, self.hex, state.driving)
        if not moves.drive.has(move):
            return None
        if self.halted:
            return Refusal("bulge.move.zoc", "The truck has had to stop. Unload it here.")
        if not self.may_drive:
            return Refusal("bulge.truck.legs", "A truck drives on only after it has loaded something.")
        to = moves.drive.arg(move)
        why = routes.blocked(state, self.side, TRUCK, to, state.driving)
        return why or routes.out_of_reach(state, self.side, TRUCK, self.hex, to)


def due_formations(state: Bulge, side: int) -> list[int]:
    """bulge.reinforce.wait: this turn's formations and earlier ones, while they have units left."""
    return [
        number
        for number, formation in enumerate(state.setup.formations)
        if formation.side == side and formation.turn <= state.turn and state.waiting[number].units()
    ]
