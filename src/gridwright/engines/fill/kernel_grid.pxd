from libc.stdint cimport int64_t, uint64_t

from gridwright.engines.fill.kernel_words cimport Table

cdef enum:
    LONGEST = 64
    NONE = -1
    FEW_WORDS = 96             # up to here, reading each word is faster than the bitsets
    BLAME = 16                 # what a dead end adds to a cell's weight

cdef struct Slot:
    Table *table
    int cells[LONGEST]
    int crossers[LONGEST]      # the other slot through each cell, or NONE
    uint64_t sieved[LONGEST]   # the letters that its words are known to keep to
    uint64_t count
    uint64_t *words            # a bit for each word that still fits; read only in live blocks once count is 1
    int *live                  # the blocks that have any, first
    uint64_t live_count
    int *witness               # [position][letter]: a block in which that letter was last seen there
    int next_alike             # a ring through the slots of one length
    bint queued
    bint thinned               # it has lost words that its cells do not know of

cdef struct Change:
    uint64_t *place
    uint64_t old

cdef struct Grid:
    int slot_count
    int cell_count
    Slot *slots
    uint64_t *letters          # for each cell, a bit for each letter that still fits
    int64_t *weights
    int *queue
    int waiting
    Change *trail
    size_t changes
    int64_t steps

cdef void undo(Grid *grid, size_t changes) noexcept nogil
cdef void enqueue(Grid *grid, int index) noexcept nogil
cdef void settle(Grid *grid, int index, int word) noexcept nogil
cdef bint drop(Grid *grid, int index, int word) noexcept nogil
cdef void drop_from(Grid *grid, int index, int first) noexcept nogil
cdef int cheapest(Slot *slot) noexcept nogil
cdef void tally(Grid *grid, Slot *slot, int position, int *counts) noexcept nogil
cdef bint propagate(Grid *grid) noexcept nogil

cdef inline bint is_open(uint64_t letters) noexcept nogil:
    return letters & (letters - 1) != 0
