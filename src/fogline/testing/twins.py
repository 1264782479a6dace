"""A twin is the true state with other secrets. A seat that does not know them cannot tell the two apart."""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

from fogline.engine.dice import Dice
from fogline.engine.secrecy import fields_marked
from fogline.engine.state import State, Step

ChangeSecrets = Callable[[Any, int | None, Dice], None]


def differing_fields(one: State, other: State) -> set[str]:
    """The fields, as `Class.field`, in which two states differ. A secret one counts as a whole."""
    return set(_differences(one, other, "", {*fields_marked(type(one), "secret")}))


def _differences(one: Any, other: Any, name: str, secret: set[str]) -> Iterator[str]:
    if one == other:
        return
    if name in secret or type(one) is not type(other) or isinstance(one, Step):
        yield name
    elif dataclasses.is_dataclass(one) or hasattr(one, "_fields"):
        for field in getattr(one, "_fields", ()) or [
            each.name for each in dataclasses.fields(one) if each.compare
        ]:
            inner = f"{type(one).__name__}.{field}"
            yield from _differences(getattr(one, field), getattr(other, field), inner, secret)
    elif isinstance(one, dict) and one.keys() == other.keys():
        yield from _differences([*one.values()], [other[key] for key in one], name, secret)
    elif isinstance(one, list | tuple) and len(one) == len(other):
        for mine, theirs in zip(one, other, strict=True):
            yield from _differences(mine, theirs, name, secret)
    else:
        yield name


def check_twin(state: State, seat: int | None, change_secrets: ChangeSecrets, dice: Dice) -> State:
    """Makes a twin for this seat, without `seen_by`, and checks that the seat's view is the same."""
    secret, seen, twin = set(fields_marked(type(state), "secret")), state.seen_by(seat), state.clone()
    assert not differing_fields(state, seen) - secret, "a view must keep every field that is marked Public"
    change_secrets(twin, seat, dice)
    assert not differing_fields(state, twin) - secret, "a twin may differ only in fields marked Secret"
    leaked = differing_fields(seen, twin.seen_by(seat))
    assert not leaked, f"the view of {'a spectator' if seat is None else f'seat {seat}'} gives away {leaked}"
    return twin
