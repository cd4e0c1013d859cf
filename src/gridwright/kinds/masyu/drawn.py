"""Reads Masyu back from the text that we draw, where boards stand side by side among rules and punctuation."""

import re
from collections.abc import Iterator

from gridwright.core.errors import InputError
from gridwright.core.grid import Cell, components, freeze
from gridwright.kinds.masyu.check import layout_faults
from gridwright.kinds.masyu.model import Masyu, MasyuBoard, Pearl

_SIGNS: dict[str, Pearl] = {"○": "white", "●": "black", "·": ""}
_ROW = re.compile("[○●·](?: [○●·])+")
_LOOP = re.compile("[─│]")


def read_drawn(text: str) -> Iterator[tuple[int, Masyu]]:
    """Each with its line."""
    for line, signs in _boards(text):
        for piece in sorted(components(signs), key=min):
            (top, left), (bottom, right) = min(piece), max(piece)
            rows = ((signs.get((y, x), "") for x in range(left, right + 1)) for y in range(top, bottom + 1))
            masyu = Masyu(boards=(MasyuBoard(pearls=freeze(rows)),))
            if fault := next(layout_faults(masyu), None):
                raise InputError(f"line {line}: {fault}.")
            if len(piece) != (bottom - top + 1) * (right - left + 1):
                raise InputError(f"line {line}: the rows of a board differ in length.")
            yield line, masyu


def _boards(text: str) -> Iterator[tuple[int, dict[Cell, Pearl]]]:
    """Each paragraph of unsolved boards, with its line. Cells are two characters apart, and boards are more."""
    line = 1
    for paragraph in re.split(r"\n[ \t]*\n", text) if "○" in text or "●" in text else ():
        rows = paragraph.split("\n")
        if _ROW.search(paragraph) and not _LOOP.search(paragraph):
            yield line, dict(_cells(rows))
        line += len(rows) + 1


def _cells(rows: list[str]) -> Iterator[tuple[Cell, Pearl]]:
    for y, row in enumerate(rows):
        for found in _ROW.finditer(row):
            yield from (((y, x), _SIGNS[sign]) for x, sign in enumerate(found[0][::2], found.start() // 2))
