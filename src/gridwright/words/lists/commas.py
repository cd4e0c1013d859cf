"""Hides the commas that belong to an answer, so that no layout splits there."""

from dataclasses import replace

from gridwright.core.patterns import lazy_pattern
from gridwright.words.lists.model import Row

_STAND_IN = "\U0010fffd"  # the last character for private use
NAME_ENDING = lazy_pattern(
    r", (?=(?:Jr|Sr|Jnr|Snr|II|III|IV|Esq|Inc|Ltd|LLC|Ph\.?D|M\.D|D\.C)\.?(?:\s*$|[,;:\t]| [-–—=(]))"
)
_IN_PROSE = lazy_pattern(r'(?<!["”]), (?=[^\s"“])')  # CSV has no space there, or else has quotes


def hidden(lines: list[str], *, whole_answers: bool) -> list[str]:
    """That of "King, Jr.", and with `whole_answers` any that is typed as in a sentence."""
    pattern = _IN_PROSE if whole_answers else NAME_ENDING
    return [pattern.sub(f"{_STAND_IN} ", line) if ", " in line else line for line in lines]


def restored(text: str) -> str:
    return text.replace(_STAND_IN, ",")


def shown(row: Row) -> Row:
    if not any(_STAND_IN in cell for cell in row.cells):
        return row
    return replace(row, cells=tuple(map(restored, row.cells)))
