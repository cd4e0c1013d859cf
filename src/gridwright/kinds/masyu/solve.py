"""Counts a Masyu's solutions, and grades it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from gridwright.core.budget import Budget
from gridwright.core.errors import InputError
from gridwright.core.grades import GRADES, Verdict
from gridwright.kernels.loop import Loop
from gridwright.kinds.masyu.check import layout_faults
from gridwright.kinds.masyu.font import trace
from gridwright.kinds.masyu.model import PEARLS, Masyu, MasyuBoard

EXTREME = len(GRADES) - 1
WORK = 300_000_000  # search steps times cells, without --time: about a minute
SLICE_WORK = 20_000


def solve(masyu: Masyu, explain: bool, budget: Budget) -> Verdict:
    """Of several boards, the verdict is that on all together, and `solved` holds their loops."""
    if fault := next(layout_faults(masyu), None):
        raise InputError(f"The puzzle is damaged: {fault}.")
    results = [_solve_board(board, explain, budget) for board in masyu.boards]
    verdicts, boards = [verdict for verdict, _ in results], tuple(board for _, board in results)
    solved = replace(masyu, boards=boards) if all(board.loop for board in boards) else None
    if len(verdicts) == 1:
        return replace(verdicts[0], solved=solved)
    worst = max(verdicts, key=lambda one: ([1, 2, None, 0].index(one.solutions), one.rating or 0))
    return replace(worst, solution=None, solved=solved, steps=tuple(chain(*(one.steps for one in verdicts))))


def _solve_board(board: MasyuBoard, explain: bool, budget: Budget) -> tuple[Verdict, MasyuBoard]:
    pearls = bytes(map(PEARLS.index, chain(*board.pearls)))
    solver = Loop(len(board.pearls), len(board.pearls[0]))
    solver.start(pearls)
    slices = 0
    while not (finished := solver.advance(max(1, SLICE_WORK // len(pearls)))):
        slices += 1
        if budget.expired or (slices * SLICE_WORK > WORK and budget.run.seconds is None):
            break
    solutions, loop = solver.solutions if finished else None, trace(solver.solution) if solver.solutions else ()
    if solutions != 1:
        return Verdict(solutions=solutions, solution=loop or None), replace(board, loop=loop, difficulty=None)
    solver.start(pearls)
    grade = solver.reason(EXTREME - 1)
    # The grade gives the whole number, and the number of what-ifs the rest.
    rating = round(1 + grade + 0.9 * solver.what_ifs / (solver.what_ifs + 20), 1)
    steps = tuple(_steps(solver, pearls)) if explain else ()
    verdict = Verdict(solutions=1, solution=loop, difficulty=GRADES[grade], rating=rating, steps=steps)
    return verdict, replace(board, loop=loop, difficulty=GRADES[grade])


def _steps(solver: Loop, pearls: bytes) -> Iterator[str]:
    def name(row: int, column: int, down: bool) -> str:
        return f"r{row + 1}c{column + 1}–r{row + 1 + down}c{column + 2 - down}"

    solver.start(pearls)
    mark, edges = solver.decided(0)
    while True:
        if drawn := [name(*edge[:3]) for edge in edges if edge[3]]:
            yield f"By the rules, the loop takes {', '.join(drawn)}."
        if solver.is_closed:
            return
        if solver.take_step() == EXTREME:
            yield "None of our techniques gets further; the rest takes trial and error."
            return
        mark, (first, *edges) = solver.decided(mark)
        supposed, so = ("left out", "takes") if first[3] else ("took", "avoids")
        yield f"If the loop {supposed} {name(*first[:3])}, the rules would soon be broken, so it {so} that edge."
