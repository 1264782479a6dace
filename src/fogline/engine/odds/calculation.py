"""A procedure as people meet it: in the calculator, and as a forecast before a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import Any

from fogline.base.modifier import Modifier
from fogline.drawing.scene import Bar, Preview
from fogline.engine.dice import Dice
from fogline.engine.events import Call, Log
from fogline.engine.odds.procedure import Odds, Procedure
from fogline.engine.values import Value, Values


@dataclass(frozen=True)
class Merit:
    """Which outcomes favour whoever rolled: the higher `of` gives, the better. A review adds it up."""

    label: str  # what it counts, in a player's words: "Bases removed"
    of: Callable[[Any], int]
    per_unit: int = 1  # how many of them make one of what the label names, as for millimetres and inches


@dataclass(frozen=True, eq=False)
class Calculation:
    procedure: Procedure[..., Any]
    title: str
    headline: Callable[[Odds[Any]], str]  # the answer in words: "38% to clear the hex"
    presets: Mapping[str, Values] = field(default_factory=dict)  # inputs for common units, by name
    caveat: str = ""  # says so where the odds rest on a deck or ratings of our own
    has_dice: bool = True  # without dice it serves as a score sheet, if its outcome has a score
    merit: Merit | None = None

    def resolve(self, given: Mapping[str, object], dice: Dice) -> Call:
        """Runs the procedure once, and keeps its dice and modifiers."""
        log = dice.log = Log()
        self.procedure(dice, **self.procedure.read(given))
        return log.calls[-1]

    def modifiers(self, given: Mapping[str, object]) -> tuple[Modifier, ...]:
        """Procedures note their modifiers before they roll, so any one run shows them."""
        return self.resolve(given, Dice(0)).modifiers

    def forecast(
        self, title: str, inputs: Mapping[str, object], label: Callable[[Any], str] | None = None
    ) -> Preview:
        """Exact odds for the page. Outcomes to which `label` gives the same words share a bar."""
        odds = self.procedure.odds(inputs)
        bars = [bar(words, p) for words, p in grouped(odds, label).items()] if label else []
        return Preview(title, self.headline(odds), self.procedure.rule, self.modifiers(inputs), tuple(bars))


def grouped(odds: Odds[Any], key: Callable[[Any], Any]) -> dict[Any, Fraction]:
    """The odds of some feature of the outcome."""
    # Adding whole numbers is many times faster than adding tens of thousands of fractions.
    out_of = lcm(*{p.denominator for p in odds.values()})
    ways: dict[Any, int] = {}
    for outcome, p in odds.items():
        feature = key(outcome)
        ways[feature] = ways.get(feature, 0) + p.numerator * (out_of // p.denominator)
    return {feature: Fraction(count, out_of) for feature, count in ways.items()}


def chance(odds: Odds[Any], test: Callable[[Any], object]) -> Fraction:
    return grouped(odds, lambda outcome: bool(test(outcome))).get(True, Fraction(0))


def mean(odds: Odds[Any], number: Callable[[Any], int]) -> Fraction:
    return sum((value * p for value, p in grouped(odds, number).items()), Fraction(0))


def percent(p: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless that is exact."""
    if 0 < p < Fraction(1, 200):
        return "<1%"
    return ">99%" if Fraction(199, 200) <= p < 1 else f"{int(p * 100 + Fraction(1, 2))}%"


def bar(label: str, p: Fraction) -> Bar:
    return Bar(label, float(p), percent(p), str(p))


def in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
