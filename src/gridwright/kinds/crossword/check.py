"""Whether a crossword is sound, worked out the plain way."""

from collections.abc import Iterator, Mapping

from gridwright.core.checks import grid_faults, secret_faults
from gridwright.core.grid import BLOCK, Cell, components
from gridwright.kinds.crossword.model import Crossword


def runs(letters: Mapping[Cell, str]) -> dict[tuple[int, int, bool], tuple[str, ...]]:
    """Every run of two or more letters, by its row, its column and whether it runs down."""
    found = {}
    for row, column in letters:
        for rise, run in ((0, 1), (1, 0)):
            if (row - rise, column - run) not in letters:
                word: list[str] = []
                while (cell := (row + rise * len(word), column + run * len(word))) in letters:
                    word.append(letters[cell])
                if len(word) > 1:
                    found[row, column, bool(rise)] = tuple(word)
    return found


def faults(crossword: Crossword) -> Iterator[str]:
    if broken := list(grid_faults(crossword.solution, "solution", blocks=True)):
        yield from broken
        return
    grid = crossword.solution
    letters = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row) if letter != BLOCK}
    found = runs(letters)
    listed = {(entry.row, entry.col, entry.direction == "down"): entry.letters for entry in crossword.entries}
    numbers = {start: number for number, start in enumerate(sorted({place[:2] for place in found}), 1)}
    if not found or found != listed or len(listed) != len(crossword.entries):
        yield "the runs of letters in the grid are not exactly the entries"
    elif any(entry.number != numbers[entry.row, entry.col] for entry in crossword.entries):
        yield "an entry has the wrong number"
    if len(set(found.values())) != len(found):
        yield "a word is used twice"
    if len(components(letters)) != 1:
        yield "the letters are not one connected piece"
    if not letters.keys() >= set(crossword.givens):
        yield "a starter letter lies outside the grid"
    yield from secret_faults(crossword.secret, grid)
