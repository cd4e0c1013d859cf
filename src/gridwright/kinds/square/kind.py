from pathlib import Path
from typing import Any

from gridwright.core.budget import Budget
from gridwright.core.grid import in_rows, parse_size, transpose
from gridwright.core.puzzle import Secret
from gridwright.engines.squares import shapes
from gridwright.engines.squares.finder import Finder
from gridwright.kinds.description import Kind, Page
from gridwright.kinds.forms import FORM_CLUEING, added_fields, constraints_of, form_finder, word_faults
from gridwright.kinds.square.check import faults
from gridwright.kinds.square.draw import draw
from gridwright.kinds.square.model import Square, SquareRequest

USAGE = """Find squares whose rows and columns are the same words, with WORD as the first.

\b
  gridwright square bishop
  gridwright square --size 5 --double --distinct --diagonal heart
  gridwright square --size 4x6 --level 35 --count
"""


def finder(request: SquareRequest, budget: Budget) -> Finder[Square]:
    rows, columns = (None, None) if request.size is None else parse_size(request.size)
    columns = constraints_of(request).side(columns)
    rows = rows or columns
    noun = "word rectangle" if rows != columns else "double word square" if request.double else "word square"
    is_free = rows != columns or request.double
    shape = shapes.rectangle(rows, columns) if is_free else shapes.symmetric(rows, 2)

    def build(letters: list[str], **shared: Any) -> Square:
        grid, secret = in_rows(letters, columns), _diagonal(letters[:: columns + 1]) if request.diagonal else None
        return Square(**shared, secret=secret, solution=grid, symmetric=not is_free or grid == transpose(grid))

    return form_finder(request, shape, noun if request.size is None else f"{rows}×{columns} {noun}", build, budget)


def _diagonal(letters: list[str]) -> Secret:
    return Secret("".join(letters), tuple(letters), tuple((index, index) for index in range(len(letters))))


KIND = Kind(
    request=SquareRequest,
    puzzle=Square,
    summary="Find word squares and rectangles.",
    usage=USAGE,
    page=Page(
        menu="Squares",
        heading="Square a word",
        lead="Type a word, and see every square that starts with it and reads the same across and down.",
        main=["word"],
        example={"word": "heart"},
        tries=["heart", "bishop", "circle", "prepare"],
        picture=Path(__file__).with_name("picture.png"),
        job=("Word squares", "Find every square that a word or a name can start."),
    ),
    finder=finder,
    clueing=FORM_CLUEING,
    faults=faults,
    proof_faults=word_faults,
    draw=draw,
    identity=lambda square: square.solution,
    traits=lambda square: set(square.words[1:]),
    added_fields=added_fields,
)
