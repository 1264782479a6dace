"""Ground markers: placing them, and moving the railroad flak."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    BRITISH,
    BUNKER,
    FIRE,
    GERMAN,
    MARKERS,
    NOWHERE,
    RAIL_FLAK,
    SIDES,
    TITLES,
    TRUCK,
)
from fogline.games.duel.phases.asks import GermanAsk, SideAsk
from fogline.games.duel.phases.basing import doubled_airfields
from fogline.games.duel.state import Duel, how_many, with_one_fewer, with_one_more


def markers_left(state: Duel, side: int) -> int:
    return sum(state.in_stock(kind) for kind in state.setup.kinds[side])


def why_not_lift(state: Duel, kind: str, at: int) -> Refusal | None:
    if not state.count(kind, at):
        return Refusal("duel.setup.grms", f"Hex {at} holds no {TITLES[kind]}.")
    if kind == BUNKER and state.night > 1 and not state.swapped:
        return Refusal("duel.grm.bunker", "Civil bunkers stay where the first night put them.")
    if kind == TRUCK and state.count(TRUCK, at) == 1 and at in doubled_airfields(state):
        return Refusal("duel.setup.truck-promise", f"The two squadrons in hex {at} need this fuel truck.")
    return None


@dataclass(frozen=True)
class PlaceMarkers(SideAsk):
    owner: int

    def side(self) -> int:
        return self.owner

    def choices(self, state: Duel) -> list[int]:
        choices: list[int] = []
        for kind in state.setup.kinds[self.owner]:
            if state.in_stock(kind):
                choices.extend(state.setup.placements[kind])
        return choices or [state.setup.moves.done.of()]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        lift = state.setup.moves.lift
        return lift.has(move) and self.why_not(state, move) is None

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        place, lift = state.setup.moves.place, state.setup.moves.lift
        if place.has(move):
            kind = MARKERS[place.arg(move)]
            state.markers[kind] = with_one_more(state.markers[kind], place.arg(move, 1))
            state.then(self)
        elif lift.has(move):
            kind = MARKERS[lift.arg(move)]
            state.markers[kind] = with_one_fewer(state.markers[kind], lift.arg(move, 1))
            state.then(self)
        elif log := dice.log:
            placed = [at for kind in state.setup.kinds[self.owner] for at in state.markers[kind]]
            guard = f"{len(placed)} {SIDES[self.owner]} ground markers now guard"
            log.tell("duel.setup.grms", f"{guard} {len(set(placed))} of the hexes.")

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.done.has(move):
            left = markers_left(state, self.owner)
            return Refusal("duel.setup.grms", f"Place every marker first. Left: {left}.")
        verb = moves.table.verb_of(move)
        if verb is not moves.place and verb is not moves.lift:
            return None
        kind, at = MARKERS[verb.arg(move)], verb.arg(move, 1)
        if kind not in state.setup.kinds[self.owner]:
            return Refusal("duel.force.grms", f"You have no {TITLES[kind]} in this game.")
        if verb is moves.lift:
            return why_not_lift(state, kind, at)
        if not state.in_stock(kind):
            return Refusal("duel.force.grms", f"No {TITLES[kind]} is left to place.")
        if self.owner == BRITISH:
            return Refusal("duel.blitz.start", f"A {TITLES[kind]} goes in Britain, not in hex {at}.")
        where = "in a German city" if kind == FIRE else "on the continent"
        return Refusal("duel.setup.grms", f"A {TITLES[kind]} goes {where}, not in hex {at}.")

    def prompt(self, state: Duel) -> str:
        foe = "the bomber" if self.owner == GERMAN else "the He177 and V1s"
        if left := markers_left(state, self.owner):
            return f"Place your ground markers where you expect {foe}. Left: {left}."
        return "Every marker is placed. Confirm the defences."

    def describe(self, state: Duel, move: int) -> str:
        moves = state.setup.moves
        for verb, words in ((moves.place, "Place"), (moves.lift, "Pick up")):
            if verb.has(move):
                return (
                    f"{words} a {TITLES[MARKERS[verb.arg(move)]]} in {state.setup.name_of(verb.arg(move, 1))}"
                )
        return "Confirm the defences"

    def phase(self, state: Duel) -> str:
        return "placing the ground markers"


def free_to_roll(state: Duel, at: int) -> int:
    """Railroad flak that has neither fired tonight nor moved this turn. Bombs hit what has fired first."""
    fired = how_many(state.rail_fired, at)
    dug_in = max(0, fired - how_many(state.destroyed[RAIL_FLAK], at)) if fired else 0
    return state.count(RAIL_FLAK, at) - dug_in - how_many(state.rail_moved, at)


def dig_in(state: Duel, at: int) -> None:
    placed = state.count(RAIL_FLAK, at) + how_many(state.destroyed[RAIL_FLAK], at)
    for _ in range(placed - how_many(state.rail_fired, at)):
        state.rail_fired = with_one_more(state.rail_fired, at)


@dataclass(frozen=True)
class MoveRailFlak(GermanAsk):
    def applies(self, state: Duel) -> bool:
        return any(free_to_roll(state, at) > 0 for at in state.markers[RAIL_FLAK]) and state.raid_goes_on()

    def choices(self, state: Duel) -> list[int]:
        choices, last = [state.setup.moves.pass_.of()], NOWHERE
        for at in state.markers[RAIL_FLAK]:
            if at != last and free_to_roll(state, at) > 0:
                choices.extend(state.setup.rail_moves[at])
            last = at
        return choices

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        rail = state.setup.moves.rail
        if not rail.has(move):
            return
        if log := dice.log:
            log.tell("duel.blitz.rail-flak", f"{self.describe(state, move)}.")
        to = state.setup.grid.beyond[rail.arg(move)][rail.arg(move, 1)]
        state.markers[RAIL_FLAK] = with_one_more(with_one_fewer(state.markers[RAIL_FLAK], rail.arg(move)), to)
        state.rail_moved = with_one_more(state.rail_moved, to)
        state.then(self)

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        return Refusal(
            "duel.blitz.rail-flak", "Railroad flak rolls one hex a turn on the continent, until it has fired."
        )

    def prompt(self, state: Duel) -> str:
        return "Roll your railroad flak one hex towards the Main Raid's path, or leave it."

    def describe(self, state: Duel, move: int) -> str:
        setup, rail = state.setup, state.setup.moves.rail
        if not rail.has(move):
            return "Leave the railroad flak"
        to = setup.grid.beyond[rail.arg(move)][rail.arg(move, 1)]
        return f"Railroad flak rolls from {setup.name_of(rail.arg(move))} to {setup.name_of(to)}"

    def phase(self, state: Duel) -> str:
        return "moving the squadrons"
