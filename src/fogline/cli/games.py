"""`fogline games` and `fogline rules`."""

from typing import Annotated

import typer
from rich.markdown import Markdown
from rich.table import Table

from fogline.base.errors import unknown
from fogline.cli.common import GameArgument, JsonOption, console, print_json
from fogline.engine.manual import SOURCES
from fogline.engine.registry import all_games, find_game


def games(as_json: JsonOption = False) -> None:
    """List the games, with their scenarios, options and procedures."""
    if as_json:
        return print_json([game.summary() for game in all_games()])
    out = console()
    for game in all_games():
        out.print(f"{game.id}: {game.title}, by {game.designer}", style="bold")
        listed = game.summary() | {"options": [option.name for option in game.settings]}
        rows = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        for key in ("seats", "scenarios", "options", "procedures"):
            rows.add_row(key, ", ".join(listed[key]))
        out.print(rows)
    return None


def rules(
    game: GameArgument,
    rule: Annotated[str | None, typer.Argument(metavar="[ID]", help="A rule's id, or its start.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a game's manual, or one rule."""
    manual = find_game(game).manual
    found = list(manual.rules.values())
    if rule is not None:
        wanted = rule.strip().lower()
        wanted = wanted if wanted.startswith(f"{game}.") else f"{game}.{wanted}"
        exact = [each for each in found if each.id == wanted]
        if not (found := exact or [each for each in found if each.id.startswith(f"{wanted}.")]):
            raise unknown("rule", wanted, manual.rules)
    if as_json:
        print_json(found)
    elif rule is None:
        console().print(Markdown(manual.markdown))
    else:
        for each in found:
            console().print(
                Markdown(f"`{each.id}` {each.title} ({each.source}: {SOURCES[each.source]})\n\n{each.text}")
            )
