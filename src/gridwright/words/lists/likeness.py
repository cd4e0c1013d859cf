"""How much a text looks like an answer, from 0 to 1."""

import re

SEPARATOR = re.compile(r"[,;:=|\t，；：、→]|//|\s[-–—]+\s")
MARKUP = re.compile(r"[<>{}\[\]*`#_\\]|&\w+;")
_SENTENCE_END = re.compile(r"[^\W\d]{3}[.。]$")
_BY_WORDS = (0.0, 1.0, 0.95, 0.7, 0.4, 0.25)
DOUBTFUL = 0.5


def likeness(text: str) -> float:
    words = text.split()
    if not any(map(str.isalnum, text)):
        return 0
    score = _BY_WORDS[len(words)] if len(words) < len(_BY_WORDS) else 0.1
    is_flawed = SEPARATOR.search(text) or MARKUP.search(text) or not (text[0].isalnum() or text[0] in "¿¡'’\"“")
    is_sentence = (len(words) > 1 and _SENTENCE_END.search(text)) or max(map(len, words)) > 45
    return score * (0.3 if is_flawed else 1) * (0.5 if is_sentence else 1)
