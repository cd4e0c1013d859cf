"""Listing and counting squares and cubes."""

from collections.abc import Iterator
from typing import Any, overload

from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError
from gridwright.core.files import FilePath, read_text
from gridwright.forms.finder import Finder
from gridwright.forms.request import FormRequest
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.square.model import Square, SquareRequest
from gridwright.kinds.table import kind_named


def finder(request: FormRequest, run: Run | None = None) -> Finder[Any]:
    set_up = kind_named(request.kind).finder
    if set_up is None:
        raise InputError(f"Only squares and cubes can be listed or counted. Use make() for a {request.kind}.")
    return set_up(request, Budget(run))


@overload
def find(request: SquareRequest, *, ranked: bool = True, run: Run | None = None) -> Iterator[Square]: ...
@overload
def find(request: CubeRequest, *, ranked: bool = True, run: Run | None = None) -> Iterator[Cube]: ...
def find(request: FormRequest, *, ranked: bool = True, run: Run | None = None) -> Iterator[Square | Cube]:
    """Every grid, lazily and plainest first. `ranked=False` is faster when all of them are wanted."""
    search = finder(request, run)
    return search.plainest() if ranked else search.all()


def count(request: SquareRequest | CubeRequest, *, run: Run | None = None) -> int:
    """How many grids `find` would give."""
    return max(finder(request, run).running_counts(), default=0)


def read_words(path: FilePath, *, encoding: str | None = None) -> list[str]:
    """The lines of a lexicon file, for a request's `words` or `exclude`."""
    return read_text(path, encoding).content.split("\n")
