"""Worker processes. Each has one job at a time and its own pipe, so its death or stall ends only that job.

A library's pool shares its queues among its workers, and one that dies at the wrong moment breaks them all.
"""

import asyncio
import math
import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from fogline.base.errors import FoglineError, InvalidInput
from fogline.base.watchdog import end_with_parent
from fogline.server import limits
from fogline.server.pools import JobFailed, Overdue, Pool, WorkerLost

T = TypeVar("T")
TICK_SECONDS = 0.5
SECONDS_TO_START = 60
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def _work(pipe: Any, gives_way: bool) -> None:
    end_with_parent()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a service manager sends it to every process at once
    if gives_way:
        with suppress(psutil.AccessDenied):  # the server may run at a lower priority still
            psutil.Process().nice(LOW_PRIORITY)
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except FoglineError as error:
                pipe.send((None, InvalidInput(str(error))))
            except BaseException as error:
                pipe.send((None, JobFailed(traceback.format_exception_only(error)[-1].strip())))


class Worker:
    def __init__(self, gives_way: bool) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self._process = spawn.Process(target=_work, args=(theirs, gives_way))
        with theirs:
            self._process.start()

    def run(self, function: Callable[..., T], arguments: tuple[object, ...], deadline: float) -> T:
        """Time is counted in ticks that were lived through, so a closed lid or a clock's jump costs one."""
        try:
            self._pipe.send((function, arguments))
            if not any(self._pipe.poll(TICK_SECONDS) for _ in range(math.ceil(deadline / TICK_SECONDS))):
                raise Overdue(f"it took more than {deadline:g} seconds")
            result: T
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost("its process died") from None
        if error:
            raise error
        return result

    def answers(self) -> bool:
        with suppress(WorkerLost, Overdue):
            return self.run(bool, (1,), SECONDS_TO_START)
        return False

    def kill(self) -> None:
        """With whatever it has started."""
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self._process.kill()
        self._process.join()


class ProcessPool(Pool):
    """Workers start as they are needed. Those that give way run at a lower priority than the server."""

    def __init__(self, size: int, deadline: float, gives_way: bool = False, most_jobs: int = 0) -> None:
        super().__init__(deadline, most_jobs)
        self._gives_way = gives_way and limits.THOUGHT_GIVES_WAY
        self._threads = ThreadPoolExecutor(size)
        self._idle: list[Worker] = []
        self._alive: set[Worker] = set()
        self._is_closed = False
        self._starting = threading.Lock()

    async def do(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._run, function, arguments))

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in [*self._alive]:
            worker.kill()

    def _run(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = self._ready_worker()
        try:
            result = worker.run(function, arguments, self.deadline)
        except InvalidInput:
            self._idle.append(worker)
            raise
        except BaseException:
            self._discard(worker)
            raise
        self._idle.append(worker)
        return result

    def _ready_worker(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).answers():
                self._discard(worker)
            return worker
        with self._starting:
            if self._is_closed:
                raise WorkerLost("the table is closing")
            try:
                self._alive.add(worker := Worker(self._gives_way))
            except OSError as error:
                raise WorkerLost(f"no process could be started ({error.strerror})") from None
        if not worker.answers():
            self._discard(worker)
            raise WorkerLost("its process did not start")
        return worker

    def _discard(self, worker: Worker) -> None:
        self._alive.discard(worker)
        worker.kill()
