cdef enum:  # scores, in thousandths of a crossing
    CROSSING = 1000
    UNPLACED = 6000
    LACKING = 4500   # a letter that the secret needs
    APART = 8000     # a frozen piece that is not joined to the rest
    UNSQUARE = 8     # times the square of the difference between height and width
    UNSCORED = -(1 << 30)

cdef enum:  # tuned together by an evolution strategy, at equal time, on lists of 20 to 100 English words
    SIDE_RUINS = 9        # in a hundred steps
    MOST_RUINED = 5       # neighbouring words
    LOOSE_TRIES = 13
    HOPE_PER_WORD = 1950  # a step is given up when this much for each word still out would not save it
    GREEDY_THRIFT = 17    # in tenths: a word is placed as if area cost this much more
    NOISE = 700
