"""Settles what the user left open (size, hiding place, regions), and refuses what cannot be."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt
from typing import Literal, NamedTuple

from gridwright.core import limits
from gridwright.core.errors import Impossible, named
from gridwright.core.grades import Difficulty
from gridwright.core.text import listed
from gridwright.words.answers import Letters

SMALLEST, LARGEST = limits.SUDOKU_SIZES
LONGEST_ON_A_DIAGONAL = 12  # unless asked for: a longer secret would need a forbidding grid
USUAL_SIZE = 9
MOST_HIDDEN = 0.45  # of all cells; with more of them blank from the start, a unique solution gets rare

Regions = Literal["auto", "boxes", "jigsaw", "none"]
Hiding = Literal["auto", "diagonal", "row", "cells"]


class Wanted(NamedTuple):
    """`givens` is a number, or a share below 1."""

    regions: Regions
    hide: Hiding
    difficulty: Difficulty | None
    givens: float | None
    symmetric: bool


@dataclass(frozen=True)
class Design:
    size: int
    hide: Hiding
    regions: Regions

    def __str__(self) -> str:
        regions = {"boxes": "boxes", "jigsaw": "jigsaw regions", "none": "rows and columns only"}
        place = {"diagonal": "on the diagonal", "row": "in a row", "cells": "in numbered cells"}
        return f"{self.size}×{self.size} with {regions[self.regions]}; the secret is {place[self.hide]}"


def designs(wanted: Wanted, letters: Letters, asked: int | None) -> Iterator[Design]:
    """Those that no simple argument rules out, best first, at the size `asked` if any. Or else `Impossible`."""
    if len(set(letters)) > LARGEST:
        message = f"The secret has {len(set(letters))} different letters, and the largest grid holds {LARGEST}."
        raise Impossible(f"{message} Split it over two puzzles.", option="secret")
    in_cells = wanted.hide == "cells" or (wanted.hide == "auto" and len(letters) > (asked or LONGEST_ON_A_DIAGONAL))
    size = asked or max(SMALLEST, len(letters))
    if not in_cells:
        require_regions(wanted, size)
        obstacle = _line_obstacle(letters, size, wanted.hide)
        if obstacle and wanted.hide != "auto":
            raise Impossible(f"{obstacle} Use {named('hide', 'cells')}.", option="hide")
        if not obstacle:
            yield from _line_designs(wanted, letters, size)
    if wanted.hide in ("auto", "cells"):
        yield from _cell_designs(wanted, letters, asked)


def require_regions(wanted: Wanted, size: int) -> None:
    if wanted.regions == "boxes" and size <= LARGEST and not box_shape(size):
        raise Impossible(
            f"A {size}×{size} grid has no boxes, since {size} is prime. "
            f"Use {named('regions', 'jigsaw')}, {named('regions', 'none')} or {named('size', size + 1)}.",
            option="regions",
        )


def _line_obstacle(letters: Letters, size: int, hide: Hiding) -> str | None:
    letter, most = Counter(letters).most_common(1)[0] if letters else ("", 0)
    if len(letters) > min(size, LARGEST):
        return f"The secret has {len(letters)} letters, and a line of this grid has {min(size, LARGEST)}."
    if hide == "row" and most > 1:
        return f"A row holds each letter once, and the secret repeats {letter}."
    if len(letters) == size == most + 1:
        return (
            f"No {size}×{size} grid has exactly {most} of one letter on its diagonal: "
            f"the last {letter} would have to stand there too."
        )
    return None


def _line_designs(wanted: Wanted, letters: Letters, size: int) -> Iterator[Design]:
    hide: Hiding = "row" if wanted.hide == "row" else "diagonal"
    clash = _repeat_in_a_box(letters, size) if hide == "diagonal" else None
    if clash and wanted.regions == "boxes":
        raise Impossible(
            f"With boxes, {''.join(letters)} cannot lie on the diagonal: {clash} would stand twice in one box. "
            f"Use {named('regions', 'jigsaw')}, {named('regions', 'none')} or {named('hide', 'cells')}.",
            option="regions",
        )
    if wanted.regions != "auto":
        yield Design(size, hide, wanted.regions)
        return
    if box_shape(size):
        if not clash:
            yield Design(size, hide, "boxes")
        yield Design(size, hide, "jigsaw")
    yield Design(size, hide, "none")


def _repeat_in_a_box(letters: Letters, size: int) -> str | None:
    if not (shape := box_shape(size)):
        return None
    placed = Counter(zip(boxes(*shape)[:: size + 1], letters, strict=False))
    return listed(dict.fromkeys(letter for (_, letter), times in placed.items() if times > 1)) or None


def _cell_designs(wanted: Wanted, letters: Letters, asked: int | None) -> Iterator[Design]:
    roomy = [size for size in range(SMALLEST, LARGEST + 1) if has_room(letters, size)]
    roomy_with_boxes = [size for size in roomy if box_shape(size) and size >= USUAL_SIZE]
    if asked:
        sizes = [asked] if _could_hold(letters, asked) else []
    elif len(letters) <= LONGEST_ON_A_DIAGONAL:
        sizes = [size for size in roomy if size >= len(letters)]
    else:
        sizes = roomy_with_boxes
    if not sizes:
        size = asked or LARGEST
        letter, most = Counter(letters).most_common(1)[0]
        advice = f"Use {named('size', roomy_with_boxes[0])}." if roomy_with_boxes else "Split it over two puzzles."
        raise Impossible(
            f"A {size}×{size} grid has {size} different letters, {size} times each, and needs some as givens. "
            f"The secret has {len(set(letters))} different letters, {len(letters)} in all, "
            f"and {most} of {letter}. {advice}",
            option="size",
        )
    require_regions(wanted, sizes[0])
    for size in sizes:
        if wanted.regions != "boxes" or box_shape(size):
            usual: Regions = "boxes" if box_shape(size) else "none"
            yield Design(size, "cells", usual if wanted.regions == "auto" else wanted.regions)


def _could_hold(letters: Letters, size: int) -> bool:
    """If two letters had no given at all, they could be swapped."""
    counts = sorted(Counter(letters).values())
    return len(counts) <= size and max(counts, default=0) <= size and counts.count(size) < 2


def has_room(letters: Letters, size: int) -> bool:
    return _could_hold(letters, size) and len(letters) <= MOST_HIDDEN * size * size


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
