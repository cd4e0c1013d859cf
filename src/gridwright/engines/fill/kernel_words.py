"""The words of one length, indexed for filling: a bitset for each position and letter."""

import cython
from cython.cimports.gridwright.engines.fill.kernel_words import COSTS, bit, having, reserve, spelled
from cython.cimports.gridwright.engines.intrinsics import popcount
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.libc.string import memcpy


@cython.cclass
class Words:
    """`letters` holds the words end to end, as numbers below `alphabet`. `costs` has a byte for each."""

    def __init__(self, length: cython.int, letters: bytes, costs: bytes, alphabet: cython.int) -> None:
        self.memory: list[bytearray] = []
        table = cython.address(self.table)  # type: ignore[attr-defined]
        table.length, table.alphabet, table.count = length, alphabet, len(costs)
        table.blocks = (table.count + 63) // 64
        table.letters = cython.cast(cython.pointer[uint8_t], reserve(self.memory, len(letters)))
        table.costs = cython.cast(cython.pointer[uint8_t], reserve(self.memory, len(costs)))
        table.having = cython.cast(cython.pointer[uint64_t], reserve(self.memory, 8 * table.blocks * length * alphabet))
        given = cython.declare(cython.p_uchar, letters)
        prices = cython.declare(cython.p_uchar, costs)
        next_place = cython.declare(cython.int[COSTS])
        for word in range(table.count):
            table.cheaper[prices[word] + 1] += 1
        for cost in range(COSTS):
            table.cheaper[cost + 1] += table.cheaper[cost]
            next_place[cost] = table.cheaper[cost]
        for word in range(table.count):
            place: cython.int = next_place[prices[word]]
            next_place[prices[word]] += 1
            table.costs[place] = prices[word]
            memcpy(spelled(table, place), given + word * length, length)
            for position in range(length):
                having(table, place >> 6, position)[given[word * length + position]] |= bit(place & 63)

    def count(self, fixed: list[tuple[int, int]]) -> int:
        """How many have those letters, each given with its position first."""
        table = cython.address(self.table)  # type: ignore[attr-defined]
        total: cython.int = 0
        for block in range(table.blocks if fixed else 0):
            words: uint64_t = ~cython.cast(uint64_t, 0)
            for position, letter in fixed:
                words &= having(table, block, position)[cython.cast(cython.int, letter)]
            total += popcount(words)
        return int(total if fixed else table.count)
