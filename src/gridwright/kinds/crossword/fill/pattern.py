"""A grid of blocks, fixed letters and cells to fill."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from gridwright.core import limits
from gridwright.core.errors import InputError
from gridwright.core.grid import BLOCK, EMPTY, Cell, Grid, Start, cells_in, components, freeze, numbering, runs
from gridwright.kinds.crossword.check import mark_faults
from gridwright.kinds.crossword.fill.typed import read_typed
from gridwright.kinds.crossword.model import UNKNOWN, Crossword
from gridwright.words.alphabet import Spelling


@dataclass(frozen=True)
class Pattern:
    grid: Grid
    bars: frozenset[tuple[Cell, Cell]] = frozenset()

    @cached_property
    def cells(self) -> dict[Cell, str]:
        return cells_in(self.grid)

    @cached_property
    def slots(self) -> dict[Start, tuple[Cell, ...]]:
        return dict(sorted(runs({cell: cell for cell in self.cells}, self.bars).items()))

    def letters(self, slot: Start) -> tuple[str, ...]:
        return tuple(map(self.cells.__getitem__, self.slots[slot]))

    def is_fixed(self, slot: Start) -> bool:
        return EMPTY not in self.letters(slot)

    def name(self, slot: Start) -> str:
        """As in "17 across (Q..Z)"."""
        letters = "".join(letter or "." for letter in self.letters(slot))
        return f"{numbering(self.slots)[slot[:2]]} {'down' if slot[2] else 'across'} ({letters})"

    def with_letters(self, letters: Mapping[Cell, str]) -> "Pattern":
        rows = ((letters.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(self.grid))
        return replace(self, grid=freeze(rows))


def pattern_of(grid: str | Crossword, letters_of: Spelling, *, refill: bool = False) -> Pattern:
    pattern = (
        Pattern(read_typed(grid, letters_of)) if isinstance(grid, str) else _from_crossword(grid, letters_of, refill)
    )
    if len(set(map(len, pattern.grid))) != 1 or not pattern.slots:
        raise InputError("The grid is not a rectangle with room for a word.", option="grid")
    if max(len(pattern.grid), len(pattern.grid[0])) > limits.FILL_SIDE:
        size = f"{len(pattern.grid)}×{len(pattern.grid[0])}"
        raise InputError(f"The grid is {size}, and the limit is {limits.FILL_SIDE} a side.", option="grid")
    return pattern


def require_one_piece(pattern: Pattern) -> None:
    pieces = sorted(components(pattern.cells), key=lambda piece: (len(piece), min(piece)))
    stray = pattern.cells.keys() - {cell for cells in pattern.slots.values() for cell in cells}
    if cut_off := pieces[0] if len(pieces) > 1 else stray:
        row, column = min(cut_off)
        message = f"The cell in row {row + 1}, column {column + 1} is cut off from the rest. A crossword is one piece."
        raise InputError(message, option="grid", cells=tuple(sorted(cut_off)))


def _from_crossword(crossword: Crossword, letters_of: Spelling, refill: bool) -> Pattern:
    if fault := next(mark_faults(crossword), None):
        raise InputError(f"The grid is damaged: {fault}.", option="grid")
    fixed = {cell for entry in crossword.entries if entry.fixed for cell in entry.cells}

    def kept(cell: Cell, letter: str) -> str:
        if letter == BLOCK:
            return BLOCK
        return EMPTY if letter == UNKNOWN or (refill and cell not in fixed) else letters_of.word(letter)

    rows = ((kept((r, c), letter) for c, letter in enumerate(row)) for r, row in enumerate(crossword.solution))
    return Pattern(freeze(rows), frozenset(crossword.bars))
