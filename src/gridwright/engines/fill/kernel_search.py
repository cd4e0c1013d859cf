"""Fills a crossword, and then improves the fill.

The search takes the slot with the fewest words for the weight of its open cells; a cell gains weight each time
it leads to a dead end. It tries the word that leaves its crossers the most words, less the word's cost. After
some dead ends it starts afresh and keeps the weights, so the hard corner comes first. The runs grow ever
longer, so a grid without a fill is proved to have none. The method follows Ingrid's, on bitsets.

Improving frees a patch of slots around a costly word, and searches it for a cheaper fill.
"""

import cython
from cython.cimports.gridwright.engines.fill.kernel_choice import choose_slot, choose_word
from cython.cimports.gridwright.engines.fill.kernel_grid import (
    NONE,
    Change,
    Grid,
    Slot,
    cheapest,
    drop,
    drop_from,
    enqueue,
    propagate,
    settle,
    tally,
    undo,
)
from cython.cimports.gridwright.engines.fill.kernel_words import COSTS, Words, bit, having, reserve, spelled
from cython.cimports.gridwright.engines.intrinsics import lowest_bit
from cython.cimports.gridwright.engines.rng import random_below, random_bits
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.stdlib import free, malloc

SEARCHING, FILLED, IMPOSSIBLE = range(3)
GOING = cython.declare(cython.int, 0)
FULL = cython.declare(cython.int, 1)
EXHAUSTED = cython.declare(cython.int, 2)
UNBOUNDED = cython.declare(cython.int, 1 << 30)
# Chosen on newspaper grids with a list of 64,000 words.
FIRST_RUN = cython.declare(cython.int, 100)  # dead ends
GROWTH = cython.declare(cython.int, 10)  # per cent
THRIFT = cython.declare(cython.int, 16)
# Half of the patches get this much search, a quarter twice as much and more slots, and so on.
PATCH_DEAD_ENDS = cython.declare(cython.int, 12)
PATCH_SLOTS = cython.declare(cython.int, 30)
MOST_DOUBLINGS = cython.declare(cython.int, 8)

Choice = cython.struct(slot=cython.int, word=cython.int, changes=cython.size_t)


