"""Paying with supply tokens, and capturing them."""

from dataclasses import dataclass
from typing import Final, Literal

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.bulge.names import GROUND, SIDES, SUPPLY
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.state import Bulge, Decision, note

Purpose = Literal["attack", "activation", "blitz"]
PURPOSES: Final = {
    "attack": ("bulge.supply.source", "pays"),
    "activation": ("bulge.move.activate", "is activated"),
    "blitz": ("bulge.move.blitz", "buys a blitz for its tanks"),
}


def is_source(state: Bulge, side: int, at: int, source: int) -> bool:
    """Whether a token in `source`, which is `at` or next to it, can pay for `at`.

    bulge.move.steps: activations come before moves, so a token delivered this turn is too late to pay.
    """
    if state.owner[source] != side or not state.forces[source].supplies:
        return False
    if state.setup.supply_behind_line and source != at and state.control[source] != side:
        return False
    return state.unmoved(source).supplies > 0


def sources(state: Bulge, side: int, at: int) -> list[int]:
    """bulge.supply.source and bulge.supply.move-source."""
    return [source for source in state.setup.vicinity[at] if is_source(state, side, at, source)]


def can_pay(state: Bulge, side: int, at: int) -> bool:
    return any(is_source(state, side, at, source) for source in state.setup.vicinity[at])


def unpaid(state: Bulge, at: int) -> Refusal:
    return Refusal(
        _payment_rule(state),
        f"{state.setup.name_of(at)} has no supply token that can pay, in it or next to it. "
        "Bring some by truck for the next turn.",
    )


def charge(state: Bulge, side: int, at: int, purpose: Purpose, dice: Dice) -> None:
    """Takes one token for a hex. The payer is asked only if there is a choice."""
    found = sources(state, side, at)
    if len(found) == 1:
        _spend(state, found[0], at, purpose, dice)
    else:
        state.then(Pay(side, at, purpose))


def _spend(state: Bulge, source: int, at: int, purpose: Purpose, dice: Dice) -> None:
    """bulge.supply.spent."""
    state.lose(source, ONE[SUPPLY])
    if log := dice.log:
        rule, bought = PURPOSES[purpose]
        token = "its own token" if source == at else f"a token from {state.setup.name_of(source)}"
        log.tell(rule, f"{state.setup.name_of(at)} {bought} with {token}.")


def _payment_rule(state: Bulge) -> str:
    return "bulge.supply.source" if state.phase == GROUND else "bulge.supply.move-source"


@dataclass(frozen=True)
class Pay(Decision):
    hex: int
    purpose: Purpose

    def choices(self, state: Bulge) -> list[int]:
        return [state.setup.moves.pay.of(source) for source in sources(state, self.side, self.hex)]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        _spend(state, state.setup.moves.pay.arg(move), self.hex, self.purpose, dice)

    def prompt(self, state: Bulge) -> str:
        return f"Choose the supply token that pays for {state.setup.name_of(self.hex)}."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Pay from {state.setup.name_of(state.setup.moves.pay.arg(move))}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        name = state.setup.name_of(self.hex)
        return Refusal(_payment_rule(state), f"First pay with a token of yours in {name} or next to it.")


def arrive(state: Bulge, side: int, at: int, units: Force, dice: Dice) -> None:
    """Combat units end a move, an entry or a retreat, and capture any enemy trucks and tokens there."""
    if state.owner[at] == 1 - side:
        note(state.frozen, at, state.forces[at])
        state.forces[at] = NOTHING
        if log := dice.log:
            booty = f"{state.frozen[at].in_words()} in {state.setup.name_of(at)}"
            log.tell("bulge.capture.when", f"Captured by the {SIDES[side]}: {booty}.")
    state.put(side, at, units)
