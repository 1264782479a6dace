"""A study's games as CSV, written as they finish."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from fogline.base.files import StrPath, writing
from fogline.engine.game import Terms
from fogline.lab.results import DRAW
from fogline.lab.study import Ending

# In many countries a spreadsheet starts a new cell at a semicolon, even one inside our text.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def inert(cell: str | int) -> str | int:
    """Text from a scenario file must not become a formula."""
    return FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell


class Spreadsheet:
    def __init__(self, path: StrPath, every: list[Terms], change: str) -> None:
        self._path, self._every, self._changes = path, every, ("", change)
        with writing(path):
            # Without a byte-order mark, Excel misreads accents.
            self._file = Path(path).open("w", encoding="utf-8-sig", newline="")  # noqa: SIM115
        self._rows = csv.writer(self._file)
        scores = [f"{seat}_score" for seat in every[0].game.seats]
        self._write(["game", "scenario", "change", "winner", *scores, "decisions", "ended_in", "verdict"])

    def add(self, number: int, endings: tuple[Ending, ...]) -> None:
        for terms, change, ending in zip(self._every, self._changes, endings, strict=False):
            winner = DRAW if ending.winner is None else terms.game.seats[ending.winner]
            played = (*ending.scores, ending.decisions, ending.heading, ending.verdict)
            self._write((number, terms.scenario.name, change, winner, *played))

    def close(self) -> None:
        with writing(self._path):
            self._file.close()

    def _write(self, row: Iterable[str | int]) -> None:
        with writing(self._path):
            self._rows.writerow(map(inert, row))
