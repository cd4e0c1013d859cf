"""A sheet and its parts. Everything is in reading order; a renderer mirrors a right-to-left sheet."""

from dataclasses import dataclass
from typing import Literal

from gridwright.core.grid import Cell


@dataclass(frozen=True)
class Tile:
    """One cell. An `entered` letter is the solver's, as opposed to a given.

    `number` starts a clue, and `order` is the cell's place in the secret. A thick line runs between tiles
    of different regions. Tiles with the same `twin` always hold the same letter.
    """

    letter: str = ""
    entered: bool = False
    number: str = ""
    order: str = ""
    shaded: bool = False
    circled: bool = False
    block: bool = False
    pearl: Literal["", "white", "black"] = ""
    region: int = 0
    twin: tuple[int, ...] = ()


@dataclass(frozen=True)
class Board:
    """A grid, with None where there is no cell. `ruling` is for cells to write in, to draw on, or to read.

    A `ring` circles the cells from one end to the other. `loop` is a closed path, shaded inside. `before`
    and `after` stand beside the board as punctuation would, and a board that `starts_word` keeps its distance.
    """

    tiles: tuple[tuple[Tile | None, ...], ...]
    ruling: Literal["cells", "dotted", "none"] = "cells"
    rings: tuple[tuple[Cell, Cell], ...] = ()
    loop: tuple[Cell, ...] = ()
    bars: frozenset[tuple[Cell, Cell]] = frozenset()  # each parts a cell from the next, across or down
    caption: str = ""
    before: str = ""
    after: str = ""
    starts_word: bool = False


@dataclass(frozen=True)
class Item:
    """`ring` is which of the solved board's rings answers it."""

    text: str
    label: str = ""
    ring: int | None = None


@dataclass(frozen=True)
class Section:
    """A list under the grid: of `clues`, which are sentences, or else of single words.

    An item's label is the number of the tile from which its answer runs in `direction`.
    """

    heading: str
    items: tuple[Item, ...]
    clues: bool = True
    direction: Literal["across", "down", "both"] = "both"


@dataclass(frozen=True)
class Blank:
    """A place to copy one letter of the secret into, or, if not `boxed`, a printed punctuation mark."""

    letter: str = ""
    order: str = ""
    boxed: bool = True


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`tag` is the difficulty, or the word for "solution". `blanks` holds the secret, word by word.

    A solved sheet also has the `secret` as it was written, and the giver's `note`.
    """

    title: str
    tag: str = ""
    byline: str = ""
    rules: tuple[str, ...] = ()
    name_line: str = ""
    alphabet: tuple[str, ...] = ()
    boards: tuple[Board, ...] = ()
    blanks: tuple[tuple[Blank, ...], ...] = ()
    sections: tuple[Section, ...] = ()
    secret: str = ""
    note: str = ""
    lang: str = "en"
    right_to_left: bool = False
