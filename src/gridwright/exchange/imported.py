"""Builds a crossword from what another program's file holds."""

from collections.abc import Mapping
from dataclasses import replace

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice
from gridwright.core.grid import Start, cells_in, runs
from gridwright.core.text import tidy
from gridwright.kinds.crossword.entries import numbered
from gridwright.kinds.crossword.model import UNKNOWN, Crossword
from gridwright.words.alphabet import reads_right_to_left
from gridwright.words.answers import Answer


def remark(text: str, *, shortfall: bool = False) -> Notice:
    return Notice(text, "file", shortfall)


def with_entries(bare: Crossword, clues: Mapping[Start, str], answers: Mapping[Start, str]) -> Crossword:
    """`answers` are displayed forms, for the entries that have one."""
    letters = cells_in(bare.solution)
    found = runs(letters, set(bare.bars))
    if not found:
        raise InputError("the grid has no word of two or more cells.")
    limits.require_length("title", bare.title, limits.TITLE_LENGTH)
    entries = numbered(
        {
            place: Answer(tidy(answers.get(place, "")) or "".join(word), word, tidy(clues.get(place, "")))
            for place, word in sorted(found.items())
        }
    )
    unsolved = remark("The file does not show its solution, so the key has question marks.")
    notices = (*bare.notices, *[unsolved] * (UNKNOWN in letters.values()))
    return replace(bare, entries=entries, notices=notices, right_to_left=reads_right_to_left(letters.values()))


def words_to_fit(crossword: Crossword) -> str:
    """Neither format has a word bank, so it goes among the notes."""
    words = sorted((entry.answer for entry in crossword.entries), key=str.casefold)
    return ", ".join(words) if crossword.word_bank else ""
