"""The luck account: what was rolled against what the exact odds expect."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.odds.calculation import percent
from fogline.engine.records.history import EVERYTHING
from fogline.review.findings import Entry, Luck, Stroke
from fogline.review.moments import Moment
from fogline.review.throws import Measure, Throw, throws_in

STROKES_A_SEAT = 2
PLAIN_BEARING = 0.3  # the least correlation of a result with the position's value
SMALLEST_SWING = 0.005
LIKELIEST_STROKE = Fraction(1, 2)


def luck(match: Match, moments: list[Moment], dice: Dice) -> Luck:
    game = match.terms.game
    throws = [throw for moment in moments for throw in throws_in(game, moment, dice)]
    account: list[Entry] = []
    for calculation in game.calculations:
        if own := [throw for throw in throws if throw.calculation is calculation]:
            measure = _most_telling(own)
            sorted_out = _by_whom_more_helps(
                match, [throw for throw in own if measure in throw.spreads], measure
            )
            account += [_entry(seat, each, measure) for seat, each in sorted_out.items() if each]
    strokes = sorted(_strokes(match, throws), key=lambda stroke: -stroke.swing)
    luckiest = (
        [stroke for stroke in strokes if stroke.seat == seat][:STROKES_A_SEAT] for seat in match.seats
    )
    return Luck(account, [stroke for own in luckiest for stroke in own])


def _most_telling(throws: list[Throw]) -> Measure:
    """What bore most on the game, of all that one procedure's outcomes hold."""
    weights: dict[Measure, float] = defaultdict(float)
    usual: dict[Measure, Fraction] = defaultdict(Fraction)
    for throw in throws:
        for measure, bearing in throw.bearings.items():
            weights[measure] += bearing**2 + 0.01
            if measure.word:
                usual[measure] += throw.expected(measure)
    if len(usual) > 2:  # people count hits, not misses
        del weights[max(usual, key=usual.__getitem__)]
    return max(weights, key=weights.__getitem__)


def _by_whom_more_helps(match: Match, throws: list[Throw], measure: Measure) -> dict[str | None, list[Throw]]:
    """Where it is unclear for most of the throws, the few others are probably accidents."""
    helped: dict[str | None, list[Throw]] = {seat: [] for seat in (*match.seats, None)}
    for throw in throws:
        bearing = throw.bearings[measure]
        helped[match.seats[bearing < 0] if abs(bearing) > PLAIN_BEARING else None].append(throw)
    return {None: throws} if 4 * len(helped[None]) > 3 * len(throws) else helped


def _entry(seat: str | None, throws: list[Throw], measure: Measure) -> Entry:
    expected = sum((throw.expected(measure) for throw in throws), Fraction(0))
    return Entry(
        procedure=throws[0].calculation.procedure.name,
        title=throws[0].calculation.title,
        measure=measure.label,
        seat=seat,
        rolls=len(throws),
        rolled=round(float(sum(throw.rolled(measure) for throw in throws)), 2),
        expected=round(float(expected), 2),
        expected_exactly=str(expected),
        full_deck=any("deck" in (throw.event.inputs or {}) for throw in throws),
    )


def _cause_of_swing(throw: Throw) -> Measure | None:
    """What was unlikely in the result, and went the way of the swing."""
    causes = {
        measure: abs(bearing) * float(1 - throw.odds(measure))
        for measure, bearing in throw.bearings.items()
        if bearing * throw.way(measure) * throw.swing > 0 and throw.odds(measure) <= LIKELIEST_STROKE
        if not measure.word or throw.rolled(measure)
    }
    return max(causes, key=causes.__getitem__, default=None)


def _strokes(match: Match, throws: list[Throw]) -> Iterator[Stroke]:
    for throw in throws:
        if abs(throw.swing) >= SMALLEST_SWING and (measure := _cause_of_swing(throw)):
            yield Stroke(
                move=throw.made,
                line=match.history.lines_after(EVERYTHING, throw.made),
                heading=throw.event.heading,
                text=throw.event.text,
                seat=match.seats[throw.swing < 0],
                measure=measure.label,
                rolled=round(float(throw.rolled(measure)), 2),
                expected=round(float(throw.expected(measure)), 2),
                odds=percent(throw.odds(measure)),
                swing=round(abs(throw.swing), 3),
            )
