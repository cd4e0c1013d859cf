"""Checking a puzzle, whoever made it."""

from typing import TypeVar

from gridwright.core.puzzle import Puzzle
from gridwright.kinds.table import kind_named

P = TypeVar("P", bound=Puzzle)


def check(puzzle: Puzzle) -> list[str]:
    """The puzzle's faults, in words: none if it is sound."""
    kind = kind_named(puzzle.kind)
    return list(kind.faults(puzzle)) or list(kind.proof_faults(puzzle))


def checked(puzzle: P) -> P:
    """For puzzles of our own making, in which a fault is a bug."""
    if faults := check(puzzle):
        raise RuntimeError(f"a {puzzle.kind} with seed {puzzle.made_with.seed} failed its check: {faults[0]}")
    return puzzle
