"""Builds a scenario's tables from typed data, forgiving what is plain and noting every mistake.

msgspec alone would stop at the first mistake, and would refuse `Name = " Berlin"` or `value = "30"`.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from msgspec import inspect as types

from fogline.base.errors import did_you_mean, nearest, quoted
from fogline.base.words import folded, whole_number
from fogline.engine.scenarios.mistakes import MOST_MISTAKES
from fogline.engine.scenarios.schema import LONGEST_LIST, alternatives, bare, expected, keys_of
from fogline.engine.scenarios.toml import KeyPath
from fogline.engine.values import SWITCH_WORDS

LARGEST_NUMBER = 10**9
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
CONTAINERS = {
    types.StructType: dict,
    types.DictType: dict,
    types.TupleType: list | tuple,
    types.VarTupleType: list | tuple,
}


class Fault(NamedTuple):
    path: KeyPath
    text: str


class TooManyMistakes(Exception):
    pass


class Unreadable:
    """Stands in for a table or list that was given up. Any use of it fails, so no check can rest on it."""

    def __bool__(self) -> bool:
        raise TypeError("this part of the file could not be read")


class Reader:
    """It goes on past a wrong value with a stand-in: the lowest that fits, or with `high` the highest."""

    def __init__(self, high: bool = False) -> None:
        self.high = high
        self.faults: list[Fault] = []

    def table(self, table: type, given: dict[str, Any], path: KeyPath = ()) -> Any:
        keys, present, values = keys_of(table), set(map(folded, given)), {}
        absent = [name for name in keys if name not in present]
        for typed, value in given.items():
            name = folded(typed)
            if name not in keys:
                meant = nearest(name, absent)
                self.note((*path, typed), f"unknown key. {did_you_mean(name, keys, meant)}")
                if meant:
                    absent.remove(meant)
                    values[keys[meant].attribute] = self._quietly(keys[meant].kind, value)
            elif keys[name].attribute in values:
                self.note((*path, typed), f"{name} is given twice, in two spellings.")
            else:
                values[keys[name].attribute] = self.value(keys[name].kind, value, (*path, typed))
        for key in (keys[name] for name in absent if keys[name].required):
            self.note((*path, key.name), f"this key is missing. It takes {expected(key.kind)}.")
            values[key.attribute] = self._stand_in(key.kind)
        return table(**values)

    def value(self, kind: types.Type, given: Any, path: KeyPath) -> Any:
        if given is None and getattr(bare(kind), "includes_none", False):
            return None
        forms = [bare(form) for form in alternatives(kind)]
        for form in forms:
            if isinstance(given, CONTAINERS.get(type(form), ())):
                return self._container(form, given, path)
            if isinstance(given, str | int) and (plain := _plain(form, given)) is not None:
                return plain
        self.note(path, f"expected {expected(kind)}, not {_shown(given)}.{_hint(forms, given)}")
        return self._stand_in(kind)

    def note(self, path: KeyPath, text: str) -> None:
        if len(self.faults) == MOST_MISTAKES:
            raise TooManyMistakes
        self.faults.append(Fault(path, text))

    def _container(self, kind: Any, given: Any, path: KeyPath) -> Any:
        if isinstance(kind, types.StructType):
            return self.table(kind.cls, given, path)
        if isinstance(kind, types.TupleType):
            low = high = len(kind.item_types)
        else:
            low, high = kind.min_length or 0, kind.max_length or LONGEST_LIST
        if not low <= len(given) <= high:
            wanted = f"{low} to {high}" if low < high else low
            self.note(path, f"expected {wanted} entries, and there are {len(given)}.")
        read = (
            self._by_name(kind, given, path)
            if isinstance(kind, types.DictType)
            else self._in_order(kind, given, path, high)
        )
        # A list that is somewhat too long can still be checked.
        spare = high * isinstance(kind, types.VarTupleType)
        return read if low <= len(given) <= high + spare else Unreadable()

    def _in_order(self, kind: Any, given: Any, path: KeyPath, high: int) -> tuple[Any, ...]:
        items = kind.item_types if isinstance(kind, types.TupleType) else [kind.item_type] * (2 * high)
        pairs = enumerate(zip(items, given, strict=False))
        return tuple(self.value(item, value, (*path, position)) for position, (item, value) in pairs)

    def _by_name(self, kind: types.DictType, given: dict[str, Any], path: KeyPath) -> Any:
        entries, whole = {}, True
        for typed, value in islice(given.items(), LONGEST_LIST):
            name = _plain(bare(kind.key_type), typed)
            if name is None:
                self.note((*path, typed), f"this key should be {expected(kind.key_type)}.")
                whole = False
            elif name in entries:
                self.note((*path, typed), f"{name} is given twice, in two spellings.")
            entries[name or typed] = self.value(kind.value_type, value, (*path, typed))
        return entries if whole else Unreadable()

    def _quietly(self, kind: types.Type, given: Any) -> Any:
        """The value of a misspelt key, which may have been meant for some other key after all."""
        try:
            return Reader(self.high).value(kind, given, ())
        except TooManyMistakes:
            return self._stand_in(kind)

    def _stand_in(self, kind: types.Type) -> Any:
        match bare(alternatives(kind)[0]):
            case types.BoolType():
                return self.high
            case types.IntType(ge=low, le=high):
                return (high if self.high else low) or 0
            case types.LiteralType(values=values):
                return values[-1 if self.high else 0]
            case types.StrType():
                return "?" * self.high
        return Unreadable()


def _plain(kind: types.Type, given: str | int) -> Any:
    """The single value that was meant, or None."""
    match kind:
        case types.BoolType():
            return SWITCH_WORDS.get(folded(given))
        case types.IntType(ge=low, le=high):
            number = whole_number(given)
            low, high = -LARGEST_NUMBER if low is None else low, LARGEST_NUMBER if high is None else high
            return number if number is not None and low <= number <= high else None
        case types.LiteralType(values=values):
            return next((value for value in values if folded(value) == folded(given)), None)
        case types.StrType() if not isinstance(given, bool):
            return next((text for text in _spellings(str(given)) if _fits(kind, text)), None)
    return None


def _spellings(given: str) -> Iterator[str]:
    text = unicodedata.normalize("NFC", given).replace("\xa0", " ").strip()
    yield from (text, text.lower(), text.upper())
    yield from (folded(text), folded(text).upper())


def _fits(kind: types.StrType, text: str) -> bool:
    if not (kind.min_length or 0) <= len(text) <= (kind.max_length or len(text)):
        return False
    return not UNPRINTABLE.search(text) and bool(re.search(kind.pattern or "", text))


def _shown(given: Any) -> str:
    if isinstance(given, dict | list | tuple):
        return "a table" if isinstance(given, dict) else "a list"
    return str(given).lower() if isinstance(given, bool) else quoted(given)


def _hint(forms: list[types.Type], given: Any) -> str:
    names = [str(value) for form in forms if isinstance(form, types.LiteralType) for value in form.values]
    if isinstance(given, str) and UNPRINTABLE.search(given):
        return " It holds a control character."
    meant = nearest(given, names) if isinstance(given, str) else None
    return f" Did you mean {meant!r}?" if meant else ""
