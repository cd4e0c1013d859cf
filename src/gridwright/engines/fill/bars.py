"""Makes a barred pattern: no blocks, half-turn symmetry, and about two letters in three checked.

Each line is a set of bars: . . . . .|.|. . . . is a word of five, a cell that only a Down word covers, and a word of
four. Bars are added, removed and shifted, by annealing, until every cell is in a word, no word is very short, and
each has some unchecked letters but never two in a row.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from gridwright.core.budget import Budget
from gridwright.core.grid import EMPTY, Cell, freeze
from gridwright.core.random import Random
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords

MOVES_PER_CELL = 40
FAULT, HEAT = 100, 110
# For a word of three or four, a letter past the ninth, an unchecked one too many or few, and a missing theme slot.
SHORT_PRICES, LONG_PRICE, CHECKING_PRICE, THEME_PRICE = {3: 40, 4: 8}, 4, 14, 300
Words = tuple[tuple[int, int], ...]  # each with its length, and its cells as bits


@cache
def _words_of(bars: int, length: int) -> tuple[Words, int]:
    """Bit n is a bar after cell n. Also gives the cells that are in a word."""
    ends = [0, *(cell + 1 for cell in range(length - 1) if bars >> cell & 1), length]
    words = tuple((end - start, (1 << end) - (1 << start)) for start, end in pairwise(ends) if end - start > 1)
    return words, sum(cells for _, cells in words)


def _turned(bars: int, length: int) -> int:
    return int(f"{bars:0{length - 1}b}"[::-1], 2)


class _Bars:
    """Lists are by direction, across first, and then by line."""

    def __init__(self, size: tuple[int, int], priced: PricedWords, theme: Sequence[int]) -> None:
        self.size, self.theme = size, Counter(theme)
        self.bars = [[0] * size[0], [0] * size[1]]
        self.crossed = [[(1 << size[1]) - 1] * size[0], [(1 << size[0]) - 1] * size[1]]
        self.usable = {length for length in priced.tables if priced.count([EMPTY] * length)} | set(theme)
        self._line = cache(self._weigh)

    def set(self, down: int, line: int, bars: int) -> None:
        length = self.size[1 - down]
        for index, own in ((line, bars), (self.size[down] - 1 - line, _turned(bars, length))):
            changed = _words_of(self.bars[down][index], length)[1] ^ _words_of(own, length)[1]
            self.bars[down][index] = own
            for cell in range(changed.bit_length()):
                self.crossed[1 - down][cell] ^= (changed >> cell & 1) << index

    def _weigh(self, bars: int, crossed: int, length: int) -> tuple[int, int]:
        """A line's faults, and the price of the rest."""
        words, covered = _words_of(bars, length)
        faults, price = length - (covered | crossed).bit_count(), 0
        for letters, cells in words:
            unchecked = cells & ~crossed
            count = unchecked.bit_count()
            faults += (letters not in self.usable) + (unchecked & unchecked >> 1).bit_count() + (2 * count >= letters)
            price += SHORT_PRICES.get(letters, 0) + LONG_PRICE * max(0, letters - 9)
            price += CHECKING_PRICE * abs(count - letters // 3)
        return faults, price

    def weigh(self) -> tuple[int, int]:
        """The other half is the same, turned round."""
        faults = price = 0
        for down in (0, 1):
            for line in range((self.size[down] + 1) // 2):
                own = self._line(self.bars[down][line], self.crossed[down][line], self.size[1 - down])
                faults, price = faults + own[0], price + own[1]
        if self.theme:
            across = Counter(letters for bars in self.bars[0] for letters, _ in _words_of(bars, self.size[1])[0])
            lacking = (self.theme - across).total()
            faults, price = faults + lacking, price + THEME_PRICE * lacking
        return faults, FAULT * faults + price

    def pattern(self) -> Pattern:
        pairs: set[tuple[Cell, Cell]] = set()
        for down, lines in enumerate(self.bars):
            cuts = ((line, at) for line, bars in enumerate(lines) for at in range(bars.bit_length()) if bars >> at & 1)
            pairs |= {((at, line), (at + 1, line)) if down else ((line, at), (line, at + 1)) for line, at in cuts}
        return Pattern(freeze([[EMPTY] * self.size[1]] * self.size[0]), frozenset(pairs))


def barred(
    size: tuple[int, int], priced: PricedWords, theme: Sequence[int], random: Random, budget: Budget
) -> Pattern | None:
    """It has Across slots of the `theme`'s lengths."""
    bars, moves = _Bars(size, priced, theme), MOVES_PER_CELL * size[0] * size[1]
    faults, energy = bars.weigh()
    for move in range(moves):
        down = random.below(2)
        line, length = random.below((size[down] + 1) // 2), size[1 - down]
        old = bars.bars[down][line]
        toggled = random.choice((1, 3, 3, 5, 7)) << random.below(length - 1) & (1 << length - 1) - 1
        is_central = 2 * line + 1 == size[down]
        bars.set(down, line, old ^ (toggled | _turned(toggled, length) if is_central else toggled))
        if (after := bars.weigh())[1] <= energy + random.below(1 + HEAT * (moves - move) // moves):
            faults, energy = after
        else:
            bars.set(down, line, old)
    budget.check()
    pattern = bars.pattern()
    return pattern if not faults and pattern.is_interlocked() else None
