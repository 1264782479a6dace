"""The bots that a server offers, and asking one for a move."""

import os
from collections.abc import Mapping

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.bots import ADVISER
from fogline.bots.search import Allowance
from fogline.engine.view import View
from fogline.server import jobs, limits
from fogline.server.workers import Pool

QUICK = ("random", "scripted")
STAND_IN = "scripted"
LABELS = {"scripted": "Easy", "search": "Medium", "search:6s/turn": "Hard"}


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
        if name not in (*QUICK, *self._hosted):
            self._allowance(name)
        return name

    async def plan(self, name: str, view: View, seed: int | None, seconds_into_turn: float) -> list[str]:
        """The codes of one gesture's moves. Raises whatever went wrong with the bot."""
        if name == STAND_IN:
            return await self._quick.run(jobs.plan, None, seed, jobs.PackedView.of(view, with_log=False))
        if name in (*QUICK, *self._hosted):
            return [await self.choose(name, view, seed)]
        allowance = self._allowance(name)
        if allowance.a_turn:
            allowance = allowance._replace(seconds=allowance.seconds - seconds_into_turn)
        return await self._thinking.run(jobs.plan, allowance, seed, jobs.PackedView.of(view, with_log=False))

    async def choose(self, name: str, view: View, seed: int | None) -> str:
        """The code of a legal move. Raises whatever went wrong with the bot."""
        packed = jobs.PackedView.of(view, with_log=name in self._hosted)
        pool = self._quick if self.check(name) in QUICK else self._thinking
        return await pool.run(jobs.choose, self._hosted.get(name, name), seed, packed)

    async def advise(self, view: View) -> str:
        return await self._thinking.serve(
            jobs.choose, ADVISER, None, jobs.PackedView.of(view, with_log=False)
        )

    def _allowance(self, name: str) -> Allowance:
        if name.partition(":")[0] != "search":
            raise unknown("bot", name, [*QUICK, "search", *self._hosted])
        allowance = Allowance.of(name)
        if allowance.seconds > limits.MOST_SECONDS_OF_SEARCH or allowance.rollouts > limits.MOST_ROLLOUTS:
            raise InvalidInput(
                f"The bot {quoted(name)} would think for too long. At this table a search gets at most "
                f"{limits.MOST_SECONDS_OF_SEARCH} seconds or {limits.MOST_ROLLOUTS} rollouts."
            )
        return allowance

    def close(self) -> None:
        self._quick.close()
        self._thinking.close()
