"""A sudoku as an exact-cover problem on bitsets, and Knuth's Algorithm X to count its solutions.

An option is a letter in a cell. A need must be met by exactly one option: each cell needs a letter, and
each unit (row, column or region) needs each letter somewhere. Every need keeps its options as one word of
bits, so "A can only go here in row 3" and "this cell can only be A" are the same test. The search
branches on the need with the fewest options.
"""

# The class's fields are declared in the .pxd file, which mypy does not read.
# mypy: disable-error-code="attr-defined"

import cython
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Malloc
from cython.cimports.gridwright.engines.intrinsics import lowest_bit, popcount
from cython.cimports.gridwright.engines.sudoku.kernel_board import (
    BLANK,
    LETTER_BITS,
    LETTER_MASK,
    MAX_SIZE,
    MAX_UNITS,
    Board,
    cells_left,
    is_filled,
    option_at,
    unit_need,
)
from cython.cimports.libc.stdint import int64_t, uint8_t, uint32_t
from cython.cimports.libc.string import memcpy, memset


@cython.final
@cython.cclass
class Sudoku:
    """`regions` has a byte for each cell, or is empty. Grids are a byte a cell too, with 255 for a blank."""

    def __init__(self, size: cython.int, regions: bytes) -> None:
        board = cython.address(self.board)
        board.size, board.cell_count = size, size * size
        board.unit_kinds = 3 if regions else 2
        board.need_count = (1 + board.unit_kinds) * board.cell_count
        board.state_size = board.need_count + board.cell_count + 1
        self.states = cython.cast(cython.pointer[uint32_t], PyMem_Malloc(4 * board.state_size * (board.cell_count + 2)))
        if not self.states:
            raise MemoryError
        board.state = self.states
        describe_units(board, regions)

    def __dealloc__(self) -> None:
        PyMem_Free(self.states)

    def start(self, givens: bytes) -> None:
        self.board.state = self.states
        load(cython.address(self.board), givens)
        self.begin_search()

    def resume(self) -> None:
        """Start from what logic has left of the grid."""
        self.begin_search()

    def advance(self, steps: int64_t, enough: cython.int) -> bool:
        """Search on. True once every solution, or `enough` of them, has been counted."""
        with cython.nogil:
            finished = self.search(steps, enough)
        return bool(finished)

    @property
    def solution(self) -> bytes:
        return bytes(self.first_solution[: self.board.cell_count])

    def begin_search(self) -> cython.void:
        """Search on a copy of the first state, which is left as it is."""
        memcpy(self.states + self.board.state_size, self.states, 4 * self.board.state_size)
        self.depth = 1
        self.solutions = 0

    def search(self, steps: int64_t, enough: cython.int) -> cython.bint:
        board = cython.address(self.board)
        board.state = self.states + self.depth * board.state_size
        while self.depth and self.solutions < enough and steps > 0:
            steps -= 1
            place_forced(board)
            if not board.broken and cells_left(board):
                need = tightest_need(board)
                self.tried[self.depth] = option_at(board, need, lowest_bit(board.state[need]))
                memcpy(board.state + board.state_size, board.state, 4 * board.state_size)
                board.state += board.state_size
                place(board, self.tried[self.depth])
                self.depth += 1
                continue
            if not board.broken:
                for cell in range(0 if self.solutions else board.cell_count):
                    self.first_solution[cell] = lowest_bit(board.state[cell])
                self.solutions += 1
            board.broken, board.forced_count = False, 0
            board.state -= board.state_size
            self.depth -= 1
            if self.depth:
                rule_out(board, self.tried[self.depth])
        board.state = self.states
        return not self.depth or self.solutions >= enough


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def describe_units(board: cython.pointer[Board], regions: cython.pointer[cython.const[uint8_t]]) -> cython.void:
    sizes = cython.declare(cython.int[MAX_UNITS])
    memset(sizes, 0, cython.sizeof(sizes))
    for cell in range(board.cell_count):
        units = cython.cast(cython.pointer[uint8_t], board.cell_units[cell])
        units[0], units[1] = cell // board.size, board.size + cell % board.size
        if board.unit_kinds == 3:
            units[2] = 2 * board.size + regions[cell]
        for kind in range(board.unit_kinds):
            unit = units[kind]
            board.cell_places[cell][kind] = sizes[unit]
            board.unit_cells[unit][sizes[unit]] = cell
            for other in range(board.unit_kinds):
                board.overlap[unit][units[other]] |= 1 << sizes[unit]
            sizes[unit] += 1
    for need in range(board.cell_count, board.need_count):
        board.need_unit[need] = (need - board.cell_count) // board.size
        board.need_letter[need] = need % board.size


