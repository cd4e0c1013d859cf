"""The verbs that every kind offers, and the way to find a kind by its name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gridwright.core.budget import Budget
from gridwright.core.puzzle import Puzzle, Request

if TYPE_CHECKING:
    from gridwright.forms.finder import Finder

R = TypeVar("R", bound=Request)
P = TypeVar("P", bound=Puzzle)

KIND_NAMES = ("square", "cube")


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[R, P]):
    request: type[R]
    puzzle: type[P]
    faults: Callable[[P], Iterator[str]]
    finder: "Callable[[R, Budget], Finder[P]] | None" = None


def kind_named(name: str) -> Kind[Any, Any]:
    """Imported on demand, so that a command pays only for the kind that it makes."""
    kind: Kind[Any, Any] = import_module(f"gridwright.kinds.{name}.verbs").KIND
    return kind
