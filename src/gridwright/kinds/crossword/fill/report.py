"""Tells a constructor how good a fill's words are."""

from collections.abc import Iterator, Sequence

from gridwright.core.errors import Notice
from gridwright.core.text import counted, listed
from gridwright.kinds.crossword.fill.stock import Stock
from gridwright.kinds.crossword.model import CrosswordEntry

HIGHEST_PLAIN_LEVEL = 50


def report(entries: Sequence[CrosswordEntry], stock: Stock) -> Iterator[Notice]:
    words = ["".join(entry.letters) for entry in entries if not entry.fixed]
    if not words:
        yield Notice("The grid was full already. --refill keeps only its blocks and fixed answers.", "grid")
        return
    rarities = {word: stock.rarities[len(word)][word] for word in words if word not in stock.favoured}
    worst = sorted(rarities, key=lambda word: (-rarities[word], word))
    if stock.lexicon.score_range and worst:
        mean = -sum(rarities.values()) / len(rarities)
        lowest = listed(f"{word} {-rarities[word]:g}" for word in worst[:5])
        yield Notice(f"The mean score is {mean:.1f}, and the lowest are {lowest}.")
    elif stock.lexicon.language == "en" or stock.lexicon.choice.words is None:
        rare = [word for word in worst if rarities[word] > HIGHEST_PLAIN_LEVEL]
        share = f"{len(rare)} of {counted(len(words), 'word')} ({len(rare) / len(words):.0%})"
        yield Notice(f"Above level {HIGHEST_PLAIN_LEVEL}: {share}{': ' * bool(rare)}{listed(rare)}.")
    if stock.favoured:
        used = [word for word in words if word in stock.favoured]
        text = (
            f"Used {len(used)} of {counted(len(stock.favoured), 'favoured word')}{': ' * bool(used)}{listed(used, 20)}."
        )
        yield Notice(text, "favour")
