"""Alphabets, lexicons, definitions and the reading of word lists."""
