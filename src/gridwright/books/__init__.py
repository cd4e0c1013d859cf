"""A whole book from one plan: its puzzles, its pages, and the checks that a printer makes."""
