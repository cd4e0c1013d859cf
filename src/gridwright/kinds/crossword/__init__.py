"""Free-form crosswords from a list of answers and clues."""
