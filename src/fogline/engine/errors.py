"""Errors for bad input. Each names its cause and never quotes a secret."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

LONGEST_QUOTE = 60
MOST_NAMES_LISTED = 12


class FoglineError(Exception):
    """Bad input of any kind."""


class InvalidInput(FoglineError):
    """An unknown name, or a value of the wrong type or out of range."""


class IllegalMove(FoglineError):
    """A move that cannot be made now. `rule` is the id of the rule that forbids it, if one does."""

    def __init__(self, text: str, rule: str | None = None) -> None:
        super().__init__(text)
        self.rule = rule


class BadRecord(FoglineError):
    """A record that is damaged, or was written by a newer fogline."""


@dataclass(frozen=True)
class Refusal:
    """Why a move is not allowed: what was tried, what forbids it and what would work."""

    rule: str
    text: str


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> InvalidInput:
    """The error for a name that is not among the known ones, with the nearest of them."""
    names = list(known)
    text = f"Unknown {kind} {quoted(name)}."
    if nearest := get_close_matches(str(name)[:LONGEST_QUOTE].lower(), names, n=1):
        text += f" Did you mean {nearest[0]!r}?"
    if names and not (nearest and len(names) > MOST_NAMES_LISTED):
        text += f" Choose from: {', '.join(names[: 3 * MOST_NAMES_LISTED])}."
    return InvalidInput(text)
