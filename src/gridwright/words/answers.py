"""A list's entries and a secret in grid letters, ready to be placed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Protocol

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice, named
from gridwright.core.options import Option
from gridwright.core.patterns import lazy_pattern
from gridwright.core.text import counted, listed, quoted, tidy
from gridwright.core.values import Number
from gridwright.words.alphabet import Spelling, reads_right_to_left, spelling
from gridwright.words.articles import settle_articles
from gridwright.words.lists.model import Entries, Entry, as_entries

Letters = tuple[str, ...]
_ELISION = lazy_pattern(r"(?i)\b([cdjlmnst]|qu)['’](?=[^\W\d][^\W\d])")  # l'eau is two words, and don't is one
_ENUMERATION = lazy_pattern(r"\(\d+(?:[-, ]+\d+)*\)$")


# The options of the kinds that are made from a list.
LIST = Option("Words", "one to a line, with or without clues.", Entries(), keys=("list",))
DropArticles = Annotated[bool, Option("Drop articles", "gare in the grid, for la gare.")]
Islands = Annotated[bool, Option("Separate groups", "for words that cross no other.")]


def pick_option(most: int) -> Option:
    return Option("Words to use", "", Number(1, most), usual="all")


@dataclass(frozen=True)
class Answer:
    text: str
    letters: Letters
    clue: str = ""


@dataclass(frozen=True)
class Unplaced:
    answer: str
    reason: str


@dataclass
class Answers:
    usable: list[Answer] = field(default_factory=list)
    unusable: list[Unplaced] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def prepare(entries: Sequence[Entry], letters_of: Spelling, notices: Iterable[Notice] = ()) -> Answers:
    """In the list's order, each spelling once. Whatever is left out is accounted for, after the given `notices`."""
    answers = Answers(notices=list(notices))
    by_letters: dict[Letters, Answer] = {}
    for entry in entries:
        answer = Answer(tidy(entry.answer), letters_of.letters(entry.answer), tidy(entry.clue))
        if len(answer.clue) > limits.CLUE_LENGTH:
            message = (
                f"The clue to {quoted(answer.text)} is longer than the limit of {limits.CLUE_LENGTH:,} characters."
            )
            raise InputError(message, option="entries")
        if not 2 <= len(answer.letters) <= limits.ANSWER_LENGTH:
            reason = f"it has {counted(len(answer.letters), 'letter')}, and a word needs 2 to {limits.ANSWER_LENGTH}"
            answers.unusable.append(Unplaced(answer.text, reason))
        elif first := by_letters.get(answer.letters):
            same = "is listed twice" if first.text == answer.text else f"has the same letters as {quoted(first.text)}"
            answers.notices.append(Notice(f"{quoted(answer.text)} {same}, and is used once.", "entries"))
            by_letters[answer.letters] = Answer(first.text, first.letters, first.clue or answer.clue)
        else:
            by_letters[answer.letters] = answer
            if "/" in answer.text:  # perhaps two forms, as in "le/la professeur"
                text = f"{quoted(answer.text)} is one answer, {''.join(answer.letters)}. For two, give each a line."
                answers.notices.append(Notice(text, "entries"))
    answers.usable = list(by_letters.values())
    if not answers.usable:
        why = f": {quoted(answers.unusable[0].answer)}: {answers.unusable[0].reason}" if answers.unusable else ""
        raise InputError(f"The list has no usable word{why}.", option="entries")
    return answers


class ListRequest(Protocol):
    """A request of a kind that is made from a list."""

    @property
    def entries(self) -> Sequence[Entry | str]: ...
    @property
    def lang(self) -> str: ...
    @property
    def keep_accents(self) -> bool: ...
    @property
    def drop_articles(self) -> bool: ...


def answers_of(request: ListRequest) -> Answers:
    entries, about_articles = settle_articles(as_entries(request.entries), request.lang, drop=request.drop_articles)
    return prepare(entries, spelling(request.lang, request.keep_accents), about_articles)


def account_for_pick(pick: int | None, usable: int, unfit: list[Unplaced]) -> tuple[list[Unplaced], list[Notice]]:
    """Words that are `unfit` for the grid count as unplaced, unless there are enough others to pick from."""
    if pick and pick <= usable:
        return [], [Notice(f"{quoted(entry.answer)} was not picked: {entry.reason}.", "entries") for entry in unfit]
    text = f"{named('pick')} asks for {pick} words, and only {usable} can be used."
    return unfit, [Notice(text, "pick", shortfall=True)] if pick else []


def unplaced_notices(unplaced: Sequence[Unplaced], advice: str = "") -> list[Notice]:
    """The `advice` follows the last of them."""
    reasons: dict[str, list[str]] = {}
    for entry in unplaced:
        reasons.setdefault(entry.reason, []).append(quoted(entry.answer))
    texts = [
        f"Not placed: {listed(words, len(words))} ({'each time, ' if len(words) > 1 else ''}{reason})."
        for reason, words in reasons.items()
    ]
    return [Notice(text + advice if text is texts[-1] else text, "entries", shortfall=True) for text in texts]


def with_lengths(clue: str, answer: str, letters: Letters, lang: str) -> str:
    """ "Potato (5,2,5)". A clue that ends in its own lengths keeps them."""
    lengths = enumeration(answer, letters, lang)
    if reads_right_to_left(letters):  # 3,4 would be set as one number, from the left
        lengths = lengths.replace(",", ", ").replace("-", " - ")
    return clue if _ENUMERATION.search(clue) else f"{clue} ({lengths})".lstrip()


def enumeration(answer: str, letters: Letters, lang: str) -> str:
    lengths = str(len(letters))
    for keep_accents in (True, False):
        words = [
            [size for part in re.split("[-‐‑–]", word) if (size := len(spelling(lang, keep_accents).letters(part)))]
            for word in _ELISION.sub(r"\1 ", answer).split()
        ]
        if sum(map(sum, words)) == len(letters):
            lengths = ",".join("-".join(map(str, word)) for word in words if word)
    return lengths


def signs_by_word(text: str, letters: Letters, lang: str) -> list[list[tuple[str, bool]]]:
    """A secret or an answer word by word, as its grid letters (True) and the punctuation among them (False)."""
    in_grid = set(letters)
    for letters_of in (spelling(lang), spelling(lang, keep_accents=True), spelling()):
        words = [letters_of.signs(word) for word in tidy(text).split()]
        if tuple(sign for word in words for sign in word if sign in in_grid) == letters:
            return [[(sign, sign in in_grid) for sign in word] for word in words if word]
    return [[(letter, True) for letter in letters]]


def read_secret(text: str | None, letters_of: Spelling) -> tuple[str, tuple[str, ...]]:
    """The text to show, and its grid letters. Spaces and punctuation are shown but not hidden."""
    if text is None:
        return "", ()
    text = tidy(text)
    limits.require_length("secret", text, limits.SECRET_LENGTH)
    letters = letters_of.letters(text)
    if not letters:
        raise InputError(f"The secret {quoted(text)} has no letter or digit.", option="secret")
    return text, letters
