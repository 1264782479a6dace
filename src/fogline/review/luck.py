"""The luck account: what each side rolled, against what the exact odds expect."""

from collections.abc import Iterator
from fractions import Fraction
from math import sqrt

from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.odds.calculation import percent
from fogline.engine.records.history import EVERYTHING
from fogline.review.findings import Entry, Luck, LuckyRoll
from fogline.review.moments import Moment
from fogline.review.rolls import RolledProcedure, rolls_in

LUCKY_ROLLS_A_SEAT = 2
SMALLEST_SWING = 0.005
LIKELIEST_LUCKY_ROLL = Fraction(1, 2)


def luck(match: Match, moments: list[Moment], dice: Dice) -> Luck:
    game = match.terms.game
    rolls = [roll for moment in moments for roll in rolls_in(game, moment)]
    groups = (
        [roll for roll in rolls if roll.calculation is calculation and roll.event.roller == seat]
        for calculation in game.calculations
        for seat in (*match.seats, None)
    )
    ranked = sorted(_lucky_rolls(match, rolls, dice), key=lambda lucky: -lucky.swing)
    luckiest = (
        [lucky for lucky in ranked if lucky.seat == seat][:LUCKY_ROLLS_A_SEAT] for seat in match.seats
    )
    return Luck([_entry(own) for own in groups if own], [lucky for own in luckiest for lucky in own])


def _entry(rolls: list[RolledProcedure]) -> Entry:
    first, expected = rolls[0], sum((roll.expected for roll in rolls), Fraction(0))
    return Entry(
        procedure=first.calculation.procedure.name,
        title=first.calculation.title,
        measure=first.merit.label,
        seat=first.event.roller,
        rolls=len(rolls),
        rolled=round(float(sum(roll.rolled for roll in rolls)), 2),
        expected=round(float(expected), 2),
        expected_exactly=str(expected),
        full_deck=any("deck" in (roll.event.inputs or {}) for roll in rolls),
        deviation=round(sqrt(sum(roll.variance for roll in rolls)), 2),
    )


def _lucky_rolls(match: Match, rolls: list[RolledProcedure], dice: Dice) -> Iterator[LuckyRoll]:
    """The rules say whom a roll favoured. The game's `value` only says by how much."""
    for roll in rolls:
        roller = roll.event.roller
        if roller is None or roll.rolled == roll.expected or roll.odds > LIKELIEST_LUCKY_ROLL:
            continue
        helped = match.seats.index(roller) ^ (roll.way < 0)
        if (swing := roll.swing(dice) * (-1 if helped else 1)) >= SMALLEST_SWING:
            yield LuckyRoll(
                move=roll.moment.made + 1,
                line=match.history.lines_after(EVERYTHING, roll.moment.made + 1),
                heading=roll.event.heading,
                text=roll.event.text,
                seat=match.seats[helped],
                measure=roll.merit.label,
                rolled=round(float(roll.rolled), 2),
                expected=round(float(roll.expected), 2),
                odds=percent(roll.odds),
                swing=round(swing, 3),
                roller=roller,
            )
