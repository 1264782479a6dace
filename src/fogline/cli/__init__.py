"""The `fogline` command. Bad input exits 2 with a message and no traceback."""

import os
import sys

import typer

from fogline.base.errors import FoglineError
from fogline.cli import bench, bots, games, odds, play, replay, review, scenario, serve, simulate

app = typer.Typer(
    help="A referee for tabletop wargames. With no command, it serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    games.games,
    games.rules,
    play.play,
    odds.odds,
    replay.replay,
    review.review,
    simulate.simulate,
    bench.bench,
    bots.train,
    bots.solve,
):
    app.command()(command)
app.add_typer(scenario.app)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="fogline")
    except FoglineError as error:
        print(f"fogline: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # the reader has had enough, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
