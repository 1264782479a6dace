"""Options and procedure inputs: booleans, bounded integers and named choices, as people type them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.base.words import folded, whole_number

Value = bool | int | str
Values = dict[str, Value]

SWITCH_WORDS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(
    ("off", "no", "false", "0"), False
)


@dataclass(frozen=True)
class Setting:
    """A named value. Its default gives its type: an integer has `low` and `high`, a string `choices`."""

    name: str
    default: Value
    label: str
    help: str = ""
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    group: str = ""
    rule: str = ""  # the id of the rule that it changes

    def listed_choices(self) -> list[Value]:
        """Its values, or a range's two ends."""
        if isinstance(self.default, bool):
            return [False, True]
        return list(self.choices) or [self.low, self.high]

    def read(self, given: object, called: str = "") -> Value:
        word, name = str(given).strip().lower(), called or self.name
        if isinstance(self.default, bool):
            if word not in SWITCH_WORDS:
                raise InvalidInput(f"{name} must be on or off, not {quoted(given)}.")
            return SWITCH_WORDS[word]
        if isinstance(self.default, str):
            if (choice := _spelled(word, self.choices)) is None:
                raise unknown(f"value for {name}:", given, self.choices)
            return choice
        number = whole_number(given)
        if number is None or not self.low <= number <= self.high:
            raise InvalidInput(
                f"{name} must be a whole number from {self.low} to {self.high}, not {quoted(given)}."
            )
        return number


def _spelled(word: str, names: Sequence[str]) -> str | None:
    """The name that `word` means, whichever of hyphen, underscore and space was typed."""
    return next((name for name in names if folded(name) == folded(word)), None)


def given_values(kind: str, settings: Sequence[Setting], given: Mapping[str, object]) -> Values:
    """The values that were given, under their settings' own names."""
    by_name = {setting.name: setting for setting in settings}
    values = {}
    for typed, value in given.items():
        name = typed if typed in by_name else _spelled(typed, list(by_name))
        if name is None:
            raise unknown(kind, typed, by_name)
        values[name] = by_name[name].read(value)
    return values


def read_values(kind: str, settings: Sequence[Setting], *layers: Mapping[str, object]) -> Values:
    """Every setting's value: its default, unless a layer gives one. Later layers win."""
    values = {setting.name: setting.default for setting in settings}
    for layer in layers:
        values |= given_values(kind, settings, layer)
    return values
