"""A procedure is a plain function of dice and named inputs. Play calls it; odds enumerate it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from types import FunctionType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from fogline.engine.dice import Dice
from fogline.engine.events import Call
from fogline.engine.odds.exact import exact_odds
from fogline.engine.odds.signature import Form, check_signature, form_of
from fogline.engine.values import Values, read_values

P = ParamSpec("P")
R = TypeVar("R")
Odds = dict[R, Fraction]


class Procedure(Generic[P, R]):
    def __init__(
        self,
        function: Callable[Concatenate[Dice, P], R],
        name: str,
        rule: str,
        count: Callable[..., Odds[Any]] | None,
    ) -> None:
        self.function = function
        self.name = name
        self.rule = rule
        self.count = count
        if isinstance(function, FunctionType):  # a compiled game's signatures were checked by its tests
            check_signature(function)

    def __call__(self, cup: Dice, /, *args: P.args, **inputs: P.kwargs) -> R:
        # An input may be named `dice`, and compiled code lets that clash with a positional-only name.
        log = cup.log
        if log is None:
            return self.function(cup, *args, **inputs)
        modifiers_before, dice_before, rolls_before = len(log.modifiers), len(log.dice), len(log.rolls)
        outcome = self.function(cup, *args, **inputs)
        every_input = {setting.name: setting.default for setting in self.form.settings} | inputs
        modifiers, rolled = tuple(log.modifiers[modifiers_before:]), tuple(log.dice[dice_before:])
        rolls = range(rolls_before, len(log.rolls))
        log.calls.append(Call(self.name, self.rule, every_input, outcome, modifiers, rolled, rolls))
        return outcome

    @property
    def form(self) -> Form:
        return form_of(self.function.__module__, self.function.__name__)

    def read(self, given: Mapping[str, object]) -> Values:
        """Every input, checked, with defaults for those not given."""
        return read_values(f"input of {self.name}:", self.form.settings, given)

    def odds(self, given: Mapping[str, object]) -> Odds[R]:
        """Every possible outcome with its exact probability."""
        inputs = self.read(given)
        return self.enumerate(inputs) if self.count is None else self.count(**inputs)

    def enumerate(self, inputs: Mapping[str, object]) -> Odds[R]:
        """The odds by walking every dice path. Tests hold a faster `count` equal to this."""
        function: Callable[..., R] = self.function
        return exact_odds(lambda dice: function(dice, **inputs))


def procedure(
    name: str, *, rule: str, count: Callable[..., Odds[Any]] | None = None
) -> Callable[[Callable[Concatenate[Dice, P], R]], Procedure[P, R]]:
    """Declares a procedure. Its inputs are keyword-only, with types and defaults; it returns a NamedTuple.

    `count` takes the same inputs and gives the same odds, where walking every path would be too slow.
    """
    return lambda function: Procedure(function, name, rule, count)
