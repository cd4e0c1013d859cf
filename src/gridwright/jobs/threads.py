"""Runs tasks side by side, and hands on what they yield as if they had run one after another."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gridwright.core.budget import Budget
from gridwright.core.errors import Cancelled

T = TypeVar("T")
Task = Callable[[threading.Event], Iterable[T]]  # ends soon after the event is set

HAS_THREADS = sys.platform != "emscripten"
POLL_SECONDS = 0.05
BUFFER_BYTES = 1 << 20  # for each thread
TASKS_AHEAD = 32  # for each thread: enough to work past one slow task, and an idle reader costs little


@dataclass
class _Outbox(Generic[T]):
    items: deque[T] = field(default_factory=deque)
    done: bool = False
    error: BaseException | None = None


class _Pool(Generic[T]):
    def __init__(self, tasks: Sequence[Task[T]], jobs: int, weigh: Callable[[T], int]) -> None:
        self.tasks, self.jobs, self.weigh = tasks, jobs, weigh
        self.changed = threading.Condition()
        self.stop = threading.Event()
        self.outboxes: dict[int, _Outbox[T]] = {}
        self.started = self.reading = self.buffered = 0

    def work(self) -> None:
        while (index := self._claim()) is not None:
            outbox = self.outboxes[index]
            try:
                for item in self.tasks[index](self.stop):
                    self._post(index, outbox, item)
            except BaseException as error:
                outbox.error = error
            with self.changed:
                outbox.done = True
                self.changed.notify_all()

    def _claim(self) -> int | None:
        with self.changed:
            while self.started - self.reading >= TASKS_AHEAD * self.jobs and not self.stop.is_set():
                self.changed.wait()
            if self.stop.is_set() or self.started == len(self.tasks):
                return None
            self.outboxes[self.started] = _Outbox()
            self.started += 1
            return self.started - 1

    def _post(self, index: int, outbox: _Outbox[T], item: T) -> None:
        with self.changed:
            # The task being read may always post to an empty outbox, or later tasks could starve it.
            while (
                self.buffered > BUFFER_BYTES * self.jobs
                and (index != self.reading or outbox.items)
                and not self.stop.is_set()
            ):
                self.changed.wait()
            outbox.items.append(item)
            self.buffered += self.weigh(item)
            self.changed.notify_all()

    def take(self) -> list[T]:
        """The next item if one comes soon, or nothing."""
        with self.changed:
            outbox = self.outboxes.get(self.reading)
            if outbox and outbox.items:
                item = outbox.items.popleft()
                self.buffered -= self.weigh(item)
                self.changed.notify_all()
                return [item]
            if outbox and outbox.error:
                raise outbox.error
            if outbox and outbox.done:
                del self.outboxes[self.reading]
                self.reading += 1
                self.changed.notify_all()
            else:
                self.changed.wait(POLL_SECONDS)
            return []

    def close(self) -> None:
        with self.changed:
            self.stop.set()
            self.changed.notify_all()


class WhenSpent(threading.Event):
    """Where there is no other thread to stop a task, it asks the budget for itself."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget = budget

    def is_set(self) -> bool:
        return self._budget.expired


def in_order(
    tasks: Sequence[Task[T]], budget: Budget, weigh: Callable[[T], int] = lambda _: 0
) -> Generator[T, None, None]:
    """What each task yields, task by task. `weigh` gives an item's bytes, which bounds the backlog."""
    if not HAS_THREADS:
        for task in tasks:
            with suppress(Cancelled):  # the budget stopped it, and says why
                for item in task(WhenSpent(budget)):
                    budget.check()
                    yield item
            budget.check()  # so that a task that was stopped never passes for one that ended
        return
    pool = _Pool(tasks, budget.jobs, weigh)
    try:
        for _ in range(min(budget.jobs, len(tasks))):
            threading.Thread(target=pool.work, name="gridwright-search", daemon=True).start()
        while pool.reading < len(tasks):
            budget.check()
            yield from pool.take()
    finally:
        pool.close()
