"""What a worksheet says beside its words: blanks for a name, the labels of sections, instructions."""

import re
from dataclasses import replace

from gridwright.core.patterns import lazy_pattern
from gridwright.words.lists.likeness import likeness
from gridwright.words.lists.model import Row

SECTION = lazy_pattern(
    r"(?i)(?:(?:spelling|vocabulary|vocab|word) )?"
    r"(?:week|unit|lesson|list|chapter|day|group|set|level|part|section|module|semaine|leçon|unité|chapitre|woche"
    r"|lektion|kapitel|semana|lección|unidad) ?#?\d{1,3}(?:[:.–-].*|(?: spelling| vocabulary)?(?: words| list)?)"
)
_BLANKS = lazy_pattern(
    r"(?i)(?:(?:(?:student|first|last|my|your|due|test) )?"
    r"(?:name|date|class|period|score|grade|teacher|(?:parent )?signature|nom|prénom|classe|datum|klasse|nombre|fecha)"
    r"[\s\d:#_./,]*){1,8}"
)
_PREFACE = lazy_pattern(r"Directions|Instructions|[A-Z]\w+ (?i:summary|overview|objectives?)")
_MORE_WORDS = lazy_pattern(r"(?i)(?:\S+ ){0,2}words?|bonus|challenge|review|extra")


def is_form(row: Row) -> bool:
    """Such as "Name: ____ Date: ____"."""
    return "__" in (text := " ".join(row.cells)) and bool(_BLANKS.fullmatch(text))


def is_preface(row: Row, below: list[Row]) -> bool:
    """Such as "Directions: …" above words with shorter clues."""
    text = " ".join(row.filled[1:])
    if not (_PREFACE.fullmatch(row.cells[0]) and text.endswith((".", "!"))):
        return False
    longest = max((len(" ".join(other.filled[1:])) for other in below), default=len(text))
    return len(text) > longest


def among_bare_words(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows of a list without clues, and its asides. "Bonus words: ant, bee" gives two rows and an aside."""
    usual = [row for row in rows if row.marked] or rows
    words = [row.cells[0] for row in usual if len(row.cells) == 1]
    if len(words) < 3 or 4 * len(words) < 3 * len(usual):
        return rows, []
    is_numbered = usual is not rows
    are_short = 4 * sum(likeness(word) > 0.9 for word in words) >= 3 * len(words)
    kept: list[Row] = []
    asides: list[Row] = []
    for row in rows:
        label, text = row.cells[0], " ".join(row.filled)
        is_sentence = text.count(" ") > 1 and text.endswith(("!", ".", "?")) and text[-3:].islower()
        if row.marked or not are_short:
            kept.append(row)
        elif len(row.filled) == len(row.cells) == 2 and _MORE_WORDS.fullmatch(label) and _are_words(row.cells[1]):
            asides.append(replace(row, cells=(label,)))
            kept += [replace(row, cells=(word,)) for word in _words(row.cells[1])]
        elif (is_numbered and (likeness(text) < 0.9 or len(row.cells) > 1)) or (
            is_sentence and _stands_apart(row, rows)
        ):
            asides.append(row)
        else:
            kept.append(row)
    return kept, asides


def _stands_apart(row: Row, rows: list[Row]) -> bool:
    """At the foot of the page, under an empty line or more words."""
    return row is rows[-1] and (rows[-2].gap or len(rows[-2].cells) > 1)


def _words(text: str) -> list[str]:
    return [word for part in re.split("[,;]", text.rstrip(".")) if (word := part.strip().removeprefix("and "))]


def _are_words(text: str) -> bool:
    return all(likeness(word) > 0.9 for word in _words(text))
