"""Masyu whose loops draw the characters of a secret."""
