"""A hunt's stops come through the reader of lists. A stop is a whole line, with its commas."""

import re
from dataclasses import replace
from typing import Any

from gridwright.core.errors import InputError, Notice, marked
from gridwright.core.files import name_of, read_bytes
from gridwright.core.text import quoted
from gridwright.core.values import File, Inputs
from gridwright.operations.inputs import FileInputs, SentInputs
from gridwright.words.lists.model import Entry, Row, WordList
from gridwright.words.lists.reader import parse_rows
from gridwright.words.lists.text import CSV_DELIMITERS, csv_rows

HEADING = re.compile(r"(?i)(?:stop|(?:hiding )?place|location)s?:?")


class Stops(File):
    """A file of them, or over HTTP a text. A list is taken as it stands."""

    def read(self, given: Any, option: str, inputs: Inputs) -> Any:
        assert isinstance(inputs, SentInputs)
        if isinstance(inputs, FileInputs):
            inputs.opened(option, given)
            data, name = read_bytes(given), name_of(given)
        elif isinstance(given, str):
            data, name = given.encode(), "The stops"
        else:
            return given
        try:
            found = parse_rows(data, name, replace(inputs.format, delimiter="none"), _stops_in)
        except InputError as error:
            raise InputError(marked(error), option=option) from error
        for notice in found.notices:
            inputs.notify(Notice(marked(notice), option))
        return [entry.answer for entry in found]


def _stops_in(rows: list[Row], joint: str | None) -> WordList:
    rows = [row for row in rows if row.filled]
    if rows and joint is not None:  # a header shows that the commas of a text part its columns
        for sign in (sign for sign in CSV_DELIMITERS if _column(csv_rows([rows[0].cells[0]], sign)[0]) is not None):
            rows = csv_rows([row.cells[0] for row in rows], sign) if sign in rows[0].cells[0].strip(sign) else rows
    column, notices = _column(rows[0]) if rows else None, []
    if rows and (column is not None or rows[0].filled[-1].endswith(":")):
        heading = rows.pop(0)
        took = f"Read only the column {quoted(heading.cell(column))}" if len(heading.filled) > 1 else ""
        notices.append(Notice(f"{took or f'Took {quoted(heading.filled[0])} for a heading'}."))
    lines = (_whole(row) if column is None else row.cell(column) for row in rows)
    if not (stops := tuple(Entry(stop) for line in lines if (stop := _bare(line)))):
        raise InputError("there is no stop in it.")
    return WordList(stops, tuple(notices))


def _column(header: Row) -> int | None:
    return next((index for index, cell in enumerate(header.cells) if HEADING.fullmatch(_bare(cell))), None)


def _whole(row: Row) -> str:
    is_numbered = len(row.filled) > 1 and row.filled[0].isdigit()
    return " ".join(row.filled[1:] if is_numbered else row.filled)


def _bare(line: str) -> str:
    """Without what a spreadsheet adds to a file of one column."""
    line = line.strip(",; ")
    return line[1:-1].replace('""', '"') if len(line) > 1 and line[0] == line[-1] == '"' else line