@cython.final
@cython.cclass
class Filler:
    """Each slot lists its cells, and takes a word from its table. `allowed` is a bitset of letters for each cell."""

    grid: Grid
    memory: list[bytearray]
    tables: list[Words]
    random: uint64_t
    choices: cython.pointer[Choice]
    depth: cython.int
    best: cython.pointer[cython.int]
    patch: cython.pointer[cython.int]
    loose: cython.pointer[cython.int]
    bound: cython.int
    dead_ends: int64_t
    run_length: int64_t
    patches: int64_t
    state: cython.int

    def __init__(self, slots: list[list[int]], tables: list[Words], allowed: list[int], seed: uint64_t) -> None:
        grid = cython.address(self.grid)
        self.memory, self.tables, self.random = [], tables, seed
        self.bound, self.run_length = UNBOUNDED, FIRST_RUN
        grid.slot_count, grid.cell_count = len(slots), len(allowed)
        grid.slots = cython.cast(cython.pointer[Slot], reserve(self.memory, len(slots) * cython.sizeof(Slot)))
        grid.letters = cython.cast(cython.pointer[uint64_t], reserve(self.memory, 8 * len(allowed)))
        grid.weights = cython.cast(cython.pointer[int64_t], reserve(self.memory, 8 * len(allowed)))
        grid.queue, self.best = self.integers(len(slots)), self.integers(len(slots))
        self.patch, self.loose = self.integers(len(slots)), self.integers(len(slots))
        self.choices = cython.cast(
            cython.pointer[Choice], reserve(self.memory, (len(slots) + 1) * cython.sizeof(Choice))
        )
        for cell, letters in enumerate(allowed):
            grid.letters[cython.cast(cython.int, cell)] = letters
        self.lay_slots(slots)
        self.state = GOING if propagate(grid) else EXHAUSTED

    def __dealloc__(self) -> None:
        free(self.grid.trail)

    @cython.cfunc
    def integers(self, count: cython.int) -> cython.pointer[cython.int]:
        return cython.cast(cython.pointer[cython.int], reserve(self.memory, count * cython.sizeof(cython.int)))

    @cython.cfunc
    def lay_slots(self, slots: list[list[int]]) -> None:
        grid = cython.address(self.grid)
        through: dict[int, list[int]] = {}
        alike: dict[int, list[int]] = {}
        for number, cells in enumerate(slots):
            alike.setdefault(len(cells), []).append(number)
            for cell in cells:
                through.setdefault(cell, []).append(number)
        # A word is lost once on a path, at the price of three changes at most; so is a letter.
        most_changes: cython.size_t = 64
        for index in range(grid.slot_count):
            slot = grid.slots + index
            slot.table = table = cython.address(cython.cast(Words, self.tables[index]).table)
            slot.words = cython.cast(cython.pointer[uint64_t], reserve(self.memory, 8 * table.blocks + 8))
            slot.live, slot.witness = self.integers(table.blocks), self.integers(table.length * table.alphabet)
            slot.count, slot.live_count, slot.thinned = table.count, table.blocks, True
            for block in range(table.blocks):
                slot.live[block] = block
                slot.words[block] = (
                    bit(table.count & 63) - 1 if block == table.count >> 6 else ~cython.cast(uint64_t, 0)
                )
            for position in range(table.length):
                slot.cells[position] = slots[index][position]
                slot.crossers[position] = max(set(through[slot.cells[position]]) - {index}, default=NONE)
                slot.sieved[position] = ~cython.cast(uint64_t, 0) >> (64 - table.alphabet)
            ring = alike[table.length]
            slot.next_alike = ring[(ring.index(index) + 1) % len(ring)]
            most_changes += 3 * (table.count + table.length * table.alphabet) + 8
            enqueue(grid, index)
        grid.trail = cython.cast(
            cython.pointer[Change], malloc(most_changes * cython.sizeof(Change))
        )  # little of it is touched
        if not grid.trail:
            raise MemoryError

    def advance(self, steps: int64_t) -> int:
        """Searches on, and says whether it is SEARCHING, FILLED or IMPOSSIBLE."""
        last = self.grid.steps + steps
        with cython.nogil:
            while self.state == GOING and self.grid.steps < last:
                self.state = self.step()
                if self.state == GOING and self.dead_ends >= self.run_length:
                    self.restart()
                    self.run_length += self.run_length * GROWTH // 100
                    for cell in range(self.grid.cell_count):
                        self.grid.weights[cell] -= self.grid.weights[cell] // 2
                elif self.state == FULL:
                    self.record()
                    self.restart()
        return int(self.state)

    def improve(self, steps: int64_t) -> None:
        """Once it is filled."""
        last = self.grid.steps + steps
        with cython.nogil:
            while self.state == FULL and self.grid.slot_count and self.grid.steps < last:
                self.refill_patch()

    def pin(self, cell: cython.int, letter: cython.int) -> None:
        """Holds a cell to a letter: before the search, or to the fill's own letter before improving it."""
        grid = cython.address(self.grid)
        grid.letters[cell] &= bit(letter)
        for index in range(grid.slot_count):
            enqueue(grid, index)
        if self.state != EXHAUSTED and not propagate(grid):
            self.state = EXHAUSTED

    def forbid(self, index: cython.int, letters: bytes) -> None:
        """Keeps a word out of a slot, before the search."""
        grid = cython.address(self.grid)
        table = grid.slots[index].table
        for block in range(table.blocks if self.state != EXHAUSTED else 0):
            words: uint64_t = ~cython.cast(uint64_t, 0)
            for position in range(table.length):
                words &= having(table, block, position)[cython.cast(cython.int, letters[position])]
            if words and not (drop(grid, index, 64 * block + lowest_bit(words)) and propagate(grid)):
                self.state = EXHAUSTED

    @property
    def steps(self) -> int:
        return int(self.grid.steps)

    @property
    def weights(self) -> list[int]:
        return [self.grid.weights[cell] for cell in range(self.grid.cell_count)]

    def word(self, index: cython.int) -> bytes:
        """What the best fill has in that slot."""
        table = self.grid.slots[index].table
        return bytes(spelled(table, self.best[index])[: table.length])

    def fitting(self, index: cython.int, most: cython.int) -> list[bytes]:
        """Before any search: the cheapest of the words that are left to that slot."""
        slot = self.grid.slots + index
        words: list[bytes] = []
        for word in range(slot.table.count):
            if slot.words[word >> 6] & bit(word & 63) and len(words) < most:
                words.append(bytes(spelled(slot.table, word)[: slot.table.length]))
        return words

    def count(self, index: cython.int) -> int:
        """How many words are left to that slot."""
        return int(self.grid.slots[index].count)

    @property
    def letters(self) -> list[int]:
        """Those that are left to each cell, as bits."""
        return [self.grid.letters[cell] for cell in range(self.grid.cell_count)]

    def support(self, index: cython.int, position: cython.int, letter: cython.int) -> int:
        """How many of the slot's words have that letter there."""
        counts = cython.declare(cython.int[64])
        tally(cython.address(self.grid), self.grid.slots + index, position, counts)
        return int(counts[letter])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def step(self) -> cython.int:
        """Places a word, and backs out of any dead end that this leads to."""
        grid = cython.address(self.grid)
        index = choose_slot(grid)  # to stay with a slot that has just failed makes hard grids twice as slow
        if index == NONE:
            return FULL
        choice = self.choices + self.depth
        # The longer a fill takes to find, the less its words' costs may stand in the way.
        thrift: cython.int = 2 * THRIFT if self.bound != UNBOUNDED else THRIFT * FIRST_RUN // self.run_length
        choice.slot, choice.changes = index, grid.changes
        choice.word = choose_word(grid, index, thrift, cython.address(self.random))
        self.depth += 1
        settle(grid, index, choice.word)
        return GOING if self.holds() else self.back_out()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def back_out(self) -> cython.int:
        while self.depth:
            self.dead_ends += 1
            self.depth -= 1
            choice = self.choices + self.depth
            undo(cython.address(self.grid), choice.changes)
            if drop(cython.address(self.grid), choice.slot, choice.word) and self.holds():
                return GOING
        return EXHAUSTED

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def restart(self) -> cython.void:
        if self.depth:
            undo(cython.address(self.grid), self.choices[0].changes)
        self.depth, self.dead_ends = 0, 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def holds(self) -> cython.bint:
        """Whether a fill, and one cheaper than the best, may still follow."""
        grid = cython.address(self.grid)
        if not propagate(grid):
            return False
        if self.bound == UNBOUNDED:
            return True
        spare: cython.int = self.bound - 1
        for index in range(grid.slot_count):
            spare -= grid.slots[index].table.costs[cheapest(grid.slots + index)]
            grid.steps += grid.slots[index].live_count
        for index in range(grid.slot_count if spare >= 0 else 0):
            slot = grid.slots + index
            if slot.count > 1:
                drop_from(grid, index, slot.table.cheaper[min(COSTS, slot.table.costs[cheapest(slot)] + spare + 1)])
        return spare >= 0 and propagate(grid)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def record(self) -> cython.void:
        cost: cython.int = 0
        for index in range(self.grid.slot_count):
            cost += self.grid.slots[index].table.costs[cheapest(self.grid.slots + index)]
        if cost < self.bound:
            self.bound = cost
            for index in range(self.grid.slot_count):
                self.best[index] = cheapest(self.grid.slots + index)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def refill_patch(self) -> cython.void:
        grid = cython.address(self.grid)
        changes = grid.changes
        self.patches += 1
        most: cython.int = min(MOST_DOUBLINGS, self.patches >> 6)  # the quick gains come first
        doublings = lowest_bit(random_bits(cython.address(self.random)) | 1 << most)
        self.choose_patch(4 + random_below(cython.address(self.random), PATCH_SLOTS + 4 * doublings))
        for index in range(grid.slot_count):
            if not self.loose[index]:
                settle(grid, index, self.best[index])
        state: cython.int = GOING if self.holds() else EXHAUSTED
        while state != EXHAUSTED and self.dead_ends < PATCH_DEAD_ENDS << doublings:
            state = self.step()
            if state == FULL:
                self.record()
                state = self.back_out()
        self.restart()
        undo(grid, changes)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def choose_patch(self, wanted: cython.int) -> cython.void:
        """A slot drawn by its word's cost, and then those that cross the patch, nearest first."""
        grid = cython.address(self.grid)
        total: cython.int = 0
        for index in range(grid.slot_count):
            self.loose[index] = False
            cost: cython.int = 1 + grid.slots[index].table.costs[self.best[index]]
            total += cost
            if random_below(cython.address(self.random), total) < cost:
                self.patch[0] = index
        self.loose[self.patch[0]] = True
        size: cython.int = 1
        for at in range(grid.slot_count):
            slot = grid.slots + self.patch[at]
            first: cython.int = random_below(cython.address(self.random), slot.table.length)
            for step in range(slot.table.length):
                other: cython.int = slot.crossers[(first + step) % slot.table.length]
                if other != NONE and not self.loose[other] and size < wanted:
                    self.loose[other], self.patch[size] = True, other
                    size += 1
            if at + 1 == size:
                break
        grid.steps += 10 * grid.slot_count
