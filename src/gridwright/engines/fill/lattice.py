"""Makes a British-style pattern: words on every other row and column, so that about half of their letters cross.

. . . . # . . . .     It starts as the bare lattice, in which every word runs the whole way. Blocks are added in
. # . # . # . # .     pairs, a half-turn apart, to cut the longest words, as long as the grid stays in one
. . . . . . . # .     piece and no word gets too short or loses too many of its crossings.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, product

from gridwright.core.budget import Budget
from gridwright.core.grid import EMPTY, Cell, components, grid_of, slots_in
from gridwright.core.random import Random
from gridwright.engines.fill.pattern import Pattern

SHORTEST_WORD, LONG_WORD = 3, 10
CELLS_TO_A_SHORT_WORD = 40  # a 13×13 has at most four words of three letters
CELLS_TO_A_LONG_WORD = 40
MOST_BLOCKS_IN_LINE = 3
TRIES, FUSSY_TRIES = 50, 12  # a small grid, or one of short words, may have no handsome pattern


def lattice(
    size: tuple[int, int], longest: int, random: Random, budget: Budget, theme: Sequence[int] | None = None
) -> Pattern | None:
    """No word has more than `longest` letters.

    With a `theme`, even an empty one, it is for a crossword: it has Across slots of those lengths, and never two
    unchecked letters in a row.
    """
    for number in range(TRIES):
        budget.check()
        if cells := _cut(size, longest, random, theme, fussy=number < FUSSY_TRIES):
            return Pattern(grid_of(dict.fromkeys(cells, EMPTY), *size))
    return None


def _lines(side: int) -> set[int]:
    """An even side has two lines without words in the middle, since words side by side would spell others."""
    half = range(1 if side % 4 == 2 else 0, (side + 1) // 2 if side % 2 else side // 2 - 1, 2)
    return {*half, *(side - 1 - line for line in half)}


def _cut(size: tuple[int, int], longest: int, random: Random, theme: Sequence[int] | None, *, fussy: bool) -> set[Cell]:
    def without(cells: set[Cell], blocks: Iterable[Cell]) -> set[Cell]:
        return cells - {cell for r, c in blocks for cell in ((r, c), (size[0] - 1 - r, size[1] - 1 - c))}

    def is_proper(cells: set[Cell]) -> bool:
        return _is_proper(cells) and (theme is None or _alternates(cells))

    rows, columns = map(_lines, size)
    cells = {(row, column) for row, column in product(*map(range, size)) if row in rows or column in columns}
    kept: set[Cell] = set()
    free = random.shuffled(row for row in sorted(rows) if 2 * row < size[0] - 1) if theme else []
    for length, count in Counter(theme or ()).items():
        for row in (free.pop() if free else size[0] // 2 for _ in range(0, count, 2)):
            starts = random.shuffled(range(size[1] - length + 1))
            trials = ((start, without(cells, [(row, start - 1), (row, start + length)])) for start in starts)
            start, cells = next(((start, one) for start, one in trials if is_proper(one)), (0, set()))
            kept |= cells - without(cells, ((row, start + step) for step in range(length)))
    most_long = random.below(1 + size[0] * size[1] // CELLS_TO_A_LONG_WORD)
    while cells:
        words = [word for word in _words(cells) if not kept.issuperset(word)]
        long = [word for word in words if len(word) >= min(LONG_WORD, *size)]
        wanting = [word for word in words if len(word) > longest] or (long if len(long) > most_long else [])
        if not wanting:
            break
        cuts = random.shuffled(sorted({cell for word in wanting for cell in word} - kept))
        fit = (
            one for cut in cuts if is_proper(one := without(cells, [cut])) and (not fussy or _is_handsome(one, size))
        )
        cells = next(fit, set())
    return cells


def _alternates(cells: set[Cell]) -> bool:
    words = _words(cells)
    uses = Counter(chain(*words))
    return len(uses) == len(cells) and all(uses[a] + uses[b] > 2 for word in words for a, b in pairwise(word))


def _words(cells: set[Cell]) -> list[tuple[Cell, ...]]:
    return list(slots_in(cells).values())


def _is_proper(cells: set[Cell]) -> bool:
    words = _words(cells)
    uses = Counter(chain(*words))
    crossed = (sum(uses[cell] > 1 for cell in word) >= max(2, (len(word) - 1) // 2) for word in words)
    return min(map(len, words), default=0) >= SHORTEST_WORD and all(crossed) and len(components(cells)) == 1


def _is_handsome(cells: set[Cell], size: tuple[int, int]) -> bool:
    short = sum(len(word) == SHORTEST_WORD for word in _words(cells))
    walls = _words(set(product(range(size[0]), range(size[1]))) - cells)
    return short <= size[0] * size[1] // CELLS_TO_A_SHORT_WORD and all(
        len(wall) <= MOST_BLOCKS_IN_LINE for wall in walls
    )
