"""Fill-ins: a grid and its words sorted by length, with no clues."""
