"""How hard a codeword is, for making one and for solving one."""

from functools import lru_cache
from typing import NamedTuple

from gridwright.core.grades import Difficulty
from gridwright.engines.word_sets import WordSets


class Level(NamedTuple):
    """`reach` is the most unknown numbers that the solver has to take on in one word."""

    given: int
    reach: range


LEVELS: dict[Difficulty, Level] = {
    "easy": Level(5, range(3)),
    "medium": Level(3, range(3, 4)),
    "hard": Level(2, range(4, 6)),
    "expert": Level(1, range(6, 100)),
}


def grade_of(reach: int) -> Difficulty:
    return next(grade for grade, level in LEVELS.items() if reach in level.reach)


@lru_cache(maxsize=32)
def word_sets(words: frozenset[str], length: int) -> WordSets:
    return WordSets(words, length)
