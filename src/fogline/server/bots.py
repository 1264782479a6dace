"""The bots that a table offers, and asking one for a move."""

import os
from collections.abc import Mapping

from fogline.engine.errors import unknown
from fogline.engine.view import View
from fogline.server import jobs
from fogline.server.workers import Pool

QUICK = ("random", "scripted")
STAND_IN = "scripted"
ADVISER = "scripted"
LABELS = {"random": "Random mover", "scripted": "Regular"}


class Bots:
    def __init__(self, hosted: Mapping[str, str], deadline: float) -> None:
        """`hosted` gives a name to each of the host's own bots, `package.module:factory`."""
        self._hosted = hosted
        self._quick = Pool(2, deadline)
        self._thinking = Pool(min(max(os.cpu_count() or 2, 2), 8), deadline)

    def offered(self) -> dict[str, str]:
        return LABELS | {name: name for name in self._hosted}

    def check(self, name: str) -> str:
        """Only names pass, so no request can have a module imported."""
        if name not in self.offered():
            raise unknown("bot", name, self.offered())
        return name

    async def choose(self, name: str, view: View, seed: int | None) -> str:
        """The code of a legal move. Raises whatever went wrong with the bot."""
        packed = jobs.PackedView.of(view, with_log=name in self._hosted)
        pool = self._quick if self.check(name) in QUICK else self._thinking
        return await pool.run(jobs.choose, self._hosted.get(name, name), seed, packed)

    async def advise(self, view: View) -> str:
        pool = self._quick if ADVISER in QUICK else self._thinking
        return await pool.serve(jobs.choose, ADVISER, None, jobs.PackedView.of(view, with_log=False))

    def close(self) -> None:
        self._quick.close()
        self._thinking.close()
