"""A game's manual: Markdown in which each rule is a bullet, ``- `id` (source) **Title.** text``."""

import re
from pathlib import Path
from textwrap import dedent

from msgspec import Struct

RULE = re.compile(r"- `([a-z0-9.-]+)` \((sheet|published|ruling|house)\) (?:\*\*(.+?)\.?\*\* )?(.+)")
BULLET = re.compile(r"^(- `.*(?:\n  +[^ |\n].*)*)((?:\n+  +\|.*)*)", re.MULTILINE)  # and any table under it
SOURCES = {
    "sheet": "This rule is from the game's rule sheet.",
    "published": "This rule is from another published account of the game.",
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
        self.rules: dict[str, Rule] = {}
        for bullet, table in BULLET.findall(self.markdown):
            if rule := RULE.fullmatch(re.sub(r"\n +", " ", bullet)):
                self.rules[rule[1]] = Rule(rule[1], rule[2], rule[4] + dedent(table), rule[3] or "")
