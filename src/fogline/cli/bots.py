"""`fogline train` and `fogline solve`: they remake the data that the bots ship with."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fogline.base.files import check_writable, write_atomically, writing
from fogline.bots.openings.book import book_path
from fogline.cli.common import GameArgument, JobsOption, SchedulerOption, progress_bar
from fogline.engine.dice import Dice
from fogline.engine.registry import find_game

SeedOption = Annotated[int, typer.Option("--seed", min=0)]


def train(
    game: GameArgument,
    games: Annotated[int, typer.Option(help="In the first round. Later ones play a sixth as many.")] = 9000,
    rounds: Annotated[int, typer.Option(min=1, help="After the first, the value helps to play.")] = 1,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="[default: the game's own file]")] = None,
) -> None:
    """Learn a game's value of a position from self-play. Needs the extra `train`."""
    from fogline.lab.training import rounds as training
    from fogline.lab.training.self_play import learned_value

    found = find_game(game)
    path = out or learned_value(found).path
    check_writable(path)
    with progress_bar() as bar:
        task = bar.add_task("", total=sum(training.sizes(games, rounds)))
        played = training.train(
            found, games, rounds, seed, jobs=jobs, scheduler=scheduler, progress=lambda: bar.advance(task)
        )
        for number, done in enumerate(played, 1):
            write_atomically(path, json.dumps(done.weights, separators=(",", ":")).encode() + b"\n")
            typer.echo(f"Round {number}: a mean squared error of {done.error:.3f} on tables held out.")
    typer.echo(f"Wrote {path}.")


def solve(
    game: GameArgument,
    scenarios: Annotated[list[str] | None, typer.Argument(help="Built-in ones. [default: all]")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="In each, both sides add their best answers.")] = 22,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="[default: the game's own folder]")] = None,
) -> None:
    """Solve the secret choices of a game's built-in scenarios, and write the mixes that the bots play."""
    from fogline.lab import solving

    found = find_game(game)
    solving.check_solvable(found)
    for terms in [found.terms(found.built_in(name)) for name in scenarios or found.scenarios]:
        path = book_path(found, terms.scenario.name)
        path = out / path.name if out else path
        with writing(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
        book = solving.solve(
            terms,
            rounds,
            seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=lambda name: typer.echo(f"Solved {name}."),
        )
        write_atomically(path, book.as_text(terms.start(Dice(0)).move_table()).encode())
        typer.echo(f"Wrote {path}.")
