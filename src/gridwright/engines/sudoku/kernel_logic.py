"""The techniques that people use on a sudoku, tried easiest first.

Subsets and fish are one idea seen from three sides: when k needs can only be met within k other needs,
they use those up. Two cells that hold only A or B use up their row's A and B (a naked pair); A and B that
fit only two cells use up those cells (a hidden pair); two rows whose A fits only two columns use up those
columns' A (an X-wing).
"""

import cython
from cython.cimports.gridwright.engines.intrinsics import lowest_bit, popcount
from cython.cimports.gridwright.engines.sudoku.kernel_board import (
    LETTER_BITS,
    LETTER_MASK,
    MAX_NEEDS,
    MAX_SIZE,
    MAX_UNITS,
    Board,
    Sudoku,
    cells_left,
    is_filled,
    load,
    option_at,
    place,
    rule_out,
    unit_need,
)
from cython.cimports.gridwright.engines.sudoku.kernel_logic import (
    CHAIN,
    EXPERT,
    EXTREME,
    FISH,
    HARD,
    HIDDEN_SUBSET,
    INTERSECTION,
    LONGEST_CHAIN,
    MANY_OPTIONS,
    MAX_CLAIMS,
    MEDIUM,
    NAKED_SUBSET,
    SINGLE,
    STUCK,
    WING,
    Families,
    Step,
)
from cython.cimports.libc.stdint import uint16_t, uint32_t
from cython.cimports.libc.string import memset


def begin(sudoku: Sudoku, givens: bytes) -> None:
    load(cython.address(sudoku.board), givens)


def next_step(sudoku: Sudoku, skip_singles: cython.bint) -> tuple[int, list[int]] | None:
    """Take the easiest step, and return its technique and evidence; None once the grid is full.

    With `skip_singles`, a run of singles comes back as the hardest of them.
    """
    board = cython.address(sudoku.board)
    step = cython.declare(Step)
    if not cells_left(board):
        return None
    with cython.nogil:
        if not place_singles(board, skip_singles, cython.address(step)):
            deduce(board, EXPERT, True, cython.address(step))
    return step.technique, [step.evidence[index] for index in range(step.count)]


def candidates(sudoku: Sudoku) -> list[int]:
    """The letters that each cell can still take, as bits."""
    return [sudoku.board.state[cell] for cell in range(sudoku.board.cell_count)]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def place_singles(board: cython.pointer[Board], every: cython.bint, step: cython.pointer[Step]) -> cython.bint:
    """Needs are searched from the last, so regions come before lines, and lines before cells."""
    hardest = board.need_count
    need = board.need_count - 1
    while need >= 0:
        if popcount(board.state[need]) == 1:
            option = option_at(board, need, lowest_bit(board.state[need]))
            if not is_filled(board, option >> LETTER_BITS):
                place(board, option)
                if need < hardest:
                    hardest = need
                    step.technique, step.count = SINGLE, 2
                    step.evidence[0], step.evidence[1] = need, option
                need = board.need_count if every else 0
        need -= 1
    return hardest < board.need_count


