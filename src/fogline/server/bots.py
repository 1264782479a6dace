"""The bots that a server offers, and asking one for a move."""

import os
from collections.abc import Mapping

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.bots import ADVISER
from fogline.bots.search import Allowance
from fogline.engine.view import View
from fogline.server import jobs, limits
from fogline.server.pools import NewPool

QUICK = ("random", "scripted")
STAND_IN = "scripted"
LABELS = {"scripted": "Easy", "search": "Medium", "search:6s/turn": "Hard"}
MOST_THINKERS = 8


def cores() -> int:
    return min(max(os.cpu_count() or 2, 2), MOST_THINKERS)


class Bots:
    """Each kind has its own workers, so that none waits for a slower kind."""

    def __init__(self, hosted: Mapping[str, str], new_pool: NewPool) -> None:
        """`hosted` gives a name to each of the host's own bots, `package.module:factory`."""
        deadline = limits.THOUGHT_DEADLINE_SECONDS
        self._hosted = hosted
        self._quick = new_pool(2, limits.QUESTION_DEADLINE_SECONDS)
        self._timed = new_pool(cores(), deadline, gives_way=True)
        self._counted = new_pool(cores(), deadline, gives_way=True)
        self._advisers = new_pool(2, deadline, gives_way=True)
        self._guests = {name: new_pool(MOST_THINKERS, limits.BOT_DEADLINE_SECONDS) for name in hosted}

    def offered(self) -> dict[str, str]:
        return LABELS | {name: name for name in self._hosted}

    def label(self, name: str) -> str:
        return LABELS.get(name, name)

    def check(self, name: str) -> str:
        """Only names pass, so no request can have a module imported."""
        self.allowance(name)
        return name

    def allowance(self, name: str) -> Allowance | None:
        """None for a bot that is not our search."""
        if name in (*QUICK, *self._hosted):
            return None
        if name.partition(":")[0] != "search":
            raise unknown("bot", name, [*QUICK, "search", *self._hosted])
        allowance = Allowance.of(name)
        if allowance.seconds > limits.MOST_SECONDS_OF_SEARCH or allowance.rollouts > limits.MOST_ROLLOUTS:
            raise InvalidInput(
                f"The bot {quoted(name)} would think for too long. At this table a search gets at most "
                f"{limits.MOST_SECONDS_OF_SEARCH} seconds or {limits.MOST_ROLLOUTS} rollouts."
            )
        return allowance

    async def plan(self, name: str, view: View, seed: int | None, seconds_used: float = 0.0) -> jobs.Planned:
        """One gesture. `seconds_used` is the bot's thought so far this turn. It fails as `Pool.run` does."""
        packed = jobs.PackedView.of(view, with_log=name in self._hosted)
        if name in self._hosted:
            return await self._guests[name].run(jobs.choose, self._hosted[name], seed, packed)
        if (allowance := self.allowance(name)) is None:
            return await self._quick.run(jobs.plan, name, seed, packed)
        if allowance.a_turn:
            allowance = allowance._replace(seconds=allowance.seconds - seconds_used)
        pool = self._counted if allowance.rollouts else self._timed
        return await pool.run(jobs.plan, allowance, seed, packed)

    async def help(self, view: View, seed: int | None) -> list[str]:
        packed = jobs.PackedView.of(view, with_log=False)
        return (await self._quick.serve(jobs.plan, STAND_IN, seed, packed)).moves

    async def advise(self, view: View) -> str:
        packed = jobs.PackedView.of(view, with_log=False)
        return (await self._advisers.serve(jobs.plan, Allowance.of(ADVISER), None, packed)).moves[0]

    def close(self) -> None:
        for pool in (self._quick, self._timed, self._counted, self._advisers, *self._guests.values()):
            pool.close()
