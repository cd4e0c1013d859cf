"""Which cells a grid has."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.grid import Cell

Silhouette = Literal["rectangle", "heart", "star", "circle"]
NO_CELL = " .-_0\t\u00a0"
# The right half of each outline, clockwise from the top, in a square from -1 to 1 with y downwards.
_HALF_OUTLINES = {
    "heart": [(0, -0.55), (0.16, -0.85), (0.36, -1), (0.62, -1),
              (0.88, -0.84), (1, -0.55), (1, -0.25), (0.86, 0.1), (0, 1.08)],
    "star": [(0, -1.1), (0.3, -0.34), (1.1, -0.3), (0.5, 0.24), (0.72, 1.08), (0, 0.6)],
}  # fmt: skip


@dataclass(frozen=True)
class Outline:
    rows: int
    columns: int
    cells: frozenset[Cell]

    def __str__(self) -> str:
        return f"{self.rows}×{self.columns}"


@lru_cache(maxsize=512)
def outline(shape: Silhouette, rows: int, columns: int) -> Outline:
    cells = frozenset(
        (row, column)
        for row in range(rows)
        for column in range(columns)
        if _inside(shape, abs(2 * column + 1 - columns) / columns, (2 * row + 1 - rows) / rows)
    )
    return Outline(rows, columns, cells)


def _inside(shape: Silhouette, x: float, y: float) -> bool:
    if shape not in _HALF_OUTLINES:
        return shape == "rectangle" or x * x + y * y <= 1
    points = _HALF_OUTLINES[shape]
    edges = pairwise(points)
    return (
        sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges) % 2 == 1
    )


def read_mask(text: str) -> Outline:
    if re.fullmatch(r".*\w\.txt", text, re.IGNORECASE):
        raise InputError("The mask is the picture itself, and not the name of its file.", option="mask")
    marked = [(r, c) for r, line in enumerate(text.splitlines()) for c, sign in enumerate(line) if sign not in NO_CELL]
    if not marked:
        raise InputError(
            "The mask has no cells. Draw them with # or X, and leave . or a space elsewhere.", option="mask"
        )
    top, left = (min(axis) for axis in zip(*marked, strict=True))
    rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*marked, strict=True))
    if max(rows, columns) > limits.WORD_SEARCH_SIDE:
        message = f"The mask is {rows}×{columns}, and the limit is {limits.WORD_SEARCH_SIDE} a side."
        raise InputError(message, option="mask")
    return Outline(rows, columns, frozenset((row - top, column - left) for row, column in marked))
