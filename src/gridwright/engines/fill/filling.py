"""One search for a fill of one pattern."""

from collections.abc import Collection, Iterator

from gridwright.core.budget import Budget
from gridwright.core.grid import EMPTY, Cell, Start
from gridwright.engines.fill.kernel_search import FILLED, IMPOSSIBLE, SEARCHING, Filler
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords, spread

SLICE_STEPS = 2_000_000  # about 10 ms


class Filling:
    """With `only`, all other slots may hold any letters."""

    def __init__(self, pattern: Pattern, priced: PricedWords, seed: int, only: Collection[Start] | None = None) -> None:
        self.pattern, self._priced = pattern, priced
        # A fixed answer takes part only if the lexicon has it, so that it is not used again.
        self.slots = [
            slot
            for slot in (pattern.slots if only is None else only)
            if not pattern.is_fixed(slot) or priced.count(pattern.letters(slot))
        ]
        signs: list[str] = []
        self._places: dict[Cell, range] = {}
        for cell, letter in pattern.cells.items():
            self._places[cell] = range(len(signs), len(signs) + max(1, len(letter)))
            signs += spread([letter])
        self._lines = [[place for cell in pattern.slots[slot] for place in self._places[cell]] for slot in self.slots]
        allowed = [1 << priced.codes[sign] if sign else (1 << len(priced.alphabet)) - 1 for sign in signs]
        self._kernel = Filler(self._lines, [priced.tables[len(line)] for line in self._lines], allowed, seed)
        self._state = self._kernel.advance(0)

    @property
    def is_filled(self) -> bool:
        return self._state == FILLED

    @property
    def is_impossible(self) -> bool:
        return self._state == IMPOSSIBLE

    @property
    def steps(self) -> int:
        return self._kernel.steps

    def search(self, steps: float, budget: Budget) -> bool:
        """Whether it found a fill before the steps or the time ran out."""
        while self._state == SEARCHING and self.steps < steps and not budget.expired:
            self._state = self._kernel.advance(SLICE_STEPS)
            budget.report("Filling", self.steps / steps)
        return self.is_filled

    def improve(self, steps: float, budget: Budget) -> None:
        slices = round(steps / SLICE_STEPS)
        for done in range(slices):
            if budget.expired:
                return
            self._kernel.improve(SLICE_STEPS)
            budget.report("Improving the worst words", done / slices)

    def pin(self, cell: Cell, letter: str) -> None:
        self._kernel.pin(self._places[cell][0], self._priced.codes[letter])
        self._state = self._kernel.advance(0)

    def forbid(self, word: str) -> None:
        for index, slot in enumerate(self.slots):
            if len(self._lines[index]) == len(word) and not self.pattern.is_fixed(slot):
                self._kernel.forbid(index, bytes(map(self._priced.codes.__getitem__, word)))
        self._state = self._kernel.advance(0)

    def letters(self) -> dict[Cell, str]:
        signs: dict[int, str] = {}
        for index, line in enumerate(self._lines):
            signs |= zip(line, self._priced.text(self._kernel.word(index)), strict=True)
        return {cell: letter or signs.get(self._places[cell][0], EMPTY) for cell, letter in self.pattern.cells.items()}

    def fitting(self, slot: Start, most: int) -> list[str]:
        return list(map(self._priced.text, self._kernel.fitting(self.slots.index(slot), most)))

    def count(self, slot: Start) -> int:
        return self._kernel.count(self.slots.index(slot))

    def choices(self) -> dict[Cell, str]:
        """The letters that are left to each open cell of its slots."""
        left, alphabet = self._kernel.letters, self._priced.alphabet
        cells = {cell for slot in self.slots for cell in self.pattern.slots[slot] if not self.pattern.cells[cell]}
        return {
            cell: "".join(letter for code, letter in enumerate(alphabet) if left[self._places[cell][0]] >> code & 1)
            for cell in cells
        }

    def supports(self, cell: Cell, letter: str) -> Iterator[int]:
        """For each slot through an open cell, how many of its words have that letter there."""
        place = self._places[cell][0]
        for index, line in enumerate(self._lines):
            if place in line:
                yield self._kernel.support(index, line.index(place), self._priced.codes[letter])

    def by_trouble(self) -> list[Start]:
        """The slots, starting with those whose cells have lately led to the most dead ends."""
        weights = self._kernel.weights
        trouble = {slot: sum(weights[at] for at in line) for slot, line in zip(self.slots, self._lines, strict=True)}
        return sorted(self.slots, key=lambda slot: -trouble[slot])
