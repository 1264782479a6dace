"""A procedure's form, odds and single rolls, in the shape that the page and the terminal both show."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from fractions import Fraction
from itertools import accumulate
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fogline.base.modifier import Modifier
from fogline.drawing.scene import Bar
from fogline.engine import values
from fogline.engine.dice import Dice, TypedDice
from fogline.engine.events import Roll
from fogline.engine.odds.calculation import Calculation, bar, grouped, in_words
from fogline.engine.odds.procedure import Odds
from fogline.engine.odds.signature import Output
from fogline.engine.values import Value, Values


class Row(Struct):
    exactly: Bar
    at_least: Bar | None


class Chart(Struct):
    """The odds of one field of the outcome."""

    name: str
    label: str
    rows: list[Row]
    mean: str | None


class Answer(Struct):
    inputs: Values
    headline: str
    modifiers: tuple[Modifier, ...]
    charts: list[Chart]


class Reading(Struct):
    label: str
    text: str
    points: int | None  # set where a score sheet adds it up


class Rolled(Struct):
    inputs: Values
    outcome: dict[str, Any]
    readings: list[Reading]
    dice: tuple[Roll, ...]
    modifiers: tuple[Modifier, ...]


class Setting(Struct):
    """One line of a form: an option, or a procedure's input."""

    name: str
    default: Value
    label: str
    help: str
    choices: tuple[str, ...]
    low: int
    high: int
    group: str
    rule: str
    rare: bool = False
    lasting: bool = False
    unit: str = ""
    per_unit: int = 1

    def plain(self) -> values.Setting:
        return values.Setting(
            self.name, self.default, self.label, self.help, self.choices, self.low, self.high
        )


class Procedure(Struct):
    """All that a procedure's form needs."""

    name: str
    title: str
    rule: str
    about: str
    caveat: str
    has_dice: bool
    scores: bool
    presets: dict[str, Values]
    inputs: list[Setting]


def form(calculation: Calculation, in_sight: Sequence[str] = ()) -> Procedure:
    """If any inputs are named as `in_sight`, they come first, and the others are rare."""
    procedure = calculation.procedure
    inputs = [
        Setting(
            **asdict(setting), rare=note.rare, lasting=note.lasting, unit=note.unit, per_unit=note.per_unit
        )
        for setting, note in zip(procedure.form.settings, procedure.form.inputs.values(), strict=True)
    ]
    if in_sight:
        by_name = {each.name: replace(each, rare=each.name not in in_sight) for each in inputs}
        inputs = [by_name.pop(name) for name in in_sight] + [*by_name.values()]
    return Procedure(
        name=procedure.name,
        title=calculation.title,
        rule=procedure.rule,
        about=procedure.form.doc,
        caveat=calculation.caveat,
        has_dice=calculation.has_dice,
        scores=any(output.score for output in procedure.form.outputs.values()),
        presets=dict(calculation.presets),
        inputs=inputs,
    )


def every_outcome(calculation: Calculation, given: Mapping[str, object]) -> dict[str, Any]:
    odds = calculation.procedure.odds(given)
    return {
        "inputs": calculation.procedure.read(given),
        "outcomes": [{"outcome": outcome._asdict(), "p": str(p)} for outcome, p in odds.items()],
    }


def answer(calculation: Calculation, given: Mapping[str, object]) -> Answer:
    procedure = calculation.procedure
    odds = procedure.odds(given)
    charts = [_chart(name, output, odds) for name, output in procedure.form.outputs.items()]
    return Answer(procedure.read(given), calculation.headline(odds), calculation.modifiers(given), charts)


def roll(calculation: Calculation, given: Mapping[str, object], faces: Sequence[int] | None = None) -> Rolled:
    """Resolves the procedure once. With `faces`, real dice are used, and OutOfFaces asks for the next."""
    dice = Dice() if faces is None else TypedDice(faces, Dice(), [])
    call = calculation.resolve(given, dice)
    if isinstance(dice, TypedDice):
        dice.refuse_spare_faces()
    outcome = call.outcome._asdict()
    readings = [
        Reading(output.label, _shown(outcome[name], output), outcome[name] if output.score else None)
        for name, output in calculation.procedure.form.outputs.items()
    ]
    return Rolled(call.inputs, outcome, readings, call.dice, call.modifiers)


def _chart(name: str, output: Output, odds: Odds[Any]) -> Chart:
    spread = grouped(odds, attrgetter(name))
    if not all(type(value) is int for value in spread):
        ranked = sorted(spread.items(), key=lambda item: -item[1])
        return Chart(name, output.label, [Row(bar(_shown(v, output), p), None) for v, p in ranked], None)
    amounts = sorted(spread)
    tails = reversed(list(accumulate(spread[value] for value in reversed(amounts))))
    rows = [
        Row(bar(_shown(value, output), spread[value]), bar(_shown(value, output), tail))
        for value, tail in zip(amounts, tails, strict=True)
    ]
    mean = sum((value * p for value, p in spread.items()), Fraction(0))
    return Chart(name, output.label, rows, _measured(mean, output))


def _shown(value: Value | Sequence[Value] | None, output: Output) -> str:
    if value is None:
        return "none"
    if type(value) is int:
        return _measured(Fraction(value), output)
    return in_words(value) if isinstance(value, int | str) else ", ".join(map(in_words, value)) or "none"


def _measured(amount: Fraction, output: Output) -> str:
    return f"{round(float(amount / output.per_unit), 2):g} {output.unit}".strip()