def load(board: cython.pointer[Board], givens: cython.pointer[cython.const[uint8_t]]) -> cython.void:
    used = cython.declare(uint32_t[MAX_UNITS])
    memset(used, 0, cython.sizeof(used))
    state = board.state
    memset(state, 0, 4 * board.state_size)
    board.broken, board.forced_count = False, 0
    blanks: cython.int = 0
    for cell in range(board.cell_count):
        if givens[cell] != BLANK:
            state[board.need_count + cell] = True
            for kind in range(board.unit_kinds):
                board.broken |= used[board.cell_units[cell][kind]] >> givens[cell] & 1
                used[board.cell_units[cell][kind]] |= 1 << givens[cell]
    for cell in range(board.cell_count):
        letters: uint32_t = (1 << board.size) - 1
        if givens[cell] == BLANK:
            blanks += 1
            for kind in range(board.unit_kinds):
                letters &= ~used[board.cell_units[cell][kind]]
        else:
            letters = 1 << givens[cell]
        state[cell] = letters
        while letters:
            for kind in range(board.unit_kinds):
                need = unit_need(board, board.cell_units[cell][kind], lowest_bit(letters))
                state[need] |= 1 << board.cell_places[cell][kind]
            letters &= letters - 1
    state[board.need_count + board.cell_count] = blanks
    for cell in range(board.cell_count):
        if givens[cell] == BLANK:
            note(board, cell)
    for unit in range(board.unit_kinds * board.size):
        missing: uint32_t = ~used[unit] & (1 << board.size) - 1
        while missing:
            note(board, unit_need(board, unit, lowest_bit(missing)))
            missing &= missing - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def note(board: cython.pointer[Board], need: cython.int) -> cython.void:
    options = board.state[need]
    board.broken |= not options
    board.forced[board.forced_count] = need
    board.forced_count += popcount(options) == 1


def rule_out(board: cython.pointer[Board], option: cython.int) -> cython.void:
    """The option must still be open."""
    cell, letter = option >> LETTER_BITS, option & LETTER_MASK
    board.state[cell] &= ~(1 << letter)
    if not is_filled(board, cell):
        note(board, cell)
    for kind in range(board.unit_kinds):
        need = unit_need(board, board.cell_units[cell][kind], letter)
        board.state[need] &= ~(1 << board.cell_places[cell][kind])
        note(board, need)


def place(board: cython.pointer[Board], option: cython.int) -> cython.void:
    cell, letter = option >> LETTER_BITS, option & LETTER_MASK
    board.state[board.need_count + cell] = True
    board.state[board.need_count + board.cell_count] -= 1
    rivals: uint32_t = board.state[cell] & ~(1 << letter)
    while rivals:
        rule_out(board, cell << LETTER_BITS | lowest_bit(rivals))
        rivals &= rivals - 1
    for kind in range(board.unit_kinds):
        unit = board.cell_units[cell][kind]
        rivals = board.state[unit_need(board, unit, letter)] & ~(1 << board.cell_places[cell][kind])
        while rivals:
            rule_out(board, board.unit_cells[unit][lowest_bit(rivals)] << LETTER_BITS | letter)
            rivals &= rivals - 1


def place_forced(board: cython.pointer[Board]) -> cython.void:
    while board.forced_count and not board.broken:
        board.forced_count -= 1
        need = board.forced[board.forced_count]
        option = option_at(board, need, lowest_bit(board.state[need]))
        if not is_filled(board, option >> LETTER_BITS):
            place(board, option)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def tightest_need(board: cython.pointer[Board]) -> cython.int:
    best: cython.int = 0
    fewest: cython.int = MAX_SIZE + 1
    for need in range(board.need_count):
        count = popcount(board.state[need])
        if 1 < count < fewest:
            best, fewest = need, count
            if count == 2:
                break
    return best
