"""Listing and counting squares and cubes."""

from collections.abc import Iterator
from typing import Any

from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError
from gridwright.core.files import FilePath, read_text
from gridwright.core.puzzle import Made_co
from gridwright.forms.estimating import Estimate
from gridwright.forms.finder import Finder
from gridwright.forms.request import FormRequest
from gridwright.kinds.cube.make import finder as cube_finder
from gridwright.kinds.cube.model import CubeRequest
from gridwright.kinds.square.make import finder as square_finder
from gridwright.kinds.square.model import SquareRequest


def finder(request: FormRequest[Any], run: Run | None = None) -> Finder[Any]:
    if isinstance(request, SquareRequest):
        return square_finder(request, Budget(run))
    if isinstance(request, CubeRequest):
        return cube_finder(request, Budget(run))
    raise InputError(f"Only squares and cubes can be listed or counted. Use make() for a {request.kind}.")


def find(request: FormRequest[Made_co], *, ranked: bool = True, run: Run | None = None) -> Iterator[Made_co]:
    """Every grid, lazily and plainest first. `ranked=False` is faster when all of them are wanted."""
    search = finder(request, run)
    return search.plainest() if ranked else search.all()


def count(request: SquareRequest | CubeRequest, *, run: Run | None = None) -> int:
    """How many grids `find` would give."""
    return max(finder(request, run).running_counts(), default=0)


def estimate(request: SquareRequest | CubeRequest, *, run: Run | None = None) -> Estimate:
    """What `count` would find and cost, from random probes."""
    return finder(request, run).estimate()


def read_words(path: FilePath, *, encoding: str | None = None) -> list[str]:
    """The lines of a lexicon file, for a request's `words` or `exclude`."""
    return read_text(path, encoding).content.split("\n")
