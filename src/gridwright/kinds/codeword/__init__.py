"""Crosswords without clues, in which each letter is a number."""
