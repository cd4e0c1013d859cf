"""Tells a constructor how good a fill's words are."""

from collections.abc import Iterator, Sequence

from gridwright.core.errors import Notice, named
from gridwright.core.text import counted, listed, quoted
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.model import CrosswordEntry

HIGHEST_PLAIN_LEVEL = 50


def report(entries: Sequence[CrosswordEntry], request: FillRequest, priced: PricedWords) -> Iterator[Notice]:
    placed = {"".join(entry.letters) for entry in entries}
    if unused := [quoted(e.answer) for e in request.clues if priced.lexicon.spelling.word(e.answer) not in placed]:
        yield Notice(f"Not in the grid, so the clue is not used: {listed(unused)}.", "clues")
    words = ["".join(entry.letters) for entry in entries if not entry.fixed]
    if not words:
        yield Notice(f"The grid was full already. {named('refill')} keeps only its blocks and fixed answers.", "grid")
        return
    rarities = {word: priced.rarities[len(word)][word] for word in words if word not in priced.favoured}
    worst = sorted(rarities, key=lambda word: (-rarities[word], word))
    if priced.lexicon.score_range and worst:
        mean = -sum(rarities.values()) / len(rarities)
        lowest = listed(f"{word} {-rarities[word]:g}" for word in worst[:5])
        yield Notice(f"The mean score is {mean:.1f}, and the lowest are {lowest}.")
    elif priced.lexicon.language == "en" or priced.lexicon.choice.words is None:
        rare = [word for word in worst if rarities[word] > HIGHEST_PLAIN_LEVEL]
        share = f"{len(rare)} of {counted(len(words), 'word')} ({len(rare) / len(words):.0%})"
        yield Notice(f"Above level {HIGHEST_PLAIN_LEVEL}: {share}{': ' * bool(rare)}{listed(rare)}.")
    if priced.favoured:
        used = [word for word in words if word in priced.favoured]
        share = f"{len(used)} of {counted(len(priced.favoured), 'favoured word')}"
        yield Notice(f"Used {share}{': ' if used else ''}{listed(used, 20)}.", "favour")
