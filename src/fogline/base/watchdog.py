"""Ties a worker process to its parent."""

import multiprocessing
import os
import signal
import threading
import time
from multiprocessing.process import BaseProcess


def end_with_parent() -> None:
    """Run first in a worker. It leaves Ctrl-C to its parent, and ends with it even after `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_watch, args=(parent,), daemon=True).start()


def _watch(parent: BaseProcess) -> None:
    sentinel: int | None = parent.sentinel  # loky gives its workers none on POSIX
    if sentinel is not None:
        parent.join()
    else:
        while os.getppid() == parent.pid:
            time.sleep(1)
    os._exit(0)
