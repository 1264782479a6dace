"""`fogline scenario`: prints a scenario to edit, and checks an edited one."""

from pathlib import Path
from typing import Annotated

import typer

from fogline.base.errors import FoglineError, InvalidInput, did_you_mean, quoted
from fogline.base.files import write_atomically
from fogline.cli.common import GameArgument, JsonOption, harmless, print_json
from fogline.engine.game import Terms
from fogline.engine.registry import all_games, find_game
from fogline.engine.scenarios import export as exporting
from fogline.engine.scenarios.scenario import BadScenario, Mistake, game_named_in, read_file
from fogline.lab.set_up import set_up_scene

app = typer.Typer(name="scenario", help="Make a scenario of your own.", no_args_is_help=True)


@app.command()
def export(
    game: GameArgument,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A built-in scenario, or a file to tidy.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a new file instead.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a scenario as one TOML file, with every key explained."""
    found = find_game(game)
    scenario = found.scenario(name)
    text = exporting.export(found, scenario).encode()
    if output is None:
        return print_json(scenario) if as_json else typer.echo(text, nl=False)
    if output.exists():
        raise InvalidInput(f"{output} is already there, and may hold your changes. Name a new file.")
    return write_atomically(output, text)


@app.command()
def check(
    file: Path,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Also draw the set-up, with nothing hidden.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List every mistake in a scenario file."""
    if picture and picture.suffix.lower() != ".svg":
        raise InvalidInput(f"The picture is SVG, so its name must end in .svg, which {picture} does not.")
    try:
        terms = _terms_in(file)
    except FoglineError as error:
        if as_json:
            mistakes = error.mistakes if isinstance(error, BadScenario) else [Mistake(None, "", str(error))]
            print_json({"ok": False, "mistakes": mistakes})
        raise
    if picture:
        write_atomically(picture, set_up_scene(terms).picture().encode())
    if as_json:
        return print_json({"ok": True, "mistakes": [], "game": terms.game.id, "name": terms.scenario.name})
    return typer.echo(
        harmless(f"No mistakes: {terms.scenario.title}, for {terms.game.title}, can be played.")
    )


def _terms_in(file: Path) -> Terms:
    data = read_file(file)
    named, games = game_named_in(data), [game.id for game in all_games()]
    if named not in games:
        fault = f"unknown game {quoted(named)}." if named else "this key must name the game."
        mistake = Mistake(data.line_of(("game",)), "game", f"{fault} {did_you_mean(named, games)}")
        raise BadScenario(str(file), [mistake])
    game = find_game(named)
    scenario = game.scenario_from(data, str(file))
    try:
        return game.terms(scenario)
    except InvalidInput as error:
        raise BadScenario(str(file), [Mistake(None, "", str(error))]) from None
