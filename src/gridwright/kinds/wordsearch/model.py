"""What is asked for, and what is made."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.grades import DIFFICULTIES, Difficulty
from gridwright.core.grid import Cell, Grid
from gridwright.core.limits import require_choice
from gridwright.core.puzzle import Puzzle, Request
from gridwright.words.answers import Unplaced
from gridwright.words.lists.model import Entry, as_entries

Shape = Literal["rectangle", "heart", "star", "circle"]


@dataclass(frozen=True, kw_only=True)
class WordSearchEntry:
    """An `added` word is not the user's: it takes up cells that the secret did not need."""

    answer: str
    letters: tuple[str, ...]
    cells: tuple[Cell, ...]
    clue: str = ""
    defined: bool = False
    added: bool = False


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    kind = "wordsearch"
    solution: Grid
    entries: tuple[WordSearchEntry, ...]
    unplaced: tuple[Unplaced, ...] = ()
    difficulty: Difficulty | None = None
    lower_case: bool = False
    show_clues: bool = False


@dataclass(frozen=True)
class WordSearchRequest(Request[WordSearch]):
    """`directions` are compass points, as in "e,s,se". `mask` is a picture in text, with . or a space for no cell.

    `extra_words` allows common words to be added where the secret needs it. With `show_clues`, the sheet has
    clues in place of the words.
    """

    kind = "wordsearch"
    entries: Sequence[Entry | str]
    _: KW_ONLY
    secret: str | None = None
    size: int | str | None = None
    difficulty: Difficulty = "medium"
    directions: str | Sequence[str] | None = None
    shape: Shape = "rectangle"
    mask: str | None = None
    pick: int | None = None
    drop_articles: bool = False
    extra_words: bool = True
    lower_case: bool = False
    show_clues: bool = False
    define: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "entries", as_entries(self.entries))
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
        require_choice("shape", self.shape, get_args(Shape))
        if self.pick is not None:
            limits.require_range("pick", self.pick, 1, limits.WORD_SEARCH_WORDS)
        if self.mask is not None and (self.size is not None or self.shape != "rectangle"):
            raise InputError("A mask sets the size and the shape, so leave --size and --shape out.", option="mask")
