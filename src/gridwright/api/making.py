"""Making puzzles of any kind."""

import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from gridwright.api.checking import checked
from gridwright.core import limits
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import OutOfBudget
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random, fresh_seed
from gridwright.core.text import counted
from gridwright.jobs.threads import in_order
from gridwright.kinds.table import Kind, kind_named

P = TypeVar("P", bound=Puzzle)

REPEATS_ALLOWED = 200  # in a row, before we conclude that new puzzles have run out


def make(request: Request[P], *, run: Run | None = None) -> P:
    """One checked puzzle. Any part of the request that it does not meet is among its `notices`."""
    return next(make_many(request, 1, run=run))


def make_many(request: Request[P], copies: int, *, run: Run | None = None) -> Iterator[P]:
    """That many different puzzles, lazily. Each records a seed that makes it again alone."""
    limits.require_range("copies", copies, 1, limits.COPIES)
    return _different(request, copies, Budget(run))


def _different(request: Request[P], copies: int, budget: Budget) -> Iterator[P]:
    kind = kind_named(request.kind)
    source = map(checked, kind.ranked(request, budget)) if kind.ranked else _seeded(kind, request, copies, budget)
    seen, repeats = set(), 0
    for puzzle in source:
        identity = repr(kind.identity(puzzle))
        repeats = repeats + 1 if identity in seen else 0
        if not repeats:
            seen.add(identity)
            yield puzzle
            budget.report(f"Made {len(seen):,} of {copies:,}", len(seen) / copies)
        if len(seen) == copies:
            return
        if repeats == REPEATS_ALLOWED:
            break
    found = counted(len(seen), "different puzzle")
    raise OutOfBudget(f"Found only {found} of the {copies:,} asked for.", option="copies")


def _seeded(kind: Kind[Any, P], request: Request[P], copies: int, budget: Budget) -> Iterator[P]:
    def task(seed: int, _stop: threading.Event | None = None) -> Iterator[P]:
        assert kind.make
        yield checked(kind.make(replace(request, seed=seed), Random(seed), budget))

    first = fresh_seed() if request.seed is None else request.seed
    stream = Random(first)
    seeds = iter(lambda: stream.below(10**12), None)
    yield from task(first)
    if budget.jobs > 1 and copies > 2:
        with closing(in_order([partial(task, seed) for seed in islice(seeds, copies - 1)], budget)) as puzzles:
            yield from puzzles
    for seed in seeds:
        budget.check()
        yield from task(seed)
