"""Writes a scenario as one TOML file to edit, with every key explained where it first appears."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from fogline.engine.game import Game
from fogline.engine.scenarios.scenario import LONGEST_TEXT, Scenario, Section
from fogline.engine.scenarios.schema import Key, expected, keys_of, table_in

WIDTH = 110
INDENT = "    "


def export(game: Game, scenario: Scenario) -> str:
    lines = [
        *_comment(f"{game.title}: {scenario.title}"),
        "# Change what you like, then run `fogline scenario check FILE`. Play it with `--scenario FILE`,",
        "# or upload it on the new-game page. A key that has a default may be left out.",
        *_Writer().table(scenario, ""),
        *_options(game, scenario),
    ]
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
    return re.sub(r"(?m)^(#.*\n)\n(?=\[)", r"\1", text) + "\n"  # a header follows its comment closely


class _Writer:
    def __init__(self) -> None:
        self._explained: set[type] = set()

    def table(self, table: Section, prefix: str) -> Iterator[str]:
        """A table that stands once, with a comment above each key. TOML wants its sections last."""
        explain = self._is_new(type(table))
        values = [(key, getattr(table, key.attribute)) for key in keys_of(type(table)).values()]
        for key, value in sorted(values, key=lambda pair: _needs_section(pair[0].name, pair[1])):
            if key.name == "options" and isinstance(table, Scenario):
                continue
            if explain:
                yield from ("", *_comment(_explanation(key)))
            if not (isinstance(value, Section) and _needs_section(key.name, value)):
                yield from self._legend(table_in(key.kind), 1)
            yield from self._entry(key.name, value, prefix)

    def _entry(self, name: str, value: Any, prefix: str) -> Iterator[str]:
        path = prefix + _key(name)
        if value is None:
            yield f"# {name} ="
        elif not _needs_section(name, value):
            yield _assignment(name, value)
        elif isinstance(value, Section):
            yield from self._section(f"[{path}]", self.table(value, f"{path}."))
        elif isinstance(value, tuple):
            for row in value:
                yield from self._section(f"[[{path}]]", _rows(row))
        elif all(map(_fits_a_line, value, value.values())):
            yield from self._section(f"[{path}]", map(_assignment, value, value.values()))
        else:
            for entry, row in value.items():
                yield from self._section(f"[{path}.{_key(entry)}]", _rows(row))

    @staticmethod
    def _section(header: str, lines: Iterator[str]) -> Iterator[str]:
        yield from ("", header, *lines)

    def _legend(self, table: type | None, depth: int) -> Iterator[str]:
        if table and self._is_new(table):
            for key in _in_order(table):
                yield from _comment(f"{key.name}: {_explanation(key)}", "  " * depth)
                yield from self._legend(table_in(key.kind), depth + 1)

    def _is_new(self, table: type) -> bool:
        new = table not in self._explained
        self._explained.add(table)
        return new


def _options(game: Game, scenario: Scenario) -> Iterator[str]:
    yield from ("", *_comment(_sentence(keys_of(Scenario)["options"].note)), "[options]")
    for option in game.settings:
        values = f"{option.low} to {option.high}" if option.high else ", ".join(option.choices)
        yield from ("", *_comment(f"{option.label}. {option.help} {values and f'({values})'}"))
        line = _assignment(option.name, scenario.options.get(option.name, option.default))
        yield line if option.name in scenario.options else f"# {line}"


def _explanation(key: Key) -> str:
    default = "" if key.required else "; may be left out"
    if not key.required and key.default not in (None, "", ()) and not isinstance(key.default, Section):
        default = f"; default {_inline(key.default)}"
    values = f"{expected(key.kind)}{default}"
    for wordy in ("a whole number from ", f" of up to {LONGEST_TEXT} letters"):
        values = values.replace(wordy, "")
    return _sentence(key.note) + ("" if values == "a table" else f" ({values})")


def _sentence(note: str) -> str:
    return note and f"{note[0].upper()}{note[1:].rstrip('.')}."


def _comment(text: str, indent: str = "") -> list[str]:
    hanging = f"# {indent}{INDENT if indent else ''}"
    return textwrap.wrap(
        text, WIDTH, initial_indent=f"# {indent}", subsequent_indent=hanging, break_on_hyphens=False
    )


def _in_order(table: type) -> list[Key]:
    return sorted(keys_of(table).values(), key=lambda key: not key.required)


def _given(table: Section) -> dict[str, Any]:
    """Its keys, less those that hold their default."""
    values = ((key, getattr(table, key.attribute)) for key in _in_order(type(table)))
    return {key.name: value for key, value in values if value != key.default}


def _rows(table: Section) -> Iterator[str]:
    return (_assignment(name, value) for name, value in _given(table).items())


def _needs_section(name: str, value: Any) -> bool:
    if isinstance(value, tuple):
        return any(isinstance(row, Section) and not _fits_a_line("", row) for row in value)
    return (
        bool(value)
        if isinstance(value, dict)
        else isinstance(value, Section) and not _fits_a_line(name, value)
    )


def _fits_a_line(name: str, value: Any) -> bool:
    return len(f"{name} = {_inline(value)}") <= WIDTH


def _assignment(name: str, value: Any) -> str:
    if isinstance(value, tuple) and value:
        if not _fits_a_line(name, value) and isinstance(value[0], int):
            numbers = textwrap.wrap(_inline(value)[1:-1] + ",", WIDTH - len(INDENT))
            return "\n".join([f"{_key(name)} = [", *(INDENT + line for line in numbers), "]"])
        if not _fits_a_line(name, value) or isinstance(value[0], Section):
            return "\n".join([f"{_key(name)} = [", *(f"{INDENT}{_inline(row)}," for row in value), "]"])
    return f"{_key(name)} = {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, Section | dict):
        entries = _given(value) if isinstance(value, Section) else value
        pairs = ", ".join(f"{_key(name)} = {_inline(each)}" for name, each in entries.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, str) and "\n" in value and "\n\n" not in value:
        return '"""' + "\n".join(_inline(line)[1:-1] for line in value.split("\n")) + '"""'
    return json.dumps(value, ensure_ascii=False)  # JSON's text, numbers and switches are also TOML's


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _inline(name)
