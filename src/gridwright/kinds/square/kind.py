from pathlib import Path

from gridwright.kinds.description import Kind, Page
from gridwright.kinds.forms import FORM_CLUEING, added_fields, word_faults
from gridwright.kinds.square.check import faults
from gridwright.kinds.square.draw import draw
from gridwright.kinds.square.make import finder
from gridwright.kinds.square.model import Square, SquareRequest

USAGE = """Find squares whose rows and columns are the same words, with WORD as the first.

\b
  gridwright square bishop
  gridwright square --size 5 --double --distinct --diagonal heart
  gridwright square --size 4x6 --level 35 --count
"""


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
