"""The focus is what the player has picked and not yet played. The page holds it as text."""

from typing import Final, TypeVar

import msgspec
from msgspec import Struct

# The page puts a point of the board in place of these: where the dragged thing is, and where the pointer is.
DRAGGED: Final = (-1_000_001, -1_000_002)
POINTER: Final = (-1_000_003, -1_000_004)
_BLANKS: Final = dict(zip((*DRAGGED, *POINTER), ("{x}", "{y}", "{px}", "{py}"), strict=True))


class Focus(Struct, frozen=True, omit_defaults=True):
    """A game's subclass gives every field a default. Its values come from outside: check their range."""


F = TypeVar("F", bound=Focus)


def read_focus(kind: type[F], text: str) -> F:
    """Anything that cannot be read is the empty focus."""
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError):
        return kind()


def write_focus(focus: Focus) -> str:
    text = msgspec.json.encode(focus).decode()
    for number, blank in _BLANKS.items():
        text = text.replace(str(number), blank)
    return "" if text == "{}" else text
