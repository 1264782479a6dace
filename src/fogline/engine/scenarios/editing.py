"""Changes values in a scenario's text. tomlkit keeps the designer's comments and layout."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from fogline.base.errors import InvalidInput
from fogline.base.words import folded
from fogline.engine.scenarios.handles import Edit
from fogline.engine.scenarios.toml import strict


def edited(text: str, edits: Iterable[Edit]) -> str:
    try:
        document = tomlkit.parse(strict(text))
        for path, value in edits:
            holder: Any = document
            for step, following in pairwise(path):
                if not _has(holder, step := _as_typed(holder, step)):
                    _put(holder, step, [] if isinstance(following, int) else {})
                holder = holder[step]
            _put(holder, _as_typed(holder, path[-1]), value)
    except TOMLKitError as error:
        raise InvalidInput(f"This can be changed only in the text: {error}") from None
    return tomlkit.dumps(document)


def _as_typed(holder: Any, step: str | int) -> str | int:
    if isinstance(step, int):
        return step
    return next((key for key in holder if folded(key) == folded(step)), step)


def _has(holder: Any, step: str | int) -> bool:
    return step < len(holder) if isinstance(step, int) else step in holder


def _put(holder: Any, step: str | int, value: object) -> None:
    if value is None:
        if _has(holder, step):
            del holder[step]
        return
    if isinstance(value, dict) and not isinstance(holder, AoT):
        pairs = ", ".join(f"{key} = {tomlkit.item(each).as_string()}" for key, each in value.items())
        value = tomlkit.value(f"{{ {pairs} }}")  # spaced as an exported file has it
    if isinstance(step, int) and not _has(holder, step):
        holder.append(value)
    elif not _has(holder, step) or holder[step] != value:
        holder[step] = value
