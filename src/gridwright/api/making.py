"""Making puzzles of any kind."""

import threading
from collections.abc import Iterator, Set
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from gridwright.api.checking import checked
from gridwright.core import limits
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError, OutOfBudget
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random, fresh_seed
from gridwright.core.text import counted
from gridwright.jobs.threads import in_order
from gridwright.kinds.table import MAKER_NAMES, Kind, kind_named

P = TypeVar("P", bound=Puzzle)

REPEATS_ALLOWED = 200  # in a row, before we conclude that new puzzles have run out
SLOW_REPEATS_ALLOWED = 10


def make(request: Request[P], *, run: Run | None = None) -> P:
    """One checked puzzle. Any part of the request that it does not meet is among its `notices`."""
    return next(make_many(request, 1, run=run))


def make_many(request: Request[P], copies: int, *, run: Run | None = None) -> Iterator[P]:
    """That many different puzzles, lazily. Each records a seed that makes it again alone."""
    if request.kind not in MAKER_NAMES:
        raise InputError(f"A {request.kind} is several puzzles. Use make_{request.kind}().")
    limits.require_range("copies", copies, 1, limits.COPIES)
    return _different(request, copies, Budget(run))


def _different(request: Request[P], copies: int, budget: Budget) -> Iterator[P]:
    kind = kind_named(request.kind)
    source = map(checked, kind.ranked(request, budget)) if kind.ranked else _seeded(kind, request, copies, budget)
    seen: dict[str, Set[object]] = {}

    def is_new(puzzle: P) -> bool:
        traits = kind.traits(puzzle)
        is_alike = traits and any(2 * len(traits & other) > len(traits) for other in seen.values())
        return not is_alike and repr(kind.identity(puzzle)) not in seen

    repeats, is_slow = 0, any(kind.variants(request)) or getattr(request, "keep", None)
    for first in source:
        variants = (_made(kind, variant, first.made_with.seed, budget) for variant in kind.variants(request))
        if puzzle := next(filter(is_new, chain([first], variants)), None):
            seen[repr(kind.identity(puzzle))] = kind.traits(puzzle)
            yield puzzle
            budget.report(f"Made {len(seen):,} of {copies:,}", len(seen) / copies)
        if len(seen) == copies:
            return
        repeats = 0 if puzzle else repeats + 1
        if repeats == (SLOW_REPEATS_ALLOWED if is_slow else REPEATS_ALLOWED):
            break
    found = counted(len(seen), "different puzzle")
    raise OutOfBudget(f"Found only {found} of the {copies:,} asked for.", option="copies")


def _made(kind: Kind[Any, P], request: Request[P], seed: int | None, budget: Budget) -> P:
    assert kind.make
    return checked(kind.make(replace(request, seed=seed), Random(seed or 0), budget))


def _seeded(kind: Kind[Any, P], request: Request[P], copies: int, budget: Budget) -> Iterator[P]:
    def task(seed: int, _stop: threading.Event | None = None) -> Iterator[P]:
        yield _made(kind, request, seed, budget)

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
