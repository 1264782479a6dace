"""`fogline simulate`: many games between two bots."""

from pathlib import Path
from typing import Annotated

import typer

from fogline.base.errors import InvalidInput
from fogline.cli.common import (
    GameArgument,
    JobsOption,
    JsonOption,
    OptionsOption,
    ScenarioOption,
    SchedulerOption,
    SeedOption,
    harmless,
    pairs,
    print_json,
    progress_bar,
)
from fogline.lab import simulation

STOPPED_BY_CTRL_C = 130


def simulate(
    game: GameArgument,
    games: Annotated[int, typer.Option(help="How many games.")] = 100,
    bots: Annotated[str, typer.Option(metavar="A,B", help="A takes the first seat.")] = "scripted,scripted",
    scenario: ScenarioOption = None,
    options: OptionsOption = None,
    seed: SeedOption = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE|FILE",
            help="Play each seed again with this option (repeatable), or on this scenario.",
        ),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game here.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write charts and a heat map.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play many games between two bots. Ctrl-C reports those that have finished."""
    try:
        with progress_bar() as bar:
            task = bar.add_task("", total=games)
            results = simulation.simulate(
                game,
                games,
                bots=[name.strip() for name in bots.split(",")],
                scenario=scenario,
                options=pairs(options),
                seed=seed,
                compare=_change(compare) if compare else None,
                jobs=jobs,
                scheduler=scheduler,
                records=records,
                csv=csv,
                report=report,
                progress=lambda: bar.advance(task),
            )
    except simulation.Interrupted as stop:
        results = stop.results
    print_json(results) if as_json else typer.echo(harmless(str(results)))
    if results.interrupted:
        raise typer.Exit(STOPPED_BY_CTRL_C)


def _change(typed: list[str]) -> dict[str, str] | str:
    scenarios = [word for word in typed if "=" not in word or Path(word).suffix.lower() == ".toml"]
    if scenarios and len(typed) > 1:
        raise InvalidInput("Compare either with options, each as name=value, or with one scenario.")
    return scenarios[0] if scenarios else pairs(typed)
