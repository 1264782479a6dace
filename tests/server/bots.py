"""A host's own bots, good and bad."""

import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace


def first_mover():
    return SimpleNamespace(choose=lambda view: view.moves[0])


def raiser():
    return SimpleNamespace(choose=lambda view: 1 / 0)


def cheat():
    return SimpleNamespace(choose=lambda view: "done")


def crasher():
    return SimpleNamespace(choose=lambda view: os._exit(1))


def staller():
    return SimpleNamespace(choose=lambda view: time.sleep(600))


def leaver():
    return SimpleNamespace(choose=lambda view: sys.exit("no weights file"))


class Awkward(Exception):
    """It can be pickled, but not unpickled."""

    def __init__(self, *, request):
        super().__init__("awkward")


def awkward():
    def choose(view):
        raise Awkward(request=1)

    return SimpleNamespace(choose=choose)


def fused():
    """Fails once for each file in the folder that FUSES names, and otherwise makes the last legal move."""

    def choose(view):
        for fuse in Path(os.environ["FUSES"]).iterdir():
            fuse.unlink()
            raise ConnectionError
        return view.moves[-1]

    return SimpleNamespace(choose=choose)
