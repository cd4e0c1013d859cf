"""Takes givens away for as long as a solver of a chosen grade can still put them back."""

import cython
from cython.cimports.gridwright.engines.intrinsics import popcount
from cython.cimports.gridwright.engines.sudoku.kernel_board import (
    BLANK,
    LETTER_MASK,
    Board,
    Sudoku,
    cells_left,
    is_filled,
    load,
    place_forced,
)
from cython.cimports.gridwright.engines.sudoku.kernel_logic import EASY, EXTREME, HARD, Step, deduce
from cython.cimports.libc.stdint import uint8_t, uint32_t

# A second solution settles the matter, and on a small grid it turns up sooner than the hard techniques fail.
LARGEST_TO_REFUTE = cython.declare(cython.int, 9)
REFUTING_STEPS = cython.declare(cython.int, 60)


def grade_of(sudoku: Sudoku, givens: bytes, highest_grade: cython.int) -> int:
    """The grade that solves the grid, from 0, or 4 if none up to `highest_grade` does."""
    board = cython.address(sudoku.board)
    load(board, givens)
    with cython.nogil:
        grade = solve_until(sudoku, -1, -1, highest_grade)
    return int(grade)


def try_to_blank(sudoku: Sudoku, grid: bytearray, cell: cython.int, twin: cython.int, highest_grade: cython.int) -> int:
    """Blank two cells (or one, given twice) of a solvable grid, and return the grade that this took.

    If it takes more than `highest_grade`, the grid is left as it was and the result is 4.
    """
    givens = cython.cast(cython.pointer[uint8_t], cython.cast(cython.p_char, grid))
    with cython.nogil:
        letter, twin_letter = givens[cell], givens[twin]
        givens[cell] = givens[twin] = BLANK
        board = cython.address(sudoku.board)
        grade: cython.int = EASY
        if not (sees_all_others(board, givens, cell) and sees_all_others(board, givens, twin)):
            load(board, givens)
            grade = solve_until(sudoku, cell, twin, highest_grade)
        if grade == EXTREME:
            givens[cell], givens[twin] = letter, twin_letter
    return int(grade)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def sees_all_others(board: cython.pointer[Board], givens: cython.pointer[uint8_t], cell: cython.int) -> cython.bint:
    """Whether the givens alone leave the cell one letter, as they mostly do while the grid is still full."""
    seen: uint32_t = 0
    for kind in range(board.unit_kinds):
        for place in range(board.size):
            seen |= cython.cast(uint32_t, 1) << (
                givens[board.unit_cells[board.cell_units[cell][kind]][place]] & LETTER_MASK
            )
    return popcount(seen & (1 << board.size) - 1) == board.size - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def solve_until(sudoku: Sudoku, cell: cython.int, twin: cython.int, highest_grade: cython.int) -> cython.int:
    """Once the two cells are back, the rest is known to follow. Without cells, solve it all."""
    board: cython.pointer[Board] = cython.address(sudoku.board)
    step = cython.declare(Step)
    grade: cython.int = EASY
    may_refute: cython.bint = highest_grade >= HARD and board.size <= LARGEST_TO_REFUTE
    while True:
        place_forced(board)
        if board.broken:
            return EXTREME
        if not cells_left(board) or (cell >= 0 and is_filled(board, cell) and is_filled(board, twin)):
            return grade
        if may_refute:
            may_refute = False
            sudoku.begin_search()
            sudoku.search(REFUTING_STEPS, 2)
            board.broken, board.forced_count = False, 0
            if sudoku.solutions == 2:
                return EXTREME
        grade = max(grade, deduce(board, highest_grade, False, cython.address(step)))
        if grade == EXTREME:
            return grade
