"""The rows of an xlsx, xls or ods workbook."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook

from gridwright.core import limits
from gridwright.core.errors import InputError, Notice, named
from gridwright.core.text import listed, quoted, tidy
from gridwright.words.lists.headings import is_header
from gridwright.words.lists.model import Row

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c [^<>]*?\br=["']([A-Z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?=[ >/])([^<>]*)>")
_ODS_REPEATS = re.compile(rb"""repeated=["'](\d{1,18})""")


def workbook_rows(data: bytes, sheet: str | None) -> tuple[list[Row], list[Notice]]:
    try:
        _require_modest_archive(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {name: _rows(book, name) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError("this is not a spreadsheet that can be read. Save it as .xlsx, .ods or .csv.") from error
    if sheet is not None:
        for number, name in enumerate(sheets, 1):
            if sheet.casefold() in (name.casefold(), str(number)):
                return sheets[name], []
        raise InputError(f"there is no sheet {quoted(sheet)}, only {listed(map(quoted, sheets))}.")
    used = [name for name, rows in sheets.items() if any(row.filled for row in rows)]
    if len(used) < 2:
        return sheets[used[0]] if used else [], []
    # A cover sheet may come first, so prefer one that looks like a list.
    headed = [name for name in used if any(is_header(row.cells) for row in sheets[name][:10])]
    chosen = next(iter(headed or [name for name in used if len(sheets[name]) > 3] or used))
    others = listed(quoted(name) for name in used if name != chosen)
    return sheets[chosen], [
        Notice(f"Read the sheet {quoted(chosen)}, and not {others}; {named('sheet')} picks another.")
    ]


def _require_modest_archive(data: bytes) -> None:
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
                raise InputError(f"it unpacks to more than the limit of {limits.FILE_BYTES // 10**6} MB.")
            # Reading each member also shows that it is no larger than it says.
            if max(map(_cells_spanned, map(archive.read, archive.infolist())), default=0) > limits.SPREADSHEET_CELLS:
                raise InputError(f"a sheet spans more than the limit of {limits.SPREADSHEET_CELLS:,} cells.")


def _cells_spanned(xml: bytes) -> int:
    """Calamine sets memory aside for every cell up to the farthest, and ends the process if it cannot."""
    rows = columns = row = column = repeats = 0
    for cell in _XLSX_CELL.finditer(xml):
        rows, columns = (
            max(rows, int(cell[2])),
            max(columns, sum(26**at * (x - 64) for at, x in enumerate(cell[1][::-1]))),
        )
    for tag in _ODS_TAG.finditer(xml):
        count = int(found[1]) if (found := _ODS_REPEATS.search(tag[2])) else 1
        if not tag[1]:
            row = repeats = 0
        elif tag[1] == b"-row":
            row, column, repeats = row + repeats, 0, count
        else:
            column += count
            if b"value" in tag[2]:
                rows, columns = max(rows, row + repeats), max(columns, column)
    return rows * columns


def _rows(book: CalamineWorkbook, name: str) -> list[Row]:
    sheet = book.get_sheet_by_name(name)
    rows = sheet.to_python(skip_empty_area=False)
    return [Row(number, tuple(map(_text, cells))) for number, cells in enumerate(rows, 1)]


def _text(value: object) -> str:
    """Spreadsheets keep 1984 as a float."""
    return tidy(str(int(value) if isinstance(value, float) and value.is_integer() else value))
