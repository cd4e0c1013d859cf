from gridwright.engines.sudoku.kernel_board cimport Board

cdef enum:
    EASY, MEDIUM, HARD, EXPERT, EXTREME

cdef enum:  # techniques, as gridwright.engines.sudoku.techniques names them
    STUCK, SINGLE, INTERSECTION, NAKED_SUBSET, FISH, HIDDEN_SUBSET, WING, CHAIN

cdef enum:
    LONGEST_CHAIN = 16  # options in a chain; people rarely follow longer ones
    MAX_CLAIMS = 2 * 25 * 25 * 25  # that an option is true, or that it is false

cdef struct Step:
    int technique
    int count
    int evidence[LONGEST_CHAIN + 2]

cdef int deduce(Board *board, int highest_grade, bint shortest, Step *step) noexcept nogil
