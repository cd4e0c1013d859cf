"""Cryptograms: a text under a substitution, with one reading."""
