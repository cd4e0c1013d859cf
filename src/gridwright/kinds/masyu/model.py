"""What is asked for, and what is made."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from gridwright.core.grades import DIFFICULTIES, Difficulty, Grade
from gridwright.core.grid import Cell
from gridwright.core.limits import require_choice
from gridwright.core.puzzle import Puzzle, Request

Pearl = Literal["", "white", "black"]
PEARLS: tuple[Pearl, ...] = ("", "white", "black")  # as the kernel numbers them


@dataclass(frozen=True, kw_only=True)
class MasyuBoard:
    """`loop` lists the cells in order, each once."""

    character: str = ""
    difficulty: Grade | None = None
    pearls: tuple[tuple[Pearl, ...], ...]
    loop: tuple[Cell, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Masyu(Puzzle):
    kind = "masyu"
    boards: tuple[MasyuBoard, ...]


@dataclass(frozen=True)
class MasyuRequest(Request[Masyu]):
    """A board for each of the secret's letters (A to Z), digits and hearts."""

    kind = "masyu"
    secret: str
    _: KW_ONLY
    difficulty: Difficulty | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
