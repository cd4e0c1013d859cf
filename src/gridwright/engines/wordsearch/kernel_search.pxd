cdef enum:
    NOWHERE = -1     # a spot is cell * 8 + direction; opposite directions differ by 4
    OUTSIDE = -2     # in the grid, beside letters
    FREE = -1
    FORBIDDEN = 1 << 30  # in the trie, beside the numbers of entries

cdef enum:  # what a place is worth to a word
    NOISE = 100
    CONTACT = 22     # each filled neighbour, when the grid must be packed
    SAME_WAY = 4     # taken off for each word in a hundred that already runs that way
    TOO_MANY = 40    # and for each beyond a fair share
    ROOMY = 30       # with more free cells in a hundred than this, contact is worth nothing
