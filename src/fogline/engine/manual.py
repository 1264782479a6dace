"""A game's manual: Markdown in which each rule is a bullet, ``- `id` (source) **Title.** text``."""

import re
from pathlib import Path

from msgspec import Struct

RULE = re.compile(r"- `([a-z0-9.-]+)` \((sheet|published|ruling|house)\) (?:\*\*(.+?)\.?\*\* )?(.+)")
SOURCES = {
    "sheet": "The rule sheet says so.",
    "published": "A public source on the same game says so.",
    "ruling": "The sheet is unclear, and this is our reading.",
    "house": "Our own rule, made so that the game can be played.",
}


class Rule(Struct, frozen=True):
    id: str
    source: str
    text: str
    title: str = ""


class Manual:
    def __init__(self, path: Path) -> None:
        self.markdown = path.read_text(encoding="utf-8")
        unwrapped = re.sub(r"\n  +", " ", self.markdown)
        found = (RULE.fullmatch(line) for line in unwrapped.splitlines())
        self.rules = {rule[1]: Rule(rule[1], rule[2], rule[4], rule[3] or "") for rule in found if rule}
