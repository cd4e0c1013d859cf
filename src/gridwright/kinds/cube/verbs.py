from gridwright.forms.clues import clued_puzzles
from gridwright.kinds.cube.check import faults
from gridwright.kinds.cube.draw import draw
from gridwright.kinds.cube.make import finder
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.table import Kind

KIND = Kind(
    request=CubeRequest,
    puzzle=Cube,
    ranked=lambda request, budget: clued_puzzles(finder(request, budget), budget),
    identity=lambda cube: cube.layers,
    faults=faults,
    draw=draw,
)
