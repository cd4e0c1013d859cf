"""What a constructor is told about a finished fill."""

import math
from collections.abc import Iterable, Iterator, Sequence, Set

from gridwright.clues.bank import is_for_children, look_up
from gridwright.core.errors import Notice, marked, named
from gridwright.core.text import counted, listed, quoted
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.model import CrosswordEntry
from gridwright.words.answers import Letters

HIGHEST_PLAIN_LEVEL = 50


def about_the_placing(entries: Sequence[CrosswordEntry], theme: Set[Letters]) -> Iterator[Notice]:
    own = [entry for entry in entries if entry.letters in theme]
    if down := [entry.answer for entry in own if entry.direction == "down"]:
        yield Notice(
            f"Editors like theme answers to run Across, but no fill was found with {listed(down)} so.", "theme"
        )
    shortest = min((len(entry.letters) for entry in own), default=math.inf)
    others = (entry for entry in entries if entry.direction == "across" and entry.letters not in theme)
    if longer := [entry.answer for entry in others if len(entry.letters) > shortest]:
        text = f"Solvers may take {listed(longer)} for part of the theme, whose shortest answer is shorter."
        yield Notice(f"{text} Long theme answers in pairs of equal length avoid that.", "theme")


def about_the_theme(notices: Iterable[Notice]) -> list[Notice]:
    return [Notice(marked(notice), "theme", notice.shortfall) for notice in notices]


def about_the_words(entries: Sequence[CrosswordEntry], request: FillRequest, priced: PricedWords) -> Iterator[Notice]:
    placed = {"".join(entry.letters) for entry in entries}
    if unused := [quoted(e.answer) for e in request.clues if priced.lexicon.spelling.word(e.answer) not in placed]:
        yield Notice(f"Not in the grid, so the clue is not used: {listed(unused)}.", "clues")
    if kept := sorted(placed & priced.lexicon.excluded):
        yield Notice(f"{listed(kept)} is to be left out, but was given in the grid or the theme.", "exclude", True)
    words = ["".join(entry.letters) for entry in entries if not entry.fixed]
    if not words:
        yield Notice(f"The grid was full already. {named('refill')} keeps only its blocks and fixed answers.", "grid")
        return
    rarities = {word: priced.rarities[len(word)][word] for word in words if word not in priced.favoured}
    worst = sorted(rarities, key=lambda word: (-rarities[word], word))
    if priced.lexicon.is_priced:
        if others := [word for word in worst if not look_up(word)]:
            yield Notice(f"The bank could not fill it all. From the lexicon: {listed(others, len(others))}.", "grid")
        if strange := [word for word in worst if request.audience == "children" and not is_for_children(word)]:
            yield Notice(
                f"A child may not know {listed(strange, 12)}. A smaller grid needs fewer such words.", "audience"
            )
    elif priced.lexicon.score_range and worst:
        mean = -sum(rarities.values()) / len(rarities)
        lowest = listed(f"{word} {-rarities[word]:g}" for word in worst[:5])
        yield Notice(f"The mean score is {mean:.1f}, and the lowest are {lowest}.")
    elif priced.lexicon.language == "en" or priced.lexicon.choice.words is None:
        rare = [word for word in worst if rarities[word] > HIGHEST_PLAIN_LEVEL]
        share = f"{len(rare)} of {counted(len(words), 'word')} ({len(rare) / len(words):.0%})"
        yield Notice(f"Rare words: {share}{': ' * bool(rare)}{listed(rare)}.")
    if priced.favoured:
        used = [word for word in words if word in priced.favoured]
        share = f"{len(used)} of {counted(len(priced.favoured), 'favoured word')}"
        yield Notice(f"Used {share}{': ' if used else ''}{listed(used, 20)}.", "favour")
