"""Reads a list of answers and clues from whatever file it was saved in."""
