"""What every other layer builds on: grids, errors, budgets, limits, randomness and files."""
