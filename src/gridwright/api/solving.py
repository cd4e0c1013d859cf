"""Solving and grading puzzles, ours or anyone's."""

from gridwright.api.loading import looks_like_json, parse_documents
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import InputError
from gridwright.core.grades import Verdict
from gridwright.core.puzzle import Puzzle
from gridwright.kinds.masyu import drawn as drawn_masyu
from gridwright.kinds.masyu import typed as typed_masyu
from gridwright.kinds.masyu.model import Masyu
from gridwright.kinds.table import kind_named
from gridwright.kinds.wordoku import drawn as drawn_wordoku
from gridwright.kinds.wordoku import typed as typed_sudoku


def parse_puzzles(text: str, *, letters: str | None = None, boxes: bool = True) -> list[Puzzle]:
    """Puzzles to solve, from documents, our own text or typed grids. Each board of a Masyu is a puzzle of its own.

    `letters` and `boxes` describe a typed sudoku.
    """
    if looks_like_json(text):
        return [part for puzzle in parse_documents(text, to_solve=True) for part in _parts(puzzle)]
    drawn: list[tuple[int, Puzzle]] = [*drawn_wordoku.read_drawn(text), *drawn_masyu.read_drawn(text)]
    if drawn:
        return [puzzle for _, puzzle in sorted(drawn, key=lambda found: found[0])]
    if typed_masyu.is_typed_masyu(text):
        return list(typed_masyu.read_typed(text))
    puzzles: list[Puzzle] = list(typed_sudoku.read_typed(text, letters, boxes))
    if not puzzles:
        raise InputError("there is no puzzle in it.")
    return puzzles


def _parts(puzzle: Puzzle) -> list[Puzzle]:
    if isinstance(puzzle, Masyu) and puzzle.boards:
        return [Masyu(lang=puzzle.lang, boards=(board,)) for board in puzzle.boards]
    return [puzzle]


def solve(puzzle: Puzzle, *, explain: bool = False, run: Run | None = None) -> Verdict:
    """Counts solutions from the givens alone, and grades the puzzle."""
    return solve_within(puzzle, explain, Budget(run))


def solve_within(puzzle: Puzzle, explain: bool, budget: Budget) -> Verdict:
    solver = kind_named(puzzle.kind).solve
    if solver is None:
        raise InputError(f"A {puzzle.kind} is not solved by logic. To see its answers: render FILE --solution")
    return solver(puzzle, explain, budget)
