"""The letters that a user fixes in a form: its first word, a pattern and a diagonal."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridwright.core import limits
from gridwright.core.errors import Impossible, InputError, named
from gridwright.core.text import quoted
from gridwright.engines.squares.shapes import Shape
from gridwright.words.alphabet import Spelling, is_mark

ANY = "?"


@dataclass(frozen=True)
class Constraints:
    """Each text has a character for each cell: a grid letter, or ANY."""

    word: str | None
    rows: tuple[str, ...]
    diagonal: str | None

    @classmethod
    def of(cls, word: str | None, pattern: str | None, diagonal: str | None, letters_of: Spelling) -> "Constraints":
        rows = re.split(r"[/,;\s]+", pattern.strip("/,; \t\r\n")) if pattern else []
        return cls(
            None if word is None else _letters(word, letters_of, "word"),
            tuple(_letters(row, letters_of, "pattern") for row in rows),
            None if diagonal is None else _letters(diagonal, letters_of, "diagonal"),
        )

    def describe(self, noun: str, distinct: bool) -> str:
        """As in "word square that starts with BISHOP"."""
        conditions = [
            self.word and f"that starts with {self.word}",
            self.rows and "that fits the pattern",
            self.diagonal and f"with {self.diagonal} on the diagonal",
            distinct and "whose words all differ",
        ]
        return " ".join([noun, " and ".join(text for text in conditions if text)]).strip()

    def side(self, size: int | None) -> int:
        """The length of a row, on which the size and every constraint must agree."""
        given = [("word", self.word), *(("pattern", row) for row in self.rows), ("diagonal", self.diagonal)]
        texts = [(option, text) for option, text in given if text]
        if size is None and not texts:
            raise InputError(f"Give a first word, such as HEART, or a {named('size')}.", option="word")
        side = len(texts[0][1]) if size is None else size
        for option, text in texts:
            if not 2 <= len(text) <= limits.FORM_SIDE:
                message = f"A row takes 2 to {limits.FORM_SIDE} letters, and {quoted(text)} has {len(text)}."
                raise InputError(message, option=option)
            if len(text) != side:
                raise InputError(f"{text} has {len(text)} letters, but a row has {side}.", option=option)
        return side

    def apply(self, shape: Shape) -> tuple[Shape, dict[int, str]]:
        """The fixed letter of each cell. A diagonal with gaps becomes a line, to be filled with a word."""
        cells, side = list(shape.cells.values()), shape.sides[-1]
        if len(self.rows) * side > len(cells):
            message = f"{named('pattern')} has {len(self.rows)} rows, but the grid has {len(cells) // side}."
            raise InputError(message, option="pattern")
        fixed: dict[int, str] = {}
        _fix(fixed, cells, self.word or "", "word")
        _fix(fixed, cells, "".join(self.rows), "pattern")
        if self.diagonal:
            if len(shape.lengths) > 1:
                raise InputError("A rectangle has no diagonal.", option="diagonal")
            _fix(fixed, shape.diagonal, self.diagonal, "diagonal")
            if ANY in self.diagonal:
                shape = shape.with_diagonal_line()
        return shape, fixed


def _letters(text: str, letters_of: Spelling, option: str) -> str:
    letters = re.sub(r"[\s'’\-]", "", re.sub("[._]", ANY, letters_of.capitals(text)))
    if not letters:
        raise InputError(f"The {option} has no letters.", option=option)
    for letter in letters:
        if not (letter.isalpha() or letter == ANY or is_mark(letter)):
            message = f"{quoted(text)} holds {letter!r}, which is not a letter. Use ? for any letter."
            raise InputError(message, option=option)
    return letters


def _fix(fixed: dict[int, str], cells: Sequence[int], letters: Iterable[str], option: str) -> None:
    for cell, letter in zip(cells, letters, strict=False):
        if letter != ANY and fixed.setdefault(cell, letter) != letter:
            raise Impossible(
                f"{named(option)} asks for {letter} where the other fixed letters, or their reflections, "
                f"need {fixed[cell]}. Change one of them.",
                option=option,
            )
