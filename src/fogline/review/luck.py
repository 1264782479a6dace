"""The luck account: what was rolled against what the exact odds expect."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.odds.calculation import percent
from fogline.engine.records.history import EVERYTHING
from fogline.review.findings import Entry, Luck, LuckyRoll
from fogline.review.moments import Moment
from fogline.review.rolls import Measure, RolledProcedure, rolls_in

LUCKY_ROLLS_A_SEAT = 2
PLAIN_BEARING = 0.3  # the least correlation of a result with the position's value
SMALLEST_SWING = 0.005
LIKELIEST_LUCKY_ROLL = Fraction(1, 2)


def luck(match: Match, moments: list[Moment], dice: Dice) -> Luck:
    game = match.terms.game
    rolls = [roll for moment in moments for roll in rolls_in(game, moment, dice)]
    account: list[Entry] = []
    for calculation in game.calculations:
        if own := [roll for roll in rolls if roll.calculation is calculation]:
            measure = _most_telling(own)
            sorted_out = _by_whom_more_helps(
                match, [roll for roll in own if measure in roll.spreads], measure
            )
            account += [_entry(seat, each, measure) for seat, each in sorted_out.items() if each]
    ranked = sorted(_lucky_rolls(match, rolls), key=lambda lucky: -lucky.swing)
    luckiest = (
        [lucky for lucky in ranked if lucky.seat == seat][:LUCKY_ROLLS_A_SEAT] for seat in match.seats
    )
    return Luck(account, [lucky for own in luckiest for lucky in own])


def _most_telling(rolls: list[RolledProcedure]) -> Measure:
    """What bore most on the game, of all that one procedure's outcomes hold."""
    weights: dict[Measure, float] = defaultdict(float)
    usual: dict[Measure, Fraction] = defaultdict(Fraction)
    for roll in rolls:
        for measure, bearing in roll.bearings.items():
            weights[measure] += bearing**2 + 0.01
            if measure.word:
                usual[measure] += roll.expected(measure)
    if len(usual) > 2:  # people count hits, not misses
        del weights[max(usual, key=usual.__getitem__)]
    return max(weights, key=weights.__getitem__)


def _by_whom_more_helps(
    match: Match, rolls: list[RolledProcedure], measure: Measure
) -> dict[str | None, list[RolledProcedure]]:
    """Where it is unclear for most of the rolls, the few others are probably accidents."""
    helped: dict[str | None, list[RolledProcedure]] = {seat: [] for seat in (*match.seats, None)}
    for roll in rolls:
        bearing = roll.bearings[measure]
        helped[match.seats[bearing < 0] if abs(bearing) > PLAIN_BEARING else None].append(roll)
    return {None: rolls} if 4 * len(helped[None]) > 3 * len(rolls) else helped


def _entry(seat: str | None, rolls: list[RolledProcedure], measure: Measure) -> Entry:
    expected = sum((roll.expected(measure) for roll in rolls), Fraction(0))
    return Entry(
        procedure=rolls[0].calculation.procedure.name,
        title=rolls[0].calculation.title,
        measure=measure.label,
        seat=seat,
        rolls=len(rolls),
        rolled=round(float(sum(roll.rolled(measure) for roll in rolls)), 2),
        expected=round(float(expected), 2),
        expected_exactly=str(expected),
        full_deck=any("deck" in (roll.event.inputs or {}) for roll in rolls),
    )


def _cause_of_swing(roll: RolledProcedure) -> Measure | None:
    """What was unlikely in the result, and went the way of the swing."""
    causes = {
        measure: abs(bearing) * float(1 - roll.odds(measure))
        for measure, bearing in roll.bearings.items()
        if bearing * roll.way(measure) * roll.swing > 0 and roll.odds(measure) <= LIKELIEST_LUCKY_ROLL
        if not measure.word or roll.rolled(measure)
    }
    return max(causes, key=causes.__getitem__, default=None)


def _lucky_rolls(match: Match, rolls: list[RolledProcedure]) -> Iterator[LuckyRoll]:
    for roll in rolls:
        if abs(roll.swing) >= SMALLEST_SWING and (measure := _cause_of_swing(roll)):
            yield LuckyRoll(
                move=roll.made,
                line=match.history.lines_after(EVERYTHING, roll.made),
                heading=roll.event.heading,
                text=roll.event.text,
                seat=match.seats[roll.swing < 0],
                measure=measure.label,
                rolled=round(float(roll.rolled(measure)), 2),
                expected=round(float(roll.expected(measure)), 2),
                odds=percent(roll.odds(measure)),
                swing=round(abs(roll.swing), 3),
            )
