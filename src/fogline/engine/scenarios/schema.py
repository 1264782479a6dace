"""What a scenario's types ask for, in words. Error messages and exported comments both come from here."""

from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as types

from fogline.base import reflect

LONGEST_LIST = 1000  # where a type sets no limit of its own


class Key(NamedTuple):
    name: str  # as the file spells it
    attribute: str
    kind: types.Type
    default: Any  # msgspec.NODEFAULT if the key must be given
    note: str  # the comment beside the field in the source

    @property
    def required(self) -> bool:
        return self.default is msgspec.NODEFAULT


@cache
def keys_of(table: type) -> dict[str, Key]:
    described = types.type_info(table)
    assert isinstance(described, types.StructType)
    notes = reflect.comments(table)
    return {
        field.encode_name: Key(field.encode_name, field.name, field.type, _default(field), notes[field.name])
        for field in described.fields
    }


def _default(field: types.Field) -> Any:
    return field.default_factory() if callable(field.default_factory) else field.default


def bare(kind: types.Type) -> types.Type:
    return kind.type if isinstance(kind, types.Metadata) else kind


def alternatives(kind: types.Type) -> list[types.Type]:
    """The forms that a value may take. TOML has no None: such a key is left out."""
    union = bare(kind)
    if not isinstance(union, types.UnionType):
        return [kind]
    return [each for each in union.types if not isinstance(each, types.NoneType)]


def table_in(kind: types.Type) -> type | None:
    """The table that a key holds: one of them, a list of them, or several by name."""
    match bare(alternatives(kind)[0]):
        case types.StructType(cls=table):
            return table
        case types.VarTupleType(item_type=inner) | types.DictType(value_type=inner):
            return table_in(inner)
    return None


def expected(kind: types.Type, many: bool = False) -> str:
    """Such as "a whole number from 1 to 40". A type's `description` takes the place of its pattern."""
    a, s = ("", "s") if many else ("a ", "")
    if described := (getattr(kind, "extra_json_schema", None) or {}).get("description"):
        return f"entries, each {described}" if many else str(described)
    match bare(kind):
        case types.UnionType():
            return ", or ".join(expected(form, many) for form in alternatives(kind))
        case types.BoolType():
            return "true or false"
        case types.IntType(ge=int(low), le=high) if low == high:
            return str(low)
        case types.IntType(ge=low, le=high):
            return f"{a}whole number{s} {'from ' * (low is not None)}{_span(low, high)}".strip()
        case types.LiteralType(values=values):
            return f"{'words out' if many else 'one'} of {', '.join(map(str, values))}"
        case types.StrType(pattern=str(pattern)):
            return f"text{s} of the form {pattern}"
        case types.StrType(min_length=low, max_length=high):
            return f"text{s} of {_span(low, high)} letters" if low or high else f"text{s}"
        case types.TupleType(item_types=items):
            each = " or ".join(dict.fromkeys(expected(item, True) for item in items))
            return f"{a}list{s} of {len(items)} {each}"
        case types.VarTupleType(item_type=item, min_length=low, max_length=high):
            return " ".join(filter(None, (f"{a}list{s} of", _span(low, high), expected(item, True))))
        case types.DictType(key_type=name):
            return f"{a}table{s} where each key is {expected(name)}"
        case types.StructType():
            return f"{a}table{s}"
    raise TypeError(f"A scenario cannot hold {kind}.")


def _span(low: int | None, high: int | None) -> str:
    if low is None:
        return "" if high is None else f"up to {high}"
    return f"{low} or more" if high is None else f"{low} to {high}"
