"""Shares numbered games among processes or a Dask cluster, and hands their results back in order."""

import signal
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from fogline.base.errors import FoglineError, InvalidInput, quoted
from fogline.base.watchdog import end_with_parent
from fogline.engine.values import Setting

SECONDS_A_BATCH = 0.25
LARGEST_BATCH = 200
BATCHES_A_WORKER = 4  # under way at once; this bounds the memory
MOST_LOSSES = 3  # of a process, on one batch
SECONDS_TO_CONNECT = 10
JOBS = Setting("jobs", 1, "Processes", low=1, high=1024)
T = TypeVar("T", covariant=True)

# Matches on equal terms share one setup, and a cluster's worker may run several threads.
_one_at_a_time = threading.Lock()


class Job(Protocol[T]):
    """Plain data that any process can play a part of. A result depends on the job and its number alone."""

    @property
    def is_bulky(self) -> bool:
        """Whether results are so large that they had better travel one by one."""

    def play(self, number: int) -> T: ...


class Batch(NamedTuple):
    results: list[Any]
    seconds: float


def play_batch(job: Job[Any], numbers: range) -> Batch:
    with _one_at_a_time:
        started = time.perf_counter()
        return Batch([job.play(number) for number in numbers], time.perf_counter() - started)


class WorkersLost(FoglineError):
    """The study cannot go on, for its processes or its cluster have failed."""


class Executor:
    """Plays in this process."""

    def results(self, job: Job[T], games: int) -> Iterator[T]:
        for number in range(games):
            yield from play_batch(job, range(number, number + 1)).results

    def close(self) -> None:
        pass


class ParallelExecutor(Executor):
    def size(self) -> int:
        raise NotImplementedError

    def submit(self, job: Job[Any], numbers: range) -> Any:
        raise NotImplementedError

    def collect(self, future: Any) -> Batch | None:
        """None if all that was under way has been lost, and is to be submitted again."""
        raise NotImplementedError

    def results(self, job: Job[T], games: int) -> Iterator[T]:
        under_way: deque[tuple[range, Any]] = deque()
        handed_out, batch_size, losses = 0, 1, 0
        while handed_out < games or under_way:
            room = BATCHES_A_WORKER * self.size()
            while handed_out < games and len(under_way) < room:
                count = max(1, min(batch_size, (games - handed_out) // room))
                numbers = range(handed_out, handed_out := handed_out + count)
                under_way.append((numbers, self.submit(job, numbers)))
            if batch := self.collect(under_way[0][1]):
                under_way.popleft()
                batch_size, losses = 1 if job.is_bulky else _next_size(batch), 0
                yield from batch.results
            elif (losses := losses + 1) < MOST_LOSSES:
                under_way = deque((numbers, self.submit(job, numbers)) for numbers, _ in under_way)
            else:
                raise WorkersLost(
                    f"A worker died {losses} times near game {under_way[0][0].start + 1}. "
                    "Play with one job to see why."
                )


def _next_size(batch: Batch) -> int:
    games = len(batch.results)
    return max(1, min(LARGEST_BATCH, 4 * games, int(SECONDS_A_BATCH * games / max(batch.seconds, 1e-6))))


class Processes(ParallelExecutor):
    """loky's processes, unlike multiprocessing's, do not run the caller's script again."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._start()

    def _start(self) -> Any:
        from loky import ProcessPoolExecutor

        return ProcessPoolExecutor(self._count, initializer=end_with_parent)

    def size(self) -> int:
        return self._count

    def submit(self, job: Job[Any], numbers: range) -> Any:
        with suppress(BrokenExecutor), _children_deaf_to_ctrl_c():
            return self._pool.submit(play_batch, job, numbers)
        return None

    def collect(self, future: Any) -> Batch | None:
        with suppress(BrokenExecutor):
            if future:
                batch: Batch = future.result()
                return batch
        self.close()
        self._pool = self._start()
        return None

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A process that is still starting would answer Ctrl-C with a traceback. It inherits this mask."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Cluster(ParallelExecutor):
    """Dask itself plays a lost worker's batches again elsewhere."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import CancelledError, Client, KilledWorker
        except ImportError:
            raise InvalidInput("A scheduler needs Dask. Install fogline with its extra `cluster`.") from None
        self._address = address
        self._failures = (CancelledError, ImportError, KilledWorker, OSError)
        try:
            self._client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise InvalidInput(f"Cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
        self._size, self._counted_at = 1, -float("inf")

    def size(self) -> int:
        if time.monotonic() - self._counted_at > 1:
            with self._watched():
                self._size, self._counted_at = max(1, len(self._client.nthreads())), time.monotonic()
        return self._size

    def submit(self, job: Job[Any], numbers: range) -> Any:
        with self._watched():
            return self._client.submit(play_batch, job, numbers, pure=False)

    def collect(self, future: Any) -> Batch:
        with self._watched():
            batch: Batch = future.result()
            return batch

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not isinstance(error, self._failures) and self._client.status == "running":
                raise
            raise WorkersLost(
                f"The cluster at {self._address} cannot go on ({type(error).__name__}: {error}). "
                "Its scheduler and workers need this fogline, and any bot of your own."
            ) from None

    def close(self) -> None:
        self._client.close()


def every_core() -> int:
    """Those that this process may use, which a container can limit."""
    from loky import cpu_count

    return int(cpu_count())


def executor_for(jobs: int | None, scheduler: str | None, games: int) -> Executor:
    if scheduler is not None:
        if jobs is not None:
            raise InvalidInput("Give either jobs or a scheduler: a cluster uses all its workers.")
        return Cluster(scheduler)
    count = min(games, every_core() if jobs is None else int(JOBS.read(jobs)))
    return Executor() if count == 1 else Processes(count)
