"""Worker processes with deadlines. Each kind of work has its own pool, so none waits for another."""

import asyncio
import multiprocessing
from collections.abc import Callable
from typing import Any, TypeVar, cast

from pebble import ProcessExpired, ProcessPool

from fogline.base.watchdog import end_with_parent
from fogline.server.limits import MOST_WAITING_JOBS, RequestRefused

T = TypeVar("T")


class Pool:
    """Its processes start with its first job."""

    def __init__(self, size: int, deadline: float) -> None:
        self.deadline = deadline
        self._jobs = 0
        spawn = cast(Any, multiprocessing.get_context("spawn"))
        self._pool = ProcessPool(size, initializer=end_with_parent, context=spawn)

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises whatever the job raised, or TimeoutError or ProcessExpired if it was cut short."""
        self._jobs += 1
        try:
            result: T = await asyncio.wrap_future(
                self._pool.schedule(function, [*arguments], {}, self.deadline)
            )
            return result
        finally:
            self._jobs -= 1

    async def serve(self, function: Callable[..., T], *arguments: object) -> T:
        """As `run`, for a job that someone is waiting for: every failure is a clear refusal."""
        if self._jobs >= MOST_WAITING_JOBS:
            raise RequestRefused(
                429, f"The table is busy with {self._jobs} other questions. Ask again in a moment."
            )
        try:
            return await self.run(function, *arguments)
        except (TimeoutError, ProcessExpired):
            raise RequestRefused(
                422, f"This could not be worked out within {self.deadline:g} seconds."
            ) from None

    def close(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()
