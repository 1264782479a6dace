"""`fogline bench`: this machine's speed figures."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import Annotated

import typer
from rich.table import Column, Table

from fogline.base.errors import InvalidInput
from fogline.cli import speed
from fogline.cli.common import JsonOption, console, print_json
from fogline.engine.registry import all_games, find_game

LONGEST_SECONDS = 600
SCENARIO_HEADINGS = ("moves/s", "games/s", "logged/s", "search/s", "clone µs", "peak kB")


def bench(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="All, if none is named.")
    ] = None,
    seconds: Annotated[float, typer.Option(help="CPU time for each figure of a scenario.")] = 0.2,
    as_json: JsonOption = False,
) -> None:
    """Measure this machine's speed on every scenario."""
    if not 0 < seconds <= LONGEST_SECONDS:
        raise InvalidInput(f"--seconds must be above 0 and at most {LONGEST_SECONDS}, not {seconds:g}.")
    chosen = [find_game(name) for name in games] if games else all_games()
    speeds = speed.measure(chosen, seconds)
    if as_json:
        return print_json(speeds)
    slowest = [
        max(own, key=lambda odds: odds.milliseconds)
        for game in chosen
        if (own := [odds for odds in speeds.odds if odds.game == game.id])
    ]
    out = console()
    out.print(_table("scenario", SCENARIO_HEADINGS, speeds.scenarios), "")
    out.print(_table("slowest odds", ["ms"], slowest), "")
    memory = "" if speeds.peak_megabytes is None else f" The process took {speeds.peak_megabytes:.0f} MB."
    return out.print(f"The rules ran {'compiled' if speeds.compiled else 'interpreted'}.{memory}")


def _table(
    subject: str, headings: Sequence[str], rows: Iterable[speed.ScenarioSpeed | speed.OddsSpeed]
) -> Table:
    columns = [Column(heading, justify="right") for heading in headings]
    table = Table(Column(subject, no_wrap=True), *columns, box=None, pad_edge=False, collapse_padding=True)
    for game, name, *figures in map(astuple, rows):
        table.add_row(f"{game} {name}", *map(speed.figure, figures))
    return table
