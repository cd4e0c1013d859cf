"""What still fits in a crossword that is being filled.

Each slot has a bitset of words and each cell a bitset of letters, and they narrow each other until neither
changes (arc consistency). If only CAT and COT fit across, the middle cell keeps A and O, and the slot down
loses every word with another letter there. Every change goes on a trail, so that it can be taken back.
"""

import cython
from cython.cimports.gridwright.engines.fill.kernel_grid import BLAME, FEW_WORDS, LONGEST, NONE, Grid, Slot, is_open
from cython.cimports.gridwright.engines.fill.kernel_words import bit, having, spelled
from cython.cimports.gridwright.engines.intrinsics import lowest_bit, popcount
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def change(grid: cython.pointer[Grid], place: cython.pointer[uint64_t], value: uint64_t) -> cython.void:
    if place[0] != value:
        grid.trail[grid.changes].place, grid.trail[grid.changes].old = place, place[0]
        grid.changes += 1
        place[0] = value


def undo(grid: cython.pointer[Grid], changes: cython.size_t) -> cython.void:
    while grid.changes > changes:
        grid.changes -= 1
        grid.trail[grid.changes].place[0] = grid.trail[grid.changes].old
    while grid.waiting:
        grid.waiting -= 1
        grid.slots[grid.queue[grid.waiting]].queued = grid.slots[grid.queue[grid.waiting]].thinned = False


def enqueue(grid: cython.pointer[Grid], index: cython.int) -> cython.void:
    if not grid.slots[index].queued:
        grid.slots[index].queued = True
        grid.queue[grid.waiting] = index
        grid.waiting += 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def keep(grid: cython.pointer[Grid], slot: cython.pointer[Slot], place: cython.int, words: uint64_t) -> cython.void:
    """Cuts the live block at that place down to `words`. An empty one trades places with the last."""
    block = slot.live[place]
    if words != slot.words[block]:
        change(grid, cython.address(slot.count), slot.count - popcount(slot.words[block] ^ words))
        change(grid, slot.words + block, words)
        slot.thinned = True
        if not words:
            change(grid, cython.address(slot.live_count), slot.live_count - 1)
            slot.live[place], slot.live[slot.live_count] = slot.live[slot.live_count], block


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def place_of(slot: cython.pointer[Slot], block: cython.int) -> cython.int:
    for place in range(cython.cast(cython.int, slot.live_count)):
        if slot.live[place] == block:
            return place
    return NONE


def settle(grid: cython.pointer[Grid], index: cython.int, word: cython.int) -> cython.void:
    """Leaves the slot one of its words."""
    slot = grid.slots + index
    place = place_of(slot, word >> 6)
    slot.live[0], slot.live[place] = slot.live[place], slot.live[0]
    change(grid, cython.address(slot.live_count), 1)
    change(grid, cython.address(slot.count), 1)
    change(grid, slot.words + (word >> 6), bit(word & 63))
    slot.thinned = True
    enqueue(grid, index)


def drop(grid: cython.pointer[Grid], index: cython.int, word: cython.int) -> cython.bint:
    """Takes a word from a slot. False if it was the last."""
    slot = grid.slots + index
    if slot.words[word >> 6] & bit(word & 63):
        place = place_of(slot, word >> 6)
        if place != NONE:
            enqueue(grid, index)
            keep(grid, slot, place, slot.words[word >> 6] & ~bit(word & 63))
    return slot.count > 0


def drop_from(grid: cython.pointer[Grid], index: cython.int, first: cython.int) -> cython.void:
    """Takes that word from a slot, and all that come after it."""
    slot = grid.slots + index
    for place in range(cython.cast(cython.int, slot.live_count) - 1, -1, -1):
        block = slot.live[place]
        if block >= first >> 6:
            keep(grid, slot, place, slot.words[block] & (bit(first & 63) - 1) if block == first >> 6 else 0)
    if slot.thinned:
        enqueue(grid, index)


def cheapest(slot: cython.pointer[Slot]) -> cython.int:
    block: cython.int = slot.live[0]
    for place in range(1, cython.cast(cython.int, slot.live_count)):
        block = min(block, slot.live[place])
    return block << 6 | lowest_bit(slot.words[block])


