"""Arguments and output that several commands share."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

import msgspec
import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from fogline.base.errors import InvalidInput, OutOfFaces, quoted
from fogline.base.words import whole_number
from fogline.engine.view import Line

T = TypeVar("T")
GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `fogline games` lists.")]
ScenarioOption = Annotated[
    str | None, typer.Option("--scenario", metavar="NAME|FILE", help="A built-in scenario, or a TOML file.")
]
OptionsOption = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="A game option. Repeatable.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="Makes the dice and the bots repeatable.")]
JobsOption = Annotated[int | None, typer.Option(help="How many processes. [default: every core]")]
SchedulerOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.")]
RealDiceOption = Annotated[bool, typer.Option("--real-dice", help="Roll your own dice and type the faces.")]


def console() -> Console:
    """Prints text as it is: brackets in a name are not markup."""
    return Console(markup=False, highlight=False, emoji=False)


def progress_bar() -> Progress:
    """On standard error, and only for a person."""
    errors = Console(stderr=True)
    errors.quiet = not errors.is_terminal  # older versions of rich end even a disabled bar with a newline
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    return Progress(
        *columns, console=errors, transient=True, redirect_stdout=False, disable=not errors.is_terminal
    )


def harmless(text: str) -> str:
    """A record or scenario may come from anyone, so its control characters must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def print_json(document: object) -> None:
    typer.echo(msgspec.json.encode(document))


def pairs(typed: Iterable[str] | None) -> dict[str, str]:
    values = {}
    for pair in typed or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(f"Write {quoted(pair)} as name=value.")
        values[name] = value
    return values


def print_lines(lines: Iterable[Line], heading: str = "") -> str:
    """Prints log lines under their headings, and returns the last heading."""
    out = console()
    for line in lines:
        if line.heading != heading:
            out.print(f"\n{harmless(heading := line.heading)}", style="bold")
        notes = [f"{modifier.amount:+} {modifier.reason}" for modifier in line.modifiers]
        notes += ["dice " + " ".join(str(roll.face) for roll in line.dice)] if line.dice else []
        out.print(harmless(f"  {line.text}" + (f" ({'; '.join(notes)})" if notes else "")), soft_wrap=True)
    return heading


def with_real_dice(attempt: Callable[[list[int]], T]) -> T:
    """Tries again with more typed faces until the rules have all the dice that they need."""
    faces: list[int] = []
    taken = 0
    while True:
        try:
            return attempt(faces)
        except OutOfFaces as wanted:
            taken = len(faces)
            typed = typer.prompt(f"Roll a d{wanted.sides} (die {taken + 1})", err=True)
            faces += [whole_number(word) or 0 for word in typed.replace(",", " ").split()]
        except InvalidInput as error:
            if len(faces) == taken:
                raise
            typer.echo(str(error), err=True)
            del faces[taken:]
