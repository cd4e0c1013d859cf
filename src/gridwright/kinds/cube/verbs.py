from gridwright.core.grid import parse_side
from gridwright.kinds.cube.check import faults
from gridwright.kinds.cube.draw import draw
from gridwright.kinds.cube.make import finder
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.table import Kind

KIND = Kind(
    request=CubeRequest,
    puzzle=Cube,
    finder=finder,
    identity=lambda cube: cube.layers,
    traits=lambda cube: set(cube.words[1:]),
    read_size=parse_side,
    faults=faults,
    draw=draw,
)
