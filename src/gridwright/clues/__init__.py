"""Where clues come from, and the one stage that gives them to a puzzle."""
