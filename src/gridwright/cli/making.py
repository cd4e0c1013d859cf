"""The command of any kind whose puzzles come from a seed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from gridwright.cli.console import BAD_INPUT, PARTLY_DONE, console
from gridwright.cli.delivery import announced, deliver, into_a_folder, make_folder
from gridwright.cli.flags import (
    OUTPUT,
    RUNNING,
    Flags,
    at_most_one,
    built,
    expect_files,
    flags_of,
    request_flags,
    run_from,
    switch,
)
from gridwright.core.budget import Run
from gridwright.core.errors import GridwrightError, InputError, marked
from gridwright.core.files import STANDARD_INPUT, name_of
from gridwright.core.ledger import ledger
from gridwright.core.options import options_of
from gridwright.core.puzzle import Puzzle, Request
from gridwright.core.writing import writing
from gridwright.kinds.description import Report
from gridwright.kinds.registry import AnyKind
from gridwright.operations.making import make_many
from gridwright.words.lists.model import Entries

COPIES = click.Option(["--copies"], type=int, default=1, metavar="N", help="Make N different puzzles.")
LIST_SUFFIXES = {".txt", ".text", ".csv", ".tsv", ".tab", ".md", ".docx", ".xlsx", ".xlsm", ".xls", ".ods", ".gz"}


def parameters(kind: AnyKind) -> list[click.Parameter]:
    reports = [switch(report.name, report.help) for report in kind.reports]
    dictionary = flags_of(Run, "dictionaries") if kind.clueing else []
    batch = into_a_folder("Write each list's files here.") if _list_option(kind) else []
    return [
        *request_flags(kind.request),
        *dictionary,
        COPIES,
        *RUNNING,
        *flags_of(Run, "scheduler"),
        *reports,
        *OUTPUT,
        *batch,
    ]


def answer(kind: AnyKind, /, **flags: Any) -> None:
    at_most_one(flags, *(report.name for report in kind.reports), "json")
    at_most_one(flags, "out_dir", "output")
    flags["solution"] |= kind.shows_solution and not flags["output"]
    report = next((report for report in kind.reports if flags[report.name]), None)
    listed_as = _list_option(kind)
    if not listed_as or not (flags[listed_as] or flags["out_dir"]):
        deliver(_on_screen(kind, report, flags), flags, quiet=bool(report))
        return
    if not (files := list_files(flags[listed_as])):
        raise click.UsageError("--out-dir takes lists. For a topic, use -o.")
    expect_files(flags)
    for file in files:
        ledger.reads(file)
    if flags["out_dir"]:
        stems = output_stems(files, make_folder(flags["out_dir"]), kind.request.kind)
        for stem in stems.values():
            for target in _targets(report, flags, stem):
                ledger.will_write(target)
        list(each_list(files, lambda file: _into_folder(kind, report, flags | {listed_as: file}, stems[file])))
    else:
        deliver(
            each_list(files, lambda file: _on_screen(kind, report, flags | {listed_as: file})),
            flags,
            quiet=bool(report),
        )


def _list_option(kind: AnyKind) -> str | None:
    """A kind whose argument is a list takes several."""
    options = options_of(kind.request).values()
    return next((option.name for option in options if option.positional and isinstance(option.value, Entries)), None)


def _made(kind: AnyKind, request: Request[Any], flags: Flags) -> Iterator[Puzzle]:
    for puzzle in announced(make_many(request, flags["copies"], run=run_from(flags)), request):
        for line in kind.log(puzzle):
            console.say(line)
        yield puzzle


def _on_screen(kind: AnyKind, report: Report[Any, Any] | None, flags: Flags) -> Iterator[Puzzle]:
    request = built(kind.request, flags)
    for puzzle in _made(kind, request, flags):
        if report:
            console.write(report.text(puzzle, request))
        yield puzzle


def _targets(report: Report[Any, Any] | None, flags: Flags, stem: Path) -> list[str]:
    """The report's file comes last."""
    formats = flags["format"] or ([] if report else ["json" if flags["json"] else "pdf"])
    paths = [f"{stem}.{format}" for format in formats]
    return [*paths, str(stem.with_name(report.file(stem.name)))] if report else paths


def _into_folder(kind: AnyKind, report: Report[Any, Any] | None, flags: Flags, stem: Path) -> list[Puzzle]:
    request, paths = built(kind.request, flags), _targets(report, flags, stem)
    puzzles = list(_made(kind, request, flags))
    if report:
        with writing(paths.pop()) as output:
            output.write("\n".join(report.text(puzzle, request) for puzzle in puzzles).encode())
    deliver(puzzles, flags | {"output": paths}, quiet=True)
    return puzzles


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


def output_stems(files: Sequence[str], folder: Path, unnamed: str) -> dict[str, Path]:
    """Lists of the same name, such as a.csv and a.xlsx, get numbers."""
    stems: dict[str, Path] = {}
    for number, file in enumerate(files, 1):
        name = unnamed if file == STANDARD_INPUT else Path(file).stem
        stems[file] = folder / (f"{name}-{number}" if folder / name in stems.values() else name)
    return stems


def each_list(files: Sequence[str], work: Callable[[str], Iterable[Any]]) -> Iterator[Any]:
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
            console.say(marked(error))
            failures += 1
    console.subject = None
    if failures:
        console.say(f"{failures} of {len(files)} lists failed.")
        console.status = BAD_INPUT if failures == len(files) else PARTLY_DONE
