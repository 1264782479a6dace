"""`fogline games` and `fogline rules`."""

from typing import Annotated

import typer
from rich.markdown import Markdown
from rich.table import Table

from fogline.base.errors import unknown
from fogline.cli.common import GameArgument, JsonOption, OptionsOption, console, pairs, print_json
from fogline.engine.manual import SOURCES
from fogline.engine.odds.calculation import in_words
from fogline.engine.registry import all_games, find_game
from fogline.engine.values import Setting, Values, given_values


def games(as_json: JsonOption = False) -> None:
    """List the games, with their scenarios, options and procedures."""
    if as_json:
        return print_json([game.summary() for game in all_games()])
    out = console()
    for game in all_games():
        out.print(f"{game.id}: {game.title}, by {game.designer}", style="bold")
        listed = game.summary() | {
            "options": [option.name for option in game.settings if option not in game.house_rules],
            "house rules": [option.name for option in game.house_rules],
        }
        rows = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        for key in ("seats", "scenarios", "options", "house rules", "procedures"):
            if listed[key]:
                rows.add_row(key, ", ".join(listed[key]))
        for name in game.scenarios:
            if handicap := game.built_in(name).handicap():
                rows.add_row("handicap", f"{name}: {handicap}")
        out.print(rows)
    return None


def rules(
    game: GameArgument,
    rule: Annotated[str | None, typer.Argument(metavar="[ID]", help="A rule's id, or its start.")] = None,
    option: OptionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a game's manual, or one rule, with what the options change."""
    manual, settings = find_game(game).manual, find_game(game).settings
    chosen = given_values("option", settings, pairs(option))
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
        changed = [setting for setting in settings if setting.name in chosen]
        for setting in changed:
            console().print(_note(setting, chosen), style="bold")
        text = manual.markdown
        for setting in changed:
            head = f"- `{setting.rule}` "
            text = text.replace(f"\n{head}", f"\n{head}*{_note(setting, chosen)}* ")
        console().print(Markdown(text))
    else:
        for each in found:
            console().print(
                Markdown(f"`{each.id}` {each.title} ({each.source}: {SOURCES[each.source]})\n\n{each.text}")
            )
            for setting in settings:
                if setting.rule == each.id:
                    console().print(_note(setting, chosen))


def _note(setting: Setting, chosen: Values) -> str:
    value, usual = in_words(chosen.get(setting.name, setting.default)), in_words(setting.default)
    span = f" It may be {setting.low} to {setting.high}." if setting.high else ""
    changed = f", in place of {usual}" if value != usual else ""
    return f"{setting.label} ({setting.name}): {value}{changed}.{span}"
