"""The words that still fit one slot, for a constructor who fills by hand."""

from gridwright.core.errors import InputError
from gridwright.core.grid import EMPTY, Cell
from gridwright.kinds.crossword.fill.filling import Filling
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.pattern import pattern_of
from gridwright.kinds.crossword.fill.stock import stock_for
from gridwright.words.alphabet import spelling


def fitting_words(request: FillRequest, cell: Cell, down: bool) -> tuple[list[str], bool]:
    """Best first, and whether they leave words to every other slot.

    If none does, these are the words that fit the slot's own letters.
    """
    pattern = pattern_of(request.grid or "", spelling(request.lang, request.keep_accents))
    slot = next((slot for slot, cells in pattern.slots.items() if slot[2] == down and cell in cells), None)
    if slot is None:
        raise InputError("No word runs that way through that cell.", option="grid")
    if EMPTY not in pattern.letters(slot):
        return [], True
    stock = stock_for(request, pattern, "")
    if not stock.count(pattern.letters(slot)):
        return [], False
    # A slot that nothing fits yet, such as a long theme answer, must not silence all the others.
    filling = Filling(pattern, stock, 0, [other for other in pattern.slots if stock.count(pattern.letters(other))])
    if filling.is_impossible:
        return Filling(pattern, stock, 0, [slot]).fitting(slot), False
    return filling.fitting(slot), True
