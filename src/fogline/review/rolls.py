"""Each roll of a game: whose it was, its exact odds, and how far it moved the game."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from statistics import fmean
from typing import Any

from fogline.bots.rollouts import even_handed
from fogline.engine.dice import Dice
from fogline.engine.events import Event, Log
from fogline.engine.game import Game
from fogline.engine.odds.calculation import Calculation, Merit, grouped
from fogline.review.moments import Moment

REROLLS = 24
Spread = dict[Fraction, Fraction]  # each amount with its probability


class Reroll(Dice):
    """A move's recorded dice, but for fresh ones in one call of a procedure."""

    def __init__(self, moment: Moment, call: int, fresh: Dice) -> None:
        super().__init__(0)
        self.log = self.heard = Log()
        self.call, self.fresh = call, fresh
        shares = [(roll.face - 0.5) / roll.sides for roll in moment.rolls]
        own = moment.log.calls[call].rolls
        self.earlier, self.later = shares[: own.start], shares[own.stop :]

    def next_face(self, sides: int) -> int:
        kept = self.earlier or (self.later if len(self.heard.calls) > self.call else [])
        return int((kept.pop(0) if kept else self.fresh.fraction()) * sides) + 1


class RolledProcedure:
    """`rolled` is its merit: the higher, the better for the event's `roller`."""

    def __init__(self, game: Game, moment: Moment, call: int, event: Event) -> None:
        self.game, self.moment, self.call, self.event = game, moment, call, event
        made = moment.log.calls[call]
        self.calculation = game.calculation(made.name)
        self.merit = merit_of(self.calculation)
        self.spread = _spread(self.calculation, tuple(made.inputs.items()))
        self.rolled = Fraction(self.merit.of(made.outcome), self.merit.per_unit)
        self.expected = sum((amount * p for amount, p in self.spread.items()), Fraction(0))

    @property
    def variance(self) -> Fraction:
        return sum(((amount - self.expected) ** 2 * p for amount, p in self.spread.items()), Fraction(0))

    @property
    def way(self) -> int:
        return 1 if self.rolled > self.expected else -1

    @property
    def odds(self) -> Fraction:
        """Of a result as far from the expected one as this, or further, on the same side of it."""
        beyond = (p for amount, p in self.spread.items() if self.way * (amount - self.rolled) >= 0)
        return sum(beyond, Fraction(0))

    def swing(self, dice: Dice) -> float:
        """What it was worth to the first seat, against rolling it again with the move's other dice kept."""
        values = []
        for _ in range(REROLLS):
            state = self.moment.before.clone()
            state.apply(self.moment.move, Reroll(self.moment, self.call, dice))
            values.append(even_handed(self.game, state, 0))
        return even_handed(self.game, self.moment.after, 0) - fmean(values)


def merit_of(calculation: Calculation) -> Merit:
    """Where a game states none, the first field of the outcome is counted."""
    field, output = next(iter(calculation.procedure.form.outputs.items()))

    def first_field(outcome: object) -> int:
        return int(found) if isinstance(found := getattr(outcome, field), int) else 0

    return calculation.merit or Merit(output.label, first_field, output.per_unit)


@lru_cache(maxsize=512)
def _spread(calculation: Calculation, inputs: tuple[tuple[str, Any], ...]) -> Spread:
    merit = merit_of(calculation)
    amounts = grouped(calculation.procedure.odds(dict(inputs)), merit.of)
    return {Fraction(amount, merit.per_unit): p for amount, p in amounts.items()}


def rolls_in(game: Game, moment: Moment) -> Iterator[RolledProcedure]:
    """Those of the move's procedures that used chance and were told in the log."""
    for number, event in sorted(moment.log.reports.items()):
        if moment.log.calls[number].rolls:
            yield RolledProcedure(game, moment, number, event)
