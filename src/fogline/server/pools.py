"""Where a job is done that would hold up the server. A pool is processes there, and in a browser a worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from fogline.server import limits
from fogline.server.limits import RequestRefused

T = TypeVar("T")


class JobFailed(Exception):
    """The job raised an error. It crosses the pipe as text, since not every error can be unpickled."""


class WorkerLost(Exception):
    """The worker died, or could not be started."""


class Overdue(Exception):
    """The job was still running at its deadline."""


class Pool(ABC):
    def __init__(self, deadline: float, most_jobs: int = 0) -> None:
        self.deadline = deadline
        self._most_jobs = most_jobs or limits.MOST_WAITING_JOBS
        self._jobs = 0

    @abstractmethod
    async def do(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T: ...

    @abstractmethod
    def close(self) -> None: ...

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises InvalidInput if the job refused its input, or else JobFailed, WorkerLost or Overdue."""
        self._jobs += 1
        try:
            return await self.do(function, arguments)
        finally:
            self._jobs -= 1

    async def serve(self, function: Callable[..., T], *arguments: object) -> T:
        """As `run`, for a job that someone is waiting for. It outlives the death of one worker."""
        if self._jobs >= self._most_jobs:
            raise RequestRefused(
                429, f"The table is busy with {self._jobs} other questions. Ask again in a moment."
            )
        try:
            with suppress(WorkerLost):
                return await self.run(function, *arguments)
            return await self.run(function, *arguments)
        except Overdue:
            raise RequestRefused(
                422, f"This could not be worked out within {self.deadline:g} seconds."
            ) from None
        except WorkerLost as error:
            raise RequestRefused(503, f"This could not be worked out: {error}. Ask again later.") from None


class NewPool(Protocol):
    def __call__(self, size: int, deadline: float, gives_way: bool = False, most_jobs: int = 0) -> Pool:
        """A pool that `gives_way` is for long thought."""
