"""From the flags that were given to a request and a run."""

from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click

from gridwright.cli.console import console
from gridwright.core.budget import Run
from gridwright.core.files import name_of, read_text

T = TypeVar("T")
Flags = dict[str, Any]


def run_from(flags: Flags) -> Run:
    return Run(
        jobs=flags.get("jobs"),
        seconds=flags.get("time"),
        dictionaries=flags.get("dictionary", ()),
        checkpoint=flags.get("checkpoint"),
        scheduler=flags.get("scheduler"),
        progress=console.progress,
    )


def request_from(request_type: type[T], flags: Flags) -> T:
    """Flags fill the fields of the same name, once the files that they name have been read."""
    values = dict(flags)
    if flags.get("words") is not None:
        values["words"] = read_lines(flags["words"], flags, "words")
    for option in {"exclude", "favour"} & flags.keys():
        values[option] = tuple(line for item in flags[option] for line in _words_or_file(item, flags, option))
    names = [field.name for field in fields(request_type)]  # type: ignore[arg-type]
    return request_type(**{name: values[name] for name in names if values.get(name) is not None})


def read_lines(path: str, flags: Flags, option: str) -> list[str]:
    protect(path, flags)
    text = read_text(path, flags.get("encoding"))
    console.notify(text.notices)
    console.files[option] = name_of(path)
    return [text.content]  # an item may hold many lines, and splitting a large file takes time


def protect(path: str, flags: Flags, what: str = "list") -> None:
    """Refuses to write a puzzle over the list that it is made from."""
    for output in flags.get("output", ()):
        with suppress(OSError, ValueError):
            if Path(output).resolve() == Path(path).resolve() or Path(output).samefile(path):
                raise click.UsageError(f"-o {output} would replace the {what}. Choose another name.")


def _words_or_file(item: str, flags: Flags, option: str) -> list[str]:
    from os.path import isfile

    if isfile(item) or item == "-" or set(item) & set("./\\"):  # noqa: PTH113 (Path raises on a long name)
        return read_lines(item, flags, option)
    return item.split(",")


def at_most_one(flags: Flags, *names: str) -> None:
    given = [f"--{name.replace('_', '-')}" for name in names if flags.get(name) not in (None, False, ())]
    if len(given) > 1:
        raise click.UsageError(f"{given[0]} and {given[1]} cannot be used together.")


def secret_in(words: tuple[str, ...], flags: Flags) -> str | None:
    """From the arguments, or from --secret as other commands take it."""
    if words and flags["named_secret"] is not None:
        raise click.UsageError("Give the secret once: as an argument, or with --secret.")
    return " ".join(words) if words else flags["named_secret"]
