"""The `fogline` command. Bad input exits 2 with a message and no traceback."""

import sys
from io import TextIOWrapper

import typer

from fogline.base.errors import FoglineError
from fogline.cli import (
    bench,
    bots,
    games,
    matches,
    odds,
    play,
    replay,
    review,
    scenario,
    serve,
    simulate,
    site,
)

app = typer.Typer(
    help="A referee for tabletop wargames. With no command, it serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    site.site,
    games.games,
    games.rules,
    play.play,
    odds.odds,
    replay.replay,
    review.review,
    simulate.simulate,
    simulate.tournament,
    bench.bench,
    bots.train,
    bots.solve,
):
    app.command()(command)
app.add_typer(scenario.app)
app.add_typer(matches.app)


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Windows writes pipes and files in a small code page
            stream.reconfigure(errors="replace")
    typed = sys.argv[1:] if arguments is None else arguments
    if not typed or (typed[0].startswith("--") and typed[0] != "--help"):
        typed = ["serve", *typed]
    if arguments is None:  # Typer expands ~ on Windows only in arguments that it reads for itself
        sys.argv[1:] = typed
    try:
        app(None if arguments is None else typed, prog_name="fogline")
    except FoglineError as error:
        print(f"fogline: {error}", file=sys.stderr)
        sys.exit(2)
