"""A user's list, and how to read one."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gridwright.core.errors import InputError, Notice


@dataclass(frozen=True)
class Entry:
    """An answer as it is displayed, and its clue. A book makes a puzzle of each `theme`."""

    answer: str
    clue: str = ""
    theme: str = ""


@dataclass(frozen=True)
class WordList(Sequence[Entry]):
    entries: tuple[Entry, ...]
    notices: tuple[Notice, ...] = ()

    def __getitem__(self, index: Any) -> Any:
        return self.entries[index]

    def __len__(self) -> int:
        return len(self.entries)


def as_entries(given: Iterable[Entry | str], option: str = "entries") -> tuple[Entry, ...]:
    """Pairs of answer and clue serve too, and so does a dictionary of them."""
    if isinstance(given, str | os.PathLike):
        raise InputError(f"{option} takes a list of words; read_list() reads one from a file.", option=option)
    items = given.items() if isinstance(given, Mapping) else given
    return tuple(
        one if isinstance(one, Entry) else Entry(one) if isinstance(one, str) else Entry(*one) for one in items
    )


@dataclass(frozen=True, kw_only=True)
class ListFormat:
    """Settles what a file leaves ambiguous. A column is a heading, a number from 1 or a letter.

    `delimiter` stands between answer and clue; "none" makes each line one answer. `header` says whether the
    list starts with a heading (True) or with its first word (False). With `all_answers`, every cell is one.
    """

    encoding: str | None = None
    sheet: str | int | None = None
    delimiter: str | None = None
    header: bool | None = None
    answer_column: str | int | None = None
    clue_column: str | int | None = None
    theme_column: str | int | None = None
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
