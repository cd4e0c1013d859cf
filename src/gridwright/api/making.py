"""Making puzzles of any kind."""

import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from gridwright.api.checking import checked
from gridwright.api.seen import Seen
from gridwright.core import limits
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError, Notice, OutOfBudget
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random, fresh_seed
from gridwright.core.text import counted
from gridwright.jobs.threads import in_order
from gridwright.kinds.table import MAKER_NAMES, Kind, kind_named

P = TypeVar("P", bound=Puzzle)


def make(request: Request[P], *, run: Run | None = None) -> P:
    """One checked puzzle. Any part of the request that it does not meet is among its `notices`."""
    return next(make_many(request, 1, run=run))


def make_many(request: Request[P], copies: int, *, run: Run | None = None) -> Iterator[P]:
    """That many different puzzles, lazily. Each one's `made_with` has the seed and options that remake it."""
    if request.kind not in MAKER_NAMES:
        raise InputError(f"A {request.kind} is several puzzles. Use make_{request.kind}().")
    limits.require_range("copies", copies, 1, limits.COPIES)
    return _different(request, copies, Budget(run))


def _plainest(request: Request[P], budget: Budget) -> Iterator[P]:
    """Every square or cube, as a checked puzzle. Raises `Impossible` if there is none."""
    from gridwright.forms.clues import with_clues  # here, since the other kinds need not pay for it
    from gridwright.forms.request import FormRequest

    make_finder = kind_named(request.kind).finder
    assert make_finder
    assert isinstance(request, FormRequest)
    finder, form = make_finder(request, budget), None
    for form in with_clues(finder.plainest(), request, budget.run):
        yield checked(form)
    if form is None:
        raise finder.none_exists()


def _different(request: Request[P], copies: int, budget: Budget) -> Iterator[P]:
    made = 0
    for made, puzzle in enumerate(islice(unseen(request, copies, Seen(), budget), copies), 1):
        yield puzzle
        budget.report(f"Made {made:,} of {copies:,}", made / copies)
    if made < copies:
        message = f"Found only {counted(made, 'different puzzle')} of the {copies:,} asked for."
        raise OutOfBudget(message, option="copies")


def unseen(request: Request[P], wanted: int, seen: Seen, budget: Budget) -> Iterator[P]:
    """New puzzles, until they seem to have run out. Threads work ahead on as many as are `wanted`."""
    kind, repeats = kind_named(request.kind), 0
    for first in _plainest(request, budget) if kind.finder else _seeded(kind, request, wanted, budget):
        variants = (_made(kind, variant, first.made_with.seed, budget) for variant in kind.variants(request))
        as_good = (one for one in variants if _shortfalls(one) <= _shortfalls(first))
        if puzzle := next((one for one in chain([first], as_good) if seen.admit(one, kind.traits(one))), None):
            yield puzzle
        repeats = 0 if puzzle else repeats + 1
        if repeats == kind.patience:
            return


def _shortfalls(puzzle: Puzzle) -> set[Notice]:
    return {notice for notice in puzzle.notices if notice.shortfall}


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
