"""Long PDFs are typeset in several runs, which bounds their memory."""

import pytest
from support import pdf_text

import gridwright
from gridwright.drawing import printing
from gridwright.drawing.style import Lettering
from gridwright.operations.sheets import sheets_of


@pytest.mark.parametrize(("as_cards", "pages"), [(False, 6), (True, 3)])
def test_sheets_with_many_blanks_are_typeset_a_few_at_a_time(monkeypatch, as_cards, pages):
    puzzles = gridwright.make_many(gridwright.ScrambleRequest(["planet", "garden", "window"], seed=1), 6)
    runs, typeset = [], printing.typeset
    monkeypatch.setattr(printing, "RUN_MEGABYTES", 8)
    monkeypatch.setattr(printing, "typeset", lambda part, *a, **k: runs.append(len(part)) or typeset(part, *a, **k))
    pdf = printing.print_pdf(sheets_of([*puzzles], False), "a4", Lettering(), as_cards=as_cards)
    assert (runs, len(pdf_text(pdf))) == ([2, 2, 2], pages)


def test_newspaper_crosswords_are_too(monkeypatch):
    runs, typeset = [], printing.typeset
    monkeypatch.setattr(printing, "typeset", lambda part, *a, **k: runs.append(len(part)) or typeset(part, *a, **k))
    pdf = gridwright.render([gridwright.make(gridwright.FillRequest(size=15, seed=1, effort=0))] * 3, "pdf")
    assert (runs, len(pdf_text(pdf))) == ([2, 2, 2], 6)  # with their keys
