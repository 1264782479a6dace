"""Each procedure of a game as it was rolled, with its exact odds, and as it might have been rolled.

The rules do not say whom a result favours. So each roll is made again a few times, with the rest of the
move's dice kept, and the game's `value` tells.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from statistics import StatisticsError, correlation, fmean
from typing import Any, NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.events import Event, Log
from fogline.engine.game import Game
from fogline.engine.odds.calculation import grouped
from fogline.engine.odds.procedure import Procedure
from fogline.review.moments import Moment

REROLLS = 24
Spread = dict[Fraction, Fraction]  # each amount with its probability


class Measure(NamedTuple):
    """Something to count in an outcome: a number, or whether a field holds one particular word."""

    label: str
    field: str
    per_unit: int = 1
    word: str | None = None

    def of(self, outcome: object) -> Fraction:
        found = getattr(outcome, self.field)
        return Fraction(found if self.word is None else found == self.word, self.per_unit)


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
    def __init__(self, game: Game, moment: Moment, call: int, event: Event, dice: Dice) -> None:
        self.made, self.event = moment.made + 1, event
        rolled = moment.log.calls[call]
        self.calculation = game.calculation(rolled.name)
        self.spreads = _spreads(self.calculation.procedure, tuple(rolled.inputs.items()))
        self.outcome = rolled.outcome
        outcomes, values = [rolled.outcome], [game.value(moment.after, 0)]
        for _ in range(REROLLS if self.spreads else 0):
            state, again = moment.before.clone(), Reroll(moment, call, dice)
            state.apply(moment.move, again)
            outcomes.append(again.heard.calls[call].outcome)
            values.append(game.value(state, 0))
        self.swing = values[0] - fmean(values)  # for the first seat
        # From 1, where more is better for the first seat, to -1.
        self.bearings = {measure: _bearing(measure, outcomes, values) for measure in self.spreads}

    def rolled(self, measure: Measure) -> Fraction:
        return measure.of(self.outcome)

    def expected(self, measure: Measure) -> Fraction:
        return sum((amount * p for amount, p in self.spreads[measure].items()), Fraction(0))

    def way(self, measure: Measure) -> int:
        return 1 if self.rolled(measure) > self.expected(measure) else -1

    def odds(self, measure: Measure) -> Fraction:
        """Of a result as far from the expected one as this, or further, on the same side of it."""
        rolled, way, spread = self.rolled(measure), self.way(measure), self.spreads[measure]
        return sum((p for amount, p in spread.items() if way * (amount - rolled) >= 0), Fraction(0))


def _bearing(measure: Measure, outcomes: list[Any], values: list[float]) -> float:
    try:
        return correlation([float(measure.of(outcome)) for outcome in outcomes], values)
    except StatisticsError:  # one of the two never varied
        return 0.0


@lru_cache(maxsize=512)
def _spreads(procedure: Procedure[..., Any], inputs: tuple[tuple[str, Any], ...]) -> dict[Measure, Spread]:
    """The exact odds of everything in the outcome that the dice can change."""
    odds, spreads = procedure.odds(dict(inputs)), {}
    for field, output in procedure.form.outputs.items():
        spread = grouped(odds, attrgetter(field))
        if len(spread) > 1 and all(isinstance(amount, int) for amount in spread):
            label = f"{output.label} ({output.unit})" if output.unit else output.label
            amounts = {Fraction(amount, output.per_unit): p for amount, p in spread.items()}
            spreads[Measure(label, field, output.per_unit)] = amounts
        elif len(spread) > 1 and all(isinstance(word, str) for word in spread):
            for word, p in spread.items():
                measure = Measure(f"{output.label} \u201c{word}\u201d", field, word=word)
                spreads[measure] = {Fraction(1): p, Fraction(0): 1 - p}
    return spreads


def rolls_in(game: Game, moment: Moment, dice: Dice) -> Iterator[RolledProcedure]:
    """Those of the move's procedures that used chance and were told in the log."""
    untold = [event for event in moment.log.events if event.procedure]
    for number, call in enumerate(moment.log.calls):
        outcome = call.outcome._asdict()
        event = next(
            (each for each in untold if (each.procedure, each.outcome) == (call.name, outcome)), None
        )
        if event is not None and call.rolls:
            untold.remove(event)
            if (rolled := RolledProcedure(game, moment, number, event, dice)).spreads:
                yield rolled
