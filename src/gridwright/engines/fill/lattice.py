"""Makes a British-style pattern: words on every other row and column, so that about half of their letters cross.

. . . . # . . . .     It starts as the bare lattice, in which every word runs the whole way. Blocks are added in
. # . # . # . # .     pairs, a half-turn apart, to cut the longest words, as long as the grid stays in one
. . . . . . . # .     piece and no word gets too short or loses too many of its crossings.
"""

from collections import Counter
from itertools import chain, product

from gridwright.core.budget import Budget
from gridwright.core.grid import BLOCK, EMPTY, Cell, components, freeze, runs
from gridwright.core.random import Random
from gridwright.engines.fill.pattern import Pattern

SHORTEST_WORD, LONG_WORD = 3, 10
CELLS_TO_A_SHORT_WORD = 40  # a 13×13 has at most four words of three letters
CELLS_TO_A_LONG_WORD = 40
MOST_BLOCKS_IN_LINE = 3
TRIES, FUSSY_TRIES = 50, 12  # a small grid, or one of short words, may have no handsome pattern


def lattice(side: int, longest: int, random: Random, budget: Budget) -> Pattern | None:
    """No word has more than `longest` letters."""
    for number in range(TRIES):
        budget.check()
        if cells := _cut(side, longest, random, fussy=number < FUSSY_TRIES):
            rows = ((EMPTY if (row, column) in cells else BLOCK for column in range(side)) for row in range(side))
            return Pattern(freeze(rows))
    return None


def _cut(side: int, longest: int, random: Random, *, fussy: bool) -> set[Cell] | None:
    # An even side has two rows without words in the middle, since words side by side would spell others.
    half = range(1 if side % 4 == 2 else 0, (side + 1) // 2 if side % 2 else side // 2 - 1, 2)
    lines = {*half, *(side - 1 - line for line in half)}
    cells = {(row, column) for row in range(side) for column in range(side) if row in lines or column in lines}
    most_long = random.below(1 + side * side // CELLS_TO_A_LONG_WORD)
    while True:
        words = _words(cells)
        long = [word for word in words if len(word) >= min(LONG_WORD, side)]
        wanting = [word for word in words if len(word) > longest] or (long if len(long) > most_long else [])
        if not wanting:
            return cells
        cuts = random.shuffled(sorted({cell for word in wanting for cell in word}))
        trials = (cells - {(row, column), (side - 1 - row, side - 1 - column)} for row, column in cuts)
        fit = (one for one in trials if _is_proper(one) and (not fussy or _is_handsome(one, side)))
        if not (cells := next(fit, set())):
            return None


def _words(cells: set[Cell]) -> list[tuple[Cell, ...]]:
    return list(runs({cell: cell for cell in cells}).values())


def _is_proper(cells: set[Cell]) -> bool:
    words = _words(cells)
    uses = Counter(chain(*words))
    crossed = (sum(uses[cell] > 1 for cell in word) >= max(2, (len(word) - 1) // 2) for word in words)
    return min(map(len, words)) >= SHORTEST_WORD and all(crossed) and len(components(cells)) == 1


def _is_handsome(cells: set[Cell], side: int) -> bool:
    short = sum(len(word) == SHORTEST_WORD for word in _words(cells))
    walls = _words(set(product(range(side), range(side))) - cells)
    return short <= side * side // CELLS_TO_A_SHORT_WORD and all(len(wall) <= MOST_BLOCKS_IN_LINE for wall in walls)
