"""Writes ipuz, version 2. Its texts are HTML, and its cells are [column, row] from 1."""

import html
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from math import isqrt
from typing import Any

from gridwright.core.errors import InputError, Notice
from gridwright.core.grid import BLOCK, Cell, Grid, cells_in
from gridwright.core.puzzle import Puzzle
from gridwright.core.version import VERSION
from gridwright.exchange.imported import words_to_fit
from gridwright.kinds.crossword.model import UNKNOWN, Crossword
from gridwright.kinds.wordoku.model import Wordoku
from gridwright.kinds.wordsearch.model import WordSearch
from gridwright.words.answers import enumeration

Fields = dict[str, Any]
LOCALE = "org.libipuz:locale"  # GNOME Crosswords' extension


def write_ipuz(puzzle: Puzzle, notify: Callable[[Notice], None]) -> bytes:
    changes = ["other programs may draw the grid from left to right"] * puzzle.right_to_left
    if not isinstance(puzzle, Crossword | Wordoku | WordSearch):
        raise InputError(f"An ipuz file holds a crossword, a wordoku or a word search, and this is a {puzzle.kind}.")
    empty = "." if any("0" in row for row in puzzle.solution) else 0
    if isinstance(puzzle, Crossword):
        own = _crossword(puzzle, empty, changes)
    else:
        own = _wordoku(puzzle, empty, changes) if isinstance(puzzle, Wordoku) else _word_search(puzzle, changes)
    fields = {
        "version": "http://ipuz.org/v2",
        "origin": f"Gridwright {VERSION}",
        "title": _html(puzzle.title),
        "explanation": _html(puzzle.note),
        LOCALE: puzzle.lang.replace("-", "_"),
        "empty": empty,
    } | own
    if changes:
        notify(Notice(f"In ipuz, {'; '.join(changes)}."))
    return json.dumps({name: value for name, value in fields.items() if value != ""}, ensure_ascii=False).encode()


def _html(text: str) -> str:
    return html.escape(text, quote=False)


def _cells(cells: Iterable[Cell]) -> Fields:
    return {"cells": [[column + 1, row + 1] for row, column in cells]}


def _mapped(grid: Grid, value: Callable[[Cell, str], object]) -> list[list[object]]:
    return [[value((r, c), letter) for c, letter in enumerate(row)] for r, row in enumerate(grid)]


def _dimensions(grid: Grid) -> Fields:
    return {"dimensions": {"width": len(grid[0]), "height": len(grid)}}


def _crossword(crossword: Crossword, empty: object, changes: list[str]) -> Fields:
    numbers = {(entry.row, entry.col): entry.number for entry in crossword.entries}
    blocks, givens, styles = set(crossword.blocks), set(crossword.givens), _styles(crossword)

    def solved(cell: Cell, letter: str) -> object:
        return None if letter == BLOCK and cell not in blocks else empty if letter == UNKNOWN else letter

    def labelled(cell: Cell, letter: str) -> object:
        label = solved(cell, letter) if letter == BLOCK else numbers.get(cell, empty)
        more = ({"style": styles[cell]} if cell in styles else {}) | ({"value": letter} if cell in givens else {})
        return {"cell": label, **more} if more else label

    clues: dict[str, list[Fields]] = {"Across": [], "Down": []}
    for entry in sorted(crossword.entries, key=lambda entry: entry.number):
        clue = {"number": entry.number, "clue": _html(entry.clue)}
        if crossword.show_lengths:
            clue["enumeration"] = enumeration(entry.answer, entry.letters, crossword.lang)
        if entry.answer != "".join(entry.letters):
            clue["answer"] = _html(entry.answer)
        clues[entry.direction.title()].append(clue)
    if crossword.word_bank:
        changes.append("the word bank went into the introduction")
    return {
        "kind": ["http://ipuz.org/crossword#1"],
        "author": _html(crossword.author),
        "copyright": _html(crossword.copyright),
        "intro": _html(f"{crossword.intro} {words_to_fit(crossword)}".strip()),
        **_dimensions(crossword.solution),
        "puzzle": _mapped(crossword.solution, labelled),
        "solution": _mapped(crossword.solution, solved),
        "clues": clues,
        "showenumerations": crossword.show_lengths,
        "answer": _html(crossword.secret.text) if crossword.secret else "",
    }


def _styles(crossword: Crossword) -> dict[Cell, Fields]:
    styles: dict[Cell, Fields] = defaultdict(dict)
    for cell in crossword.circles:
        styles[cell]["shapebg"] = "circle"
    for cell in crossword.shaded:
        styles[cell]["highlight"] = True
    for order, cell in enumerate(crossword.secret.cells if crossword.secret else (), 1):
        styles[cell] |= {"highlight": True, "mark": {"BR": str(order)}}
    for before, cell in sorted(crossword.bars):
        styles[cell]["barred"] = styles[cell].get("barred", "") + ("L" if before[0] == cell[0] else "T")
    return dict(styles)


def _wordoku(wordoku: Wordoku, empty: object, changes: list[str]) -> Fields:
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
        "puzzle": _mapped(wordoku.puzzle, lambda _, letter: letter or empty),
        "solution": wordoku.solution,
    }
    if regions and not boxed:
        fields["zones"] = [_cells(cells) for cells in regions.values()]
    if wordoku.secret:
        # A zone would be one more rule, and the ipuz package refuses a style on a sudoku's cell.
        places = ", ".join(f"R{row + 1}C{column + 1}" for row, column in wordoku.secret.cells)
        fields |= {"intro": f"? = {places}", "explanation": _explanation(wordoku)}
        changes.append("the secret's cells are named in the introduction in place of being shaded")
    return fields


def _word_search(search: WordSearch, changes: list[str]) -> Fields:
    if any(entry.clue for entry in search.entries):
        changes.append("the clues were left out")
    if search.lower_case:
        changes.append("the letters became capitals")
    if search.secret:
        changes.append("the secret is told in the explanation")
    return {
        "kind": ["http://ipuz.org/wordsearch#1"],
        "difficulty": search.difficulty or "",
        "explanation": _explanation(search),
        **_dimensions(search.solution),
        "puzzle": _mapped(search.solution, lambda _, letter: None if letter == BLOCK else letter),
        "solution": {entry.answer: _cells(entry.cells) for entry in search.entries},
        "showanswers": "during",
    }


def _explanation(puzzle: Puzzle) -> str:
    return "<br>".join(_html(text) for text in [puzzle.secret.text if puzzle.secret else "", puzzle.note] if text)
