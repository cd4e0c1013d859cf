"""Finds a first fill: of the user's pattern, or of one that is made around the theme; and with the secret's letters."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from gridwright.core.budget import Budget
from gridwright.core.errors import OutOfBudget
from gridwright.core.grid import Cell, Start
from gridwright.core.random import Random
from gridwright.engines.fill.blocks import Blocker, Forecast
from gridwright.engines.fill.failure import doubled, failure, require_words, unfillable
from gridwright.engines.fill.filling import Filling
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.engines.fill.theme import Marks, fit_into, lay_out
from gridwright.words.answers import Letters

SEARCH_STEPS = 8_000_000_000  # about half a minute
TRIAL_STEPS = 12_000_000  # for a pattern that can be exchanged for another
LAYOUTS = 24  # of the theme, before an answer is given up
PATTERNS = 10  # or as soon as so many of them have had their blocks set
REPAIRS = 12  # of each pattern
MOST_EASE = 6
SECRET_TRIALS = 40
LAYOUTS_COMPARED, CELLS_COMPARED = 80, 10


class FirstFill:
    def __init__(self, priced: PricedWords, effort: float, random: Random, budget: Budget) -> None:
        self.priced, self.random, self.budget = priced, random, budget
        self.patience = max(1.0, effort) ** 0.5

    def of_pattern(self, pattern: Pattern) -> Filling:
        require_words(pattern, self.priced)
        filling = Filling(pattern, self.priced, self.random.bits())
        if not filling.search(math.inf if self.budget.run.seconds else SEARCH_STEPS * self.patience, self.budget):
            raise failure(filling, self.priced, self.budget)
        return filling

    def around(self, theme: Sequence[Letters], frame: Pattern | tuple[int, int]) -> Filling:
        """With as many of the theme answers as it can; the shortest are the first to be left out."""
        words = sorted(theme, key=len, reverse=True)
        for count in range(len(words), -1, -1):
            if not count and isinstance(frame, Pattern):
                return self.of_pattern(frame)
            found = self._in(frame, words[:count]) if isinstance(frame, Pattern) else self._made(frame, words[:count])
            if found:
                return found
        raise OutOfBudget(f"No pattern was found that can be filled {self.priced.lexicon.description}.", option="size")

    def _in(self, pattern: Pattern, words: Sequence[Letters]) -> Filling | None:
        placings = (fit_into(words, pattern, self.random) for _ in range(round(LAYOUTS * self.patience)))
        return next(filter(None, (self._trial(placed)[0] for placed in placings if placed)), None)

    def _made(self, size: tuple[int, int], words: Sequence[Letters]) -> Filling | None:
        """A pattern that fails is changed where the trouble was. Each new one may have more blocks."""
        tried = 0
        for marks in self._layouts(size, words):
            blocker = Blocker(marks, size, self.priced, min(tried, MOST_EASE), self.random)
            pattern = blocker.pattern(self.budget)
            tried += pattern is not None
            for _ in range(REPAIRS):
                if pattern is None:
                    break
                filling, worst = self._trial(pattern)
                if filling:
                    return filling
                pattern = blocker.avoiding({slot: pattern.slots[slot] for slot in worst}, self.budget)
            if tried >= PATTERNS * self.patience:
                break
        return None

    def _layouts(self, size: tuple[int, int], words: Sequence[Letters]) -> Iterator[Marks]:
        """Each is the most promising of many. In every other one, answers may run down."""
        forecast = Forecast(size, self.priced)
        for attempt in range(round(LAYOUTS * self.patience)):
            self.budget.check()
            count = LAYOUTS_COMPARED if words else 1
            layouts = [lay_out(words, size, self.random, all_ways=attempt % 2 == 1) for _ in range(count)]
            if possible := [marks for marks in layouts if marks is not None]:
                yield min(possible, key=forecast)

    def _trial(self, pattern: Pattern) -> tuple[Filling | None, list[Start]]:
        """A fill that is found quickly, or else the slots that are most to blame."""
        self.budget.check()
        if worst := unfillable(pattern, self.priced) or doubled(pattern):
            return None, worst
        filling = Filling(pattern, self.priced, self.random.bits())
        if filling.search(TRIAL_STEPS * max(1, len(pattern.slots) // 70), self.budget):
            return filling, []
        return None, filling.by_trouble()[:3]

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
            filling = Filling(first.pattern, self.priced, self.random.bits())
            free = [cell for cell, letter in first.pattern.cells.items() if not letter]
            for letter in planted.elements():
                if free and not filling.is_impossible:
                    free.remove(cell := self._likeliest(filling, free, letter))
                    filling.pin(cell, letter)
            filling.search(max(4 * TRIAL_STEPS, 2 * first.steps), self.budget)
        return None

    def _likeliest(self, filling: Filling, cells: Sequence[Cell], letter: str) -> Cell:
        return max(self.random.shuffled(cells)[:CELLS_COMPARED], key=lambda cell: min(filling.supports(cell, letter)))
