"""Does one job for many items, on threads or on a cluster, and hands the results on as they come."""

import threading
from collections.abc import Callable, Generator, Sequence
from itertools import islice
from typing import TypeVar

from gridwright.core.budget import Budget
from gridwright.core.errors import InputError, named
from gridwright.jobs import threads
from gridwright.jobs.threads import POLL_SECONDS, WhenSpent

T = TypeVar("T")
R = TypeVar("R")
Job = Callable[[T, threading.Event], R]  # it can be pickled, and ends soon after the event is set
Batches = Generator[dict[int, R], None, None]


def completed(job: Job[T, R], items: Sequence[T], budget: Budget) -> Batches[R]:
    """Results by their item's index. While it waits, it yields an empty batch now and then."""
    if budget.run.scheduler is None or not items:
        return (_on_threads if threads.HAS_THREADS else _one_by_one)(job, items, budget)
    try:
        from gridwright.jobs.cluster import on_cluster
    except ModuleNotFoundError as error:
        raise InputError(
            f"{named('scheduler')} needs the cluster extra. Run: pip install distributed", option="scheduler"
        ) from error
    return on_cluster(budget.run.scheduler, job, items, budget)


def _one_by_one(job: Job[T, R], items: Sequence[T], budget: Budget) -> Batches[R]:
    for index, item in enumerate(items):
        try:
            result = job(item, WhenSpent(budget))
        finally:
            budget.check()
        yield {index: result}


def _on_threads(job: Job[T, R], items: Sequence[T], budget: Budget) -> Batches[R]:
    from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

    pool, stop, waiting = ThreadPoolExecutor(budget.jobs, "gridwright-search"), threading.Event(), enumerate(items)
    running: dict[Future[R], int] = {}
    try:
        while True:
            for index, item in islice(waiting, 3 * budget.jobs - len(running)):
                running[pool.submit(job, item, stop)] = index
            if not running:
                return
            budget.check()
            done = wait(running, POLL_SECONDS, FIRST_COMPLETED).done
            yield {running.pop(future): future.result() for future in sorted(done, key=running.__getitem__)}
    finally:
        stop.set()
        pool.shutdown(wait=False, cancel_futures=True)
