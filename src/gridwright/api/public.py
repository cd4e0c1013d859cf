"""The names that `import gridwright` offers. What is listed here is kept for good."""

from gridwright.api.checking import check
from gridwright.api.finding import count, find, read_words
from gridwright.core.budget import Run
from gridwright.core.errors import Cancelled, GridwrightError, Impossible, InputError, Notice, OutOfBudget
from gridwright.core.puzzle import Puzzle
from gridwright.formats.document import to_document
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.square.model import Square, SquareRequest

__all__ = [
    "Cancelled",
    "Cube",
    "CubeRequest",
    "GridwrightError",
    "Impossible",
    "InputError",
    "Notice",
    "OutOfBudget",
    "Puzzle",
    "Run",
    "Square",
    "SquareRequest",
    "check",
    "count",
    "find",
    "read_words",
    "to_document",
]
