"""Reads wordoku back from the text that we draw: a line of letters, and a grid whose thick lines part its regions."""

import re
from collections.abc import Iterator
from itertools import takewhile

from gridwright.core.errors import InputError
from gridwright.core.grid import Cell, components, freeze
from gridwright.core.text import tidy
from gridwright.kinds.wordoku.check import layout_faults
from gridwright.kinds.wordoku.design import LARGEST, SMALLEST
from gridwright.kinds.wordoku.model import Wordoku
from gridwright.words.alphabet import reads_right_to_left, spelling

_TOP = re.compile("┏[━┯┳]+┓")
_BLANK = re.compile("[│┃]{2}")
_MARKS = re.compile("[()₀-₉\\s\u200e]")  # of the secret's cells, and of right-to-left letters


def read_drawn(text: str) -> Iterator[tuple[int, Wordoku]]:
    """Each with its line."""
    for line, alphabet, lines in _sheets(text):
        rows = freeze((_MARKS.sub("", cell) for cell in re.split("[│┃]", row)[1:-1]) for row in lines[::2])
        regions, is_mirrored = _regions(lines, min(len(alphabet), LARGEST)), reads_right_to_left(alphabet)
        step = -1 if is_mirrored else 1
        wordoku = Wordoku(
            right_to_left=is_mirrored,
            puzzle=freeze(row[::step] for row in rows),
            alphabet=alphabet,
            regions=regions and freeze(row[::step] for row in regions),
        )
        if fault := next(layout_faults(wordoku), None):
            raise InputError(f"line {line}: {fault}.")
        yield line, wordoku


def _sheets(text: str) -> Iterator[tuple[int, tuple[str, ...], list[str]]]:
    """Solutions have no blank, and other kinds have no line of letters above them."""
    lines = [(number, line) for number, raw in enumerate(text.split("\n"), 1) if (line := raw.strip())]
    for index in (index for index, (_, line) in enumerate(lines) if index and _TOP.fullmatch(line)):
        alphabet = tuple(tidy(lines[index - 1][1]).split())
        below = (line for _, line in lines[index + 1 : index + 2 * LARGEST + 1])
        grid = list(takewhile(lambda line: line[0] in "┃┠┣", below))
        is_alphabet = all(spelling(keep_accents=True).letters(letter) == (letter,) for letter in alphabet)
        if is_alphabet and len(alphabet) >= SMALLEST and any(_BLANK.search(_MARKS.sub("", line)) for line in grid):
            yield lines[index][0], alphabet, grid


def _regions(lines: list[str], size: int) -> tuple[tuple[int, ...], ...] | None:
    """Cells stand at even places, and a thin line between two of them joins them."""
    places: set[Cell] = {(2 * row, 2 * column) for row in range(size) for column in range(size)}
    for index, line in enumerate(lines):
        if index % 2:
            places |= {(index, 2 * at) for at, rule in enumerate(re.findall("─+|━+", line)) if rule[0] == "─"}
        else:
            places |= {(index, 2 * at - 1) for at, wall in enumerate(re.findall("[│┃]", line)) if wall == "│"}
    pieces = sorted(components(places), key=min)
    labels = {place: label for label, piece in enumerate(pieces) for place in piece}
    span = range(0, 2 * size, 2)
    return freeze((labels[row, column] for column in span) for row in span) if len(pieces) > 1 else None
