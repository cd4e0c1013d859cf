"""What Amazon KDP asks of a paperback's inside, and a preflight that reads the finished PDF to check it."""

import ctypes
import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2
from pypdfium2 import raw

from gridwright.core.text import listed
from gridwright.drawing.pdf import PDFIUM, POINTS_PER_INCH

LEAST_TYPE, LARGE_TYPE = 7, 16  # points
LEAST_LINE = 0.75
FEWEST_PAGES = 24
OUTSIDE_MARGIN = 0.25  # inches
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}  # up to so many pages
MOST_PAGES = {(8.5, 11.0): 590}  # where a trim has a lower limit than the last gutter's
ROUNDING = 0.02  # points


def gutter(pages: int) -> float:
    return next((inches for most, inches in GUTTERS.items() if pages <= most), max(GUTTERS.values()))


def preflight(pdf: bytes, trim: tuple[float, float]) -> list[str]:
    """The faults, in words: none if it passes."""
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as book:
        faults, most = [], MOST_PAGES.get(trim, max(GUTTERS))
        if not FEWEST_PAGES <= len(book) <= most:
            faults.append(f"it has {len(book):,} pages, and this trim takes {FEWEST_PAGES} to {most}")
        if next(book.get_toc(), None):
            faults.append("it has bookmarks")
        if raw.FPDF_GetSecurityHandlerRevision(book) != -1:
            faults.append("it is encrypted")
        pages = defaultdict(list)
        for index in range(len(book)):
            with closing(book[index]) as page:
                for fault in dict.fromkeys(_page_faults(page, trim, gutter(len(book)), is_right=index % 2 == 0)):
                    pages[fault].append(str(index + 1))
    return faults + [f"{fault} on page {listed(numbers, 4)}" for fault, numbers in pages.items()]


def _page_faults(page: Any, trim: tuple[float, float], inside: float, *, is_right: bool) -> Iterator[str]:
    width, height = page.get_size()
    if math.dist((width, height), [side * POINTS_PER_INCH for side in trim]) > 1:
        yield "the size is not the trim's"
    if raw.FPDFPage_GetAnnotCount(page):
        yield "there is an annotation"
    outside, inside = OUTSIDE_MARGIN * POINTS_PER_INCH, inside * POINTS_PER_INCH
    margins = (inside, outside) if is_right else (outside, inside)
    box, number, matrix = [ctypes.c_float() for _ in range(4)], ctypes.c_float(), raw.FS_MATRIX()
    fills, strokes = ctypes.c_int(), ctypes.c_int()
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        raw.FPDFPageObj_GetBounds(item, *box)
        left, bottom, right, top = (side.value for side in box)
        if min(left - margins[0], width - margins[1] - right, bottom - outside, height - outside - top) < -ROUNDING:
            yield "something lies in the margin"
        raw.FPDFPageObj_GetMatrix(item, matrix)
        scale = math.hypot(matrix.a, matrix.b)
        if raw.FPDFTextObj_GetFontSize(item, number):
            if number.value * scale < LEAST_TYPE - ROUNDING:
                yield f"there is type under {LEAST_TYPE} pt"
            if raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)) != 1:
                yield "a font is not embedded"
        elif raw.FPDFPath_GetDrawMode(item, fills, strokes) and strokes.value:
            raw.FPDFPageObj_GetStrokeWidth(item, number)
            if number.value * scale < LEAST_LINE - ROUNDING:
                yield f"there is a line under {LEAST_LINE} pt"
