"""Recognises columns that hold neither answers nor clues: numbers, grammar, levels, pronunciations, addresses."""

import re
from collections.abc import Sequence

from gridwright.core.patterns import lazy_pattern
from gridwright.words.alphabet import spelling

_GRAMMAR = (
    r"n|v|vb|vt|vi|a|adj|adv|prep|conj|pron|interj|det|art|num|pl|sg|[mf]|n[mf]|noun|verb|adjective|adverb|pronoun"
    r"|preposition|conjunction|interjection|determiner|phrase|phrasal verb|idiom|nom|verbe|adjectif|adverbe"
    r"|substantiv|nomen|adjektiv|sustantivo|verbo|adjetivo|adverbio|der|die|das|le|la|el|[名動形副前接代冠]詞?"
)
_CELL = lazy_pattern(
    rf"(?i:\(?(?:{_GRAMMAR})\.?\)?(?:[,/・ ]+(?:{_GRAMMAR})\.?)*)"
    r"|[^\W\d]{0,8}[-_ #]?\d[\d.:/-]*|/[^/]+/|\[[^\[\]]+\]|https?://\S+|\S+\.(?:mp3|wav|jpe?g|png)"
)
_HAN_OR_KANA = lazy_pattern("[ぁ-ヿ一-鿿]")
_READING = lazy_pattern(r"[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-5]\b|^[ぁ-ヿ\s]+$")
_HEADINGS = frozenset(
    spelling()
    .capitals(
        "id no nr number unit week chapter page lesson level rank pos type tag tags gender article plural "
        "pronunciation ipa phonetic audio image example examples source date"
    )
    .split()
)


def is_repeated(cells: Sequence[str]) -> bool:
    """Too much so for answers, of which each is in a list once."""
    return len(cells) > 2 and 3 * len(set(cells)) <= 2 * len(cells)


def is_bookkeeping(heading: str, cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    words = re.findall(r"[^\W_]+", spelling().capitals(heading))
    is_repetitive = len(filled) > 3 and 3 * len(set(filled)) <= len(filled) + 1
    is_patterned = 5 * sum(map(bool, map(_CELL.fullmatch, filled))) >= 4 * len(filled)
    return bool(words and words[0] in _HEADINGS) or is_repetitive or is_patterned


def restates(cell: str, answer: str) -> bool:
    """Whether it is another form of the answer, or how a Chinese or Japanese one is read."""
    if _HAN_OR_KANA.search(answer):
        return bool(_READING.search(cell))
    form, word = spelling().word(cell), spelling().word(answer)
    stem = word[: max(2, len(word) - 3)]
    return form != word and form.startswith(stem) and len(cell.split()) < 3
