"""Finds the installed games through the entry point group `fogline.games`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from fogline.base.errors import unknown
from fogline.engine.game import Game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="fogline.games")}


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in _entry_points():
        raise unknown("game", name, _entry_points())
    game: Game = _entry_points()[name].load()
    return game


def all_games() -> list[Game]:
    return sorted((find_game(name) for name in _entry_points()), key=lambda game: (game.rank, game.id))