def tally(
    grid: cython.pointer[Grid], slot: cython.pointer[Slot], position: cython.int, counts: cython.pointer[cython.int]
) -> cython.void:
    """How many of the slot's words have each letter at that position."""
    memset(counts, 0, slot.table.alphabet * cython.sizeof(cython.int))
    allowed = grid.letters[slot.cells[position]]
    for place in range(cython.cast(cython.int, slot.live_count)):
        block = slot.live[place]
        words = slot.words[block]
        by_letter: cython.bint = popcount(words) > popcount(allowed)
        left = allowed if by_letter else words
        grid.steps += popcount(left)
        while left:
            if by_letter:
                counts[lowest_bit(left)] += popcount(words & having(slot.table, block, position)[lowest_bit(left)])
            else:
                counts[spelled(slot.table, block << 6 | lowest_bit(left))[position]] += 1
            left &= left - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sieve(grid: cython.pointer[Grid], slot: cython.pointer[Slot], position: cython.int) -> cython.void:
    """Drops the words whose letter there no longer fits, by way of the letters kept or those lost."""
    allowed = grid.letters[slot.cells[position]]
    lost = slot.sieved[position] & ~allowed
    by_loss: cython.bint = popcount(lost) < popcount(allowed)
    letters = lost if by_loss else allowed
    grid.steps += slot.live_count * (popcount(letters) + 2)
    for place in range(cython.cast(cython.int, slot.live_count) - 1, -1, -1):
        sets = having(slot.table, slot.live[place], position)
        words: uint64_t = 0
        left = letters
        while left:
            words |= sets[lowest_bit(left)]
            left &= left - 1
        keep(grid, slot, place, slot.words[slot.live[place]] & (~words if by_loss else words))
    change(grid, slot.sieved + position, allowed)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def letters_used(grid: cython.pointer[Grid], slot: cython.pointer[Slot], position: cython.int) -> uint64_t:
    """Most letters are still where they were last seen, so few need a search."""
    witness = slot.witness + position * slot.table.alphabet
    allowed = left = grid.letters[slot.cells[position]]
    missing: uint64_t = 0
    while left:
        letter = lowest_bit(left)
        left &= left - 1
        grid.steps += 1
        if not slot.words[witness[letter]] & having(slot.table, witness[letter], position)[letter]:
            missing |= bit(letter)
    for place in range(cython.cast(cython.int, slot.live_count)):
        if not missing:
            break
        block = slot.live[place]
        left = missing
        grid.steps += popcount(left)
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            if slot.words[block] & having(slot.table, block, position)[letter]:
                witness[letter] = block
                missing ^= bit(letter)
    return allowed & ~missing


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def read_words(grid: cython.pointer[Grid], slot: cython.pointer[Slot], used: cython.pointer[uint64_t]) -> cython.void:
    """Sieves a slot of few words, and notes their letters, in one pass."""
    length = slot.table.length
    narrowed = cython.declare(cython.int[LONGEST])
    count: cython.int = 0
    culprit: cython.int = NONE
    for position in range(length):
        used[position] = 0
        if slot.sieved[position] != grid.letters[slot.cells[position]]:
            change(grid, slot.sieved + position, grid.letters[slot.cells[position]])
            narrowed[count] = position
            count += 1
    grid.steps += slot.count * length
    for place in range(cython.cast(cython.int, slot.live_count) - 1, -1, -1):
        block = slot.live[place]
        words = left = slot.words[block]
        while left:
            letters = spelled(slot.table, block << 6 | lowest_bit(left))
            for at in range(count):
                if not slot.sieved[narrowed[at]] >> letters[narrowed[at]] & 1:
                    words ^= bit(lowest_bit(left))
                    culprit = narrowed[at]
                    break
            else:
                for position in range(length):
                    used[position] |= bit(letters[position])
            left &= left - 1
        keep(grid, slot, place, words)
    if not slot.count and culprit != NONE:
        for at in range(count):
            grid.weights[slot.cells[narrowed[at]]] += BLAME // count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def revise(grid: cython.pointer[Grid], index: cython.int) -> cython.bint:
    """Brings a slot into line with its cells, and them with it. False if no word is left."""
    slot = grid.slots + index
    used = cython.declare(uint64_t[LONGEST])
    length = slot.table.length
    for position in range(length):
        if slot.count > FEW_WORDS and slot.sieved[position] != grid.letters[slot.cells[position]]:
            sieve(grid, slot, position)
            if not slot.count:
                grid.weights[slot.cells[position]] += BLAME
    is_few: cython.bint = slot.count <= FEW_WORDS
    if is_few:
        read_words(grid, slot, used)
    thinned: cython.bint = slot.thinned
    slot.thinned = False
    if not slot.count or not thinned:
        return slot.count > 0
    for position in range(length):
        letters = grid.letters + slot.cells[position]
        if is_open(letters[0]):
            left = used[position] if is_few else letters_used(grid, slot, position)
            if left != letters[0]:
                change(grid, letters, left)
                change(grid, slot.sieved + position, left)
                if slot.crossers[position] != NONE:
                    enqueue(grid, slot.crossers[position])
    other: cython.int = slot.next_alike
    while slot.count == 1 and other != index:  # no word is used twice
        if not drop(grid, other, cheapest(slot)):
            return False
        other = grid.slots[other].next_alike
    return True


def propagate(grid: cython.pointer[Grid]) -> cython.bint:
    """False at a dead end. Slots with few words go first: they are quick, and tell the most."""
    while grid.waiting:
        best: cython.int = 0
        for at in range(1, grid.waiting):
            if grid.slots[grid.queue[at]].count < grid.slots[grid.queue[best]].count:
                best = at
        index = grid.queue[best]
        grid.steps += grid.waiting + 20
        grid.waiting -= 1
        grid.queue[best] = grid.queue[grid.waiting]
        grid.slots[index].queued = False
        if not revise(grid, index):
            return False
    return True
