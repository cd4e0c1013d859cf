"""Solves Masyu: by the rules alone, then by what-ifs of growing length, and at last by search.

Every edge is unknown, on or off. The rules look at one cell at a time, and forbid an edge that would close
a loop too early. A what-if assumes an edge and applies the rules; a contradiction decides it the other way.
All changes go on a trail, so that any assumption can be undone.

Edge 2c joins cell c to its right, and edge 2c + 1 joins it to the cell below.
"""

from array import array

import cython
from cython.cimports.gridwright.kernels.loop import (
    BLACK,
    EASY,
    EXPERT,
    EXTREME,
    GLANCE,
    HARD,
    LONG_WHAT_IF,
    MARGIN,
    MEDIUM,
    OFF,
    ON,
    SHORT_WHAT_IF,
    UNKNOWN,
    UNLIMITED,
    WHITE,
)
from cython.cimports.libc.stdint import int64_t, uint8_t


@cython.final
@cython.cclass
class Loop:
    """One board's size. Pearls are a byte a cell: 0 for none, 1 for white, 2 for black."""

    rows: cython.int
    columns: cython.int
    width: cython.int
    cell_count: cython.int
    pearls: uint8_t[::1]
    pearl_count: cython.int
    # All that the trail restores: the edges; for the end of each path, its other end, its edges and its
    # pearls; the number of edges that are on; and whether the loop is closed.
    state: cython.int[::1]
    ends: cython.int
    lengths: cython.int
    strung: cython.int
    total: cython.int
    closed: cython.int
    trail: cython.int[::1]
    trail_size: cython.int
    queue: cython.int[::1]
    queue_head: cython.int
    queue_size: cython.int
    broken: cython.bint
    cursor: cython.int
    guesses: cython.int[::1]
    depth: cython.int
    reached: cython.int[::1]
    first_solution: cython.int[::1]
    solutions = cython.declare(cython.int, visibility="readonly")
    what_ifs = cython.declare(cython.int, visibility="readonly")

    def __init__(self, rows: cython.int, columns: cython.int) -> None:
        self.rows, self.columns, self.width = rows, columns, columns + 2 * MARGIN
        cells = self.cell_count = self.width * (rows + 2 * MARGIN)
        self.ends, self.lengths, self.strung = 2 * cells, 3 * cells, 4 * cells
        self.total, self.closed = 5 * cells, 5 * cells + 1
        self.pearls = bytearray(cells)
        self.state, self.trail = array("i", bytes(4 * (5 * cells + 2))), array("i", bytes(4 * 32 * cells))
        self.queue, self.guesses = array("i", bytes(4 * 2 * cells)), array("i", bytes(4 * 4 * cells))
        self.reached, self.first_solution = array("i", bytes(4 * 2 * cells)), array("i", bytes(4 * 2 * cells))

    def start(self, pearls: bytes) -> None:
        """Set a board up, and apply the rules."""
        self.pearl_count = self.trail_size = self.queue_head = self.queue_size = 0
        self.cursor = self.depth = self.solutions = self.what_ifs = 0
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

    def reason(self, highest_grade: cython.int) -> int:
        """Go on by logic. Returns the grade that closed the loop, from 0, or 4 if none up to the highest did."""
        grade: cython.int = EASY
        with cython.nogil:
            while not self.broken and not self.state[self.closed] and grade != EXTREME:
                grade = max(grade, self.easiest_what_if(highest_grade))
        return int(EXTREME if self.broken else grade)

    def take_step(self) -> int:
        """Apply the easiest what-if, and the rules after it. Returns its grade."""
        return int(self.easiest_what_if(EXPERT))

    @property
    def is_closed(self) -> bool:
        return bool(self.state[self.closed])

    def decided(self, since: cython.int) -> tuple[int, list[tuple[int, int, bool, bool]]]:
        """A bookmark, and the edges decided since the last one: row, column, "goes down" and "is on"."""
        edges = []
        for index in range(since, self.trail_size, 2):
            edge = self.trail[index]
            if edge < self.ends:
                row, column = edge // 2 // self.width - MARGIN, edge // 2 % self.width - MARGIN
                edges.append((row, column, edge % 2 == 1, self.state[edge] == ON))
        return self.trail_size, edges

    @property
    def solution(self) -> list[tuple[int, int, bool]]:
        """The edges of the first loop that `advance` found."""
        return [
            (edge // 2 // self.width - MARGIN, edge // 2 % self.width - MARGIN, edge % 2 == 1)
            for edge in range(self.ends)
            if self.first_solution[edge] == ON
        ]

    def advance(self, steps: int64_t) -> bool:
        """Search on. True once every solution, or two of them, has been counted."""
        with cython.nogil:
            while steps > 0 and self.solutions < 2 and self.depth >= 0:
                steps -= 1
                self.search_step()
        return bool(self.solutions == 2 or self.depth < 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def search_step(self) -> cython.void:
        if not self.broken and not self.state[self.closed]:
            if self.what_if(UNLIMITED):
                return
            edge = self.edge_to_guess() if self.is_connected() else -1
            if edge >= 0:
                self.guesses[2 * self.depth], self.guesses[2 * self.depth + 1] = edge, self.trail_size
                self.depth += 1
                self.assume(edge, ON, UNLIMITED)
                return
        elif not self.broken:
            for edge in range(0 if self.solutions else self.ends):
                self.first_solution[edge] = self.state[edge]
            self.solutions += 1
        self.depth -= 1
        if self.depth >= 0:
            self.undo(self.guesses[2 * self.depth + 1])
            self.assume(self.guesses[2 * self.depth], OFF, UNLIMITED)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def edge_to_guess(self) -> cython.int:
        """The one whose two values both decide the most."""
        best: cython.int = -1
        most: int64_t = 0
        mark = self.trail_size
        for edge in range(self.ends):
            if self.state[edge] == UNKNOWN:
                product: int64_t = 1
                for value in range(ON, OFF + 1):
                    self.assume(edge, value, UNLIMITED)
                    product *= self.trail_size - mark
                    self.undo(mark)
                if product > most:
                    best, most = edge, product
        return best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_connected(self) -> cython.bint:
        """Whether one loop could still reach every pearl and every path."""
        seen, stack = cython.address(self.reached[0]), cython.address(self.reached[self.cell_count])
        groups: cython.int = 0
        for cell in range(self.cell_count):
            seen[cell] = False
        for first in range(self.cell_count):
            if seen[first] or not (self.pearls[first] or self.state[self.lengths + first]):
                continue
            groups += 1
            stack[0], seen[first] = first, True
            height: cython.int = 1
            while height:
                height -= 1
                cell = stack[height]
                for side in range(4):
                    other = cell + self.offset(side)
                    if self.state[self.edge_of(cell, side)] != OFF and not seen[other]:
                        stack[height], seen[other] = other, True
                        height += 1
        return groups <= 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def easiest_what_if(self, highest_grade: cython.int) -> cython.int:
        if self.what_if(GLANCE):
            return EASY
        if highest_grade >= MEDIUM and self.what_if(SHORT_WHAT_IF):
            return MEDIUM
        if highest_grade >= HARD and self.what_if(LONG_WHAT_IF):
            return HARD
        return EXPERT if highest_grade >= EXPERT and self.what_if(UNLIMITED) else EXTREME

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def what_if(self, limit: cython.int) -> cython.bint:
        """Decide one edge, looking on from where the last was found."""
        mark = self.trail_size
        for _ in range(self.ends):
            edge = self.cursor = self.cursor + 1 if self.cursor + 1 < self.ends else 0
            if self.state[edge] != UNKNOWN or (GLANCE < limit < UNLIMITED and not self.is_in_play(edge)):
                continue
            for value in range(ON, OFF + 1):
                self.assume(edge, value, limit)
                refuted = self.broken
                self.undo(mark)
                if refuted:
                    self.what_ifs += 1
                    self.assume(edge, ON + OFF - value, UNLIMITED)
                    return True
        return False

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def is_in_play(self, edge: cython.int) -> cython.bint:
        """People look far ahead from the edges at a pearl or at the end of a path, not from those in empty space."""
        one, other = edge // 2, edge // 2 + self.offset(edge & 1)
        return self.pearls[one] | self.pearls[other] | self.state[self.lengths + one] | self.state[self.lengths + other]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def offset(self, side: cython.int) -> cython.int:
        """Sides are right, down, left and up, so that side ^ 2 is the opposite one."""
        return (self.width if side & 1 else 1) * (-1 if side & 2 else 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def edge_of(self, cell: cython.int, side: cython.int) -> cython.int:
        return 2 * (cell + self.offset(side) if side & 2 else cell) + (side & 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def store(self, index: cython.int, value: cython.int) -> cython.void:
        self.trail[self.trail_size], self.trail[self.trail_size + 1] = index, self.state[index]
        self.trail_size += 2
        self.state[index] = value

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def undo(self, mark: cython.int) -> cython.void:
        while self.trail_size > mark:
            self.trail_size -= 2
            self.state[self.trail[self.trail_size]] = self.trail[self.trail_size + 1]
        self.broken = False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def assume(self, edge: cython.int, value: cython.int, limit: cython.int) -> cython.void:
        self.decide(edge, value)
        self.propagate(limit)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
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

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def decide(self, edge: cython.int, value: cython.int) -> cython.void:
        if self.state[edge] != UNKNOWN or self.broken:
            self.broken |= self.state[edge] != value
            return
        self.store(edge, value)
        self.queue[self.queue_size] = edge
        self.queue_size += 1
        if value == ON:
            self.join(edge // 2, edge // 2 + self.offset(edge & 1))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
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

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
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

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def black_rules(self, cell: cython.int) -> cython.void:
        for side in range(4):
            leg, after = self.edge_of(cell, side), cell + self.offset(side)
            if self.state[leg] == UNKNOWN and not self.can_go_straight(after, side):
                self.decide(leg, OFF)
            if self.state[leg] != UNKNOWN:
                self.decide(self.edge_of(cell, side ^ 2), ON + OFF - self.state[leg])
            if self.state[leg] == ON:
                self.decide(self.edge_of(after, side), ON)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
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

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def can_go_straight(self, cell: cython.int, side: cython.int) -> cython.bint:
        crossed: cython.bint = (
            self.state[self.edge_of(cell, side ^ 1)] == ON or self.state[self.edge_of(cell, side ^ 3)] == ON
        )
        return self.state[self.edge_of(cell, side)] != OFF and self.pearls[cell] != BLACK and not crossed

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def cannot_turn(self, cell: cython.int, side: cython.int) -> cython.bint:
        walled: cython.bint = (
            self.state[self.edge_of(cell, side ^ 1)] == OFF and self.state[self.edge_of(cell, side ^ 3)] == OFF
        )
        return self.state[self.edge_of(cell, side)] == ON or self.pearls[cell] == WHITE or walled
