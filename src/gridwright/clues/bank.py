"""The bank: our own English answers and clues, in a file for each length, which is read when it is first needed."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from gridwright.clues.lines import SEPARATOR, STAR, BankEntry, parse_line
from gridwright.core.grades import Difficulty
from gridwright.words.alphabet import language_of, spelling
from gridwright.words.builtin import UNLISTED
from gridwright.words.lexicon import Lexicon, WordChoice

FOLDER = Path(__file__).with_name("answers")
LONGEST_ANSWER = 21
OUTSIDER = 100  # what a fill pays for a word that the bank lacks, beside its level's cost
UNKNOWN_TO_CHILDREN = 50
# What a fill pays for a word up to each level of the lexicon. The harder grades prefer the less worn words.
LEVEL_PRICES: dict[Difficulty | None, dict[int, int]] = {
    "easy": {10: 0, 20: 3, 35: 12, UNLISTED: 20},
    "medium": {20: 0, 35: 3, UNLISTED: 8},
    "hard": {10: 3, 35: 0, UNLISTED: 4},
    "expert": {10: 8, 20: 4, UNLISTED: 0},
}
WEAR, _WITHOUT_HANDY_LETTERS = 12, dict.fromkeys(map(ord, "AENRST"))
PHRASE_LEVEL, NAME_LEVEL = 20, 35
SHORT_NAME = 7  # a name or an abbreviation of up to five letters costs this more: either one knows it or not


@cache
def _lines(length: int) -> dict[str, str]:
    """By grid letters."""
    path = FOLDER / f"{length:02}.txt"
    lines = path.read_text("utf-8").splitlines() if length <= LONGEST_ANSWER and path.exists() else []
    answers = "\n".join([line[: line.index(SEPARATOR)] for line in lines])
    return dict(zip(re.sub("[^A-Z\n]", "", spelling().capitals(answers)).split(), lines, strict=True))


def look_up(answer: str) -> BankEntry | None:
    word = spelling().word(answer)
    return parse_line(line) if (line := _lines(len(word)).get(word)) else None


def whole_bank() -> Iterator[BankEntry]:
    """Shortest first, and then in alphabetical order."""
    return (parse_line(line) for length in range(LONGEST_ANSWER + 1) for line in _lines(length).values())


def spaced(word: str) -> str:
    """A phrase with its spacing, and a compound cut into the two words that it may be made of."""
    if (entry := look_up(word)) and not entry.answer.isalpha():
        return spelling().capitals(entry.answer)
    cuts = (at for at in range(3, len(word) - 2) if word[:at] in _lines(at) and word[at:] in _lines(len(word) - at))
    return " ".join([word, *(part for at in cuts for part in (word[:at], word[at:]))])


def suits_the_bank(choice: WordChoice) -> bool:
    """It stands in for the lexicon where the user has chosen no other."""
    return choice.words is None and choice.level is None and language_of(choice.lang) == "en"


def _wear(word: str) -> int:
    """A short word of the handiest letters, such as ERA, would otherwise stand in one grid of four."""
    return WEAR >> 2 * len(word.translate(_WITHOUT_HANDY_LETTERS)) if len(word) <= 5 else 0


class BankLexicon(Lexicon):
    """The bank's answers, as far as the switches of the `wider` lexicon allow. With `outsiders`, its words too."""

    is_priced = True

    def __init__(
        self,
        wider: Lexicon,
        *,
        audience: str,
        difficulty: Difficulty | None,
        outsiders: bool = False,
        plain_only: bool = False,
    ) -> None:
        super().__init__(wider.choice)
        self._wider, self._outsiders, self._plain_only = wider, outsiders, plain_only
        self._prices, self._for_children = LEVEL_PRICES[difficulty or "medium"], audience == "children"
        self._by_length: dict[int, dict[str, int]] = {}

    def rarities(self, length: int) -> Mapping[str, int]:
        if length not in self._by_length:
            levels = self._wider.rarities(length)
            costs = {word: OUTSIDER + int(level) // 2 for word, level in levels.items()} if self._outsiders else {}
            price = cache(lambda level: next(cost for most, cost in self._prices.items() if level <= most))
            for word, line in _lines(length).items():
                if word not in self.excluded and (level := self._level(line.partition(SEPARATOR)[0], levels.get(word))):
                    is_strange = self._for_children and SEPARATOR + STAR not in line
                    costs[word] = (
                        price(level)
                        + _wear(word)
                        + (SHORT_NAME if len(word) <= 5 and line[0].isupper() else 0)
                        + (UNKNOWN_TO_CHILDREN if is_strange else 0)
                    )
            self._by_length[length] = costs
        return self._by_length[length]

    def _level(self, answer: str, listed_at: float | None) -> float | None:
        """None for an answer that is not wanted."""
        if answer.isalpha() and answer.islower():
            is_narrowed = self.british or self._plain_only or self.switched(False)
            return listed_at or (None if is_narrowed else UNLISTED)
        if self._plain_only:
            return None
        if answer.isupper():
            return None if self.choice.abbreviations is False else UNLISTED
        is_name = answer[0].isupper() and not answer.startswith(("I ", "I'"))
        return PHRASE_LEVEL if not is_name else None if self.choice.names is False else NAME_LEVEL

    def words(self, length: int) -> Collection[str]:
        return self.rarities(length).keys()

    @property
    def lengths(self) -> Sequence[int]:
        return self._wider.lengths

    @property
    def description(self) -> str:
        return f"in the bank or {self._wider.description}" if self._outsiders else "in the bank"


def is_for_children(word: str) -> bool:
    return SEPARATOR + STAR in _lines(len(word)).get(word, "")
