"""`fogline simulate` and `fogline tournament`: many games between bots."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from fogline.base.errors import InvalidInput
from fogline.base.words import folded
from fogline.bots import make_bot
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
from fogline.engine.match import read_seed
from fogline.engine.scenarios.overrides import read_value
from fogline.lab import simulation
from fogline.lab.results import Results
from fogline.lab.tournament import round_robin

STOPPED_BY_CTRL_C = 130
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a key of the scenario (repeatable)."),
]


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
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=A,B,C", help="Play each seed at each value of an option or a scenario's key."
        ),
    ] = None,
    overrides: SetOption = None,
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
                sweep=_sweep(sweep) if sweep else None,
                overrides=_overrides(overrides),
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
    names = [folded(word.partition("=")[0]) for word in typed]
    if twice := next((name for name in names if names.count(name) > 1), None):
        values = ",".join(
            word.partition("=")[2] for word, name in zip(typed, names, strict=True) if name == twice
        )
        raise InvalidInput(
            f"--compare takes one value of {twice}. For several, use --sweep {twice}={values}."
        )
    return scenarios[0] if scenarios else pairs(typed)


def _sweep(typed: list[str]) -> dict[str, list[object]]:
    if len(typed) > 1:
        raise InvalidInput("Give --sweep once, with all the values of one name: NAME=A,B,C.")
    return {name: [read_value(each) for each in values.split(",")] for name, values in pairs(typed).items()}


def _overrides(typed: list[str] | None) -> dict[str, object]:
    return {key: read_value(value) for key, value in pairs(typed).items()}


def tournament(
    game: GameArgument,
    bots: Annotated[str, typer.Option(metavar="A,B,...", help="Two or more.")] = "random,scripted,search:20",
    games: Annotated[int, typer.Option(help="For each pair of bots in each seating.")] = 50,
    scenario: ScenarioOption = None,
    options: OptionsOption = None,
    overrides: SetOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let every bot meet every other in both seats, and rate them."""
    names = [name.strip() for name in bots.split(",")]
    for name in names:  # before any games are spent on the others
        make_bot(name, 0)
    drawn = secrets.randbelow(10**9) if seed is None else read_seed(seed) or 0
    with progress_bar() as bar:
        task = bar.add_task("", total=games * len(names) * (len(names) - 1))

        def play(pair: Sequence[str]) -> Results:
            return simulation.simulate(
                game,
                games,
                bots=pair,
                scenario=scenario,
                options=pairs(options),
                overrides=_overrides(overrides),
                seed=drawn,
                jobs=jobs,
                scheduler=scheduler,
                progress=lambda: bar.advance(task),
            )

        standings = round_robin(names, play, drawn)
    print_json(standings) if as_json else typer.echo(harmless(str(standings)))
