"""What is asked for, and what is made."""

from dataclasses import dataclass, field

from gridwright.core.grid import Grid, transpose
from gridwright.core.puzzle import Puzzle
from gridwright.forms.request import FormRequest


@dataclass(frozen=True, kw_only=True)
class SquareRequest(FormRequest["Square"]):
    """Word squares. With `double`, or a `size` such as "4x5", rows and columns may be different words."""

    kind = "square"
    size: int | str | None = None
    double: bool = False


@dataclass(frozen=True, kw_only=True)
class Square(Puzzle):
    kind = "square"
    solution: Grid
    symmetric: bool
    clues: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def rows(self) -> list[str]:
        return ["".join(row) for row in self.solution]

    @property
    def columns(self) -> list[str]:
        return ["".join(column) for column in transpose(self.solution)]

    @property
    def words(self) -> list[str]:
        """The rows, and then the columns where they differ."""
        return self.rows if self.symmetric else self.rows + self.columns
