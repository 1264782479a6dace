"""The luck account: what was rolled against what the exact odds expect.

The rules do not say whom a result favours, so each roll is made again a few times, with the rest of the
move's dice kept, and the game's `value` tells.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from statistics import StatisticsError, correlation, fmean
from typing import Any

from fogline.engine.dice import Dice
from fogline.engine.events import Event, Log
from fogline.engine.game import Game
from fogline.engine.history import EVERYTHING
from fogline.engine.match import Match
from fogline.engine.procedure import Procedure
from fogline.engine.question import grouped, percent
from fogline.lab.review.findings import Entry, Luck, Stroke
from fogline.lab.review.moments import Moment

REROLLS = 24
STROKES_A_SEAT = 2
PLAIN_BEARING = 0.3  # the least correlation of a result with the position's value
SMALLEST_SWING = 0.005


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


class Throw:
    """One procedure as it was rolled, and as it might have been."""

    def __init__(self, game: Game, moment: Moment, call: int, event: Event, dice: Dice) -> None:
        self.moment, self.event, self.call = moment, event, moment.log.calls[call]
        self.question = game.question(self.call.name)
        self.spreads = _spreads(self.question.procedure, tuple(self.call.inputs.items()))
        self.outcomes, self.values = [self.call.outcome], [game.value(moment.after, 0)]
        for _ in range(REROLLS if self.spreads else 0):
            state, again = moment.before.clone(), Reroll(moment, call, dice)
            state.apply(moment.move, again)
            self.outcomes.append(again.heard.calls[call].outcome)
            self.values.append(game.value(state, 0))

    @property
    def swing(self) -> float:
        """For the first seat."""
        return self.values[0] - fmean(self.values)

    def bearing(self, field: str) -> float:
        """From 1, where more is better for the first seat, to -1."""
        try:
            return correlation([getattr(outcome, field) for outcome in self.outcomes], self.values)
        except StatisticsError:  # one of the two never varied
            return 0.0

    def rolled(self, field: str) -> int:
        return int(getattr(self.call.outcome, field))

    def expected(self, field: str) -> Fraction:
        return sum((number * p for number, p in self.spreads[field].items()), Fraction(0))

    def odds(self, field: str) -> Fraction:
        """Of a result as far from the expected one as this, or further, on the same side of it."""
        rolled, way = self.rolled(field), 1 if self.rolled(field) > self.expected(field) else -1
        return sum(
            (p for number, p in self.spreads[field].items() if way * (number - rolled) >= 0), Fraction(0)
        )


@lru_cache(maxsize=512)
def _spreads(
    procedure: Procedure[..., Any], inputs: tuple[tuple[str, Any], ...]
) -> dict[str, dict[int, Fraction]]:
    """The exact odds of each number in the outcome that the dice can change."""
    odds = procedure.odds(dict(inputs))
    spreads = {field: grouped(odds, attrgetter(field)) for field in procedure.form.outputs}
    return {
        field: spread
        for field, spread in spreads.items()
        if len(spread) > 1 and all(isinstance(number, int) for number in spread)
    }


def _throws(game: Game, moment: Moment, dice: Dice) -> Iterator[Throw]:
    untold = [event for event in moment.log.events if event.procedure]
    for number, call in enumerate(moment.log.calls):
        told = [
            each for each in untold if (each.procedure, each.outcome) == (call.name, call.outcome._asdict())
        ]
        if told and call.rolls:
            untold.remove(told[0])
            yield Throw(game, moment, number, told[0], dice)


def _telling_field(throws: list[Throw]) -> str:
    """The number in a procedure's outcome that bore most on the game."""
    weights: dict[str, float] = defaultdict(float)
    for throw in throws:
        for field in throw.spreads:
            weights[field] += throw.bearing(field) ** 2 + 0.01
    return max(weights, key=weights.__getitem__)


def _entries(match: Match, throws: list[Throw], field: str) -> Iterator[Entry]:
    by_seat: dict[str | None, list[Throw]] = {seat: [] for seat in (*match.seats, None)}
    for throw in throws:
        bearing = throw.bearing(field)
        by_seat[match.seats[bearing < 0] if abs(bearing) > PLAIN_BEARING else None].append(throw)
    question = throws[0].question
    output = question.procedure.form.outputs[field]
    for seat, own in by_seat.items():
        if own:
            expected = sum((throw.expected(field) for throw in own), Fraction(0)) / output.per_unit
            yield Entry(
                procedure=question.procedure.name,
                title=question.title,
                measure=_measure(own[0], field),
                seat=seat,
                rolls=len(own),
                rolled=round(sum(throw.rolled(field) for throw in own) / output.per_unit, 2),
                expected=round(float(expected), 2),
                expected_exactly=str(expected),
                full_deck=any("deck" in (throw.event.inputs or {}) for throw in own),
            )


def _measure(throw: Throw, field: str) -> str:
    output = throw.question.procedure.form.outputs[field]
    return f"{output.label} ({output.unit})" if output.unit else output.label


def _stroke(match: Match, throw: Throw) -> Stroke:
    field, made = _telling_field([throw]), throw.moment.made + 1
    per_unit = throw.question.procedure.form.outputs[field].per_unit
    return Stroke(
        move=made,
        line=match.history.lines_after(EVERYTHING, made),
        heading=throw.event.heading,
        text=throw.event.text,
        seat=match.seats[throw.swing < 0],
        measure=_measure(throw, field),
        rolled=round(throw.rolled(field) / per_unit, 2),
        expected=round(float(throw.expected(field) / per_unit), 2),
        odds=percent(throw.odds(field)),
        swing=round(abs(throw.swing), 3),
    )


def luck(match: Match, moments: list[Moment], dice: Dice) -> Luck:
    game = match.terms.game
    throws = [throw for moment in moments for throw in _throws(game, moment, dice) if throw.spreads]
    account: list[Entry] = []
    for question in game.questions:
        if own := [throw for throw in throws if throw.question is question]:
            field = _telling_field(own)
            account += _entries(match, [throw for throw in own if field in throw.spreads], field)
    ranked = sorted(
        (throw for throw in throws if abs(throw.swing) >= SMALLEST_SWING), key=attrgetter("swing")
    )
    for_first = [throw for throw in reversed(ranked) if throw.swing > 0][:STROKES_A_SEAT]
    for_second = [throw for throw in ranked if throw.swing < 0][:STROKES_A_SEAT]
    return Luck(account, [_stroke(match, throw) for throw in for_first + for_second])
