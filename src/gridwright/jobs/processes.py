"""Does a job in a process for each core, for work that holds Python's lock between its kernels.

Neither way of starting them imports the caller's script again, so that needs no `__main__` guard.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing import resource_tracker
from typing import Any

import cloudpickle
import loky
import psutil

from gridwright.core.budget import Budget
from gridwright.jobs.executor import Batches, Job, R, T
from gridwright.jobs.threads import POLL_SECONDS

CHUNK_SECONDS = 0.1  # quick items travel together
_adopted: list[Job[Any, Any] | bytes] = []


def in_processes(job: Job[T, R], items: Sequence[T], first: int, budget: Budget) -> Batches[R]:
    """The items from `first` on.

    At any failure it ends early, and leaves the rest to the caller, who meets the fault again if it was the job's.
    """
    count, size = min(budget.jobs, len(items) - first), 1
    running: dict[Future[tuple[list[R], float]], int] = {}
    # Some sandboxes have no semaphores, and a caller's own objects may not travel.
    with suppress(OSError, RuntimeError, TypeError, pickle.PicklingError), _pool(job, count) as pool:
        while running or first < len(items):
            with _without_interrupts():
                while len(running) < 3 * count and first < len(items):
                    size = max(1, min(size, (len(items) - first) // (2 * count)))  # so that all end together
                    running[pool.submit(_work, items[first : first + size])] = first
                    first += size
            budget.check()
            batch: dict[int, R] = {}
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                if future.exception():
                    return
                results, seconds = future.result()
                batch |= enumerate(results, running.pop(future))
                size = min(2 * size, int(CHUNK_SECONDS * len(results) / (seconds + 1e-6)))
            yield batch


@contextmanager
def _pool(job: Job[Any, Any], count: int) -> Iterator[Any]:
    """A fork starts at once and has our words loaded, but is safe only where no other thread runs."""
    may_fork = sys.platform == "linux" and psutil.Process().num_threads() == 1
    if os.name == "posix" and not may_fork:
        resource_tracker.ensure_running()  # started any later, it would let interrupts through
    with tempfile.TemporaryDirectory(prefix="gridwright-", ignore_cleanup_errors=True) as scratch:
        pool = loky.ProcessPoolExecutor(
            count,
            context=multiprocessing.get_context("fork") if may_fork else None,
            initializer=_adopt,
            initargs=(job if may_fork else cloudpickle.dumps(job), os.getpid(), scratch),
        )
        try:
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _without_interrupts() -> Iterator[None]:
    """A process that starts now inherits that, so Ctrl-C reaches only us, and we end it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _adopt(job: Job[Any, Any] | bytes, parent: int, scratch: str) -> None:
    """In a new process, which ends with its parent, even one that was killed."""

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
        os._exit(1)

    tempfile.tempdir = scratch  # we are ended with no time to clean up
    os.environ["RAYON_NUM_THREADS"] = "1"  # or Typst would start a thread for each core in each of us
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
    _adopted.append(job)


@cache
def _job() -> Any:
    return pickle.loads(_adopted[0]) if isinstance(_adopted[0], bytes) else _adopted[0]


def _work(items: Sequence[Any]) -> tuple[list[Any], float]:
    start = time.perf_counter()
    return [_job()(item, threading.Event()) for item in items], time.perf_counter() - start
