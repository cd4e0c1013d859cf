"""Finds a first fill, of the user's pattern or of one made around the theme."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from gridwright.core.budget import Budget
from gridwright.core.errors import OutOfBudget
from gridwright.core.grid import EMPTY, Cell, Start
from gridwright.core.random import Random
from gridwright.engines.fill.bars import barred
from gridwright.engines.fill.blocks import Blocker, RunCosts, cut_corners
from gridwright.engines.fill.failures import doubled, failure, require_words, unfillable
from gridwright.engines.fill.filling import Filling
from gridwright.engines.fill.lattice import lattice
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.engines.fill.theme import Marks, fit_into, lay_out
from gridwright.words.answers import Letters

SEARCH_STEPS = 8_000_000_000  # about half a minute
TRIAL_STEPS = 12_000_000  # for a pattern that can be exchanged for another
LAYOUTS = 24  # of the theme, in each round
PATTERNS, THEMED_PATTERNS = 6, 14  # rounds of layouts
QUICK_STEPS, QUICK_PATTERNS = 400_000_000, 5
MINI_CELLS = 49
REPAIRS = 30  # of each pattern
MOST_EASE = 6
SECRET_TRIALS = 40
LAYOUTS_COMPARED, CELLS_COMPARED = 8, 10
STYLED_PATTERNS = 20
LONGEST_LIGHT = 15  # of a lattice, beside its theme
Style = Literal["american", "british", "barred"]


class FirstFill:
    def __init__(
        self,
        priced: PricedWords,
        effort: float,
        random: Random,
        budget: Budget,
        ease: int = 0,
        style: Style = "american",
    ) -> None:
        """With few words to choose from, patterns may start at some `ease`."""
        self.style = style
        self.priced, self.random, self.budget, self.ease = priced, random, budget, ease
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

    def quickly(self, theme: Sequence[Letters], frame: Pattern | tuple[int, int]) -> Filling | None:
        """With the whole theme, or else none: for a caller that has more words to fall back on."""
        words = sorted(theme, key=len, reverse=True)
        if not isinstance(frame, Pattern):
            return self._made(
                frame, words, THEMED_PATTERNS if words and not self.ease else QUICK_PATTERNS, last_resort=False
            )
        if words:
            return self._in(frame, words)
        filling = (
            None
            if doubled(frame) or unfillable(frame, self.priced)
            else Filling(frame, self.priced, self.random.bits())
        )
        return filling if filling and filling.search(QUICK_STEPS * self.patience, self.budget) else None

    def _in(self, pattern: Pattern, words: Sequence[Letters]) -> Filling | None:
        tries = round(LAYOUTS * self.patience)
        placings = (fit_into(words, pattern, self.random, anyhow=2 * number >= tries) for number in range(tries))
        return next(filter(None, (self.trial(placed)[0] for placed in placings if placed)), None)

    def _made(
        self, size: tuple[int, int], words: Sequence[Letters], most: int = PATTERNS, *, last_resort: bool = True
    ) -> Filling | None:
        """As editors ask, with the theme across and no other Across answer longer; or as a `last_resort`, anyhow."""
        if self.style != "american":
            return self._styled(size, words)
        proper = self._blocked(size, words, most, len(words[-1]) if words else 0)
        return proper or (self._blocked(size, words, most, 0) if words and last_resort else None)

    def _styled(self, size: tuple[int, int], words: Sequence[Letters]) -> Filling | None:
        lengths = [*map(len, words)]
        longest = max((length for length in self.priced.tables if self.priced.count([EMPTY] * length)), default=0)
        for _ in range(round(STYLED_PATTERNS * self.patience)):
            if self.style == "british":
                pattern = lattice(size, min(longest, LONGEST_LIGHT), self.random, self.budget, theme=lengths)
            else:
                pattern = barred(size, self.priced, lengths, self.random, self.budget)
            if pattern and (placed := fit_into(words, pattern, self.random)) and (filling := self.trial(placed)[0]):
                return filling
        return None

    def _blocked(
        self, size: tuple[int, int], words: Sequence[Letters], rounds: int, longest_across: int
    ) -> Filling | None:
        """Each round takes the most promising of some layouts of the theme, and may have more blocks than the last.

        A pattern that fails is changed where the trouble was.
        """
        costs = RunCosts(self.priced)
        for number in range(round(rounds * self.patience)):
            ease, blockers = min(self.ease + number, MOST_EASE), []
            for marks in self._layouts(size, words, number, may_run_down=not longest_across):
                self.budget.check()
                blockers.append(Blocker(marks, size, costs, ease, self.random, longest_across))
            blocker = min(
                (one for one in blockers if one.energy is not None), key=lambda one: one.energy or 0, default=None
            )
            for _ in range(REPAIRS):
                if not (blocker and (pattern := blocker.pattern())):
                    break
                filling, worst = self.trial(pattern)
                if filling:
                    return filling
                blocker.avoid({slot: pattern.slots[slot] for slot in worst})
        return None

    def _layouts(
        self, size: tuple[int, int], words: Sequence[Letters], number: int, *, may_run_down: bool
    ) -> list[Marks]:
        """Only every other round has answers that run down."""
        if not words:
            return [cut_corners(size, self.random) if not number and size[0] * size[1] <= MINI_CELLS else {}]
        tries = (lay_out(words, size, self.random, all_ways=may_run_down and number % 2 == 1) for _ in range(LAYOUTS))
        different = {tuple(sorted(marks.items())): marks for marks in tries if marks}
        return [*different.values()][:LAYOUTS_COMPARED]

    def trial(self, pattern: Pattern) -> tuple[Filling | None, list[Start]]:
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
