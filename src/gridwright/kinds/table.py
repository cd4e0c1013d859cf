"""The verbs that every kind offers, and the way to find a kind by its name."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gridwright.core.budget import Budget
from gridwright.core.grades import Verdict
from gridwright.core.grid import parse_size
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random
from gridwright.sheet.model import Sheet

if TYPE_CHECKING:
    from gridwright.forms.finder import Finder

R = TypeVar("R", bound=Request[Any])
P = TypeVar("P", bound=Puzzle)

KIND_NAMES = ("square", "cube", "wordoku", "crossword", "wordsearch", "masyu")
MAKER_NAMES = (*KIND_NAMES, "fill")  # a fill is another way to make a crossword


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[R, P]):
    """`faults` is quick, and a puzzle without them can be drawn. `proof_faults` may have to search.

    `identity` is what must differ between two copies. `draw` takes whether to show the solution, and
    `solve` whether to explain it. A kind that lists its puzzles in a fixed order has a `finder`, not `make`.
    Copies share at most half of their `traits`; for one that shares more, the request's `variants` are tried.
    `patience` is how many repeats in a row show that new puzzles have run out. `read_size` refuses a malformed size.
    """

    request: type[R]
    puzzle: type[P]
    make: Callable[[R, Random, Budget], P] | None = None
    finder: "Callable[[R, Budget], Finder[P]] | None" = None
    identity: Callable[[P], object]
    traits: Callable[[P], Set[object]] = lambda _: frozenset()
    variants: Callable[[R], Iterable[R]] = lambda _: ()
    patience: int = 200
    read_size: Callable[[int | str], object] = parse_size
    faults: Callable[[P], Iterator[str]]
    proof_faults: Callable[[P], Iterator[str]] = lambda _: iter(())
    draw: Callable[[P, bool], Sheet]
    solve: Callable[[P, bool, Budget], Verdict] | None = None


def kind_named(name: str) -> Kind[Any, Any]:
    """Imported on demand, so that a command pays only for the kind that it makes."""
    kind: Kind[Any, Any] = import_module(f"gridwright.kinds.{'crossword.fill' if name == 'fill' else name}.verbs").KIND
    return kind
