"""Anki's text export, whose first lines say how to read the rest."""

from gridwright.core.patterns import lazy_pattern
from gridwright.words.lists.model import Row
from gridwright.words.lists.text import csv_rows

_HEADER = lazy_pattern(r"#((?:separator|html|tags|columns|notetype|deck|guid|if matches)(?: column)?):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}


def take_headers(lines: list[str]) -> dict[str, str]:
    """Their lines are left empty."""
    headers = {}
    for index, line in enumerate(lines):
        if header := "#" in line and _HEADER.fullmatch(line.lstrip(" ")):
            headers[header[1]], lines[index] = header[2].strip(" "), ""
        elif line.strip() and not line.startswith("#"):
            break
    return headers


def separator_of(headers: dict[str, str]) -> str | None:
    stated = headers.get("separator", "")
    return _SEPARATORS.get(stated.strip().lower()) or _SEPARATORS.get(stated.strip("\t,; ").lower(), stated[:1]) or None


def anki_rows(lines: list[str], headers: dict[str, str], separator: str) -> list[Row]:
    """Without the columns that hold a note's id, type, deck and tags."""
    own = {value.strip("\t,; ") for name, value in headers.items() if name.endswith(" column")}
    rows = csv_rows(["" if line.startswith("#") else line for line in lines], separator)
    return [
        Row(row.line, tuple(cell for number, cell in enumerate(row.cells, 1) if str(number) not in own)) for row in rows
    ]
