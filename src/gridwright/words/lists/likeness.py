"""How much a text looks like an answer, from 0 to 1."""

from collections.abc import Iterable

from gridwright.core.patterns import lazy_pattern

SEPARATOR = lazy_pattern(r"[,;:=|\t，；：、→]|//|\s[-–—]+\s")
MARKUP = lazy_pattern(r"[<>{}\[\]*`#_\\]|&\w+;")
_SENTENCE_END = lazy_pattern(r"[^\W\d]{3}[.。]$")
_BY_WORDS = (0.0, 1.0, 0.95, 0.7, 0.4, 0.25)
DOUBTFUL = 0.5


def likeness(text: str) -> float:
    if text.isalpha() and len(text) < 45:
        return 1
    words = text.split()
    if not any(map(str.isalnum, text)):
        return 0
    score = _BY_WORDS[len(words)] if len(words) < len(_BY_WORDS) else 0.1
    is_flawed = SEPARATOR.search(text) or MARKUP.search(text) or not (text[0].isalnum() or text[0] in "¿¡'’\"“")
    is_sentence = (len(words) > 1 and _SENTENCE_END.search(text)) or max(map(len, words)) > 45
    return score * (0.3 if is_flawed else 1) * (0.5 if is_sentence else 1)


def mean(values: Iterable[float]) -> float:
    """The standard library's takes several milliseconds to import."""
    numbers = list(values)
    return sum(numbers) / len(numbers)
