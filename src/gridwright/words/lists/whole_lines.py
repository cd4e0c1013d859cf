"""Tables whose cells are whole sentences. A text of these has columns only where a heading shows them."""

from collections.abc import Callable
from dataclasses import replace

from gridwright.core.errors import Notice
from gridwright.words.lists.model import Entry, ListFormat, Row, WordList
from gridwright.words.lists.reader import parse_rows
from gridwright.words.lists.text import CSV_DELIMITERS, csv_rows

TOP_ROWS = 10  # among which the heading stands


def parse_table(
    data: bytes, name: str, format: ListFormat, is_heading: Callable[[str], bool]
) -> tuple[list[Row], tuple[Notice, ...]]:
    """Its rows that are not empty."""
    table: list[Row] = []

    def keep(rows: list[Row], joint: str | None) -> WordList:
        table[:] = rows if joint is None else _in_columns(rows, is_heading)
        return WordList((Entry(""),))

    notices = parse_rows(data, name, replace(format, delimiter="whole"), keep).notices
    return [row for row in table if row.filled], notices


def _in_columns(rows: list[Row], is_heading: Callable[[str], bool]) -> list[Row]:
    lines = ["\t".join(row.cells) for row in rows]
    for sign in CSV_DELIMITERS:
        if any(len(row.cells) > 1 and any(map(is_heading, row.filled)) for row in csv_rows(lines[:TOP_ROWS], sign)):
            return csv_rows(lines, sign)
    return [replace(row, cells=tuple(map(_bare, row.cells))) for row in rows]


def _bare(line: str) -> str:
    """Without what a spreadsheet adds to a file of one column."""
    line = line.strip(",; ")
    return line[1:-1].replace('""', '"') if len(line) > 1 and line[0] == line[-1] == '"' else line
