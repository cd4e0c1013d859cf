"""Finds a first fill: of the user's pattern, or of one that is made around the theme; and with the secret's letters."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from gridwright.core.budget import Budget
from gridwright.core.errors import OutOfBudget
from gridwright.core.grid import Cell, Start
from gridwright.core.random import Random
from gridwright.kinds.crossword.fill.blame import doubled, failure, require_words, unfillable
from gridwright.kinds.crossword.fill.blocks import Blocker, Forecast
from gridwright.kinds.crossword.fill.filling import Filling
from gridwright.kinds.crossword.fill.pattern import Pattern
from gridwright.kinds.crossword.fill.stock import Stock
from gridwright.kinds.crossword.fill.theme import fit_into, lay_out
from gridwright.words.answers import Letters

SEARCH_STEPS = 8_000_000_000  # about half a minute
TRIAL_STEPS = 12_000_000  # for a pattern that can be exchanged for another
LAYOUTS, PATTERNS, REPAIRS, SECRET_TRIALS = 24, 10, 12, 40
LAYOUTS_COMPARED, CELLS_COMPARED = 80, 10


class Finder:
    def __init__(self, stock: Stock, effort: float, random: Random, budget: Budget) -> None:
        self.stock, self.random, self.budget = stock, random, budget
        self._worst: list[Start] = []
        self.patience = max(1.0, effort) ** 0.5

    def of_pattern(self, pattern: Pattern) -> Filling:
        require_words(pattern, self.stock)
        filling = Filling(pattern, self.stock, self.random.bits())
        if not filling.search(math.inf if self.budget.run.seconds else SEARCH_STEPS * self.patience, self.budget):
            raise failure(filling, self.stock, self.budget)
        return filling

    def around(self, theme: Sequence[Letters], frame: Pattern | tuple[int, int]) -> Filling:
        """With as many of the theme answers as it can; the shortest are the first to be left out."""
        words = sorted(theme, key=len, reverse=True)
        for count in range(len(words), -1, -1):
            if not count and isinstance(frame, Pattern):
                return self.of_pattern(frame)
            for pattern in self._patterns(words[:count], frame):
                if (filling := self._trial(pattern)) and filling.is_filled:
                    return filling
        raise OutOfBudget(f"No pattern was found that can be filled {self.stock.lexicon.description}.", option="size")

    def _patterns(self, words: Sequence[Letters], frame: Pattern | tuple[int, int]) -> Iterator[Pattern]:
        """Each one after the last has failed. Ever more blocks are allowed, and theme answers that run down."""
        tried, forecast = 0, None if isinstance(frame, Pattern) else Forecast(frame, self.stock)
        for attempt in range(round(LAYOUTS * self.patience)):
            self.budget.check()
            if isinstance(frame, Pattern):
                yield from filter(None, [fit_into(words, frame, self.random)])
                continue
            all_ways = attempt % 2 == 1
            layouts = (
                lay_out(words, frame, self.random, all_ways=all_ways) for _ in range(LAYOUTS_COMPARED if words else 1)
            )
            assert forecast
            if (
                marks := min((marks for marks in layouts if marks is not None), key=forecast, default=None)
            ) is not None:
                blocker = Blocker(marks, frame, self.stock, min(tried, 6), self.random)
                pattern = blocker.pattern(self.budget)
                tried += pattern is not None
                for _ in range(REPAIRS):
                    if pattern:
                        yield pattern
                        pattern = blocker.avoiding({slot: pattern.slots[slot] for slot in self._worst}, self.budget)
                if tried >= PATTERNS * self.patience:
                    return

    def _trial(self, pattern: Pattern) -> Filling | None:
        """Notes the slots that are most to blame, in case it fails."""
        self._worst = unfillable(pattern, self.stock) or doubled(pattern)
        if self._worst:
            return None
        filling = Filling(pattern, self.stock, self.random.bits())
        filling.search(TRIAL_STEPS * max(1, len(pattern.slots) // 70), self.budget)
        self._worst = filling.by_trouble()[:3]
        return filling

    def with_secret(self, first: Filling, secret: Letters) -> Filling | None:
        """Letters that a fill lacks are planted where words for them are many, and the grid is filled again."""
        filling, planted = first, Counter[str]()
        for _ in range(SECRET_TRIALS):
            if filling.is_filled:
                if not (lacking := Counter(secret) - Counter(filling.letters().values())):
                    return filling
                planted = (planted + lacking) & Counter(secret)
            if self.budget.expired or any(len(letter) > 1 for letter in planted):
                break
            filling = Filling(first.pattern, self.stock, self.random.bits())
            free = [cell for cell, letter in first.pattern.cells.items() if not letter]
            for letter in planted.elements():
                if free and not filling.is_impossible:
                    free.remove(cell := self._likeliest(filling, free, letter))
                    filling.pin(cell, letter)
            filling.search(max(4 * TRIAL_STEPS, 2 * first.steps), self.budget)
        return None

    def _likeliest(self, filling: Filling, cells: Sequence[Cell], letter: str) -> Cell:
        return max(self.random.shuffled(cells)[:CELLS_COMPARED], key=lambda cell: min(filling.supports(cell, letter)))
