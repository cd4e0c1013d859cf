from gridwright.core.grid import parse_side
from gridwright.kinds.table import Kind
from gridwright.kinds.wordoku.check import faults, proof_faults
from gridwright.kinds.wordoku.draw import draw
from gridwright.kinds.wordoku.make import make
from gridwright.kinds.wordoku.model import Wordoku, WordokuRequest
from gridwright.kinds.wordoku.solve import hints, solve

KIND = Kind(
    request=WordokuRequest,
    puzzle=Wordoku,
    make=make,
    identity=lambda wordoku: wordoku.puzzle,
    read_size=parse_side,
    faults=faults,
    proof_faults=lambda wordoku: proof_faults(wordoku, hints(wordoku)),
    draw=draw,
    solve=solve,
)
