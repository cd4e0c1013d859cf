from pathlib import Path
from typing import Any

from gridwright.core.budget import Budget
from gridwright.core.grid import in_rows, parse_side
from gridwright.engines.squares import shapes
from gridwright.engines.squares.finder import Finder
from gridwright.kinds.cube.check import faults
from gridwright.kinds.cube.draw import draw
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.description import Kind, Page
from gridwright.kinds.forms import FORM_CLUEING, added_fields, constraints_of, form_finder, word_faults

USAGE = """Find cubes that read the same across, down and through, with WORD as the first row.

\b
  gridwright cube heart
  gridwright cube --size 4 --distinct
"""


def finder(request: CubeRequest, budget: Budget) -> Finder[Cube]:
    side = constraints_of(request).side(None if request.size is None else parse_side(request.size))

    def build(letters: list[str], **shared: Any) -> Cube:
        return Cube(**shared, layers=in_rows(in_rows(letters, side), side))

    noun = "word cube" if request.size is None else f"word cube of size {side}"
    return form_finder(request, shapes.symmetric(side, 3), noun, build, budget)


KIND = Kind(
    request=CubeRequest,
    puzzle=Cube,
    summary="Find word cubes.",
    usage=USAGE,
    page=Page(
        menu="Cubes",
        heading="Cube a word",
        lead="Type a word, and see every cube that starts with it and reads the same across, down and through.",
        main=["word"],
        example={"word": "dean"},
        tries=["dean", "love", "heart"],
        picture=Path(__file__).with_name("picture.png"),
    ),
    finder=finder,
    clueing=FORM_CLUEING,
    faults=faults,
    proof_faults=word_faults,
    draw=draw,
    identity=lambda cube: cube.layers,
    traits=lambda cube: set(cube.words[1:]),
    added_fields=added_fields,
)
