from gridwright.kinds.square.check import faults
from gridwright.kinds.square.draw import draw
from gridwright.kinds.square.make import finder
from gridwright.kinds.square.model import Square, SquareRequest
from gridwright.kinds.table import Kind

KIND = Kind(
    request=SquareRequest,
    puzzle=Square,
    finder=finder,
    identity=lambda square: square.solution,
    traits=lambda square: set(square.words[1:]),
    faults=faults,
    draw=draw,
)
