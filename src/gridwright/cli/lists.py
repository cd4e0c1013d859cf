"""The options for reading a list, and running a command over several."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.console import BAD_INPUT, PARTLY_DONE, console
from gridwright.cli.flags import Flags, protect, request_from
from gridwright.core.errors import GridwrightError, InputError
from gridwright.core.files import name_of
from gridwright.words.lists.model import Entry, ListFormat
from gridwright.words.lists.reader import read_list

LIST_SUFFIXES = {".txt", ".text", ".csv", ".tsv", ".tab", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".gz"}

list_options = options.together(
    click.option("--answer-column", metavar="COLUMN", help="The heading, number or letter of the answers' column."),
    click.option("--clue-column", metavar="COLUMN", help="The same for the clues."),
    click.option("--all-answers", is_flag=True, help="Every cell of the list is an answer."),
    click.option("--header/--no-header", default=None, help="Whether the list starts with a heading."),
    click.option("--delimiter", metavar="TEXT", help="What stands between answer and clue, or 'none'."),
    click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read."),
    options.encoding,
)


def entries_from(path: str, flags: Flags) -> tuple[Entry, ...]:
    protect(path, flags)
    word_list = read_list(path, request_from(ListFormat, flags), lang=flags["lang"] or "en")
    console.files["entries"] = name_of(path)
    console.notify(word_list.notices)
    return word_list.entries


def list_files(paths: Sequence[str]) -> list[str]:
    """A folder stands for the lists in it, with input2 before input10."""
    return [file for path in paths for file in (_lists_in(Path(path)) if Path(path).is_dir() else [path])]


def _lists_in(folder: Path) -> list[str]:
    def natural(path: Path) -> list[Any]:
        return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", path.name.lower()))]

    files = sorted((path for path in folder.iterdir() if path.is_file() and path.name[0] not in ".~"), key=natural)
    for path in files:
        if path.suffix.lower() not in LIST_SUFFIXES:
            console.say(f"{path}: skipped, since its name is not that of a list.")
    lists = [str(path) for path in files if path.suffix.lower() in LIST_SUFFIXES]
    if not lists:
        raise InputError(f"{folder}: there is no list in this folder.")
    return lists


def each_list(files: Sequence[str], work: Callable[[str], Iterator[Any]]) -> Iterator[Any]:
    """What `work` yields for each file. Among several, one that fails is reported and passed over."""
    if len(files) == 1:
        yield from work(files[0])
        return
    failures = 0
    for file in files:
        console.subject = name_of(file)
        try:
            yield from work(file)
        except GridwrightError as error:
            console.say(str(error))
            failures += 1
    console.subject = None
    if failures:
        console.say(f"{failures} of {len(files)} lists failed.")
        console.status = BAD_INPUT if failures == len(files) else PARTLY_DONE
