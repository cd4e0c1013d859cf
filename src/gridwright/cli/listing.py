"""Squares and cubes as text, with their uncommon words defined."""

from collections.abc import Collection, Iterable
from functools import cache, cached_property, lru_cache

import click

from gridwright.kinds.cube.model import Cube
from gridwright.kinds.square.model import Square
from gridwright.words.definitions.dictionary import Dictionary
from gridwright.words.lexicon import Lexicon
from gridwright.words.marks import Mark

HIGHEST_COMMON_LEVEL = 35


class Listing:
    """The words that the user has `given` need no definition."""

    def __init__(
        self, lexicon: Lexicon, given: Collection[str], dictionaries: Iterable[str], *, define: bool, colour: bool
    ) -> None:
        self._given = given
        self._lexicon, self._paths, self._define, self._colour = lexicon, tuple(dictionaries), define, colour
        self._common = cache(lambda length: lexicon.levels(length, Mark(0), HIGHEST_COMMON_LEVEL))
        self._note = lru_cache(maxsize=1 << 16)(self._look_up)
        self.advice: str | None = None  # set once a definition was wanted and there was no dictionary
        if self._paths:
            self._dictionary.define("")  # a faulty glossary is reported before the search, not after

    @cached_property
    def _dictionary(self) -> Dictionary:
        return Dictionary(self._paths, self._lexicon.language)

    def text(self, puzzle: Square | Cube) -> str:
        """The grid, with a row's definition beside it and any others below."""
        if isinstance(puzzle, Square):
            lines = [" ".join(row) for row in puzzle.solution]
            beside = puzzle.rows
        else:
            lines = ["   ".join(map(" ".join, rows)) for rows in zip(*puzzle.layers, strict=True)]
            beside = []
        if self._define:
            notes = {word: self._note(word) for word in puzzle.words}
            for index, word in enumerate(beside):
                if note := notes.pop(word, ""):
                    lines[index] += f"   {note}"
            lines += [f"  {note}" for note in notes.values() if note]
        return "\n".join(lines) + "\n\n"

    def _look_up(self, word: str) -> str:
        if word in self._given or (self._lexicon.language == "en" and word in self._common(len(word))):
            return ""
        self.advice = self._dictionary.advice
        definition = self._dictionary.define(word)
        if definition is None:
            return ""
        note = f"{word.lower()}: {definition.beside(word)}"
        return click.style(note, dim=True) if self._colour else note
