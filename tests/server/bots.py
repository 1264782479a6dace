"""A host's own bots, good and bad."""

import os
import time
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
