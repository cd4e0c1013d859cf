"""Sets up the search for cubes."""

from gridwright.core.budget import Budget
from gridwright.core.errors import Notice
from gridwright.core.grid import in_rows, parse_side
from gridwright.core.puzzle import heading_of
from gridwright.forms import shapes
from gridwright.forms.clues import own_clues, with_own_clues
from gridwright.forms.constraints import Constraints
from gridwright.forms.finder import Finder
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.words.alphabet import reads_right_to_left


def finder(request: CubeRequest, budget: Budget) -> Finder[Cube]:
    constraints = Constraints.of(request)
    side = constraints.side(None if request.size is None else parse_side(request.size))
    heading, clues = heading_of(request), own_clues(request)

    def build(letters: list[str], notices: tuple[Notice, ...]) -> Cube:
        rows = in_rows(letters, side)
        cube = Cube(
            **heading,
            right_to_left=not letters[0].isascii() and reads_right_to_left(rows[0]),
            notices=notices,
            layers=in_rows(rows, side),
        )
        return with_own_clues(cube, clues)

    return Finder(
        *constraints.apply(shapes.symmetric(side, 3)),
        request,
        distinct=request.distinct,
        seed=request.seed,
        subject=constraints.describe(
            "word cube" if request.size is None else f"word cube of size {side}", request.distinct
        ),
        build=build,
        budget=budget,
    )
