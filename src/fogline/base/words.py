"""Small turns of phrase for logs and prompts, and names and numbers as people type them."""

import re
from collections.abc import Sequence
from operator import index
from typing import SupportsIndex


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(parts: Sequence[str]) -> str:
    """`a, b and c`."""
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def label_of(name: str) -> str:
    """A field's name as people read it."""
    return name.replace("_", " ").capitalize()


def folded(word: object) -> str:
    """A name without its letter case, stray spaces, or choice of hyphen, underscore and space."""
    return re.sub(r"[\s_-]+", "-", str(word).strip().lower())


def whole_number(given: object) -> int | None:
    if isinstance(given, str):
        # 3.0 is how a spreadsheet writes 3, but 3.000 may mean three thousand.
        found = re.fullmatch(r"([+-]?[0-9]{1,30})(?:\.00?)?", given.strip())
        return int(found[1]) if found else None
    return index(given) if isinstance(given, SupportsIndex) and not isinstance(given, bool) else None
