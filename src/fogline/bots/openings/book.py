"""An opening book: the solved mixes of a built-in scenario's secret choices, and their file."""

import json
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import eq
from pathlib import Path
from typing import Any

from fogline.base.errors import IllegalMove
from fogline.engine.game import Game, SearchHints
from fogline.engine.moves import MoveTable
from fogline.engine.state import State

Opening = tuple[int, ...]  # all the moves of one secret choice
Mix = dict[Opening, float]  # how often to play each
Choice = tuple[str, int]  # its name, and the side that makes it


class Book:
    def __init__(self, mixes: dict[Choice, Mix], is_exact: bool = True) -> None:
        self.mixes = mixes
        self.is_exact = is_exact  # or it was solved for other terms, and is only a fair start

    def as_text(self, table: MoveTable) -> str:
        """JSON, with a line for each opening. `3*place flak 12` is that move three times."""
        blocks = []
        for (name, side), mix in sorted(self.mixes.items()):
            ranked = sorted(mix.items(), key=lambda item: -item[1])
            lines = ",\n".join(json.dumps([round(share, 3), written(table, each)]) for each, share in ranked)
            blocks.append(f'{{"choice": {json.dumps(name)}, "side": {side}, "mix": [\n{lines}\n]}}')
        return "[\n" + ",\n".join(blocks) + "\n]\n"


def written(table: MoveTable, opening: Opening) -> str:
    runs = [(len(list(run)), table.code(move)) for move, run in groupby(opening)]
    return ", ".join(f"{count}*{code}" if count > 1 else code for count, code in runs)


def read_opening(table: MoveTable, text: str) -> Opening:
    """Empty if other options have taken away one of its moves."""
    runs = [each.rpartition("*") for each in text.split(", ")]
    try:
        return tuple(move for count, _, code in runs for move in [table.parse(code)] * int(count or 1))
    except IllegalMove:
        return ()


def book_path(game: Game, scenario: str) -> Path:
    return game.folder / "openings" / f"{scenario}.json"


def setup_of(state: Any) -> Any:
    """Every game's state has one, though `State` cannot declare it."""
    return state.setup


@lru_cache(maxsize=64)
def book_for(game: Game, setup: Any) -> Book:
    """An empty one, unless the scenario is a built-in one, or near enough to one for its game."""
    name = setup.scenario.name
    fits = game.openings.fits if game.openings else eq
    if name not in game.scenarios or not fits(setup.scenario, built_in := game.built_in(name)):
        return Book({}, is_exact=False)
    path, table = book_path(game, name), game.begin(setup).move_table()
    mixes = {
        (block["choice"], block["side"]): {read_opening(table, text): share for share, text in block["mix"]}
        for block in (json.loads(path.read_bytes()) if path.is_file() else [])
    }
    usual = setup_of(game.terms(built_in))
    return Book(mixes, (setup.scenario, setup.options) == (built_in, usual.options))


def informed_hints(game: Game, seen: State) -> SearchHints:
    """The hints for the side to act, with whatever it can learn from the other side's openings."""
    hints, own = game.hints_for(seen), seen.side_of(seen.to_act)
    if hints.suspect is None:
        return hints
    mixes = {name: mix for (name, side), mix in book_for(game, setup_of(seen)).mixes.items() if side != own}
    return replace(hints, imagine=hints.suspect(seen, mixes) or hints.imagine)
