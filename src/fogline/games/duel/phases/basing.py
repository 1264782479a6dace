"""Set-up, first step: the German bases his squadrons."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.duel.names import GROUND, NOWHERE, TRUCK
from fogline.games.duel.phases.asks import GermanAsk, worded
from fogline.games.duel.state import Duel

NO_AIRFIELD: Final = Refusal("duel.setup.squadrons", "Hex {at} has no German airfield to base a squadron on.")
AIRFIELD_FULL: Final = Refusal(
    "duel.setup.squadrons", "The airfield in hex {at} is full. Choose an empty one."
)
NO_TRUCK_LEFT: Final = Refusal(
    "duel.setup.truck-promise", "No fuel truck is left to double another airfield."
)


def unbased(state: Duel) -> list[int]:
    return [n for n, squadron in enumerate(state.squadrons) if squadron.hex == NOWHERE and not squadron.lost]


def doubled_airfields(state: Duel) -> list[int]:
    bases = {squadron.hex for squadron in state.squadrons if squadron.hex != NOWHERE}
    return sorted([at for at in bases if state.squadrons_at(at, GROUND) == 2])


def why_not_base(state: Duel, at: int) -> Refusal | None:
    if not state.setup.has_german_airfield[at]:
        return NO_AIRFIELD
    based, trucks = state.squadrons_at(at, GROUND), state.setup.stock[TRUCK]
    if based > (1 if trucks else 0):
        return AIRFIELD_FULL
    if based and len(doubled_airfields(state)) >= trucks:
        return NO_TRUCK_LEFT
    return None


@dataclass(frozen=True)
class BaseSquadrons(GermanAsk):
    def place(self, state: Duel) -> int:
        waiting = unbased(state)
        return state.setup.crews.squadrons[waiting[0]] if waiting else 1

    def choices(self, state: Duel) -> list[int]:
        moves, waiting = state.setup.moves, unbased(state)
        if not waiting:
            return [moves.done.of()]
        return [
            moves.base.of(waiting[0], at)
            for at in state.setup.german_airfields
            if why_not_base(state, at) is None
        ]

    def allows_unlisted(self, state: Duel, move: int) -> bool:
        unbase = state.setup.moves.unbase
        return (
            unbase.has(move)
            and state.squadrons[unbase.arg(move)].hex != NOWHERE
            and state.setup.crews.squadrons[unbase.arg(move)] == self.place(state)
        )

    def play(self, state: Duel, move: int, dice: Dice) -> None:
        setup, moves = state.setup, state.setup.moves
        if moves.base.has(move):
            state.squadrons[moves.base.arg(move)].hex = moves.base.arg(move, 1)
            state.then(self)
        elif moves.unbase.has(move):
            state.squadrons[moves.unbase.arg(move)].hex = NOWHERE
            state.then(self)
        elif log := dice.log:
            bases = [
                f"{title} in hex {squadron.hex}"
                for title, squadron in zip(setup.squadron_titles, state.squadrons, strict=True)
                if not squadron.lost
            ]
            log.tell(
                "duel.setup.squadrons", f"The squadrons are based: {', '.join(bases) or 'none is left'}."
            )

    def why_not(self, state: Duel, move: int) -> Refusal | None:
        base, waiting = state.setup.moves.base, unbased(state)
        if not base.has(move) or not waiting or base.arg(move) != waiting[0]:
            return None
        return worded(why_not_base(state, base.arg(move, 1)), at=base.arg(move, 1))

    def prompt(self, state: Duel) -> str:
        if waiting := unbased(state):
            return f"Choose an airfield for {state.setup.squadron_titles[waiting[0]]}."
        return "Every squadron has an airfield. Confirm them."

    def describe(self, state: Duel, move: int) -> str:
        moves, titles = state.setup.moves, state.setup.squadron_titles
        if moves.base.has(move):
            return f"Base {titles[moves.base.arg(move)]} in hex {moves.base.arg(move, 1)}"
        return f"Pick up {titles[moves.unbase.arg(move)]}" if moves.unbase.has(move) else "Confirm the bases"

    def phase(self, state: Duel) -> str:
        return "basing the squadrons"
