"""Listing and counting squares and cubes."""

from collections.abc import Iterator
from typing import Any

from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError
from gridwright.core.puzzle import Made_co
from gridwright.forms.estimating import Estimate
from gridwright.forms.finder import Finder
from gridwright.forms.request import FormRequest
from gridwright.kinds.table import MAKER_NAMES, kind_named


def finder(request: FormRequest[Any], run: Run | None = None) -> Finder[Any]:
    if request.kind in MAKER_NAMES and (make_finder := kind_named(request.kind).finder):
        return make_finder(request, Budget(run))
    raise InputError(f"Only squares and cubes can be listed or counted. Use make() for a {request.kind}.")


def find(request: FormRequest[Made_co], *, ranked: bool = True, run: Run | None = None) -> Iterator[Made_co]:
    """Every grid, lazily and plainest first. `ranked=False` is faster when all of them are wanted."""
    search = finder(request, run)
    return search.plainest() if ranked else search.all()


def count(request: FormRequest[Any], *, run: Run | None = None) -> int:
    """How many grids `find` would give."""
    return max(finder(request, run).running_counts(), default=0)


def estimate(request: FormRequest[Any], *, run: Run | None = None) -> Estimate:
    """What `count` would find and cost, from random probes."""
    return finder(request, run).estimate()
