"""A procedure's typed signature, which yields its validation, its help and its form on the page."""

from dataclasses import dataclass
from functools import cache
from inspect import Parameter, signature
from types import FunctionType
from typing import Annotated, Any, get_args, get_origin

from fogline.base import reflect
from fogline.base.words import label_of
from fogline.engine.options import Option
from fogline.engine.values import Setting

PLAIN_LIMIT = 20  # a number that states no range lies at most this far from 0, or from its default


@dataclass(frozen=True)
class Input:
    """Annotates an input: `flak: Annotated[int, Input("Flak guns", 0, 20)] = 1`.

    The calculator folds `rare` inputs away, and keeps `lasting` ones (the weather) from one procedure to
    the next. An input held in millimetres is shown in `unit`, of which one is `per_unit` of them.
    """

    label: str
    low: int = 0
    high: int = 0
    rare: bool = False
    lasting: bool = False
    unit: str = ""
    per_unit: int = 1


@dataclass(frozen=True)
class Output:
    """Annotates an outcome's field. A score sheet keeps a running total of those that are a `score`."""

    label: str
    score: bool = False
    unit: str = ""
    per_unit: int = 1


@dataclass(frozen=True)
class Form:
    settings: tuple[Setting, ...]
    inputs: dict[str, Input]
    outputs: dict[str, Output]
    doc: str


def _split(declared: reflect.Declared) -> tuple[Any, Any]:
    """A declaration's plain type, and its Input or Output if it has one."""
    if get_origin(declared.hint) is Annotated:
        plain, *notes = get_args(declared.hint)
        return plain, notes[-1]
    return declared.hint, None


def _plain_input(declared: reflect.Declared) -> Input:
    """A number that starts above 0 is taken for a count, and any other for a modifier."""
    default, label = declared.default, label_of(declared.name)
    if type(default) is not int:
        return Input(label)
    return Input(label, 0 if default > 0 else default - PLAIN_LIMIT, max(default, 0) + PLAIN_LIMIT)


def _is_word_of(choices: tuple[object, ...], default: object) -> bool:
    return isinstance(default, str) and default in choices


@cache
def form_of(module: str, function: str) -> Form:
    keywords, returns, doc = reflect.signature(module, function)
    if not hasattr(returns, "_fields"):
        raise TypeError(f"The procedure {function} must say that it returns a NamedTuple: `-> Outcome`.")
    settings, inputs = [], {}
    for declared in keywords:
        plain, note = _split(declared)
        choices = get_args(plain)
        if not (type(declared.default) is plain in (bool, int) or _is_word_of(choices, declared.default)):
            raise TypeError(
                f"The input {declared.name} of {function} must be an int, a bool or a Literal of words, with "
                f"a default. Write, for example, `{declared.name}: int = 0`."
            )
        option = note if isinstance(note, Option) else Option("")
        if note is option:
            note = Input(option.label, option.low, option.high, rare=True, lasting=True)
        note = inputs[declared.name] = note or _plain_input(declared)
        if not isinstance(note, Input) or (plain is int and not note.low <= declared.default <= note.high):
            raise TypeError(
                f"The input {declared.name} of {function} needs an Input, with a range that holds a number's "
                f'default: `Annotated[int, Input("{label_of(declared.name)}", low=0, high=9)]`.'
            )
        settings.append(
            Setting(
                declared.name,
                declared.default,
                note.label,
                option.help,
                choices,
                note.low,
                note.high,
                option.group,
                option.rule,
            )
        )
    outputs = {
        declared.name: _split(declared)[1] or Output(label_of(declared.name))
        for declared in reflect.fields(returns)
    }
    return Form(tuple(settings), inputs, outputs, " ".join(doc.split()))


def check_signature(function: FunctionType) -> None:
    """Refuses, on import, a procedure that the calculator could not call."""
    name, parameters = function.__name__, list(signature(function).parameters.values())
    if not parameters or parameters[0].kind is Parameter.KEYWORD_ONLY:
        raise TypeError(f"A procedure takes its dice first. Write `def {name}(dice: Dice, *, ...)`.")
    for parameter in parameters[1:]:
        # One that defaults to None is no input: play hands it something, such as its own deck.
        if parameter.kind is not Parameter.KEYWORD_ONLY and parameter.default is not None:
            example = "bonus: int = 0" if parameter.default is Parameter.empty else parameter
            raise TypeError(
                f"The inputs of {name} must be named one by one after a `*`, each with a default. "
                f"Write `def {name}(dice: Dice, *, {example})`."
            )
    form_of(function.__module__, function.__name__)
