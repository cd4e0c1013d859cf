"""Deduction on sets of words. A set is one integer, with a bit for each word of a length."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple


class Step(NamedTuple):
    word: str
    reach: int
    found: set[str]


class WordSets:
    """`holding[place][letter]` is the set of the words that have that letter there."""

    def __init__(self, words: Collection[str], length: int) -> None:
        text = "".join(words)
        self.all = (1 << len(words)) - 1
        self.holding: list[dict[str, int]] = [dict.fromkeys(set(text), 0) for _ in range(length)]
        for place, holding in enumerate(self.holding):
            alphabet = sorted(set(column := text[place::length]))  # of at most 256 letters
            codes = column.translate({ord(letter): code for code, letter in enumerate(alphabet)}).encode("latin-1")
            for code, letter in enumerate(alphabet):
                holding[letter] = int(codes.translate(b"0" * code + b"1" + b"0" * (255 - code)), 2)

    def shaped_like(self, word: str) -> int:
        """Those that repeat their letters in the same places."""
        fitting = self.all
        for one, other in combinations(range(len(word)), 2):
            equal = sum(words & self.holding[other][letter] for letter, words in self.holding[one].items())
            fitting &= equal if word[one] == word[other] else ~equal
        return fitting


class Deduction:
    """For the cipher whose solution is `words`. `sets` has, by length, all words that a solver might think of."""

    def __init__(self, words: Iterable[str], sets: Mapping[int, WordSets]) -> None:
        self._sets = sets
        self._shaped = {word: sets[len(word)].shaped_like(word) for word in words}
        self._letters = set("".join(self._shaped))

    def steps(self, given: Iterable[str]) -> Iterator[Step]:
        """Always in the word with the fewest unknown numbers that gives a letter, until none does."""
        known = set(given)
        while True:
            waiting = sorted((len(unknown), word) for word in self._shaped if (unknown := set(word) - known))
            steps = (Step(word, size, found) for size, word in waiting if (found := self._forced(word, known)))
            if not (step := next(steps, None)):
                return
            known |= step.found
            yield step

    def reach(self, given: Collection[str]) -> int | None:
        """The most unknown numbers that one must take on in one word, or None if the steps do not finish it."""
        steps = list(self.steps(given))
        is_finished = set(given).union(*(step.found for step in steps)) == self._letters
        return max((step.reach for step in steps), default=0) if is_finished else None

    def _forced(self, word: str, known: set[str]) -> set[str]:
        """The unknown letters on which all words that still fit agree."""
        fitting, places = self._shaped[word], dict(zip(word, self._sets[len(word)].holding, strict=True))
        for letter, holding in places.items():
            fitting &= holding[letter] if letter in known else ~sum(holding.get(other, 0) for other in known)
        return {letter for letter, holding in places.items() if letter not in known and not fitting & ~holding[letter]}
