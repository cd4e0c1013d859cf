"""What all requests have in common, and all puzzles."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, ClassVar, Generic, TypedDict, TypeVar

from gridwright.core import limits
from gridwright.core.errors import Notice
from gridwright.core.grid import Cell
from gridwright.core.text import tidy
from gridwright.core.version import VERSION

_RECORDED_ELSEWHERE = ("seed", "title", "note")
Made_co = TypeVar("Made_co", bound="Puzzle", covariant=True)  # the puzzle that a request makes


@dataclass(frozen=True, kw_only=True)
class Request(Generic[Made_co]):
    """What to make. It holds content only: never a path, nor anything about the machine.

    `note` is for the solver to read once the puzzle is solved.
    """

    kind: ClassVar[str]
    title: str | None = None
    note: str | None = None
    lang: str = "en"
    keep_accents: bool = False
    seed: int | None = None

    def __post_init__(self) -> None:
        if self.seed is not None:
            limits.require_range("seed", self.seed, 0, limits.SEED)
        for option, most in (("title", limits.TITLE_LENGTH), ("note", limits.NOTE_LENGTH)):
            if (text := getattr(self, option)) is not None:
                object.__setattr__(self, option, tidy(text))
                limits.require_length(option, getattr(self, option), most)


@dataclass(frozen=True)
class Secret:
    """The text that a solved puzzle reveals, its letters in the grid, and the cell of each."""

    text: str
    letters: tuple[str, ...]
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class MadeWith:
    """`options` holds what differed from the defaults; of a list or a puzzle, only that it was given."""

    version: str = VERSION
    seed: int | None = None
    options: dict[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Stage:
    """A puzzle's place in a hunt. With `cards`, each secret is a hiding place; without, a part of one message."""

    number: int
    of: int
    cards: bool = False


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A whole puzzle, which needs neither the lexicon nor the seed that made it."""

    kind: ClassVar[str]
    title: str = ""
    note: str = ""
    lang: str = "en"
    right_to_left: bool = False
    made_with: MadeWith = field(default_factory=MadeWith)
    secret: Secret | None = None
    stage: Stage | None = None
    notices: tuple[Notice, ...] = ()


class Heading(TypedDict):
    title: str
    note: str
    lang: str
    made_with: MadeWith


def heading_of(request: Request[Any]) -> Heading:
    """The fields that every puzzle takes straight from its request."""
    options = {}
    for option in fields(request):
        value = getattr(request, option.name)
        if option.name not in _RECORDED_ELSEWHERE and (option.default is MISSING or value != option.default):
            options[option.name] = value if isinstance(value, str | int | float) else "given"
    made_with = MadeWith(VERSION, request.seed, options)
    return Heading(title=request.title or "", note=request.note or "", lang=request.lang, made_with=made_with)
