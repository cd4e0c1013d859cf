"""Writes a wordoku as ipuz."""

from collections import defaultdict
from math import isqrt

from gridwright.core.errors import InputError, Notify
from gridwright.core.grid import Cell, cells_in
from gridwright.formats.ipuz import Fields, cell_list, empty_sign, explanation, ipuz_file, mapped
from gridwright.kinds.wordoku.model import Wordoku


def write_ipuz(wordoku: Wordoku, notify: Notify) -> bytes:
    empty, changes = empty_sign(wordoku.solution), []
    if any(len(letter) > 1 for letter in wordoku.alphabet):
        raise InputError("An ipuz sudoku has one character to a cell, and this alphabet has letters of several.")
    regions: dict[int, list[Cell]] = defaultdict(list)
    for row, column in cells_in(wordoku.solution) if wordoku.regions else ():
        regions[wordoku.regions[row][column] if wordoku.regions else 0].append((row, column))
    side = isqrt(len(wordoku.alphabet))
    boxed = side**2 == len(regions) and all(len({(r // side, c // side) for r, c in x}) == 1 for x in regions.values())
    variety = [] if boxed else ["jigsawsudoku" if regions else "latinsquare"]
    fields: Fields = {
        "kind": ["http://ipuz.org/sudoku#1", *(f"http://ipuz.org/sudoku/{name}#1" for name in ["wordoku", *variety])],
        "difficulty": wordoku.difficulty or "",
        "charset": "".join(wordoku.alphabet),
        "displaycharset": True,
        "boxes": boxed,
        "puzzle": mapped(wordoku.puzzle, lambda _, letter: letter or empty),
        "solution": wordoku.solution,
    }
    if regions and not boxed:
        fields["zones"] = [cell_list(cells) for cells in regions.values()]
    if wordoku.secret:
        # A zone would be one more rule, and the ipuz package refuses a style on a sudoku's cell.
        places = ", ".join(f"R{row + 1}C{column + 1}" for row, column in wordoku.secret.cells)
        fields |= {"intro": f"? = {places}", "explanation": explanation(wordoku)}
        changes.append("the secret's cells are named in the introduction in place of being shaded")
    return ipuz_file(wordoku, wordoku.solution, fields, changes, notify)
