"""Makes a proper pattern: half-turn symmetry, one piece, and every letter in two words of three or more.

A slot promises as many bits as the logarithm of the words that fit it, less what its open cells cost in having to
agree with their crossers. Blocks are added, removed and moved to raise the sum, at a price for each block and
short word, and within the numbers of words and blocks that newspapers allow.
"""

import weakref
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby, product

from gridwright.core.budget import Budget
from gridwright.core.grid import BLOCK, EMPTY, Cell, Start, cells_in, components, freeze
from gridwright.core.random import Random
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.engines.fill.theme import Marks

SHORTEST = 3
MOVES_PER_CELL, REPAIR_MOVES = 6, 120
MOST_CHANGES = 16  # cells in one move
# In sixteenths of a bit.
AGREEMENT = 32  # two English letters agree about once in 16 times, and each slot pays half
BLOCK_PRICE, SHORT_WORD_PRICE, EXCESS_PRICE, NO_WORD = 44, 28, 400, 1_000
WORD_PRICE, SHUNNED = 40, 100
HEAT = 200
CORNERS: list[list[Cell]] = [[], [(0, 0)], [(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, 1), (1, 0)]]
Line = tuple[str, ...]


def slot_energy(run: Line, priced: PricedWords) -> int:
    fitting = priced.count(run) if EMPTY in run else 1
    energy = AGREEMENT * run.count(EMPTY) - (fitting**16).bit_length() + NO_WORD * (not fitting)
    return energy + SHORT_WORD_PRICE * (len(run) == SHORTEST)


def cut_corners(size: tuple[int, int], random: Random) -> Marks:
    """Blocks for a small grid to start from. Left to itself, it would always take the same few patterns."""
    rows, columns = size
    fitting = [
        [*left, *((row, columns - 1 - column) for row, column in right)]
        for left, right in product(CORNERS, repeat=2)
        if 2 * len(left + right) <= rows * columns // 6
        and all(sum(cell[1 - axis] == 0 for cell in left + right) <= size[axis] - SHORTEST for axis in (0, 1))
    ]
    return {cell: BLOCK for r, c in random.choice(fitting) for cell in ((r, c), (rows - 1 - r, columns - 1 - c))}


class Forecast:
    """Rates a theme's places by the energy that they would have if each line could set its blocks alone."""

    def __init__(self, size: tuple[int, int], priced: PricedWords) -> None:
        self.size = size
        words = weakref.proxy(priced)  # or the cycle below would keep them in memory
        self._slot = cache(lambda run: slot_energy(run, words) + WORD_PRICE)
        self._rest = cache(self._least)

    def __call__(self, marks: Marks) -> int:
        rows = [tuple(marks.get((row, column)) for column in range(self.size[1])) for row in range(self.size[0])]
        return sum(map(self._rest, [*rows, *zip(*rows, strict=True)]))

    def _least(self, line: tuple[str | None, ...]) -> int:
        """For what follows a block. None is a cell that may become one."""
        options = [NO_WORD if line else 0]
        for length in range(len(line) + 1 if line else 0):
            if length and line[length - 1] == BLOCK:
                break
            if not 0 < length < SHORTEST and (length == len(line) or line[length] in (None, BLOCK)):
                word = self._slot(tuple(letter or EMPTY for letter in line[:length])) if length else 0
                options.append(word + BLOCK_PRICE * (length < len(line)) + self._rest(line[length + 1 :]))
        return min(options)


