"""Counts a wordoku's solutions, and grades it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from gridwright.core.budget import Budget
from gridwright.core.errors import InputError
from gridwright.core.grades import GRADES, Verdict
from gridwright.core.grid import in_rows
from gridwright.kernels.sudoku_board import Sudoku
from gridwright.kernels.sudoku_dig import grade_of
from gridwright.kernels.sudoku_logic import candidates
from gridwright.kinds.wordoku.check import layout_faults
from gridwright.kinds.wordoku.dig import BLANK, EXPERT, EXTREME
from gridwright.kinds.wordoku.model import Wordoku
from gridwright.kinds.wordoku.narration import Narrator
from gridwright.kinds.wordoku.proof import Hint
from gridwright.kinds.wordoku.techniques import Technique, cells_behind, rate, walk

SLICE_STEPS = 2_000
SLICES = 2_000  # without --time: a few seconds at size 9, about a minute at 25


def solve(wordoku: Wordoku, explain: bool, budget: Budget) -> Verdict:
    if fault := next(layout_faults(wordoku), None):
        raise InputError(f"The puzzle is damaged: {fault}.")
    size = len(wordoku.alphabet)
    givens, regions = _encode(wordoku)
    sudoku = Sudoku(size, regions)
    solutions, found = _count(sudoku, givens, budget)
    if not found:
        return Verdict(solutions=solutions)
    solution = in_rows([wordoku.alphabet[code] for code in found], size)
    if solutions != 1:
        solved = replace(wordoku, solution=solution, difficulty=None, rating=None)
        return Verdict(solutions=solutions, solution=solution, solved=solved)
    grade, rating = rate(sudoku, size, givens)
    return Verdict(
        solutions=1,
        solution=solution,
        solved=replace(wordoku, solution=solution, difficulty=GRADES[grade], rating=rating),
        difficulty=GRADES[grade],
        rating=rating,
        steps=tuple(Narrator(wordoku.alphabet, regions).steps(sudoku, givens)) if explain else (),
    )


def hints(wordoku: Wordoku) -> Iterator[Hint]:
    """The steps beyond intersections, for the check to confirm."""
    size = len(wordoku.alphabet)
    givens, regions = _encode(wordoku)
    for technique, evidence, before, after in walk(Sudoku(size, regions), givens, skip_singles=True):
        if technique > Technique.INTERSECTION:
            changed = (cell for cell, letters in enumerate(before) if letters != after[cell])
            lost = [(c, letter) for c in changed for letter in range(size) if (before[c] ^ after[c]) >> letter & 1]
            yield Hint(lost, cells_behind(technique, evidence, size))


def _encode(wordoku: Wordoku) -> tuple[bytes, bytes]:
    codes = {letter: code for code, letter in enumerate(wordoku.alphabet)}
    labels = list(chain(*wordoku.regions or ()))
    givens = bytes(codes.get(letter, BLANK) for letter in chain(*wordoku.puzzle))
    return givens, bytes(map(sorted(set(labels)).index, labels))


def _count(sudoku: Sudoku, givens: bytes, budget: Budget) -> tuple[int | None, bytes]:
    """Logic goes first: on a large grid it saves the search from thrashing, and it never loses a solution."""
    if grade_of(sudoku, givens, EXPERT) != EXTREME:
        return 1, bytes(letters.bit_length() - 1 for letters in candidates(sudoku))
    sudoku.resume()
    slices = 0
    while not (finished := sudoku.advance(SLICE_STEPS, 2)):
        slices += 1
        if budget.expired or (slices == SLICES and budget.run.seconds is None):
            break
    return sudoku.solutions if finished else None, sudoku.solution if sudoku.solutions else b""
