"""Errors for bad input. Each names its cause and never quotes a secret."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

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


class OutOfFaces(FoglineError):
    """Scripted dice were asked for a die that their script does not hold."""

    def __init__(self, sides: int) -> None:
        super().__init__(f"The rules now roll a die of {sides} sides, and no such roll was given.")
        self.sides = sides

    def __reduce__(self) -> tuple[Any, ...]:
        return OutOfFaces, (self.sides,)


@dataclass(frozen=True)
class Refusal:
    """Why a move is not allowed: what was tried, what forbids it and what would work."""

    rule: str
    text: str


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def sentence(text: str) -> str:
    return text if text.endswith((".", "?")) else f"{text}."


def nearest(name: object, known: Iterable[str]) -> str | None:
    """Never the name itself, which may be known and yet be refused where it stands."""
    by_lower_case = {each.lower(): each for each in known}
    if name in by_lower_case.values():
        return None
    found = get_close_matches(str(name)[:LONGEST_QUOTE].lower(), by_lower_case, n=1)
    return by_lower_case[found[0]] if found else None


def suggestion(name: object, known: Iterable[str]) -> str:
    """Such as " (did you mean 'hill'?)", for the end of a complaint, or nothing."""
    return f" (did you mean {meant!r}?)" if (meant := nearest(name, known)) else ""


def did_you_mean(name: object, known: Iterable[str], meant: str | None = None) -> str:
    """The nearest of the known names, and all of them unless they are many."""
    names = list(known)
    meant = meant or nearest(name, names)
    sentences = [f"Did you mean {meant!r}?"] if meant else []
    if names and not (meant and len(names) > MOST_NAMES_LISTED):
        sentences.append(f"Choose from: {', '.join(names[: 3 * MOST_NAMES_LISTED])}.")
    return " ".join(sentences)


def unknown(kind: str, name: object, known: Iterable[str]) -> InvalidInput:
    """The error for a name that is not among the known ones, with the nearest of them."""
    return InvalidInput(f"Unknown {kind} {quoted(name)}. {did_you_mean(name, known)}".strip())
