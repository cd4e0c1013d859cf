"""How a search is run, as opposed to what it makes."""

import math
import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gridwright.core import limits
from gridwright.core.errors import Cancelled, InputError, OutOfBudget


@dataclass(frozen=True, kw_only=True)
class Run:
    """Run options. Only `seconds` can change a grid.

    `jobs` is the number of threads (default: every core). Setting `cancel` stops the search with
    `Cancelled`. `progress` is called now and then with a description and the share done, from 0 to 1.
    `dictionaries` are glossaries or folders to take missing clues from, before those that are installed.
    A search for squares or cubes keeps its progress in the `checkpoint` file. It, or a book, runs on the Dask
    cluster whose `scheduler` has that address.
    """

    jobs: int | None = None
    seconds: float | None = None
    dictionaries: Sequence[str | os.PathLike[str]] = ()
    checkpoint: str | os.PathLike[str] | None = None
    scheduler: str | None = None
    cancel: threading.Event | None = None
    progress: Callable[[str, float], None] | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None:
            limits.require_range("jobs", self.jobs, 1, limits.JOBS)
        if isinstance(self.dictionaries, str | os.PathLike):
            raise InputError("dictionaries takes a list of paths.", option="dictionaries")
        if self.seconds is not None and not self.seconds > 0:
            raise InputError(f"--time must be more than 0 seconds, not {self.seconds:g}.", option="seconds")


class Budget:
    """A run whose clock has started."""

    def __init__(self, run: Run | None = None) -> None:
        self.run = run or Run()
        self.jobs = self.run.jobs or usable_cores()
        self._deadline = time.monotonic() + (self.run.seconds or math.inf)

    @property
    def expired(self) -> bool:
        """Whether the time is up. Raises `Cancelled`, since no search goes on after that."""
        if self.run.cancel and self.run.cancel.is_set():
            raise Cancelled("Cancelled.")
        return time.monotonic() > self._deadline

    def check(self) -> None:
        if self.expired:
            raise OutOfBudget(f"The time limit of {self.run.seconds:.3g} s ran out.", option="seconds")

    def within(self, run: Run) -> "Budget":
        """For a part of the work: it has the time that is left and the same cancel flag, and reports nothing."""
        self.check()
        left = max(self._deadline - time.monotonic(), 0.001) if self.run.seconds else None
        return Budget(replace(run, seconds=left, cancel=self.run.cancel, progress=None))

    def report(self, description: str, share: float) -> None:
        if self.run.progress:
            self.run.progress(description, share)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
