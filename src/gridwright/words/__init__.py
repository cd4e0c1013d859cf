"""Alphabets, lexicons and the reading of word lists."""
