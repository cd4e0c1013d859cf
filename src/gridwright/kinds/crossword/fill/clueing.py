"""A fill's entries, with the maker's own clues or else a dictionary's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gridwright.core import limits
from gridwright.core.budget import Budget
from gridwright.core.errors import Notice
from gridwright.core.grid import Start
from gridwright.core.text import listed, quoted, tidy
from gridwright.kinds.crossword.entries import numbered
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.pattern import Pattern
from gridwright.kinds.crossword.model import Crossword, CrosswordEntry
from gridwright.sheet.phrases import phrase
from gridwright.words.alphabet import spelling
from gridwright.words.answers import Answer, Answers
from gridwright.words.definitions.clues import with_definitions
from gridwright.words.definitions.dictionary import Dictionary


def known_answers(request: FillRequest, theme: Answers, old: Crossword) -> dict[str, tuple[str, str]]:
    """How the user wrote each word, and its clue, by its grid letters."""
    letters_of = spelling(request.lang, request.keep_accents)
    known = {"".join(entry.letters): (entry.answer, entry.clue) for entry in old.entries}
    given = [*((answer.text, answer.clue) for answer in theme.usable), *((e.answer, e.clue) for e in request.clues)]
    for answer, clue in given:
        limits.require_length("clue", clue, limits.CLUE_LENGTH)
        word = letters_of.word(answer)
        known[word] = tidy(answer), tidy(clue) or known.get(word, ("", ""))[1]
    return known


def entries_of(pattern: Pattern, filled: Pattern, known: Mapping[str, tuple[str, str]]) -> tuple[CrosswordEntry, ...]:
    def answer(slot: Start) -> Answer:
        word = "".join(filled.letters(slot))
        text, clue = known.get(word, (word, ""))
        return Answer(text, filled.letters(slot), clue)

    entries = numbered({slot: answer(slot) for slot in pattern.slots})
    return tuple(
        replace(entry, fixed=pattern.is_fixed(slot)) for entry, slot in zip(entries, pattern.slots, strict=True)
    )


def with_clues(
    entries: tuple[CrosswordEntry, ...], request: FillRequest, budget: Budget
) -> tuple[tuple[CrosswordEntry, ...], list[Notice]]:
    notices = _unused_clues(request, entries)
    if not request.define:
        return entries, notices
    dictionary = Dictionary(budget.run.dictionaries, request.lang)
    remedy = ", so the letters are given to unscramble" * bool(dictionary.sources)
    entries, remarks = with_definitions(entries, dictionary, (), remedy)
    entries = tuple(_scrambled(entry, request.lang) if remedy and not entry.clue else entry for entry in entries)
    return entries, notices + remarks


def _unused_clues(request: FillRequest, entries: Sequence[CrosswordEntry]) -> list[Notice]:
    words, letters_of = {"".join(entry.letters) for entry in entries}, spelling(request.lang, request.keep_accents)
    unused = [quoted(entry.answer) for entry in request.clues if letters_of.word(entry.answer) not in words]
    return [Notice(f"Not in the grid, so the clue is not used: {listed(unused)}.", "clues")] if unused else []


def _scrambled(entry: CrosswordEntry, lang: str) -> CrosswordEntry:
    letters = sorted(entry.letters, reverse=list(entry.letters) == sorted(entry.letters))
    return replace(entry, clue=phrase("unscramble", lang, "".join(letters)), defined=True)
