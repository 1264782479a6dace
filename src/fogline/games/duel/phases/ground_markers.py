"""Ground markers: placing them, and moving the railroad flak."""

from dataclasses import dataclass
from typing import Final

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
from fogline.games.duel.phases.asks import GermanAsk, SideAsk, unless_allowed, worded
from fogline.games.duel.phases.basing import doubled_airfields
from fogline.games.duel.rules.rail_flak import free_to_roll
from fogline.games.duel.state import Duel, with_one_fewer, with_one_more

NONE_LEFT: Final = Refusal("duel.force.grms", "No {title} is left to place.")


def markers_left(state: Duel, side: int) -> int:
    return sum(state.in_stock(kind) for kind in state.setup.kinds[side])


def why_not_take(state: Duel, kind: str) -> Refusal | None:
    return None if state.in_stock(kind) else NONE_LEFT


def why_not_site(state: Duel, owner: int, kind: str, at: int) -> Refusal | None:
    """`Setup.placements` holds the moves onto the same sites."""
    if at in state.setup.sites_for(kind):
        return None
    if owner == BRITISH:
        return Refusal("duel.blitz.start", f"A {TITLES[kind]} goes in Britain, not in hex {at}.")
    where = "in a German city" if kind == FIRE else "on the continent"
    return Refusal("duel.setup.grms", f"A {TITLES[kind]} goes {where}, not in hex {at}.")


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
            if why_not_take(state, kind) is None:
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
            return Refusal("duel.setup.grms", f"Place every marker first. Left: {left}.") if left else None
        verb = moves.table.verb_of(move)
        if verb is not moves.place and verb is not moves.lift:
            return None
        kind, at = MARKERS[verb.arg(move)], verb.arg(move, 1)
        if kind not in state.setup.kinds[self.owner]:
            return Refusal("duel.force.grms", f"You have no {TITLES[kind]} in this game.")
        if verb is moves.lift:
            return why_not_lift(state, kind, at)
        return worded(why_not_take(state, kind), title=TITLES[kind]) or why_not_site(
            state, self.owner, kind, at
        )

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
        return unless_allowed(
            state,
            move,
            "duel.blitz.rail-flak",
            "Railroad flak rolls one hex a turn on the continent, until it has fired.",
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
