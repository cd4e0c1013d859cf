"""Turns a full grid into a puzzle by taking givens away.

A given goes only if a solver limited to the wanted grade can still finish, which proves at once that the
solution is unique, that no guess is needed, and that the puzzle is no harder than asked.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from gridwright.core.budget import Budget
from gridwright.core.random import Random
from gridwright.engines.sudoku.kernel_board import Sudoku
from gridwright.engines.sudoku.kernel_dig import grade_of, try_to_blank

BLANK = 255
EASY, MEDIUM, HARD, EXPERT, EXTREME = range(5)
EASY_SHARE = 0.4  # an easy puzzle keeps this many givens: with fewer, its singles are hard to spot
LARGEST_DUG_OUT = 9
# On a larger grid, digging to the end would call for the hard techniques dozens of times, which is a
# slog. So singles dig first, and digging stops after this many removals that needed the wanted grade.
HARD_REMOVALS = 3


@dataclass(frozen=True)
class Dug:
    grid: bytes
    grade: int

    @property
    def givens(self) -> int:
        return len(self.grid) - self.grid.count(BLANK)


@dataclass(frozen=True)
class Digger:
    sudoku: Sudoku
    size: int
    grade: int
    givens: int | None
    symmetric: bool
    random: Random
    budget: Budget

    def dig(self, solution: bytes, hidden: Sequence[int]) -> Dug | None:
        """None if the `hidden` cells cannot all be blank."""
        grid = bytearray(solution)
        for cell in hidden:
            grid[cell] = grid[self._twin(cell)] = BLANK
        if grade_of(self.sudoku, bytes(grid), self.grade) == EXTREME:
            return None
        cells = self.random.shuffled(cell for cell in range(len(grid)) if cell <= self._twin(cell))
        if self.size > LARGEST_DUG_OUT and self.grade > EASY:
            self._sweep(grid, cells, EASY)
        self._sweep(grid, cells, self.grade)
        return Dug(bytes(grid), grade_of(self.sudoku, bytes(grid), self.grade))

    def _twin(self, cell: int) -> int:
        return self.size * self.size - 1 - cell if self.symmetric else cell

    def _sweep(self, grid: bytearray, cells: list[int], grade: int) -> None:
        floor = self.givens or (round(EASY_SHARE * len(grid)) if self.grade == EASY else 0)
        left = len(grid) - grid.count(BLANK)
        hard_removals = 0
        for cell in cells:
            twin = self._twin(cell)
            after = left - 1 - (twin != cell)
            # Only the centre comes alone, so it alone decides whether an exact number is reached.
            wrong_parity = self.givens and self.symmetric and twin == cell and (after - floor) % 2
            if grid[cell] == BLANK or after < floor or wrong_parity:
                continue
            if grade > EASY:
                self.budget.check()
            needed = try_to_blank(self.sudoku, grid, cell, twin, grade)
            if needed != EXTREME:
                left = after
                hard_removals += needed == self.grade > EASY
                if hard_removals == HARD_REMOVALS and self.size > LARGEST_DUG_OUT and not self.givens:
                    return
        if self.givens and left == floor + 1:  # an odd number on an even grid: one given loses its twin
            any(grid[c] != BLANK and try_to_blank(self.sudoku, grid, c, c, grade) != EXTREME for c in cells)
