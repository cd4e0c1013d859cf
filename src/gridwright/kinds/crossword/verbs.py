from gridwright.kinds.crossword.check import faults, proof_faults
from gridwright.kinds.crossword.draw import draw
from gridwright.kinds.crossword.make import hastier, make
from gridwright.kinds.crossword.model import Crossword, CrosswordRequest
from gridwright.kinds.table import Kind

KIND = Kind(
    request=CrosswordRequest,
    puzzle=Crossword,
    make=make,
    identity=lambda crossword: crossword.solution,
    variants=hastier,
    patience=10,
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
)
