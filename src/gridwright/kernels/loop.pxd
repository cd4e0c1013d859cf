cdef enum:
    UNKNOWN, ON, OFF

cdef enum:
    NO_PEARL, WHITE, BLACK

cdef enum:
    EASY, MEDIUM, HARD, EXPERT, EXTREME

cdef enum:
    MARGIN = 2           # cells around the board, whose edges are off, so that no rule needs a bounds test
    GLANCE = 8           # edges that an easy what-if may decide before its contradiction
    SHORT_WHAT_IF = 20   # a medium one
    LONG_WHAT_IF = 40    # and a hard one
    UNLIMITED = 1 << 30
