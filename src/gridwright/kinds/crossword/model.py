"""What is asked for, and what is made."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.grid import Cell, Grid
from gridwright.core.limits import require_choice
from gridwright.core.puzzle import Puzzle, Request
from gridwright.words.answers import Unplaced
from gridwright.words.lists.model import Entry, as_entries

UNKNOWN = "?"  # a cell of a puzzle that came without its solution
Method = Literal["anneal", "genetic"]
Direction = Literal["across", "down"]


@dataclass(frozen=True, kw_only=True)
class CrosswordEntry:
    """`defined` marks a clue that came from a dictionary, and `fixed` an answer that a fill was given."""

    answer: str
    letters: tuple[str, ...]
    clue: str = ""
    number: int
    row: int
    col: int
    direction: Direction
    defined: bool = False
    fixed: bool = False

    @property
    def cells(self) -> list[Cell]:
        down = self.direction == "down"
        return [(self.row + step * down, self.col + step * (not down)) for step in range(len(self.letters))]


@dataclass(frozen=True, kw_only=True)
class Crossword(Puzzle):
    """`entries` keep the list's order. `fitness` is a genetic search's best and mean, by generation.

    Where the solution has no cell there is a gap, unless it is among the black `blocks`. A bar ends a word
    between two cells. `intro` is for the solver to read first.
    """

    kind = "crossword"
    solution: Grid
    entries: tuple[CrosswordEntry, ...] = ()
    unplaced: tuple[Unplaced, ...] = ()
    word_bank: bool = False
    givens: tuple[Cell, ...] = ()
    show_lengths: bool = True
    blocks: tuple[Cell, ...] = ()
    circles: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    bars: tuple[tuple[Cell, Cell], ...] = ()
    author: str = ""
    copyright: str = ""
    intro: str = ""
    fitness: tuple[tuple[int, float], ...] = ()


@dataclass(frozen=True, kw_only=True)
class CrosswordOptions(Request[Crossword]):
    """What laying out and filling share. `effort` multiplies the search; `define` allows a dictionary's clues."""

    secret: str | None = None
    size: int | str | None = None
    effort: float = 1.0
    define: bool = True
    author: str | None = None
    copyright: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.require_range("effort", self.effort, 0, limits.EFFORT)
        for option in ("author", "copyright"):
            limits.require_length(option, getattr(self, option) or "", limits.TITLE_LENGTH)


@dataclass(frozen=True)
class CrosswordRequest(CrosswordOptions):
    """`size` bounds the grid. Words that are in `keep` stay in place. `starters` letters are given away.

    `population`, `generations`, `mutation` and `report_fitness` are for the genetic method.
    """

    kind = "crossword"
    entries: Sequence[Entry | str]
    _: KW_ONLY
    pick: int | None = None
    drop_articles: bool = False
    keep: Crossword | None = None
    word_bank: bool | None = None
    starters: int = 0
    method: Method = "anneal"
    population: int = 2_000
    generations: int = 200
    mutation: float = 0.15
    report_fitness: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "entries", as_entries(self.entries))
        require_choice("method", self.method, get_args(Method))
        limits.require_range("starters", self.starters, 0, 100_000)
        limits.require_range("population", self.population, 2, 100_000)
        limits.require_range("generations", self.generations, 0, 100_000)
        limits.require_range("mutation", self.mutation, 0, 1)
        if self.pick is not None:
            limits.require_range("pick", self.pick, 1, limits.CROSSWORD_WORDS)
        if self.keep is not None and not isinstance(self.keep, Crossword):
            raise InputError("keep takes one crossword; load() gives a list of puzzles.", option="keep")
        if self.keep and self.method == "genetic":
            raise InputError("--keep cannot be used with --method genetic.", option="keep")
