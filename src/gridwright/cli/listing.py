"""Squares and cubes as text, with their uncommon words defined."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import click

from gridwright.clues.dictionaries.dictionary import Dictionary, open_dictionary
from gridwright.kinds.forms import Form
from gridwright.words.lexicon import Lexicon
from gridwright.words.marks import Mark

HIGHEST_COMMON_LEVEL = 35


class Listing:
    """The words that the user has given need no definition."""

    def __init__(self, lexicon: Lexicon, dictionaries: Iterable[str], *, define: bool, colour: bool) -> None:
        self._lexicon, self._paths, self._define, self._colour = lexicon, tuple(dictionaries), define, colour
        self._common = cache(lambda length: lexicon.levels(length, Mark(0), HIGHEST_COMMON_LEVEL))
        self._note = lru_cache(maxsize=1 << 16)(self._look_up)
        self.advice: str | None = None  # set once a definition was wanted and there was no dictionary
        if self._paths:
            open_dictionary(self._paths, lexicon.language)  # a faulty glossary is reported before the search, not after

    @cached_property
    def _dictionary(self) -> Dictionary:
        return open_dictionary(self._paths, self._lexicon.language)

    def text(self, puzzle: Form) -> str:
        """The grid, with a row's definition beside it and any others below."""
        lines = ["   ".join(map(" ".join, rows)) for rows in zip(*puzzle.grids, strict=True)]
        beside = puzzle.words[: len(lines)] if len(puzzle.grids) == 1 else []
        if self._define:
            notes = {word: self._note(word) for word in puzzle.words if word not in puzzle.own_words}
            for index, word in enumerate(beside):
                if note := notes.pop(word, ""):
                    lines[index] += f"   {note}"
            lines += [f"  {note}" for note in notes.values() if note]
        return "\n".join(lines) + "\n\n"

    def _look_up(self, word: str) -> str:
        if self._lexicon.language == "en" and word in self._common(len(word)):
            return ""
        self.advice = self._dictionary.advice
        definition = self._dictionary.define(word)
        if definition is None:
            return ""
        note = f"{word.lower()}: {definition.beside(word)}"
        return click.style(note, dim=True) if self._colour else note
