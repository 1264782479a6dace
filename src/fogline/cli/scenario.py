"""`fogline scenario`: prints a scenario to edit, generates a new one, and checks an edited one."""

from pathlib import Path
from secrets import randbelow
from typing import Annotated

import typer

from fogline.base.errors import FoglineError, InvalidInput, did_you_mean, quoted
from fogline.base.files import check_writable, write_atomically
from fogline.cli.common import GameArgument, JsonOption, harmless, pairs, print_json
from fogline.engine.game import Game, Terms
from fogline.engine.registry import all_games, find_game
from fogline.engine.scenarios import export as exporting
from fogline.engine.scenarios.battles import ForcePick
from fogline.engine.scenarios.mistakes import BadScenario, Mistake
from fogline.engine.scenarios.scenario import Scenario, game_named_in, located, read_file
from fogline.engine.scenarios.toml import Document
from fogline.lab.quick_battle import generate
from fogline.lab.set_up import set_up
from fogline.lab.workshop import terms_in

app = typer.Typer(name="scenario", help="Make a scenario of your own.", no_args_is_help=True)
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a new file instead.")
]


@app.command()
def export(
    game: GameArgument,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A built-in scenario, or a file to tidy.")
    ] = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a scenario as one TOML file, with every key explained."""
    found = find_game(game)
    _put(found, found.scenario(name), output, as_json)


@app.command()
def new(
    game: GameArgument,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same battle.")] = None,
    points: Annotated[int | None, typer.Option(help="The most that each force costs.")] = None,
    army: Annotated[
        list[str] | None, typer.Option(metavar="SEAT=NAME", help="A side's army list. Repeatable.")
    ] = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a new battle: a table, objectives, and two forces of equal points."""
    found = find_game(game)
    picks = {seat: ForcePick(name) for seat, name in pairs(army).items()}
    _, scenario = generate(found, randbelow(10**6) if seed is None else seed, points, picks)
    _put(found, scenario, output, as_json)


def _put(game: Game, scenario: Scenario, output: Path | None, as_json: bool) -> None:
    text = exporting.export(game, scenario).encode()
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
    """List every mistake in a scenario file, and warn of what can hardly be meant."""
    if picture and picture.suffix.lower() != ".svg":
        raise InvalidInput(f"The picture is SVG, so its name must end in .svg, which {picture} does not.")
    try:
        data = read_file(file)
        terms = _terms_in(data, file)
    except FoglineError as error:
        if as_json:
            mistakes = error.mistakes if isinstance(error, BadScenario) else [Mistake(None, "", str(error))]
            print_json({"ok": False, "mistakes": mistakes, "warnings": []})
        raise
    if picture:
        check_writable(picture, [file])
        write_atomically(picture, terms.game.draw_plan(set_up(terms)).picture().encode())
    scenario, warnings = terms.scenario, located(terms.scenario.warnings(), data)
    if as_json:
        found = {"ok": True, "mistakes": [], "warnings": warnings}
        return print_json(found | {"game": terms.game.id, "name": scenario.name})
    lines = [f"No mistakes: {scenario.title}, for {terms.game.title}, can be played."]
    lines += [f"Warning, {warning}" for warning in warnings]
    lines += [f"Handicap: {scenario.handicap()}"] if scenario.handicap() else []
    return typer.echo(harmless("\n".join(lines)))


def _terms_in(data: Document, file: Path) -> Terms:
    named, games = game_named_in(data), [game.id for game in all_games()]
    if named not in games:
        fault = f"unknown game {quoted(named)}." if named else "this key must name the game."
        mistake = Mistake(data.line_of(("game",)), "game", f"{fault} {did_you_mean(named, games)}")
        raise BadScenario(str(file), [mistake])
    return terms_in(find_game(named), data, str(file))
