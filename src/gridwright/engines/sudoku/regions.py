"""The regions of a grid, as a byte for each cell."""

from collections import defaultdict
from math import isqrt


def box_shape(size: int) -> tuple[int, int] | None:
    """The squarest boxes, as rows and columns, lying on their long side. A prime size has none."""
    rows = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    return (rows, size // rows) if rows > 1 else None


def boxes(rows: int, columns: int) -> bytes:
    size = rows * columns
    return bytes(row // rows * rows + column // columns for row in range(size) for column in range(size))


def snakes(size: int) -> bytes:
    """Compact regions for any size, for a jigsaw to start from: a zigzag along each band, cut in pieces."""
    regions = bytearray(size * size)
    bands = isqrt(size)
    for band in range(bands):
        rows = range(band * size // bands, (band + 1) * size // bands)
        path = [row * size + column for column in range(size) for row in (rows[::-1] if column % 2 else rows)]
        for step, cell in enumerate(path):
            regions[cell] = rows.start + step // size
    return bytes(regions)


def is_irregular(regions: bytes, size: int) -> bool:
    """Whether at least half of the regions are not rectangles, and (given room) none is a mere line."""
    members = defaultdict(list)
    for cell, region in enumerate(regions):
        members[region].append(divmod(cell, size))
    extents = [[len(set(axis)) for axis in zip(*cells, strict=True)] for cells in members.values()]
    rectangles = sum(height * width == size for height, width in extents)
    return 2 * rectangles <= size and (size <= 5 or not any(1 in extent for extent in extents))
