"""`fogline review`: the chances, the luck and the turning points of a finished game."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from fogline import review as reviews
from fogline.api import load
from fogline.base.files import check_writable, write_atomically
from fogline.cli.common import JsonOption, console, harmless, print_json
from fogline.review.findings import Review
from fogline.review.telling import Remark, tell

BAR_WIDTH = 20


def review(
    file: Path,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write it as a page.")] = None,
    seconds: Annotated[
        int, typer.Option(min=1, max=3600, help="How long to search. Longer finds smaller mistakes.")
    ] = reviews.USUAL_SECONDS,
    seat: Annotated[
        str | None,
        typer.Option("--as", metavar="SEAT", help="Whose decisions come first, if not the loser's."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Review a finished game: chances, luck and turning points."""
    match = load(file)
    if report:
        check_writable(report, [file])
    found = reviews.review(match, seconds, reader=seat)
    if report:
        from fogline.review.report import report as as_html  # Matplotlib is slow to import

        write_atomically(report, as_html(match, found).encode())
    if as_json:
        print_json(found)
    else:
        _print(found)


def _print(found: Review) -> None:
    told, first = tell(found), next(iter(found.titles))
    _say(found.title, "bold")
    _say(found.verdict)
    _say("\nChances of winning", "bold")
    rows = [("", *found.titles.values(), "")]
    for point in found.chances:
        bar = ("#" * round(BAR_WIDTH * point.chances[first])).ljust(BAR_WIDTH, ".")
        rows.append((point.heading, *(f"{chance:.0%}" for chance in point.chances.values()), bar))
    _print_table(rows)
    _say(told.on_chances)
    _print_remarks(told.swings)
    _say("\nDecisions that cost most", "bold")
    _print_remarks(told.turning_points)
    _say(told.on_decisions)
    _say("\nLuck", "bold")
    if told.account:
        _print_table(told.account)
    _say(told.on_luck)
    _print_remarks(told.strokes)


def _say(text: str, style: str | None = None) -> None:
    console().print(harmless(text), style=style, soft_wrap=True)


def _print_table(rows: list[tuple[str, ...]]) -> None:
    table = Table(*map(harmless, rows[0]), box=None, pad_edge=False)
    for column in table.columns[1:]:
        column.justify = "right"
    for row in rows[1:]:
        table.add_row(*map(harmless, row))
    console().print(table)


def _print_remarks(remarks: Iterable[Remark]) -> None:
    for remark in remarks:
        _say("\n  ".join([remark.title, *remark.lines]))