def deduce(
    board: cython.pointer[Board], highest_grade: cython.int, shortest: cython.bint, step: cython.pointer[Step]
) -> cython.int:
    """Rule something out of a board that has no single left. Returns the grade needed, or EXTREME."""
    families = cython.declare(Families[1])
    if highest_grade >= MEDIUM and intersection(board, step):
        return MEDIUM
    if highest_grade >= HARD:
        survey(board, families)
        if subsets(board, families, 2, step) or subsets(board, families, 3, step):
            return HARD
        if wing(board, families, step) or subsets(board, families, 4, step):
            return HARD
    if highest_grade >= EXPERT and chain(board, shortest, step):
        return EXPERT
    step.technique, step.count = STUCK, 0
    return EXTREME


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def rule_out_all(board: cython.pointer[Board], need: cython.int, bits: uint32_t) -> cython.bint:
    bits &= board.state[need]
    any_open: cython.bint = bits != 0
    while bits:
        rule_out(board, option_at(board, need, lowest_bit(bits)))
        bits &= bits - 1
    return any_open


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def intersection(board: cython.pointer[Board], step: cython.pointer[Step]) -> cython.bint:
    """Evidence: a need whose options all lie in a second unit, and that unit."""
    for need in range(board.need_count - 1, board.cell_count - 1, -1):
        places = board.state[need]
        if places & (places - 1):
            unit = board.need_unit[need]
            cell = board.unit_cells[unit][lowest_bit(places)]
            for kind in range(board.unit_kinds):
                other = board.cell_units[cell][kind]
                if other != unit and not places & ~board.overlap[unit][other]:
                    rival = unit_need(board, other, board.need_letter[need])
                    if rule_out_all(board, rival, ~board.overlap[other][unit]):
                        step.technique, step.count = INTERSECTION, 2
                        step.evidence[0], step.evidence[1] = need, other
                        return True
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def survey(board: cython.pointer[Board], families: cython.pointer[Families]) -> cython.void:
    """One pass over the needs serves subsets of every size."""
    memset(families, 0, cython.sizeof(Families))
    for cell in range(board.cell_count):
        count = min(popcount(board.state[cell]), MANY_OPTIONS)
        for kind in range(board.unit_kinds if count > 1 else 0):
            families.naked[board.cell_units[cell][kind]][count] |= 1 << board.cell_places[cell][kind]
    for unit in range(board.unit_kinds * board.size):
        is_column, line = unit // board.size, unit % board.size
        for letter in range(board.size):
            count = min(popcount(board.state[unit_need(board, unit, letter)]), MANY_OPTIONS)
            families.hidden[unit][count] |= 1 << letter
            if is_column < 2:
                families.fish[2 * letter + is_column][count] |= 1 << line


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def subsets(
    board: cython.pointer[Board], families: cython.pointer[Families], size: cython.int, step: cython.pointer[Step]
) -> cython.bint:
    """Evidence: the `size` needs, and then those that they use up. Smaller subsets must have been tried."""
    first = cython.declare(cython.int[MAX_SIZE])
    second = cython.declare(cython.int[MAX_SIZE])
    by_count: cython.pointer[uint32_t]
    for technique in range(NAKED_SUBSET, HIDDEN_SUBSET + 1):
        step.technique = technique
        for family in range(board.size * (2 if technique == FISH else board.unit_kinds)):
            if technique == FISH:
                by_count = families.fish[family]
            elif technique == NAKED_SUBSET:
                by_count = families.naked[family]
            else:
                by_count = families.hidden[family]
            small: uint32_t = by_count[2] | (by_count[3] if size > 2 else 0) | (by_count[4] if size > 3 else 0)
            # The other open needs of a subset's family are a subset from the other side, which may be the smaller.
            if popcount(small) < size or popcount(by_count[2] | by_count[3] | by_count[4] | by_count[5]) < 2 * size:
                continue
            for index in range(board.size):
                if technique == FISH:
                    first[index] = unit_need(board, index, family // 2)
                    second[index] = unit_need(board, board.size + index, family // 2)
                else:
                    first[index] = board.unit_cells[family][index]
                    second[index] = unit_need(board, family, index)
            swapped: cython.bint = family % 2 if technique == FISH else technique == HIDDEN_SUBSET
            bases: cython.pointer[cython.int] = first
            covers: cython.pointer[cython.int] = second
            if swapped:
                bases, covers = covers, bases
            if extend_subset(board, bases, covers, size, small, 0, 0, step):
                return True
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def extend_subset(
    board: cython.pointer[Board],
    bases: cython.pointer[cython.int],
    covers: cython.pointer[cython.int],
    size: cython.int,
    untried: uint32_t,
    chosen: uint32_t,
    covered: uint32_t,
    step: cython.pointer[Step],
) -> cython.bint:
    """Bit j of bases[i] and bit i of covers[j] are the same option."""
    if popcount(chosen) == size:
        progress: cython.bint = False
        rest = chosen
        step.count = size + popcount(covered)
        for index in range(popcount(covered)):
            step.evidence[index] = bases[lowest_bit(rest)]
            step.evidence[size + index] = covers[lowest_bit(covered)]
            progress |= rule_out_all(board, covers[lowest_bit(covered)], ~chosen)
            rest &= rest - 1
            covered &= covered - 1
        return progress
    while popcount(untried | chosen) >= size:
        index = lowest_bit(untried)
        untried &= untried - 1
        wider = covered | board.state[bases[index]]
        if popcount(wider) <= size and extend_subset(
            board, bases, covers, size, untried, chosen | 1 << index, wider, step
        ):
            return True
    return False


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sees(board: cython.pointer[Board], cell: cython.int, other: cython.int) -> cython.bint:
    shared: cython.bint = False
    for kind in range(board.unit_kinds):
        shared |= board.cell_units[cell][kind] == board.cell_units[other][kind]
    return shared and cell != other


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def pairs_seen(
    board: cython.pointer[Board],
    families: cython.pointer[Families],
    pivot: cython.int,
    tips: cython.pointer[cython.int],
) -> cython.int:
    """Lists the cells of two letters that see the pivot and share all but one of its letters, in order."""
    count: cython.int = 0
    for kind in range(board.unit_kinds):
        unit = board.cell_units[pivot][kind]
        places: uint32_t = families.naked[unit][2]
        for earlier in range(kind):
            places &= ~board.overlap[unit][board.cell_units[pivot][earlier]]
        while places:
            cell: cython.int = board.unit_cells[unit][lowest_bit(places)]
            places &= places - 1
            if cell != pivot and popcount(board.state[pivot] & ~board.state[cell]) == 1:
                at = count
                while at and tips[at - 1] > cell:
                    tips[at] = tips[at - 1]
                    at -= 1
                tips[at] = cell
                count += 1
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def wing(board: cython.pointer[Board], families: cython.pointer[Families], step: cython.pointer[Step]) -> cython.bint:
    """A pivot XY (or XYZ) that sees cells XZ and YZ: one of them is Z. Evidence: the three cells, and Z."""
    tips = cython.declare(cython.int[MAX_UNITS])
    state = board.state
    for pivot_size in range(2, 4):
        for pivot in range(board.cell_count):
            tip_count: cython.int = (
                pairs_seen(board, families, pivot, tips) if popcount(state[pivot]) == pivot_size else 0
            )
            for one in range(tip_count):
                for other in range(one):
                    common = state[tips[one]] & state[tips[other]]
                    fits: cython.bint = state[tips[one]] ^ state[tips[other]] == state[pivot] & ~common
                    if fits and popcount(common) == 1:
                        step.technique, step.count = WING, 4
                        step.evidence[0], step.evidence[1], step.evidence[2] = pivot, tips[other], tips[one]
                        step.evidence[3] = lowest_bit(common)
                        if rule_out_seen(board, step.evidence + (pivot_size == 2), pivot_size, lowest_bit(common)):
                            return True
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def rule_out_seen(
    board: cython.pointer[Board], cells: cython.pointer[cython.int], count: cython.int, letter: cython.int
) -> cython.bint:
    progress: cython.bint = False
    for cell in range(board.cell_count):
        seen: cython.bint = board.state[cell] >> letter & 1
        for index in range(count):
            seen = seen and sees(board, cell, cells[index])
        if seen:
            rule_out(board, cell << LETTER_BITS | letter)
            progress = True
    return progress


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def chain(board: cython.pointer[Board], shortest: cython.bint, step: cython.pointer[Step]) -> cython.bint:
    """Evidence: options that would be true, false, true and so on, until the last contradicts the first."""
    limit: cython.int = LONGEST_CHAIN
    step.count = 0
    for cell in range(board.cell_count):
        letters: uint32_t = 0 if is_filled(board, cell) else board.state[cell]
        while letters and (shortest or not step.count):
            if follow(board, cell << LETTER_BITS | lowest_bit(letters), limit, step):
                limit = step.count - 2
            letters &= letters - 1
    if step.count:
        step.technique = CHAIN
        rule_out(board, step.evidence[0])
    return step.count != 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def need_of(board: cython.pointer[Board], option: cython.int, kind: cython.int) -> cython.int:
    """The option's cell for kind -1, or else its letter in that kind of unit."""
    cell = option >> LETTER_BITS
    return cell if kind < 0 else unit_need(board, board.cell_units[cell][kind], option & LETTER_MASK)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def follow(
    board: cython.pointer[Board], start: cython.int, limit: cython.int, step: cython.pointer[Step]
) -> cython.bint:
    """Breadth first from "start is true". An even depth is a true option and an odd one a false option."""
    queue = cython.declare(uint16_t[MAX_CLAIMS])
    parents = cython.declare(uint16_t[MAX_CLAIMS])
    reached = cython.declare(uint32_t[MAX_NEEDS])
    memset(reached, 0, 8 * board.cell_count)
    queue[0] = start
    reached[2 * (start >> LETTER_BITS)] = 1 << (start & LETTER_MASK)
    head: cython.int = 0
    tail: cython.int = 1
    for depth in range(limit + 1):
        is_false = depth % 2
        depth_end = tail
        while head < depth_end:
            for kind in range(-1, board.unit_kinds):
                need = need_of(board, queue[head], kind)
                bits = board.state[need]
                if is_false and popcount(bits) != 2:
                    continue
                while bits:
                    option = option_at(board, need, lowest_bit(bits))
                    bits &= bits - 1
                    if option == queue[head]:
                        continue
                    if option == start and not is_false:
                        step.count = depth + 1
                        for index in range(depth, -1, -1):
                            step.evidence[index], head = queue[head], parents[head]
                        return True
                    seen = reached + 2 * (option >> LETTER_BITS) + (not is_false)
                    if not seen[0] >> (option & LETTER_MASK) & 1:
                        seen[0] |= 1 << (option & LETTER_MASK)
                        queue[tail], parents[tail] = option, head
                        tail += 1
            head += 1
    return False
