"""Builds a crossword from what another program's file holds."""

from collections.abc import Mapping
from dataclasses import replace

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice
from gridwright.core.grid import cells_in, numbering, runs
from gridwright.core.text import tidy
from gridwright.kinds.crossword.model import UNKNOWN, Crossword, CrosswordEntry
from gridwright.words.alphabet import reads_right_to_left

Place = tuple[int, int, bool]


def remark(text: str, *, shortfall: bool = False) -> Notice:
    return Notice(text, "file", shortfall)


def with_entries(bare: Crossword, clues: Mapping[Place, str], answers: Mapping[Place, str]) -> Crossword:
    """`answers` are displayed forms, for the entries that have one."""
    letters = cells_in(bare.solution)
    found = runs(letters, set(bare.bars))
    if not found:
        raise InputError("the grid has no word of two or more cells.")
    limits.require_length("title", bare.title, limits.TITLE_LENGTH)
    numbers = numbering(found)
    entries = tuple(
        CrosswordEntry(
            answer=tidy(answers.get(place, "")) or "".join(word),
            letters=word,
            clue=tidy(clues.get(place, "")),
            number=numbers[place[:2]],
            row=place[0],
            col=place[1],
            direction="down" if place[2] else "across",
        )
        for place, word in sorted(found.items())
    )
    unsolved = remark("The file does not show its solution, so the key has question marks.")
    notices = (*bare.notices, *[unsolved] * (UNKNOWN in letters.values()))
    return replace(bare, entries=entries, notices=notices, right_to_left=reads_right_to_left(letters.values()))


def words_to_fit(crossword: Crossword) -> str:
    """Neither format has a word bank, so it goes among the notes."""
    words = sorted((entry.answer for entry in crossword.entries), key=str.casefold)
    return ", ".join(words) if crossword.word_bank else ""
