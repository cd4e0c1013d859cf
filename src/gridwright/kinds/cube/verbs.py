from gridwright.kinds.cube.check import faults
from gridwright.kinds.cube.make import finder
from gridwright.kinds.cube.model import Cube, CubeRequest
from gridwright.kinds.table import Kind

KIND = Kind(request=CubeRequest, puzzle=Cube, faults=faults, finder=finder)
