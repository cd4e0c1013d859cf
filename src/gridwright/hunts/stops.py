"""A hunt's stops come through the reader of lists. A stop is a whole line, with its commas."""

import re
from collections.abc import Callable
from typing import Any

from gridwright.core.errors import InputError, Notice, marked
from gridwright.core.files import name_of, read_bytes
from gridwright.core.text import quoted
from gridwright.core.values import File, Inputs
from gridwright.operations.inputs import FileInputs, SentInputs
from gridwright.words.lists.model import Row
from gridwright.words.lists.whole_lines import parse_table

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
            rows, notices = parse_table(data, name, inputs.format, lambda cell: bool(HEADING.fullmatch(cell)))
        except InputError as error:
            raise InputError(marked(error), option=option) from error
        for notice in notices:
            inputs.notify(Notice(marked(notice), option))
        if not (stops := _stops_in(rows, lambda text: inputs.notify(Notice(f"{name}: {text}", option)))):
            raise InputError(f"{name}: there is no stop in it.", option=option)
        return stops


def _stops_in(rows: list[Row], tell: Callable[[str], None]) -> list[str]:
    column = next((at for at, cell in enumerate(rows[0].cells) if HEADING.fullmatch(cell)), None) if rows else None
    if rows and (column is not None or rows[0].filled[-1].endswith(":")):
        heading = rows.pop(0)
        is_one_of_several = column is not None and len(heading.filled) > 1
        only = f"Read only the column {quoted(heading.cell(column))}."
        tell(only if is_one_of_several else f"Took {quoted(' '.join(heading.filled))} for a heading.")
    return [stop for row in rows if (stop := _whole(row) if column is None else row.cell(column))]


def _whole(row: Row) -> str:
    is_numbered = len(row.filled) > 1 and row.filled[0].isdigit()
    return " ".join(row.filled[1:] if is_numbered else row.filled)
