from gridwright.kinds.masyu.check import faults, proof_faults
from gridwright.kinds.masyu.draw import draw
from gridwright.kinds.masyu.make import make
from gridwright.kinds.masyu.model import Masyu, MasyuRequest
from gridwright.kinds.masyu.solve import solve
from gridwright.kinds.table import Kind

KIND = Kind(
    request=MasyuRequest,
    puzzle=Masyu,
    make=make,
    identity=lambda masyu: [board.pearls for board in masyu.boards],
    faults=faults,
    proof_faults=proof_faults,
    draw=draw,
    solve=solve,
)
