from gridwright.kinds.square.check import faults
from gridwright.kinds.square.make import finder
from gridwright.kinds.square.model import Square, SquareRequest
from gridwright.kinds.table import Kind

KIND = Kind(request=SquareRequest, puzzle=Square, faults=faults, finder=finder)
