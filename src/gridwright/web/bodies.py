"""The shapes of the API's bodies, beyond requests and puzzle documents. OpenAPI is written from them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from gridwright.core.errors import InputError, Notice
from gridwright.web import limits
from gridwright.words.lists.model import Entry

Outcome = Literal["bad_input", "impossible", "out_of_budget", "too_large", "busy", "failed"]
Document = dict[str, Any]


@dataclass(frozen=True)
class Problem:
    """`option` is the field at fault, and `cells` are those of its grid."""

    message: str
    outcome: Outcome
    option: str | None = None
    cells: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Paging:
    offset: int = 0
    limit: int = 12

    def __post_init__(self) -> None:
        for option, low, high in (("offset", 0, limits.OFFSET), ("limit", 1, limits.PAGE)):
            if not low <= getattr(self, option) <= high:
                raise InputError(f"The {option} must be from {low} to {high:,}.", option=option)


@dataclass(frozen=True, kw_only=True)
class Page:
    """Plainest first. `total` is null where counting would take long; `more` says that the search can go on."""

    puzzles: list[Document]
    offset: int
    total: int | None
    more: bool
    definitions: dict[str, str]
    notices: list[Notice]


@dataclass(frozen=True)
class Slot:
    """The word that runs through a cell."""

    row: int
    col: int
    direction: Literal["across", "down"]


@dataclass(frozen=True)
class Fitting:
    """The best `words` of the `total`. If not `consistent`, each leaves some other slot without a word."""

    words: list[str]
    total: int
    consistent: bool


@dataclass(frozen=True)
class Copies:
    copies: int


@dataclass(frozen=True)
class Several:
    puzzles: list[Document]
    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class ReadList:
    """`text` is the same list, in a form that reads back unchanged."""

    entries: tuple[Entry, ...]
    text: str
    notices: tuple[Notice, ...]


@dataclass(frozen=True, kw_only=True)
class Puzzles:
    """Puzzle documents, or a share link that carries them."""

    puzzles: list[Document] = field(default_factory=list)
    link: str | None = None


@dataclass(frozen=True, kw_only=True)
class Rendering(Puzzles):
    format: str
    solution: bool = False
    key: bool = True
    name_line: bool = False
    paper: Literal["a4", "letter"] = "a4"


@dataclass(frozen=True)
class Playable:
    """`link` is relative to the app. `player` is for the app's own pages, and may change in any version."""

    link: str
    player: dict[str, Any]
