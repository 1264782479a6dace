"""A procedure's typed signature, which yields its validation, its help and its form on the page."""

from dataclasses import dataclass
from functools import cache
from inspect import signature
from types import FunctionType
from typing import Annotated, Any, get_args, get_origin

from fogline.base import reflect
from fogline.base.words import label_of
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


@cache
def form_of(module: str, function: str) -> Form:
    keywords, returns, doc = reflect.signature(module, function)
    if not hasattr(returns, "_fields"):
        raise TypeError(f"The procedure {function} must say that it returns a NamedTuple: `-> Outcome`.")
    settings, inputs = [], {}
    for declared in keywords:
        plain, note = _split(declared)
        choices = get_args(plain)
        if not (type(declared.default) is plain in (bool, int) or declared.default in choices):
            raise TypeError(
                f"The input {declared.name} of {function} must be an int, a bool or a Literal of words, with "
                f"a default. Write, for example, `{declared.name}: int = 0`."
            )
        note = inputs[declared.name] = note or _plain_input(declared)
        settings.append(
            Setting(declared.name, declared.default, note.label, "", choices, note.low, note.high)
        )
    outputs = {
        declared.name: _split(declared)[1] or Output(label_of(declared.name))
        for declared in reflect.fields(returns)
    }
    return Form(tuple(settings), inputs, outputs, " ".join(doc.split()))


def check_signature(function: FunctionType) -> None:
    """Refuses, on import, a procedure that the calculator could not call."""
    for parameter in list(signature(function).parameters.values())[1:]:
        if parameter.kind is not parameter.KEYWORD_ONLY and parameter.default is not None:
            raise TypeError(
                f"The inputs of {function.__name__} must be keyword-only. "
                f"Write `def {function.__name__}(dice: Dice, *, {parameter})`."
            )
    form_of(function.__module__, function.__name__)
