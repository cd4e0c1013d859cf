"""Which slot to fill next, and with which word. Worth is in sixteenths of a bit."""

import cython
from cython.cimports.gridwright.engines.fill.kernel_choice import NOISE
from cython.cimports.gridwright.engines.fill.kernel_grid import BLAME, LONGEST, NONE, Grid, Slot, is_open, tally
from cython.cimports.gridwright.engines.fill.kernel_words import spelled
from cython.cimports.gridwright.engines.intrinsics import lowest_bit
from cython.cimports.gridwright.engines.rng import random_below
from cython.cimports.libc.stdint import int64_t, uint32_t, uint64_t


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sixteenths(count: uint32_t) -> cython.int:
    """About 16 times the logarithm to base 2."""
    whole: cython.int = 0
    while count >> whole > 1:
        whole += 1
    return 16 * whole + ((cython.cast(uint64_t, count) << 4 >> whole) & 15)


def choose_slot(grid: cython.pointer[Grid]) -> cython.int:
    """The one with the fewest words for the weight of its open cells, or NONE if all are filled."""
    chosen: cython.int = NONE
    least: int64_t = 0
    for index in range(grid.slot_count):
        slot = grid.slots + index
        if slot.count > 1:
            weight: int64_t = 1
            for position in range(slot.table.length):
                if slot.crossers[position] != NONE and is_open(grid.letters[slot.cells[position]]):
                    weight += BLAME + grid.weights[slot.cells[position]]
            room: int64_t = (slot.count << 24) // weight
            grid.steps += slot.table.length
            if chosen == NONE or room < least:
                chosen, least = index, room
    return chosen


def choose_word(
    grid: cython.pointer[Grid], index: cython.int, thrift: cython.int, random: cython.pointer[uint64_t]
) -> cython.int:
    """The one that leaves its crossers the most words, less its cost times `thrift`."""
    slot = grid.slots + index
    worth = cython.declare(cython.int[LONGEST][64])
    weigh_letters(grid, slot, worth[0])
    chosen: cython.int = NONE
    most: cython.int = 0
    grid.steps += slot.count * slot.table.length
    for place in range(cython.cast(cython.int, slot.live_count)):
        left = slot.words[slot.live[place]]
        while left:
            word: cython.int = slot.live[place] << 6 | lowest_bit(left)
            left &= left - 1
            score: cython.int = random_below(random, NOISE) - thrift * slot.table.costs[word] // 4
            for position in range(slot.table.length):
                score += worth[position][spelled(slot.table, word)[position]]
            if chosen == NONE or score > most:
                chosen, most = word, score
    return chosen


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def weigh_letters(
    grid: cython.pointer[Grid], slot: cython.pointer[Slot], worth: cython.pointer[cython.int]
) -> cython.void:
    """For each position and letter, by how many words it leaves the slot that crosses there."""
    for position in range(slot.table.length):
        counts = worth + 64 * position
        letters = grid.letters[slot.cells[position]]
        is_weighed: cython.bint = slot.crossers[position] != NONE and is_open(letters)
        if is_weighed:
            other = grid.slots + slot.crossers[position]
            at: cython.int = 0
            while other.cells[at] != slot.cells[position]:
                at += 1
            tally(grid, other, at, counts)
        while letters:
            counts[lowest_bit(letters)] = sixteenths(counts[lowest_bit(letters)]) if is_weighed else 0
            letters &= letters - 1
