from dataclasses import replace

from gridwright.kinds.crossword.check import faults, proof_faults
from gridwright.kinds.crossword.draw import draw
from gridwright.kinds.crossword.fill.make import make
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.model import Crossword
from gridwright.kinds.table import Kind

KIND = Kind(
    request=FillRequest,
    puzzle=Crossword,
    make=make,
    identity=lambda crossword: crossword.solution,
    traits=lambda crossword: {entry.letters for entry in crossword.entries if not entry.fixed},
    variants=lambda request: (replace(request, variety=variety) for variety in (4, 16, 64)),
    patience=10,
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
)
