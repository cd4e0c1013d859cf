"""Runs tasks in worker processes, which keeps the event loop free and lets any of them be stopped."""

import asyncio
import logging
import os
import signal
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio
import psutil
from anyio import to_process

from gridwright.core.budget import Run
from gridwright.web.replies import Reply, refusal

# A search keeps to its budget by itself. Checking and printing do not, so a worker is ended this much later.
OVERTIME_SECONDS = 10
# A worker takes about this long to replace, so one whose client has left may first finish.
GRACE_SECONDS = 0.5
# Typst's cache and other languages' lexicons are never given back, so a worker that has grown is replaced.
WORKER_MEGABYTES = 250
NICENESS = 10
Task = Callable[[bytes, Run], Reply]
CLIENT_LEFT = Reply(b"", 499)

log = logging.getLogger("gridwright.web")


class Pool:
    def __init__(self, workers: int, queue: int, seconds: float) -> None:
        self.workers, self.queue, self.seconds = workers, queue, seconds
        self.admitted = self.running = 0
        self._turns = asyncio.Semaphore(workers)

    async def answer(self, task: Task, body: bytes, client_left: Callable[[], Awaitable[object]]) -> Reply:
        if self.admitted >= self.workers + self.queue:
            return refusal(f"The server is busy: its queue has a limit of {self.queue}. Try again shortly.", "busy")
        self.admitted += 1
        started = asyncio.Event()
        work = asyncio.ensure_future(self._in_turn(task, body, started))
        leaving = asyncio.ensure_future(client_left())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if started.is_set():
                await asyncio.wait([work], timeout=GRACE_SECONDS)
            return CLIENT_LEFT if leaving.done() else work.result()
        finally:
            self.admitted -= 1
            work.cancel()
            leaving.cancel()

    async def _in_turn(self, task: Task, body: bytes, started: asyncio.Event) -> Reply:
        async with self._turns:
            started.set()
            self.running += 1
            try:
                with anyio.move_on_after(self.seconds + OVERTIME_SECONDS):
                    with suppress(anyio.BrokenWorkerProcess):  # it may have been ended while it stood idle
                        return await self._in_worker(task, body)
                    return await self._in_worker(task, body)
                return refusal(f"The time limit of {self.seconds:g} s ran out.", "out_of_budget")
            except anyio.BrokenWorkerProcess:
                return refusal("The worker was stopped, perhaps for lack of memory. Try again.", "busy")
            finally:
                self.running -= 1

    async def _in_worker(self, task: Task, body: bytes) -> Reply:
        own = anyio.CapacityLimiter(1)  # the default one would hold us to a worker for each core
        outcome, bloated = await to_process.run_sync(_run, task, body, self.seconds, cancellable=True, limiter=own)
        if bloated:
            with suppress(OSError):
                os.kill(bloated, signal.SIGTERM)
        if isinstance(outcome, Reply):
            return outcome
        log.error(outcome)
        return refusal("This is a bug in Gridwright. The server's log has the details.", "failed")


def _run(task: Task, body: bytes, seconds: float) -> tuple[Reply | str, int | None]:
    """In the worker: the reply or a bug's traceback, and the worker's id if it should be replaced."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server ends its workers
    if hasattr(os, "nice"):
        os.nice(max(0, NICENESS - os.nice(0)))  # the event loop goes first
    outcome: Reply | str
    try:
        outcome = task(body, Run(jobs=1, seconds=seconds))
    except Exception:
        outcome = traceback.format_exc()
    return outcome, os.getpid() if psutil.Process().memory_info().rss > WORKER_MEGABYTES * 10**6 else None
