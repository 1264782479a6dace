"""A referee for tabletop wargames. The names here are the public interface; docs/python.md describes them."""

import fogline._pure  # noqa: F401  (first, since it decides how the rest is imported)
from fogline.api import bot, load, new, odds
from fogline.base.errors import BadRecord, FoglineError, IllegalMove, InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.view import Move, View
from fogline.lab.simulation import Interrupted, simulate

__all__ = [
    "BadRecord",
    "Dice",
    "FoglineError",
    "IllegalMove",
    "Interrupted",
    "InvalidInput",
    "Match",
    "Move",
    "View",
    "bot",
    "load",
    "new",
    "odds",
    "simulate",
]
