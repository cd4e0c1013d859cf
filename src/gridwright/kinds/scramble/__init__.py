"""Scrambles: words with their letters mixed, each with one answer."""
