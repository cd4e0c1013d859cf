from pathlib import Path

from gridwright.kinds.cube.check import faults
from gridwright.kinds.cube.draw import draw
from gridwright.kinds.cube.make import finder
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.description import Kind, Page
from gridwright.kinds.forms import FORM_CLUEING, added_fields, word_faults

USAGE = """Find cubes that read the same across, down and through, with WORD as the first row.

\b
  gridwright cube heart
  gridwright cube --size 4 --distinct
"""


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
