"""Reads a file of hiding places."""

from gridwright.core.decoding import decode
from gridwright.core.errors import InputError, Notice, blaming
from gridwright.core.files import FilePath, name_of, read_bytes
from gridwright.core.text import quoted
from gridwright.operations.inputs import FileInputs
from gridwright.words.lists.reader import WORKBOOK_SIGNATURES
from gridwright.words.lists.text import text_rows

HEADINGS = {"stop", "stops", "place", "places", "hiding place", "hiding places", "location", "locations"}


def read_stops(path: FilePath, inputs: FileInputs) -> list[str]:
    """A stop is a whole line, with its commas. Bullets, numbers and a spreadsheet's quotes are not part of it."""
    inputs.opened("stops", path, False)
    data, name = read_bytes(path), name_of(path)
    if data.startswith(WORKBOOK_SIGNATURES):
        from gridwright.words.lists.workbook import workbook_rows

        with blaming(name):
            rows, notices = workbook_rows(data, None)
    else:
        text = decode(data, name, inputs.format.encoding)
        with blaming(name):
            rows, notices = text_rows(text.content, "none")[0], list(text.notices)
    lines = (" ".join(row.filled[len(row.filled) > 1 and row.filled[0].isdigit() :]) for row in rows if row.filled)
    stops = [stop for line in lines if (stop := _bare(line))]
    if stops and (stops[0].endswith(":") or stops[0].lower() in HEADINGS):
        notices.append(Notice(f"{name}: took {quoted(stops.pop(0))} for a heading."))
    if not stops:
        raise InputError(f"{name}: there is no stop in it.")
    for notice in notices:
        inputs.notify(notice)
    return stops


def _bare(line: str) -> str:
    line = line.strip(",; ")
    return line[1:-1].replace('""', '"') if len(line) > 1 and line[0] == line[-1] == '"' else line
