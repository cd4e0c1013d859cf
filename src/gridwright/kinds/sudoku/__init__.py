"""Sudokus of digits, whose secret is a number."""
