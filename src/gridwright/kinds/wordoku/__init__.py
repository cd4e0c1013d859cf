"""Letter sudokus that reveal a secret."""
