"""Deduction on sets of words."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from gridwright.engines.word_sets import WordSets


class Step(NamedTuple):
    word: str
    reach: int
    found: set[str]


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
