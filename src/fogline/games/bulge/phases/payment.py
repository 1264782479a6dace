"""Paying a supply token for an attack, an activation or a blitz."""

from dataclasses import dataclass
from typing import Final, Literal

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.bulge.names import SUPPLY
from fogline.games.bulge.pieces import ONE
from fogline.games.bulge.rules.supply import sources, unpaid
from fogline.games.bulge.state import Bulge, Decision

Purpose = Literal["attack", "activation", "blitz"]
PURPOSES: Final = {
    "attack": ("bulge.supply.source", "pays"),
    "activation": ("bulge.move.activate", "is activated"),
    "blitz": ("bulge.move.blitz", "buys a blitz for its tanks"),
}


def charge(state: Bulge, side: int, at: int, purpose: Purpose, dice: Dice) -> None:
    """Takes one token for a hex. The payer is asked only if there is a choice."""
    found = sources(state, side, at)
    if len(found) == 1:
        _spend(state, found[0], at, purpose, dice)
    else:
        state.then(Pay(side, at, purpose))


def _spend(state: Bulge, source: int, at: int, purpose: Purpose, dice: Dice) -> None:
    """bulge.supply.spent: the token leaves the map at once."""
    state.lose(source, ONE[SUPPLY])
    if log := dice.log:
        rule, bought = PURPOSES[purpose]
        token = "its own token" if source == at else f"a token from {state.setup.name_of(source)}"
        log.tell(rule, f"{state.setup.name_of(at)} {bought} with {token}.")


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
        pay = state.setup.moves.pay
        if pay.has(move) and pay.arg(move) in sources(state, self.side, self.hex):
            return None
        name = state.setup.name_of(self.hex)
        return Refusal(unpaid(state).rule, f"First pay with a token of yours in {name} or next to it.")
