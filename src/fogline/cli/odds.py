"""`fogline odds`: the calculator in the terminal."""

import sys
from typing import Annotated, Any

import typer
from rich.table import Table

from fogline.base.errors import FoglineError, InvalidInput, quoted
from fogline.base.files import LARGEST_FILE, decode_text, read_json, read_text
from fogline.base.words import counted
from fogline.cli.common import (
    GameArgument,
    JsonOption,
    RealDiceOption,
    console,
    harmless,
    pairs,
    print_json,
    with_real_dice,
)
from fogline.engine.game import Game
from fogline.engine.odds import calculator
from fogline.engine.odds.calculation import Calculation, in_words
from fogline.engine.registry import find_game

BAR_WIDTH = 30


def odds(
    game: GameArgument,
    procedure: Annotated[str | None, typer.Argument(help="Leave it out to list them all.")] = None,
    inputs: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="One JSON object of inputs a line; - is standard input."),
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Show fractions too.")] = False,
    list_inputs: Annotated[bool, typer.Option("--inputs", help="List the inputs and their values.")] = False,
    roll: Annotated[bool, typer.Option("--roll", help="Resolve it once and show the dice.")] = False,
    real_dice: RealDiceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Work out the exact odds of one of a game's procedures."""
    found = find_game(game)
    if procedure is None:
        return _list_procedures(found, as_json)
    calculation, given = found.calculation(procedure), pairs(inputs)
    calculation.procedure.read(given)
    if list_inputs:
        return print_json(calculator.form(calculation)) if as_json else _list_inputs(calculation)
    if batch is not None:
        return _answer_batch(calculation, given, batch)
    if real_dice:
        return _show_roll(with_real_dice(lambda faces: calculator.roll(calculation, given, faces)), as_json)
    if roll:
        return _show_roll(calculator.roll(calculation, given), as_json)
    if as_json:
        return print_json(calculator.every_outcome(calculation, given))
    return _show_answer(calculation, calculator.answer(calculation, given), exact)


def _list_procedures(game: Game, as_json: bool) -> None:
    forms = [calculator.form(calculation) for calculation in game.calculations]
    if as_json:
        return print_json(forms)
    table = Table("procedure", "what it settles", box=None)
    for form in forms:
        table.add_row(form.name, form.about)
    return console().print(table)


def _list_inputs(calculation: Calculation) -> None:
    form = calculation.procedure.form
    table = Table("input", "meaning", "values", "default", box=None)
    for setting in form.settings:
        note = form.inputs[setting.name]
        unit = f" ({note.per_unit} to 1 {note.unit})" if note.per_unit != 1 else ""
        values = (" to " if type(setting.default) is int else ", ").join(
            map(in_words, setting.listed_choices())
        )
        table.add_row(setting.name, setting.label, values + unit, in_words(setting.default))
    console().print(form.doc, table)


def _show_answer(calculation: Calculation, answer: calculator.Answer, exact: bool) -> None:
    out = console()
    out.print(f"{calculation.title}: {answer.headline}", style="bold")
    out.print(" ".join(f"{name}={in_words(value)}" for name, value in answer.inputs.items()), style="dim")
    for modifier in answer.modifiers:
        out.print(f"  {modifier.amount:+} {modifier.reason} ({modifier.rule})")
    block = "█" if out.encoding.startswith("utf") else "#"
    for chart in answer.charts:
        if len(chart.rows) == 1:
            out.print(f"{chart.label}: {chart.rows[0].exactly.label}")
            continue
        table = Table(box=None)
        for title in (chart.label, "chance", "at least" if chart.mean else ""):
            table.add_column(title, justify="right")
        table.add_column(f"mean {chart.mean}" if chart.mean else "", style="cyan")
        if exact:
            table.add_column("exactly", overflow="fold")
        for row in chart.rows:
            cells = [row.exactly.label, row.exactly.percent, row.at_least.percent if row.at_least else ""]
            table.add_row(*cells, block * round(row.exactly.share * BAR_WIDTH), *[row.exactly.exact] * exact)
        out.print("", table)
    if calculation.caveat:
        out.print(f"\n{calculation.caveat}", style="italic")


def _show_roll(rolled: calculator.Rolled, as_json: bool) -> None:
    if as_json:
        return print_json({"inputs": rolled.inputs, "rolls": rolled.dice, "outcome": rolled.outcome})
    lines = ["Dice: " + " ".join(str(roll.face) for roll in rolled.dice)] if rolled.dice else []
    lines += [f"  {modifier.amount:+} {modifier.reason}" for modifier in rolled.modifiers]
    lines += [f"{reading.label}: {reading.text}" for reading in rolled.readings]
    return console().print("\n".join(lines))


def _answer_batch(calculation: Calculation, shared: dict[str, str], path: str) -> None:
    text = (
        decode_text(sys.stdin.buffer.read(LARGEST_FILE), "Standard input") if path == "-" else read_text(path)
    )
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    failures = []
    for number, line in lines.items():
        try:
            print_json(calculator.every_outcome(calculation, shared | _inputs_in(line)))
        except FoglineError as error:
            failures.append(f"Line {number}: {error}")
            print_json({"error": failures[-1]})
    if failures:
        summary = f"{len(failures)} of {counted(len(lines), 'line')} failed"
        typer.echo(harmless(f"fogline: {summary}. {failures[0]}"), err=True)


def _inputs_in(line: str) -> dict[str, Any]:
    try:
        inputs = read_json(line.strip().lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is too long or too deep")
        raise InvalidInput(f"This is not JSON: {cause}. Each line holds one whole object.") from None
    if not isinstance(inputs, dict):
        raise InvalidInput(f'A line holds one object, such as {{"name": 3}}, not {quoted(inputs)}.')
    return inputs
