"""Whether a wordoku is sound, worked out the plain way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from gridwright.core import limits
from gridwright.core.checks import secret_faults
from gridwright.core.grid import BLOCK, EMPTY, components
from gridwright.kinds.wordoku.model import Wordoku
from gridwright.kinds.wordoku.proof import ExactCover, Hint


def layout_faults(wordoku: Wordoku) -> Iterator[str]:
    """Faults in what a solver is given."""
    size = len(wordoku.alphabet)
    smallest, largest = limits.SUDOKU_SIZES
    if not smallest <= size <= largest or len(set(wordoku.alphabet) - {EMPTY, BLOCK}) != size:
        yield f"the alphabet is not {smallest} to {largest} different letters"
    elif any(list(map(len, grid)) != [size] * size for grid in (wordoku.puzzle, wordoku.regions or wordoku.puzzle)):
        yield f"the grid or its regions are not {size} by {size}"
    elif not set(chain(*wordoku.puzzle)) <= {EMPTY, *wordoku.alphabet}:
        yield "a given is not in the alphabet"
    elif any(len(unit) != size for unit in _units(wordoku)):
        yield f"a region does not have {size} cells"


def faults(wordoku: Wordoku) -> Iterator[str]:
    size = len(wordoku.alphabet)
    if fault := next(layout_faults(wordoku), None):
        yield fault
        return
    if list(map(len, wordoku.solution)) != [size] * size:
        yield f"the solution is not {size} by {size}"
        return
    units, solution, puzzle = _units(wordoku), list(chain(*wordoku.solution)), list(chain(*wordoku.puzzle))
    alphabet = set(wordoku.alphabet)
    if any({solution[cell] for cell in unit} != alphabet for unit in units):
        yield "a row, column or region does not hold each letter once"
    if any(len(components(divmod(cell, size) for cell in unit)) > 1 for unit in units[2 * size :]):
        yield "a region is in pieces"
    if any(given not in (EMPTY, letter) for given, letter in zip(puzzle, solution, strict=True)):
        yield "a given differs from the solution"
    if broken := list(secret_faults(wordoku.secret, wordoku.solution)):
        yield from broken
    elif wordoku.secret and any(wordoku.puzzle[row][column] for row, column in wordoku.secret.cells):
        yield "a cell of the secret is given away"


def proof_faults(wordoku: Wordoku, hints: Iterable[Hint] = ()) -> Iterator[str]:
    if ExactCover(wordoku, _units(wordoku)).count_solutions(hints) > 1:
        yield "there is a second solution"


def _units(wordoku: Wordoku) -> list[list[int]]:
    size = len(wordoku.alphabet)
    regions = defaultdict(list)
    for cell, region in enumerate(chain(*wordoku.regions or ())):
        regions[region].append(cell)
    rows = [list(range(row * size, (row + 1) * size)) for row in range(size)]
    columns = [list(range(column, size * size, size)) for column in range(size)]
    return [*rows, *columns, *regions.values()]
