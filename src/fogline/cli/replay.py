"""`fogline replay`: tells a record, or checks it against today's rules."""

from pathlib import Path
from typing import Annotated

import typer

from fogline.api import load
from fogline.cli.common import JsonOption, console, harmless, print_json, print_lines
from fogline.engine.records.verify import first_difference


def replay(
    file: Path,
    verify: Annotated[
        bool, typer.Option("--verify", help="Replay it under today's rules; exit 1 at the first difference.")
    ] = False,
    seat: Annotated[str | None, typer.Option("--as", help="Tell only what this seat knew.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Tell the story of a saved game."""
    match = load(file)
    if verify:
        difference = first_difference(match)
        if as_json:
            print_json({"verified": difference is None, "difference": difference})
        else:
            typer.echo(harmless(difference or f"All {len(match.history.steps)} moves replay as recorded."))
        raise typer.Exit(1 if difference else 0)
    log = match.earlier_view(seat, 0, everything=seat is None).log
    if as_json:
        return print_json(
            {"game": match.terms.game.id, "log": log, "over": match.over, "winner": match.winner}
        )
    console().print(harmless(f"{match.terms.game.title}: {match.terms.scenario.title}"), style="bold")
    print_lines(log)
    if match.takebacks:
        console().print(f"\nMoves taken back against a bot: {match.takebacks}.")
    return console().print(f"\n{harmless(match.view().prompt)}", style="bold")
