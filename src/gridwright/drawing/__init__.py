"""Draws sheets as text and, through Typst, as PDF, PNG and SVG. Nothing here knows a kind."""
