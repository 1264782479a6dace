"""The public functions that only need to join a game's name to the engine."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from fogline.base.files import StrPath
from fogline.bots import Bot, make_bot
from fogline.engine.dice import Dice
from fogline.engine.match import Match, read_seed
from fogline.engine.registry import find_game


def new(
    game: str,
    scenario: StrPath | Mapping[str, Any] | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> Match:
    """Starts a match. `scenario` is a built-in name, a TOML file or its keys; a `seed` repeats the dice."""
    found = find_game(game)
    return Match.start(found.terms(found.scenario(scenario), options), Dice(read_seed(seed)))


def load(path: StrPath) -> Match:
    """Opens a saved record. Play goes on if it is unfinished."""
    return Match.load(path)


def bot(name: str, seed: int | None = None) -> Bot:
    """`random`, `scripted`, `search`, `search:0.5s`, `search:200`, or your own `package.module:factory`."""
    return make_bot(name, seed)


def odds(game: str, procedure: str, /, **inputs: object) -> dict[Any, Fraction]:
    """Every outcome of a procedure, as a named tuple, with its exact probability."""
    return find_game(game).calculation(procedure).procedure.odds(inputs)
