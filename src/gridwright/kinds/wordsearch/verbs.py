from gridwright.kinds.table import Kind
from gridwright.kinds.wordsearch.check import faults, proof_faults
from gridwright.kinds.wordsearch.draw import draw
from gridwright.kinds.wordsearch.make import make
from gridwright.kinds.wordsearch.model import WordSearch, WordSearchRequest

KIND = Kind(
    request=WordSearchRequest,
    puzzle=WordSearch,
    make=make,
    identity=lambda search: search.solution,
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
)
