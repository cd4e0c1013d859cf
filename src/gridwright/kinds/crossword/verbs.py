from gridwright.kinds.crossword.check import faults, proof_faults
from gridwright.kinds.crossword.draw import draw
from gridwright.kinds.crossword.make import make
from gridwright.kinds.crossword.model import Crossword, CrosswordRequest
from gridwright.kinds.table import QUICK_REPEATS, SLOW_REPEATS, Kind

KIND = Kind(
    request=CrosswordRequest,
    puzzle=Crossword,
    make=make,
    identity=lambda crossword: crossword.solution,
    patience=lambda request: SLOW_REPEATS if request.keep else QUICK_REPEATS,
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
)
