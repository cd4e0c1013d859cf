"""Sets up the search for squares and rectangles."""

from gridwright.core import limits
from gridwright.core.budget import Budget
from gridwright.core.errors import Notice
from gridwright.core.grid import in_rows, parse_size, transpose
from gridwright.core.puzzle import Secret, heading_of
from gridwright.forms import shapes
from gridwright.forms.clues import own_clues, with_own_clues
from gridwright.forms.constraints import Constraints
from gridwright.forms.finder import Finder
from gridwright.kinds.square.model import Square, SquareRequest
from gridwright.words.alphabet import reads_right_to_left


def finder(request: SquareRequest, budget: Budget) -> Finder[Square]:
    constraints = Constraints.of(request)
    if request.size is None:
        rows = columns = constraints.side(None)
    else:
        rows, columns = parse_size(request.size)
        limits.require_range("size", rows, 2, limits.FORM_SIDE)
        constraints.side(columns)
    if rows != columns:
        noun, shape = "word rectangle", shapes.rectangle(rows, columns)
    elif request.double:
        noun, shape = "double word square", shapes.rectangle(rows, columns)
    else:
        noun, shape = "word square", shapes.symmetric(rows, 2)
    heading, clues = heading_of(request), own_clues(request)

    def build(letters: list[str], notices: tuple[Notice, ...]) -> Square:
        grid = in_rows(letters, columns)
        square = Square(
            **heading,
            right_to_left=not letters[0].isascii() and reads_right_to_left(grid[0]),
            secret=_diagonal(letters[:: columns + 1]) if constraints.diagonal else None,
            notices=notices,
            solution=grid,
            symmetric=grid == transpose(grid),
        )
        return with_own_clues(square, clues)

    return Finder(
        *constraints.apply(shape),
        request,
        distinct=request.distinct,
        seed=request.seed,
        subject=constraints.describe(noun if request.size is None else f"{rows}×{columns} {noun}", request.distinct),
        build=build,
        budget=budget,
    )


def _diagonal(letters: list[str]) -> Secret:
    return Secret("".join(letters), tuple(letters), tuple((index, index) for index in range(len(letters))))
