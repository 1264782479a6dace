"""A game's options, declared once as the fields of a dataclass."""

import dataclasses
from typing import Annotated, Any, Final, get_args, get_origin

from fogline.base import reflect
from fogline.base.words import label_of
from fogline.engine.values import Setting, Value, Values

HOUSE_RULES: Final = "House rules"


@dataclasses.dataclass(frozen=True)
class Option:
    """Annotates a field: `night_fire: Annotated[bool, Option("Shifted ranges", "Why.")] = True`.

    Players call it `night-fire`. A number lies from `low` to `high`, and a choice is a `Literal`.
    `rule` is the id of the rule that it changes. If an option is new and its default changes play,
    `in_older_games` is the value under which games that were stored without it go on.
    """

    label: str
    help: str = ""
    group: str = ""
    low: int = 0
    high: int = 0
    rule: str = ""
    in_older_games: Value | None = None


def house_rule(label: str, rule: str, low: int, high: int, help: str = "") -> Option:
    """Annotates a number of the rules that players may change.

    A procedure's input of the same name takes the same annotation, and the calculator then follows the rule.
    """
    return Option(label, help, HOUSE_RULES, low, high, rule)


def settings_of(options_type: type) -> tuple[Setting, ...]:
    if not dataclasses.is_dataclass(options_type):
        raise TypeError(f"Write `@dataclass(frozen=True)` above the options' class, {options_type.__name__}.")
    defaults = {field.name: field.default for field in dataclasses.fields(options_type)}
    return tuple(_setting(field, defaults[field.name]) for field in reflect.fields(options_type))


def older_values(options_type: type) -> Values:
    """What a stored game that lacks an option was played under, where that is not the default."""
    found = {field.name: _split(field)[1].in_older_games for field in reflect.fields(options_type)}
    return {name.replace("_", "-"): value for name, value in found.items() if value is not None}


def _split(field: reflect.Declared) -> tuple[Any, Any]:
    plain, *notes = get_args(field.hint) if get_origin(field.hint) is Annotated else [field.hint]
    return plain, notes[-1] if notes else Option(label_of(field.name))


def _setting(field: reflect.Declared, default: Any) -> Setting:
    plain, option = _split(field)
    choices = get_args(plain)
    if not isinstance(option, Option):
        raise TypeError(f'Annotate the option {field.name} with `Option("{label_of(field.name)}")`.')
    in_range = type(default) is int and option.low <= default <= option.high and option.low < option.high
    if not (type(default) is bool or (type(default) is str and default in choices) or in_range):
        raise TypeError(
            f"The option {field.name} needs a default, and must be a bool, a Literal of words, or a number "
            f'with its range: `{field.name}: Annotated[int, Option("{option.label}", low=1, high=9)] = 1`.'
        )
    name = field.name.replace("_", "-")
    return Setting(
        name, default, option.label, option.help, choices, option.low, option.high, option.group, option.rule
    )


def values_in(options: Any, settings: tuple[Setting, ...]) -> Values:
    """The values from which `chosen` made these options."""
    if isinstance(options, dict):
        return options
    return {setting.name: getattr(options, setting.name.replace("-", "_")) for setting in settings}


def chosen(options_type: type, values: Values) -> Any:
    """The dataclass that holds these checked values."""
    return options_type(**{name.replace("-", "_"): value for name, value in values.items()})
