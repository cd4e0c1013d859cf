"""What can be said of a word besides how common it is."""

import enum
from functools import cache
from pathlib import Path

from gridwright.words.alphabet import spelling

DATA = Path(__file__).parent / "data"


class Mark(enum.IntFlag):
    NAME = 1
    ABBREVIATION = 2
    OFFENSIVE = 4
    OBSOLETE = 8
    BORROWED = 16

    @property
    def labels(self) -> list[str]:
        return [str(mark.name).lower() for mark in self]


@cache
def offensive_words(language: str) -> frozenset[str]:
    """In grid letters, with accents and without. Empty for a language that has no list."""
    path = DATA / "offensive" / f"{language}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return frozenset(spelling(language, keep).word(word) for word in words for keep in (False, True))
