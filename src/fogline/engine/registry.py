"""Finds the installed games through the entry point group `fogline.games`, and pickles them by name."""

import copyreg
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any, NamedTuple

import msgspec

from fogline.base.errors import unknown
from fogline.engine.game import Game, Terms
from fogline.engine.options import values_in
from fogline.engine.values import Values


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="fogline.games")}


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in _entry_points():
        raise unknown("game", name, _entry_points())
    game = _entry_points()[name].load()
    if not isinstance(game, Game) or game.id != name:
        raise TypeError(f"The entry point {name} = {_entry_points()[name].value} is no Game with that id.")
    copyreg.pickle(game.state_type, partial(_reduce_state, game))
    return game


def all_games() -> list[Game]:
    return sorted((find_game(name) for name in _entry_points()), key=lambda game: (game.rank, game.id))


class PackedTerms(NamedTuple):
    """Terms as plain data, which one process can send to another."""

    game: str
    scenario: bytes
    options: Values

    @classmethod
    def of(cls, terms: Terms) -> "PackedTerms":
        return cls(terms.game.id, msgspec.json.encode(terms.scenario), terms.options)

    def unpack(self) -> Terms:
        return find_game(self.game).checked_terms(self.scenario, self.options)


def _reduce_state(game: Game, state: Any) -> tuple[Any, ...]:
    """A setup may hold large tables, so a state travels with the scenario and options that remake it."""
    if not (hasattr(state.setup, "scenario") and hasattr(state.setup, "options")):
        raise TypeError(
            f"A state of {game.id} can be pickled only if its setup keeps `scenario` and `options`."
        )
    options = values_in(state.setup.options, game.settings)
    terms = PackedTerms(game.id, msgspec.json.encode(state.setup.scenario), options)
    return _unpack_state, (terms, game.codec.encode(state))


def _unpack_state(terms: PackedTerms, stored: dict[str, Any]) -> object:
    return terms.unpack().decode(stored)


copyreg.pickle(Game, lambda game: (find_game, (game.id,)))
copyreg.pickle(Terms, lambda terms: (PackedTerms.unpack, (PackedTerms.of(terms),)))
