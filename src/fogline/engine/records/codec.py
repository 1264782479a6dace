"""A state as JSON with named fields and no class names, checked field by field on the way back in.

msgspec must never build a compiled class: it would skip the checks, and the result can crash the process.
"""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from fogline.base import reflect
from fogline.base.errors import BadRecord, quoted
from fogline.base.words import whole_number
from fogline.engine.state import State, Step

TYPE_WORDS = {int: "a whole number", bool: "true or false", str: "text", list: "a list", dict: "an object"}


class Converter(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any, str], Any]  # the data, and its path for messages


def _same(value: Any) -> Any:
    return value


def _expect(kind: type, data: Any, path: str) -> Any:
    if kind is int and isinstance(data, str) and (number := whole_number(data)) is not None:
        return number
    if type(data) is not kind:
        raise BadRecord(f"{path} should be {TYPE_WORDS[kind]}, not {quoted(data)}")
    return data


def _one_of(values: Mapping[str, Any], data: Any, path: str) -> Any:
    if not isinstance(data, str) or data not in values:
        raise BadRecord(f"{path} should be one of {', '.join(values)}, not {quoted(data)}")
    return values[data]


class StateCodec:
    """Handles int, bool, str, Literal, enums, `X | None`, lists, tuples, dicts, dataclasses and steps.

    A field that stored data lacks takes its default, so adding one needs no migration. A field that
    `==` ignores, such as `setup` or a cache, is not stored.
    """

    def __init__(self, state_type: type[State], steps: Mapping[str, type[Step]]) -> None:
        self._state_type = state_type
        self._steps = steps
        self._step_names = {step: name for name, step in steps.items()}
        self._fields: dict[type, dict[str, Converter]] = {}

    def encode(self, state: State) -> dict[str, Any]:
        return self._encode_object(state)

    def decode(self, data: Any, setup: object, path: str = "state") -> State:
        state: State = self._decode_object(self._state_type, data, path, setup=setup)
        return state

    def _fields_of(self, kind: type) -> dict[str, Converter]:
        if kind not in self._fields:
            stored = reflect.stored_fields(kind)
            self._fields[kind] = {field.name: self._converter(field.hint) for field in stored}
        return self._fields[kind]

    def _encode_object(self, value: object) -> dict[str, Any]:
        return {name: to.encode(getattr(value, name)) for name, to in self._fields_of(type(value)).items()}

    def _decode_object(self, kind: type, data: Any, path: str, **given: object) -> Any:
        converters = self._fields_of(kind)
        for name, item in _expect(dict, data, path).items():
            if name not in converters:
                raise BadRecord(f"{path} has an unknown field {quoted(name)}")
            given[name] = converters[name].decode(item, f"{path}.{name}")
        try:
            return kind(**given)
        except TypeError:
            raise BadRecord(f"{path} lacks {', '.join(n for n in converters if n not in data)}") from None

    def _encode_step(self, step: Step) -> dict[str, Any]:
        if type(step) not in self._step_names:
            name = type(step).__name__
            raise TypeError(f'The step {name} cannot be stored. Add `"{name.lower()}": {name}` to `steps`.')
        return {"do": self._step_names[type(step)], **self._encode_object(step)}

    def _decode_step(self, data: Any, path: str) -> Any:
        rest = dict(_expect(dict, data, path))
        return self._decode_object(_one_of(self._steps, rest.pop("do", None), f"{path}.do"), rest, path)

    def _converter(self, hint: Any) -> Converter:
        kind, arguments = get_origin(hint) or hint, get_args(hint)
        if kind is Annotated:
            return self._converter(arguments[0])
        if kind in (int, bool, str):
            return Converter(kind, lambda data, path: _expect(kind, data, path))
        if kind is Literal:
            return Converter(
                _same, lambda data, path: _one_of({word: word for word in arguments}, data, path)
            )
        if kind in (Union, UnionType):
            (present,) = (self._converter(argument) for argument in arguments if argument is not NoneType)
            return Converter(
                lambda value: None if value is None else present.encode(value),
                lambda data, path: None if data is None else present.decode(data, path),
            )
        if kind in (list, tuple, dict) and not arguments:
            raise TypeError(f"A state must say what each {kind.__name__} holds, as in `list[int]`.")
        if kind is list or (kind is tuple and arguments[-1] is ...):
            return self._sequence(kind, self._converter(arguments[0]))
        if kind is tuple:
            return self._row([self._converter(argument) for argument in arguments])
        if kind is dict:
            # Stored as pairs, since JSON keys are text and need not keep their order.
            pairs = self._sequence(list, self._row([self._converter(argument) for argument in arguments]))
            return Converter(
                lambda value: pairs.encode(value.items()), lambda data, path: dict(pairs.decode(data, path))
            )
        if issubclass(kind, Enum):
            members = {member.name.lower(): member for member in kind}
            return Converter(
                lambda value: value.name.lower(), lambda data, path: _one_of(members, data, path)
            )
        if issubclass(kind, Step):
            return Converter(self._encode_step, self._decode_step)
        if not (is_dataclass(kind) or hasattr(kind, "_fields")):
            raise TypeError(
                f"A state cannot store a {kind.__name__}. Use whole numbers, booleans, text, enums, "
                "lists, tuples, dicts and dataclasses."
            )
        return Converter(self._encode_object, lambda data, path: self._decode_object(kind, data, path))

    @staticmethod
    def _sequence(kind: type, item: Converter) -> Converter:
        def decode(data: Any, path: str) -> Any:
            return kind(item.decode(each, f"{path}[{i}]") for i, each in enumerate(_expect(list, data, path)))

        return Converter(lambda value: list(map(item.encode, value)), decode)

    @staticmethod
    def _row(items: list[Converter]) -> Converter:
        def decode(data: Any, path: str) -> Any:
            if len(_expect(list, data, path)) != len(items):
                raise BadRecord(f"{path} should hold {len(items)} values, not {len(data)}")
            return tuple(item.decode(data[i], f"{path}[{i}]") for i, item in enumerate(items))

        return Converter(lambda value: [item.encode(value[i]) for i, item in enumerate(items)], decode)
