"""A study's games as CSV, written as they finish."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from fogline.base.files import StrPath, writing
from fogline.lab.ledger import Row

# In many countries a spreadsheet starts a new cell at a semicolon, even one inside our text.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def inert(cell: str | int) -> str | int:
    """Text from a scenario file must not become a formula."""
    return FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell


class Spreadsheet:
    def __init__(self, path: StrPath, columns: list[str]) -> None:
        self._path = path
        with writing(path):
            # Without a byte-order mark, Excel misreads accents.
            self._file = Path(path).open("w", encoding="utf-8-sig", newline="")  # noqa: SIM115
        self._rows = csv.writer(self._file)
        self._write(columns)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._write(row.values())

    def close(self) -> None:
        with writing(self._path):
            self._file.close()

    def _write(self, row: Iterable[str | int]) -> None:
        with writing(self._path):
            self._rows.writerow(map(inert, row))
