"""Scenario files and bots for the lab's tests."""

import os
import signal
from pathlib import Path

from fogline.engine.registry import all_games
from fogline.engine.scenarios.export import export
from fogline.engine.scenarios.scenario import read_bytes

GAMES = {game.id: game for game in all_games()}
RANDOM = ("random", "random")


def exported(game, scenario=None):
    return export(GAMES[game], GAMES[game].built_in(scenario))


def edited(game, *changes, scenario=None):
    """An exported scenario, with the first of each old text replaced by the new."""
    text = exported(game, scenario)
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def read(game, saved):
    data = saved.encode() if isinstance(saved, str) else saved
    return GAMES[game].scenario_from(read_bytes(data, "mine.toml"), "mine.toml")


class Dicey:
    """A user's own bot, which looks only at its view."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        self.seed = (self.seed * 6364136223846793005 + 1) % 2**64
        return view.moves[(self.seed >> 33) % len(view.moves)]


class Fatal(Dicey):
    """Kills the worker that it plays in, for as long as it can take a file from the folder `fuses`."""

    def __init__(self, seed, fuses):
        super().__init__(seed)
        self.fuses = Path(fuses)

    def choose(self, view):
        for fuse in self.fuses.iterdir():
            try:
                fuse.unlink()
            except FileNotFoundError:
                continue
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view)
