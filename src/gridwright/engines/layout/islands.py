"""Words that share no letters make separate groups. This packs such islands into one grid, a cell apart."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import isqrt

from gridwright.engines.layout.places import Layout, Place, extent, letters_by_cell, shifted
from gridwright.words.answers import Letters

ROWS_BACK = 60  # how far above the last island a gap is still looked for, which keeps the time linear


def linked_groups(words: Sequence[Letters]) -> list[list[Letters]]:
    """Words that could ever be in one piece, being linked by a chain of shared letters. The largest comes first."""
    holders = defaultdict(list)
    for word in words:
        for letter in word:
            holders[letter].append(word)
    first_of: dict[Letters, Letters] = {}
    groups = defaultdict(list)
    for first in words:
        edge = [] if first in first_of else [first]
        while edge:
            first_of[word := edge.pop()] = first
            edge += (other for letter in word for other in holders.pop(letter, ()))
        groups[first_of[first]].append(first)
    return sorted(groups.values(), key=len, reverse=True)


def packed(islands: Sequence[Layout], size: tuple[int, int]) -> Layout:
    """As small and square as comes out. The first keeps its place, and one that has no room is left out."""
    side = isqrt(sum((height + 1) * (width + 1) for _, _, height, width in map(extent, islands)))
    widest = max(extent(island)[3] for island in islands)
    spans = range(-2, 5) if len(islands) < 200 else [0]
    widths = {min(size[1], max(widest, side + step)) for step in spans} | {min(size[1], 2 * side + widest)}

    def cost(layout: Layout) -> tuple[int, int]:
        _, _, height, width = extent(layout)
        return -len(layout), height * width + (height - width) ** 2

    return min((_in_width(islands, size[0], width) for width in sorted(widths)), key=cost)


def _in_width(islands: Sequence[Layout], rows: int, columns: int) -> Layout:
    """Each goes to the first free place in reading order, upright or turned. A row of cells is an integer's bits."""
    taken: defaultdict[int, int] = defaultdict(int)
    layout: Layout = {}
    lowest = 0
    for index, island in enumerate(islands):
        turned = {word: Place(at.column, at.row, not at.down) for word, at in island.items()}
        ways = [island] if not index else [turned, island] if index % 2 else [island, turned]
        spots = [spot for way in ways if (spot := _first_spot(way, taken, range(lowest, rows), columns))]
        if spots:
            placed = min(spots, key=lambda spot: extent(spot)[0])
            layout |= placed
            lowest = max(lowest, extent(placed)[0] - ROWS_BACK)
            for (row, column), rise in product(letters_by_cell(placed), (-1, 0, 1)):
                taken[row + rise] |= 0b111 << column >> 1
    return layout if not layout else shifted(layout, *extent(islands[0])[:2])


def _first_spot(island: Layout, taken: defaultdict[int, int], rows: range, columns: int) -> Layout | None:
    top, left, height, width = extent(island)
    cells = [(row - top, column - left) for row, column in letters_by_cell(island)]
    for row in range(rows.start, rows.stop - height + 1) if width <= columns else ():
        free = (1 << columns - width + 1) - 1
        for down, along in cells:
            free &= ~(taken[row + down] >> along)
        if free:
            return shifted(island, row - top, (free & -free).bit_length() - 1 - left)
    return None
