"""What is asked for, and what is made."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from gridwright.core import limits
from gridwright.core.grades import DIFFICULTIES, Difficulty, Grade
from gridwright.core.grid import Grid, parse_side
from gridwright.core.limits import require_choice
from gridwright.core.puzzle import Puzzle, Request

Regions = Literal["auto", "boxes", "jigsaw", "none"]
Hiding = Literal["auto", "diagonal", "row", "cells"]


@dataclass(frozen=True)
class WordokuRequest(Request["Wordoku"]):
    """`letters` pad the secret's own to a full alphabet. `givens` is a number, or a share below 1."""

    kind = "wordoku"
    secret: str | None = None
    _: KW_ONLY
    size: int | str | None = None
    regions: Regions = "auto"
    hide: Hiding = "auto"
    difficulty: Difficulty | None = None
    letters: str | None = None
    givens: float | None = None
    symmetric: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        require_choice("regions", self.regions, get_args(Regions))
        require_choice("hide", self.hide, get_args(Hiding))
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
        if self.size is not None:
            limits.require_range("size", parse_side(self.size), *limits.WORDOKU_SIZES)


@dataclass(frozen=True, kw_only=True)
class Wordoku(Puzzle):
    kind = "wordoku"
    puzzle: Grid
    solution: Grid = ()
    alphabet: tuple[str, ...]
    regions: tuple[tuple[int, ...], ...] | None
    difficulty: Grade | None = None
    rating: float | None = None
