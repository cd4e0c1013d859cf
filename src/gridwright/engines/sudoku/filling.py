"""A full grid for a design."""

from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, OutOfBudget, named
from gridwright.core.random import Random
from gridwright.engines.sudoku.design import Design
from gridwright.engines.sudoku.kernel_board import Sudoku
from gridwright.engines.sudoku.kernel_fill import Filler
from gridwright.engines.sudoku.regions import box_shape, boxes, is_irregular, snakes

SLICE_STEPS = 20_000  # about 15 ms
RESTARTS = 24
PROOF_STEPS = 5_000
# Steps for each cell before a restart. Boxes take about 5; a jigsaw's need varies widely from run to run.
PATIENCE = {"boxes": 60, "none": 60, "jigsaw": 1_000}


def fill_grid(design: Design, fixed: bytes, random: Random, budget: Budget) -> tuple[bytes, bytes]:
    """The letters and the regions. `fixed` has the letters of the secret's line."""
    jigsaw = design.regions == "jigsaw"
    shape = box_shape(design.size) if design.regions == "boxes" else None
    regions = snakes(design.size) if jigsaw else boxes(*shape) if shape else b""
    advice = f"Use {named('hide', 'cells')}" + ("." if design.regions == "none" else f", or other {named('regions')}.")
    for restart in range(RESTARTS * (8 if jigsaw and design.size < 8 else 1)):
        filler = Filler(design.size, fixed, regions, jigsaw, random.bits())
        for _ in range(slices := -(-PATIENCE[design.regions] * len(fixed) // SLICE_STEPS)):
            budget.check()
            if filler.advance(PATIENCE[design.regions] * len(fixed) // slices):
                if not jigsaw or is_irregular(filler.regions, design.size):
                    return filler.solution, filler.regions
                break
        if not restart and not jigsaw and _is_impossible(design.size, fixed, regions):
            raise Impossible(f"No grid fits this choice: {design}. {advice}", option="regions")
    raise OutOfBudget(f"No grid was found for this choice: {design}. {advice}", option="regions")


def _is_impossible(size: int, fixed: bytes, regions: bytes) -> bool:
    sudoku = Sudoku(size, regions)
    sudoku.start(fixed)
    return sudoku.advance(PROOF_STEPS, 1) and not sudoku.solutions
