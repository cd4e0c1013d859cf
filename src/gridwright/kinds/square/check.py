"""Whether a square is sound, worked out the plain way."""

from collections.abc import Iterator

from gridwright.core.checks import grid_faults, secret_faults
from gridwright.kinds.square.model import Square


def faults(square: Square) -> Iterator[str]:
    if broken := list(grid_faults(square.solution, "solution")):
        yield from broken
        return
    if square.symmetric and square.rows != square.columns:
        yield "the square is called symmetric, but its rows and columns differ"
    yield from secret_faults(square.secret, square.solution)
