"""The words that a search may use, and how rare each is."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice
from gridwright.core.text import counted
from gridwright.kernels.text import letter_counts
from gridwright.words import builtin
from gridwright.words.alphabet import Spelling, language_of, spelling
from gridwright.words.builtin import DEFAULT_LEVEL, UNLISTED
from gridwright.words.marks import Mark, offensive_words
from gridwright.words.wordfile import parse_word_file

HIDDEN_BY_DEFAULT = Mark.NAME | Mark.ABBREVIATION | Mark.OFFENSIVE


@dataclass(frozen=True, kw_only=True)
class WordChoice:
    """Which words to search. `words` holds the lines of one's own lexicon, in place of the built-in one.

    `level` runs from 10 (commonest) to 95. A switch left at None takes its default: the built-in lexicon
    stops at level 70 and hides names, abbreviations and offensive words; one's own hides only names.
    """

    lang: str = "en"
    keep_accents: bool = False
    words: Sequence[str] | None = None
    exclude: Sequence[str] = ()
    level: int | None = None
    min_score: float | None = None
    british: bool = False
    names: bool | None = None
    abbreviations: bool | None = None
    offensive: bool | None = None
    obsolete: bool | None = None
    borrowed: bool | None = None


def open_lexicon(choice: WordChoice) -> "Lexicon":
    for option in ("words", "exclude"):
        if isinstance(getattr(choice, option), str):
            raise InputError(f"{option} takes a list of lines; read_words() reads one from a file.", option=option)
    if choice.level is not None:
        limits.require_range("level", choice.level, builtin.LEVELS[0], builtin.LEVELS[-1])
    return BuiltInLexicon(choice) if choice.words is None else OwnLexicon(choice, choice.words)


def letters_in(text: str) -> dict[str, int]:
    """How often each letter occurs in the words that a kernel is to search."""
    counts = letter_counts(text)
    if len(counts) > limits.ALPHABET:
        rarest = " ".join(sorted(counts, key=lambda letter: (counts[letter], letter))[:10])
        message = f"These words use {len(counts)} different letters, and the limit is {limits.ALPHABET}."
        raise InputError(f"{message} The rarest are {rarest}.", option="words")
    return counts


class Lexicon(ABC):
    """Words are strings of grid letters, a character to a cell, and are loaded a length at a time."""

    def __init__(self, choice: WordChoice) -> None:
        self.choice = choice
        self.language = language_of(choice.lang)
        self.british = choice.british or choice.lang.lower().replace("_", "-") in ("en-gb", "en-uk")
        self.spelling: Spelling = spelling(choice.lang, choice.keep_accents)
        self.notices: list[Notice] = []
        self.excluded: set[str] = set()
        self.score_range: tuple[float, float] | None = None  # the worst and the best, in a list that has scores
        if any(map(str.strip, choice.exclude)):
            dropped = parse_word_file(choice.exclude, self.spelling, "exclude")
            self.excluded = {*dropped.text.split(), *dropped.names}
            self.notices += dropped.notices
        self._switches = {
            Mark.NAME: choice.names,
            Mark.ABBREVIATION: choice.abbreviations,
            Mark.OFFENSIVE: choice.offensive,
            Mark.OBSOLETE: choice.obsolete,
            Mark.BORROWED: choice.borrowed,
        }

    @abstractmethod
    def words(self, length: int) -> Collection[str]: ...

    @abstractmethod
    def rarities(self, length: int) -> Mapping[str, float]:
        """Each word with a number that is higher for rarer words."""

    @property
    @abstractmethod
    def lengths(self) -> Sequence[int]:
        """The lengths that may have words."""

    @property
    @abstractmethod
    def description(self) -> str:
        """To end a sentence: "at level 70", or "in this word list"."""

    def switched(self, on: bool) -> Mark:
        return Mark(sum(mark for mark, switch in self._switches.items() if switch is on))

    def groups(self, length: int) -> list[builtin.Group]:
        return builtin.groups(self.language, length, self.british, self.choice.keep_accents)

    def levels(self, length: int, hidden: Mark, highest: int = UNLISTED) -> dict[str, int]:
        """The lowest built-in level of each word that has an entry without the hidden marks."""
        levels: dict[str, int] = {}
        for level, marks, words in sorted(self.groups(length), key=lambda group: -group.level):
            if level <= highest and not marks & hidden:
                levels.update(dict.fromkeys(words, level))
        return levels

    def marks(self, word: str) -> Mark:
        """The marks that every built-in entry for the word carries."""
        found = [marks for _, marks, words in self.groups(len(word)) if word in words]
        return min(found, key=int.bit_count, default=Mark(0))


class BuiltInLexicon(Lexicon):
    def __init__(self, choice: WordChoice) -> None:
        super().__init__(choice)
        if choice.min_score is not None:
            raise InputError(
                "--min-score needs a list of WORD;SCORE lines. The built-in lexicon has --level.",
                option="min_score",
            )
        self.level = choice.level or DEFAULT_LEVEL
        self.hidden = (HIDDEN_BY_DEFAULT | self.switched(False)) & ~self.switched(True)
        self._by_length: dict[int, dict[str, int]] = {}

    def rarities(self, length: int) -> Mapping[str, int]:
        if length not in self._by_length:
            levels = self.levels(length, self.hidden, self.level)
            for word in self.excluded:
                levels.pop(word, None)
            self._by_length[length] = levels
        return self._by_length[length]

    def words(self, length: int) -> Collection[str]:
        return self.rarities(length).keys()

    @property
    def lengths(self) -> Sequence[int]:
        return range(1, builtin.LONGEST_WORD + 1)

    @property
    def description(self) -> str:
        return f"at level {self.level}"


class OwnLexicon(Lexicon):
    """Our levels and marks filter it only when asked to. Without scores, our levels do rank it."""

    def __init__(self, choice: WordChoice, lines: Sequence[str]) -> None:
        super().__init__(choice)
        self.file = parse_word_file(lines, self.spelling)
        self.notices += self.file.notices
        self._by_length: dict[int, Collection[str]] = {}
        if scores := self.file.scores.values():
            self.score_range = min(scores), max(scores)
        if self.file.names and choice.names is None:
            names = counted(len(self.file.names), "capitalised word")
            self.notices.append(Notice(f"Left out {names} as names; --names lets them in.", "words"))
        if choice.min_score is not None and not self.file.scores:
            raise InputError("--min-score needs WORD;SCORE lines, and there are none.", option="words")

    def words(self, length: int) -> Collection[str]:
        if length not in self._by_length:
            words = dict.fromkeys(self.file.words(length, names=bool(self.choice.names)))
            for word in self._unwanted(words, length):
                words.pop(word, None)
            self._by_length[length] = words
        return self._by_length[length]

    def _unwanted(self, words: Collection[str], length: int) -> set[str]:
        unwanted = set(self.excluded)
        hidden = self.switched(False)
        if hidden & Mark.OFFENSIVE:
            unwanted |= offensive_words(self.language)
        if hidden and self.language == "en":
            unwanted |= self.levels(length, Mark(0)).keys() - self.levels(length, hidden).keys()
        if self.choice.level is not None:
            unwanted |= set(words) - self.levels(length, Mark(0), self.choice.level).keys()
        if self.score_range and (lowest := self.choice.min_score) is not None:
            assumed = self.score_range[0]
            unwanted |= {word for word in words if self.file.scores.get(word, assumed) < lowest}
        return unwanted

    def rarities(self, length: int) -> Mapping[str, float]:
        if self.score_range:
            scores, lowest = self.file.scores, self.score_range[0]
            return {word: -scores.get(word, lowest) for word in self.words(length)}
        levels = self.levels(length, Mark.NAME | Mark.ABBREVIATION) if self.language == "en" else {}
        words = self.words(length)
        return dict(zip(words, map(levels.get, words, repeat(UNLISTED)), strict=True))

    @property
    def lengths(self) -> Sequence[int]:
        return self.file.lengths

    @property
    def description(self) -> str:
        return "in this word list" + (f" at level {self.choice.level}" if self.choice.level else "")
