"""A procedure's typed signature, which yields its validation, its help and its form on the page."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from fogline.engine import reflect
from fogline.engine.values import Setting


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


@cache
def form_of(module: str, function: str) -> Form:
    keywords, returns, doc = reflect.signature(module, function)
    settings, inputs = [], {}
    for declared in keywords:
        plain, note = _split(declared)
        inputs[declared.name] = note
        choices = get_args(plain)
        settings.append(
            Setting(declared.name, declared.default, note.label, "", choices, note.low, note.high)
        )
    outputs = {
        declared.name: _split(declared)[1] or Output(declared.name.replace("_", " ").capitalize())
        for declared in reflect.fields(returns)
    }
    return Form(tuple(settings), inputs, outputs, " ".join(doc.split()))
