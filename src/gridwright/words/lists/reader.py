"""From a file's bytes to its entries."""

from gridwright.core import limits
from gridwright.core.decoding import decode
from gridwright.core.errors import InputError, Notice, blaming, marked
from gridwright.core.files import FilePath, name_of, read_bytes
from gridwright.words.alphabet import language_of
from gridwright.words.lists.model import ListFormat, WordList
from gridwright.words.lists.table import Table
from gridwright.words.lists.text import text_rows

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_list(path: FilePath, format: ListFormat | None = None, *, lang: str = "en") -> WordList:
    """The entries of a text, CSV, TSV, xlsx, xls or ods file, or of standard input for "-".

    Where the columns are headed by languages, the answers are those in `lang`.
    """
    return parse_list(read_bytes(path), name_of(path), format, lang=lang)


def parse_list(data: bytes, name: str, format: ListFormat | None = None, *, lang: str = "en") -> WordList:
    """As `read_list`, from a file's content. `name` is for messages."""
    format, language = format or ListFormat(), language_of(lang)
    text = None if data.startswith(WORKBOOK_SIGNATURES) else decode(data, name, format.encoding)
    with blaming(name):
        notices: list[Notice] = []
        if text is None:
            from gridwright.words.lists.workbook import workbook_rows

            (rows, notices), joint = workbook_rows(data, None if format.sheet is None else str(format.sheet)), None
        else:
            rows, joint = text_rows(text.content, format.delimiter)
        table = Table(rows, format, joint, language)
        entries = tuple(table.entries())
    if not entries:
        raise InputError(f"{name}: the column of answers is empty.")
    if len(entries) > limits.LIST_LINES:
        raise InputError(f"{name}: it has more than the limit of {limits.LIST_LINES:,} entries.")
    placed = (Notice(f"{name}: {marked(notice)}", "entries") for notice in [*notices, *table.notices])
    return WordList(entries, (*(text.notices if text else ()), *placed))
