"""The words that a codeword is made of, and the many more that a solver might think of."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from gridwright.clues.bank import BankLexicon, suits_the_bank
from gridwright.kinds.codeword.model import CodewordRequest
from gridwright.words.alphabet import language_of
from gridwright.words.lexicon import Lexicon, WordChoice, open_lexicon

COMMON_LEVEL = 35  # for a language that has no bank


def own_words(request: CodewordRequest) -> Lexicon:
    if suits_the_bank(request):
        return BankLexicon(open_lexicon(request), "plain words", request.audience, "easy")
    is_chosen = request.level is not None or request.words is not None
    return open_lexicon(request if is_chosen else replace(request, level=COMMON_LEVEL))


def rivals(words: Collection[str], length: int, lang: str, keep_accents: bool, own_lexicon: bool) -> frozenset[str]:
    """Those `words`, and the whole level-70 lexicon. A list in another language stands alone: ours may be absent."""
    language = language_of(lang)
    known = frozenset() if own_lexicon and language != "en" else _well_known(language, keep_accents, length)
    return known if known.issuperset(words) else known.union(words)


@lru_cache(maxsize=32)
def _well_known(language: str, keep_accents: bool, length: int) -> frozenset[str]:
    choices = (
        WordChoice(lang=language, keep_accents=keep_accents, british=british, offensive=True)
        for british in (False, True)
    )
    return frozenset().union(*(open_lexicon(choice).words(length) for choice in choices))
