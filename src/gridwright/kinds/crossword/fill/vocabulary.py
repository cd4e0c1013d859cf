"""The words that a fill may use, and what a constructor is told about those that it did."""

from collections.abc import Iterator, Sequence

from gridwright.clues.bank import BankLexicon, Scope, is_for_children, look_up, suits_the_bank
from gridwright.core.errors import Notice, named
from gridwright.core.text import counted, listed, quoted
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.model import CrosswordEntry
from gridwright.words.lexicon import Lexicon, open_lexicon
from gridwright.words.wordfile import parse_word_file

HIGHEST_PLAIN_LEVEL = 50
MOST_CELLS_FOR_CHILDREN = 225  # a larger grid is seldom filled by their words alone


def lexicons_for(request: FillRequest, cells: int = 0) -> list[Lexicon]:
    """To try in turn. The last has all words of the others."""
    lexicon = open_lexicon(request)
    if not suits_the_bank(request):
        return [lexicon]
    scopes: list[Scope] = ["children's"] if request.audience == "children" and cells <= MOST_CELLS_FOR_CHILDREN else []
    scopes += ["all", "and the lexicon"]
    return [BankLexicon(lexicon, scope, request.audience, request.difficulty) for scope in scopes]


def priced_words(
    request: FillRequest, lexicon: Lexicon, frame: Pattern | tuple[int, int], extra: str = ""
) -> PricedWords:
    return PricedWords(lexicon, frame, extra, favoured(request)[0], request.variety, request.seed)


def favoured(request: FillRequest) -> tuple[dict[str, None], list[Notice]]:
    if not any(map(str.strip, request.favour)):
        return {}, []
    lexicon = open_lexicon(request)
    file = parse_word_file(request.favour, lexicon.spelling, "favour")
    return dict.fromkeys(
        word for word in [*file.text.split(), *file.names] if word not in lexicon.excluded
    ), file.notices


def report(entries: Sequence[CrosswordEntry], request: FillRequest, priced: PricedWords) -> Iterator[Notice]:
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
