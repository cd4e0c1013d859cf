"""The rules of Masyu, applied to a board whose edges are unknown, on or off.

The rules look at one cell at a time, and forbid an edge that would close a loop too early. All changes go on a
trail, so that any assumption can be undone.

Edge 2c joins cell c to its right, and edge 2c + 1 joins it to the cell below.
"""

from array import array

import cython
from cython.cimports.gridwright.engines.loop.kernel_rules import BLACK, MARGIN, OFF, ON, UNKNOWN, UNLIMITED, WHITE


@cython.cclass
class Rules:
    """One board's size. Pearls are a byte a cell: 0 for none, 1 for white, 2 for black."""

    def __init__(self, rows: cython.int, columns: cython.int) -> None:
        self.rows, self.columns, self.width = rows, columns, columns + 2 * MARGIN
        cells = self.cell_count = self.width * (rows + 2 * MARGIN)
        self.ends, self.lengths, self.strung = 2 * cells, 3 * cells, 4 * cells
        self.total, self.closed = 5 * cells, 5 * cells + 1
        self.pearls = bytearray(cells)
        self.state, self.trail = array("i", bytes(4 * (5 * cells + 2))), array("i", bytes(4 * 32 * cells))
        self.queue = array("i", bytes(4 * 2 * cells))

    def start(self, pearls: bytes) -> None:
        """Set a board up, and apply the rules."""
        self.pearl_count = self.trail_size = self.queue_head = self.queue_size = 0
        self.broken = False
        self.state[self.total] = self.state[self.closed] = 0
        for cell in range(self.cell_count):
            row, column = cell // self.width - MARGIN, cell % self.width - MARGIN
            inside: cython.bint = 0 <= row < self.rows and 0 <= column < self.columns
            self.pearls[cell] = pearls[row * self.columns + column] if inside else 0
            self.pearl_count += self.pearls[cell] != 0
            self.state[2 * cell] = UNKNOWN if inside and column + 1 < self.columns else OFF
            self.state[2 * cell + 1] = UNKNOWN if inside and row + 1 < self.rows else OFF
            self.state[self.ends + cell], self.state[self.lengths + cell] = cell, 0
            self.state[self.strung + cell] = self.pearls[cell] != 0
        for cell in range(MARGIN * self.width, self.cell_count - MARGIN * self.width):
            self.apply_rules(cell)
        self.propagate(UNLIMITED)

    @cython.final
    def offset(self, side: cython.int) -> cython.int:
        """Sides are right, down, left and up, so that side ^ 2 is the opposite one."""
        return (self.width if side & 1 else 1) * (-1 if side & 2 else 1)

    @cython.final
    def edge_of(self, cell: cython.int, side: cython.int) -> cython.int:
        return 2 * (cell + self.offset(side) if side & 2 else cell) + (side & 1)

    @cython.final
    def store(self, index: cython.int, value: cython.int) -> cython.void:
        self.trail[self.trail_size], self.trail[self.trail_size + 1] = index, self.state[index]
        self.trail_size += 2
        self.state[index] = value

    @cython.final
    def undo(self, mark: cython.int) -> cython.void:
        while self.trail_size > mark:
            self.trail_size -= 2
            self.state[self.trail[self.trail_size]] = self.trail[self.trail_size + 1]
        self.broken = False

    @cython.final
    def assume(self, edge: cython.int, value: cython.int, limit: cython.int) -> cython.void:
        self.decide(edge, value)
        self.propagate(limit)

    @cython.final
    def propagate(self, limit: cython.int) -> cython.void:
        while self.queue_head < min(self.queue_size, limit) and not self.broken:
            edge = self.queue[self.queue_head]
            self.queue_head += 1
            for end in range(2):
                cell = edge // 2 + end * self.offset(edge & 1)
                self.apply_rules(cell)
                for side in range(4):
                    if self.pearls[cell + self.offset(side)]:
                        self.apply_rules(cell + self.offset(side))
        self.queue_head = self.queue_size = 0

    @cython.final
    def decide(self, edge: cython.int, value: cython.int) -> cython.void:
        if self.state[edge] != UNKNOWN or self.broken:
            self.broken |= self.state[edge] != value
            return
        self.store(edge, value)
        self.queue[self.queue_size] = edge
        self.queue_size += 1
        if value == ON:
            self.join(edge // 2, edge // 2 + self.offset(edge & 1))

    @cython.final
    def join(self, one: cython.int, other: cython.int) -> cython.void:
        first, last = self.state[self.ends + one], self.state[self.ends + other]
        if first < 0 or last < 0 or self.state[self.closed]:  # a branch, or a second loop
            self.broken = True
            return
        self.store(self.total, self.state[self.total] + 1)
        if first == other:
            self.broken = self.state[self.lengths + one] + 1 != self.state[self.total]
            self.broken |= self.state[self.strung + one] != self.pearl_count
            self.store(self.closed, True)
            for edge in range(0 if self.broken else self.ends):
                if self.state[edge] == UNKNOWN:
                    self.decide(edge, OFF)
            return
        length = self.state[self.lengths + one] + self.state[self.lengths + other] + 1
        pearls = self.state[self.strung + one] + self.state[self.strung + other]
        self.store(self.ends + one, -1)
        self.store(self.ends + other, -1)
        for turn in range(2):
            end = first if turn else last
            self.store(self.ends + end, first + last - end)
            self.store(self.lengths + end, length)
            self.store(self.strung + end, pearls)
        if length > 1 and (length != self.state[self.total] or pearls != self.pearl_count):
            for side in range(4):
                if first + self.offset(side) == last:
                    self.decide(self.edge_of(first, side), OFF)

    @cython.final
    def apply_rules(self, cell: cython.int) -> cython.void:
        on: cython.int = 0
        unknown: cython.int = 0
        for side in range(4):
            on += self.state[self.edge_of(cell, side)] == ON
            unknown += self.state[self.edge_of(cell, side)] == UNKNOWN
        visited: cython.bint = on or self.pearls[cell]
        self.broken |= visited and on + unknown < 2
        if unknown and (on == 2 or on + unknown <= 1 + visited):
            for side in range(4):
                if self.state[self.edge_of(cell, side)] == UNKNOWN:
                    self.decide(self.edge_of(cell, side), ON if visited and on < 2 else OFF)
        if self.pearls[cell] == BLACK:
            self.black_rules(cell)
        elif self.pearls[cell] == WHITE:
            self.white_rules(cell)

    @cython.final
    def black_rules(self, cell: cython.int) -> cython.void:
        for side in range(4):
            leg, after = self.edge_of(cell, side), cell + self.offset(side)
            if self.state[leg] == UNKNOWN and not self.can_go_straight(after, side):
                self.decide(leg, OFF)
            if self.state[leg] != UNKNOWN:
                self.decide(self.edge_of(cell, side ^ 2), ON + OFF - self.state[leg])
            if self.state[leg] == ON:
                self.decide(self.edge_of(after, side), ON)

    @cython.final
    def white_rules(self, cell: cython.int) -> cython.void:
        for side in range(4):
            leg = self.edge_of(cell, side)
            if self.state[leg] != UNKNOWN:
                self.decide(self.edge_of(cell, side ^ 2), self.state[leg])
                self.decide(self.edge_of(cell, side ^ 1), ON + OFF - self.state[leg])
            ahead, behind = cell + self.offset(side), cell - self.offset(side)
            if self.state[leg] != OFF and self.cannot_turn(ahead, side):
                if self.cannot_turn(behind, side ^ 2):
                    self.decide(leg, OFF)
                elif self.state[leg] == ON:
                    self.decide(self.edge_of(behind, side ^ 2), OFF)

    @cython.final
    def can_go_straight(self, cell: cython.int, side: cython.int) -> cython.bint:
        crossed: cython.bint = (
            self.state[self.edge_of(cell, side ^ 1)] == ON or self.state[self.edge_of(cell, side ^ 3)] == ON
        )
        return self.state[self.edge_of(cell, side)] != OFF and self.pearls[cell] != BLACK and not crossed

    @cython.final
    def cannot_turn(self, cell: cython.int, side: cython.int) -> cython.bint:
        walled: cython.bint = (
            self.state[self.edge_of(cell, side ^ 1)] == OFF and self.state[self.edge_of(cell, side ^ 3)] == OFF
        )
        return self.state[self.edge_of(cell, side)] == ON or self.pearls[cell] == WHITE or walled
