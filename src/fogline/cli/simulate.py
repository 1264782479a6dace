"""`fogline simulate`: many games between two bots."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from fogline.cli.common import (
    GameArgument,
    JsonOption,
    OptionsOption,
    ScenarioOption,
    SeedOption,
    pairs,
    print_json,
)
from fogline.lab import simulation


def simulate(
    game: GameArgument,
    games: Annotated[int, typer.Option(help="How many games.")] = 100,
    bots: Annotated[str, typer.Option(metavar="A,B", help="A takes the first seat.")] = "scripted,scripted",
    jobs: Annotated[int, typer.Option(help="How many processes.")] = 1,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game here.")] = None,
    scenario: ScenarioOption = None,
    options: OptionsOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many games between two bots."""
    results = simulation.simulate(
        game,
        games=games,
        bots=[name.strip() for name in bots.split(",")],
        scenario=scenario,
        options=pairs(options),
        seed=seed,
        jobs=jobs,
        records=records,
    )
    if as_json:
        return print_json(asdict(results))
    for name, count in (results.wins | {"draws": results.draws}).items():
        typer.echo(f"{name:10} {count:6} {count / results.games:7.1%}")
    return typer.echo(f"{results.games} games in {results.seconds:.1f} s, with seed {results.seed}.")
