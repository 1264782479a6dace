"""Set-up, fourth step: the German places his ground markers."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.errors import Refusal
from fogline.engine.state import Ask
from fogline.games.duel.basing import doubled_airfields
from fogline.games.duel.names import BUNKER, FIRE, GERMAN, MARKERS, TITLES, TRUCK
from fogline.games.duel.state import Duel, with_one_fewer, with_one_more


def markers_left(state: Duel) -> int:
    return sum(state.in_stock(kind) for kind in MARKERS)


def why_not_lift(state: Duel, kind: str, at: int) -> Refusal | None:
    if not state.count(kind, at):
        return Refusal("duel.setup.grms", f"Hex {at} holds no {TITLES[kind]}.")
    if kind == BUNKER and state.night > 1 and not state.swapped:
        return Refusal("duel.grm.bunker", "Civil bunkers stay where the first night put them.")
    if kind == TRUCK and state.count(TRUCK, at) == 1 and at in doubled_airfields(state):
        return Refusal("duel.setup.truck-promise", f"The two squadrons in hex {at} need this fuel truck.")
    return None


@dataclass(frozen=True)
class PlaceMarkers(Ask):
    def seat(self, state: Duel) -> int:
        return state.seat_of(GERMAN)

    def choices(self, state: Duel) -> list[int]:
        choices: list[int] = []
        for kind in MARKERS:
            if state.in_stock(kind):
                choices.extend(state.setup.placements[kind])
        return choices or [state.setup.moves.done.of()]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        lift = state.setup.moves.lift
        return lift.has(move) and why_not_lift(state, MARKERS[lift.arg(move)], lift.arg(move, 1)) is None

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
            placed = [at for hexes in state.markers.values() for at in hexes]
            log.tell("duel.setup.grms", f"{len(placed)} ground markers now guard {len(set(placed))} hexes.")

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.lift.has(move):
            return why_not_lift(state, MARKERS[moves.lift.arg(move)], moves.lift.arg(move, 1))
        if moves.done.has(move):
            return Refusal("duel.setup.grms", f"Place every marker first. Left: {markers_left(state)}.")
        if not moves.place.has(move):
            return None
        kind = MARKERS[moves.place.arg(move)]
        if not state.in_stock(kind):
            return Refusal("duel.force.grms", f"No {TITLES[kind]} is left to place.")
        where = "in a German city" if kind == FIRE else "on the continent"
        return Refusal(
            "duel.setup.grms", f"A {TITLES[kind]} goes {where}, not in hex {moves.place.arg(move, 1)}."
        )

    def prompt(self, state: Duel) -> str:
        if left := markers_left(state):
            return f"Place your ground markers where you expect the bomber. Left: {left}."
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