class Blocker:
    """Each step of `ease` allows more blocks and words than usual."""

    def __init__(self, marks: Marks, size: tuple[int, int], priced: PricedWords, ease: int, random: Random) -> None:
        self.marks, self.size, self.priced, self.random = marks, size, priced, random
        self.rows = [[marks.get((row, column), EMPTY) for column in range(size[1])] for row in range(size[0])]
        area = size[0] * size[1]
        self.most_words = 78 + (area - 225) * 29 // 100 + ease // 2 * 2  # 78 at 15×15, and 140 at 21×21
        self.most_blocks = area * (17 + ease) // 100
        self.block_price = BLOCK_PRICE - 4 * ease
        self._shunned: Counter[tuple[int, int, int, int]] = Counter()  # by direction, line, start and length
        # Without the proxy, the words would stay in memory until the next collection of cycles.
        self._line = cache(partial(Blocker._weigh, weakref.proxy(self)))

    def pattern(self, budget: Budget) -> Pattern | None:
        if not self._mend([cell for cell, mark in self.marks.items() if mark == BLOCK], BLOCK, {}, None):
            return None
        cells = [*product(range(self.size[0]), range(self.size[1]))]
        return self._anneal(cells, MOVES_PER_CELL * len(cells), budget)

    def avoiding(self, slots: Mapping[Start, Sequence[Cell]], budget: Budget) -> Pattern | None:
        """The pattern again, changed around slots that could not be filled."""
        for (row, column, down), cells in slots.items():
            self._shunned[down, column if down else row, row if down else column, len(cells)] += SHUNNED
        self._line.cache_clear()
        near = [beside for cells in slots.values() for cell in cells for beside in (cell, *self._around(*cell))]
        return self._anneal(near, REPAIR_MOVES, budget)

    def _anneal(self, cells: Sequence[Cell], moves: int, budget: Budget) -> Pattern | None:
        energy = self._energy()
        for move in range(moves):
            budget.check()
            undo: Marks = {}
            slack = self.random.below(1 + HEAT * (moves - move) // moves)
            if (
                self._move(*self.random.choice(cells), undo)
                and (after := self._energy()) <= energy + slack
                and self._is_one_piece()
            ):
                energy = after
            else:
                for (row, column), old in undo.items():
                    self.rows[row][column] = old
        return Pattern(freeze(self.rows)) if self._is_one_piece() else None

    def _is_one_piece(self) -> bool:
        """And no whole side is lost to blocks."""
        sides = [self.rows[0], [row[0] for row in self.rows]]
        return all(set(side) != {BLOCK} for side in sides) and len(components(cells_in(freeze(self.rows)))) == 1

    def _move(self, row: int, column: int, undo: Marks) -> bool:
        if self.rows[row][column] == BLOCK:
            return self._turn((row, column), EMPTY, undo)
        near = [cell for cell in self._around(row, column) if self.rows[cell[0]][cell[1]] == BLOCK]
        if near and self.random.below(3) and not self._turn(self.random.choice(near), EMPTY, undo):
            return False
        return self._turn((row, column), BLOCK, undo)

    def _around(self, row: int, column: int) -> Iterator[Cell]:
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]:
                yield cell

    def _turn(self, cell: Cell, mark: str, undo: Marks) -> bool:
        return self._put(cell, mark, undo) and self._mend([cell], mark, undo, MOST_CHANGES)

    def _put(self, cell: Cell, mark: str, undo: Marks) -> bool:
        for row, column in (cell, (self.size[0] - 1 - cell[0], self.size[1] - 1 - cell[1])):
            if (row, column) in self.marks:
                return False
            undo.setdefault((row, column), self.rows[row][column])
            self.rows[row][column] = mark
        return True

    def _mend(self, changed: list[Cell], mark: str, undo: Marks, most: int | None) -> bool:
        """Closes runs that are too short with more blocks, or opens them by taking more away."""
        while changed:
            row, column = changed[-1]
            opposite = self.size[0] - 1 - row, self.size[1] - 1 - column
            short = next(self._short_runs(row, column), None) or next(self._short_runs(*opposite), None)
            if not short:
                changed.pop()
                continue
            cell = self.random.choice(short[mark != BLOCK])
            if not self._put(cell, mark, undo) or (most and len(undo) > most):
                return False
            changed.append(cell)
        return True

    def _short_runs(self, row: int, column: int) -> Iterator[tuple[list[Cell], list[Cell]]]:
        """In the row and the column: each one's cells, and the blocks at its ends."""
        for down, line in enumerate([tuple(self.rows[row]), tuple(cells[column] for cells in self.rows)]):
            for start, end in self._line(down, column if down else row, line)[2]:
                cells = {
                    at: (at, column) if down else (row, at) for at in range(max(0, start - 1), min(len(line), end + 1))
                }
                yield [cells.pop(at) for at in range(start, end)], list(cells.values())

    def _weigh(self, down: int, index: int, line: Line) -> tuple[int, int, list[tuple[int, int]]]:
        """A line's energy, its number of words, and its runs that are too short."""
        energy, words, short, start = 0, 0, [], 0
        for is_block, group in groupby(line, BLOCK.__eq__):
            run = tuple(group)
            if not is_block and len(run) < SHORTEST:
                short.append((start, start + len(run)))
            elif not is_block:
                energy += slot_energy(run, self.priced) + self._shunned[down, index, start, len(run)]
                words += 1
            start += len(run)
        return energy, words, short

    def _energy(self) -> int:
        ways = enumerate([map(tuple, self.rows), zip(*self.rows, strict=True)])
        lines = [self._line(down, index, line) for down, way in ways for index, line in enumerate(way)]
        blocks, words = sum(row.count(BLOCK) for row in self.rows), sum(line[1] for line in lines)
        excess = max(0, words - self.most_words) + max(0, blocks - self.most_blocks)
        return sum(line[0] for line in lines) + self.block_price * blocks + EXCESS_PRICE * excess
