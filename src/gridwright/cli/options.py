"""The options that mean the same wherever they apply, and the way from flags to a request."""

from collections.abc import Callable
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
Decorator = Callable[[Any], Any]

FILE = click.Path(allow_dash=True, readable=False)  # for completion; our reader gives the better messages


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _switch(name: str, text: str) -> Decorator:
    return click.option(f"--{name}/--no-{name}", default=None, help=text)


language = together(
    click.option("--lang", metavar="CODE", help="The puzzle's language, such as fr, de or es.  [default: en]"),
    click.option("--keep-accents", is_flag=True, help="Keep accented letters apart from plain ones."),
)
encoding = click.option("--encoding", metavar="NAME", help="For files that are not Unicode or Windows-1252.")
dictionary = click.option(
    "--dictionary",
    type=FILE,
    metavar="PATH",
    multiple=True,
    help="Take definitions from this glossary, or WordNet or GCIDE folder, first.",
)
lexicon = together(
    click.option("--level", type=int, metavar="N", help="10 (commonest words) to 95 (rarest).  [default: 70]"),
    click.option("--words", type=FILE, metavar="FILE", help="Search your own word list."),
    click.option("--min-score", type=float, metavar="N", help="Of WORD;SCORE lines, keep this score and up."),
    click.option(
        "--exclude", metavar="WORDS|FILE", multiple=True, help="Drop these words (a,b,c), or those in a file."
    ),
    click.option("--british", is_flag=True, help="British spelling in place of American."),
    _switch("names", "Proper names.  [default: off]"),
    _switch("abbreviations", "Abbreviations.  [default: off]"),
    _switch("offensive", "Slurs and obscenities.  [default: off]"),
    _switch("obsolete", "Obsolete words.  [default: on]"),
    _switch("borrowed", "Words taken unchanged from another language.  [default: on]"),
    language,
    encoding,
)
running = together(
    click.option("--jobs", type=int, metavar="N", help="Threads to use.  [default: every core]"),
    click.option("--time", type=float, metavar="SECONDS", help="Stop then, and give the best so far."),
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
seed = click.option("--seed", type=int, metavar="N", help="Make the same puzzle again.  [default: a fresh one]")
making = together(
    seed,
    click.option("--copies", type=int, default=1, metavar="N", help="Make N different puzzles."),
    running,
)
output = together(
    click.option(
        "-o",
        "--output",
        type=FILE,
        metavar="FILE",
        multiple=True,
        help="Write .pdf, .png, .svg, .txt, .json, .ipuz, .puz, or .html to play.",
    ),
    click.option("--solution", is_flag=True, help="Show the solution on screen, in text and in pictures."),
    click.option("--key/--no-key", default=True, help="End a PDF with the solutions.  [default: on]"),
    click.option("--name-line/--no-name-line", default=None, help="A line for a name.  [default: with --copies]"),
    click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="[default: a4]"),
    click.option("--font", type=FILE, metavar="FILE", help="A .ttf or .otf file to print with."),
)


def difficulty(text: str) -> Decorator:
    choices = click.Choice(["easy", "medium", "hard", "expert"], case_sensitive=False)
    return click.option("--difficulty", type=choices, help=text)


title = together(
    click.option("--title", metavar="TEXT", help="The puzzle's heading."),
    click.option("--note", metavar="TEXT", help="Your words to the solver, shown once it is solved."),
)
json = click.option("--json", is_flag=True, help="Print JSON, one document a line.")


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
