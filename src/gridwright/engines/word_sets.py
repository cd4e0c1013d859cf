"""Sets of words, for the engines that narrow them. A set is one integer, with a bit for each word of a length."""

from collections.abc import Collection
from itertools import combinations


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
