"""A user's list, and how to read one."""

from dataclasses import dataclass

from gridwright.core.errors import Notice


@dataclass(frozen=True)
class Entry:
    """An answer as it is displayed, and its clue. A book makes a puzzle of each `theme`."""

    answer: str
    clue: str = ""
    theme: str = ""


@dataclass(frozen=True)
class WordList:
    entries: tuple[Entry, ...]
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ListFormat:
    """Settles what a file leaves ambiguous. A column is a heading, a number from 1 or a letter.

    `delimiter` stands between answer and clue; "none" makes each line one answer. `header` says whether the
    list starts with a heading (True) or with its first word (False). With `all_answers`, every cell is one.
    """

    encoding: str | None = None
    sheet: str | None = None
    delimiter: str | None = None
    header: bool | None = None
    answer_column: str | None = None
    clue_column: str | None = None
    theme_column: str | None = None
    all_answers: bool = False


@dataclass(frozen=True)
class Row:
    """`marked` rows began with a bullet or a number, and a `gap` is an empty row below."""

    line: int
    cells: tuple[str, ...]
    marked: bool = False
    gap: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""
