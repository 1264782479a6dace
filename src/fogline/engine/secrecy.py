"""Every field of a state and of its pieces says who may know it: `turn: Public[int]`, `lane: Secret[int]`.

`Public` on a list of pieces says only that the list's length and order are known. The pieces' own fields
are marked in their class. `fogline.testing` holds `seen_by` to these marks.
"""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Final, TypeVar, get_args, get_origin

from fogline.base import reflect

T = TypeVar("T")
Public = Annotated[T, "public"]  # every seat, and every spectator, always knows it
Secret = Annotated[T, "secret"]  # at some time, somebody may not know it

FLOW: Final = ("stack", "to_act", "over", "winner")  # the engine's own fields, which are public


@cache
def marks(state_type: type) -> dict[str, str]:
    """For each stored field, as `Class.field`: "public", "secret", or "" where it is not declared."""
    return {name: mark for name, mark in _marks(state_type) if name.partition(".")[2] not in FLOW or mark}


def fields_marked(state_type: type, mark: str) -> list[str]:
    return [name for name, given in marks(state_type).items() if given == mark]


def _marks(kind: type) -> Iterator[tuple[str, str]]:
    for field in reflect.stored_fields(kind):
        notes = get_args(field.hint)[1:] if get_origin(field.hint) is Annotated else ()
        mark = next((note for note in notes if note in ("public", "secret")), "")
        yield f"{kind.__name__}.{field.name}", mark
        if mark != "secret":
            for piece in _pieces_in(field.hint):
                yield from _marks(piece)


def _pieces_in(hint: Any) -> Iterator[type]:
    if isinstance(hint, type) and (dataclasses.is_dataclass(hint) or hasattr(hint, "_fields")):
        yield hint
    for argument in get_args(hint):
        yield from _pieces_in(argument)
