"""What a kind says about itself. Its command, page, routes, plan section and place in a hunt all come from this."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from gridwright.clues.options import Audience
from gridwright.clues.stage import Clueing
from gridwright.core.budget import Budget
from gridwright.core.errors import Notify
from gridwright.core.grades import Difficulty, Verdict
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.random import Random
from gridwright.sheet.model import Sheet
from gridwright.words.answers import Letters
from gridwright.words.lists.model import Entry

if TYPE_CHECKING:
    from gridwright.engines.squares.finder import Finder

R = TypeVar("R", bound=Request[Any])
P = TypeVar("P", bound=Puzzle)


class Page(NamedTuple):
    """The web page shows the `main` options, filled in as in the `example`, and folds the others away.

    `tries` are words to offer on a search page. A kind with a page of its own keeps it in a `folder`, as page.html
    and scripts, and places the options that stand `apart` itself. Those that are `apart` from any other page are
    not offered. The first page shows the kind's `picture`, and its `job` (a title and a line) among the ways to
    start. A kind is `for_gifts` if its example takes any short secret.
    """

    menu: str
    heading: str
    lead: str
    main: Sequence[str]
    example: Mapping[str, str] = {}
    tries: Sequence[str] = ()
    folder: Path | None = None
    apart: Sequence[str] = ()
    picture: Path | None = None
    job: tuple[str, str] | None = None
    for_gifts: bool = False


class Brief(NamedTuple):
    """What a hunt asks of one puzzle. `words` gives a list that holds the letters passed to it."""

    secret: str
    letters: Letters
    difficulty: Difficulty
    audience: Audience
    topic: str | None
    shared: Mapping[str, Any]  # the options that every request has
    words: Callable[[Letters], list[Entry]]


class HuntPart(NamedTuple, Generic[R, P]):
    """It is pleasant for a secret that it `suits`, of up to `comfort` letters, and else a last resort.

    The `requests` are tried in turn. A kind that is made from a list tells the `words_used`. A secret of more
    letters than suit `children` makes it a last resort in their hunts.
    """

    comfort: int
    requests: Callable[[Brief], Iterable[R]]
    suits: Callable[[Letters], bool] = lambda _: True
    words_used: Callable[[P], list[Letters]] | None = None
    children: int | None = None


class Lesson(NamedTuple, Generic[R]):
    """For a book: a small puzzle to show beside its solution, and how to start. Both are in English."""

    example: Callable[[], R]
    tip: str


class Typed(NamedTuple):
    """A text to solve, with what the user said of its alphabet and its regions."""

    text: str
    letters: str | None
    boxes: bool


class Solving(NamedTuple, Generic[P]):
    """`solve` takes whether to explain. `parts` splits a puzzle into those that are judged one by one.

    `read_drawn` finds our own drawings in a text, each with its line. Any other text goes to the kind that finds
    the most `likeness` in it.
    """

    solve: Callable[[P, bool, Budget], Verdict]
    parts: Callable[[P], list[P]] = lambda puzzle: [puzzle]
    read_drawn: Callable[[str], Iterable[tuple[int, P]]] = lambda _: ()
    read_typed: Callable[[Typed], Iterable[P]] = lambda _: ()
    likeness: Callable[[str], int] = lambda _: 0


class Report(NamedTuple, Generic[R, P]):
    """A text that a flag of its name prints in place of the puzzle. `file` names it after the list's file."""

    name: str
    help: str
    text: Callable[[P, R], str]
    file: Callable[[str], str]


class Query(NamedTuple, Generic[R]):
    """A question for the HTTP API, beside making. `answer` gets the request, what it `takes` and a budget.

    One without a `summary` is only for the kind's own page.
    """

    name: str
    summary: str
    takes: type
    gives: type | None
    answer: Callable[[R, Any, Budget], object]


@dataclass(kw_only=True, eq=False, repr=False)
class Kind(Generic[R, P]):
    """Only the fields without a default are needed, and one of `make` and `finder`."""

    request: type[R]
    puzzle: type[P]
    summary: str  # its line in the list of commands
    usage: str  # the command's help
    page: Page

    # Making. A kind whose puzzles come in a fixed order has a finder in place of make.
    make: Callable[[R, Random, Budget], P] | None = None
    finder: "Callable[[R, Budget], Finder[P]] | None" = None
    settle: Callable[[R], R] = lambda request: request  # takes over what a saved puzzle in the request decides
    clueing: Clueing[R, P] | None = None

    # Checking. `faults` is quick, and a puzzle without them can be drawn. `proof_faults` may have to search, and
    # gets the request if the puzzle was just made.
    faults: Callable[[P], Iterator[str]]
    proof_faults: Callable[[P, R | None], Iterable[str]] = lambda *_: ()
    draw: Callable[[P, bool], Sheet]  # takes whether to show the solution
    submission: Callable[[P], list[Sheet]] | None = None  # its pages for an editor

    # Copies differ in their identity, and share at most half of their traits. For one that does not, the
    # request's variants are tried. After `patience` repeats in a row, new puzzles have run out.
    identity: Callable[[P], object]
    traits: Callable[[P], Set[object]] = lambda _: frozenset()
    variants: Callable[[R], Iterable[R]] = lambda _: ()
    patience: int = 200
    # Where different puzzles can share an `answer`, copies avoid that. `for_a_set` suits a request to that many.
    answer: Callable[[P], object] | None = None
    for_a_set: Callable[[R, int], R] = lambda request, _: request

    hunt: HuntPart[R, P] | None = None
    lesson: Lesson[R] | None = None
    solving: Solving[P] | None = None
    writers: Mapping[str, Callable[[P, Notify], bytes]] = field(default_factory=dict)  # by other programs' formats
    readers: Mapping[str, Callable[[Any], P]] = field(default_factory=dict)
    added_fields: Callable[[P], Mapping[str, Any]] = lambda _: {}  # their values, for a document that is older
    queries: Sequence[Query[R]] = ()
    reports: Sequence[Report[R, P]] = ()
    log: Callable[[P], Iterable[str]] = lambda _: ()  # lines for standard error
    shows_solution: bool = False  # on the command's screen


def deferred(name: str) -> Callable[..., Any]:
    """The function "module:name", imported at its first call, so that the command starts quickly."""
    module, _, function = name.partition(":")
    return lambda *arguments: getattr(import_module(module), function)(*arguments)
