"""The files that hold puzzles."""
