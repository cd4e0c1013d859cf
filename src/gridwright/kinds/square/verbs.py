from gridwright.forms.clues import clued_puzzles
from gridwright.kinds.square.check import faults
from gridwright.kinds.square.draw import draw
from gridwright.kinds.square.make import finder
from gridwright.kinds.square.model import Square, SquareRequest
from gridwright.kinds.table import Kind

KIND = Kind(
    request=SquareRequest,
    puzzle=Square,
    ranked=lambda request, budget: clued_puzzles(finder(request, budget), budget),
    identity=lambda square: square.solution,
    faults=faults,
    draw=draw,
)
