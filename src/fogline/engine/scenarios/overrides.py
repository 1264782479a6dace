"""Changes single keys of a scenario, named as its mistakes name them: `turns`, `cities[2].value`."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from fogline.base.errors import InvalidInput, did_you_mean, quoted
from fogline.base.words import folded
from fogline.engine.scenarios.scenario import Scenario

PART = re.compile(r"([^.\[\]]+)((?:\[[0-9]{1,6}\])*)")


def read_value(typed: str) -> object:
    """As a file would have it, but a word needs no quotes."""
    with suppress(tomllib.TOMLDecodeError, RecursionError):
        return tomllib.loads(f"value = {typed}")["value"]
    return typed.strip()


def overridden(scenario: Scenario, overrides: Mapping[str, object]) -> dict[str, Any]:
    """Data that has yet to be checked.

    It is never equal to a built-in scenario, or in a sweep the bots would have their book at one value alone.
    """
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(scenario))
    data["summary"] = "Some keys are changed."
    for key, value in overrides.items():
        *way, last = _path(key)
        holder: Any = data
        for step in way:
            holder = holder[_place(holder, step, key)]
        is_new = (
            isinstance(holder, dict) and isinstance(last, str) and folded(last) not in map(folded, holder)
        )
        holder[last if is_new else _place(holder, last, key)] = value
    return data


def _path(key: str) -> list[str | int]:
    parts = [PART.fullmatch(part.strip()) for part in str(key).split(".")]
    path: list[str | int] = []
    for part in parts:
        if part is None:
            raise InvalidInput(f"Write a scenario's key like turns or cities[2].value, not {quoted(key)}.")
        path += [part[1], *map(int, re.findall(r"[0-9]+", part[2]))]
    return path


def _place(holder: object, step: str | int, key: str) -> str | int:
    if isinstance(holder, list):
        if isinstance(step, int) and 1 <= step <= len(holder):
            return step - 1
        raise InvalidInput(f"Cannot set {quoted(key)}: that list's entries are [1] to [{len(holder)}].")
    names = [*holder] if isinstance(holder, dict) else []
    for name in names:
        if folded(name) == folded(step):
            return str(name)
    raise InvalidInput(
        f"Cannot set {quoted(key)}: there is no {quoted(step)}. {did_you_mean(step, names)}".strip()
    )
