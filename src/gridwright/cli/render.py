"""`gridwright render`."""

from dataclasses import replace
from typing import Any

import click

from gridwright.api.loading import from_link, load
from gridwright.cli import options
from gridwright.cli.console import console
from gridwright.cli.delivery import deliver
from gridwright.core import limits
from gridwright.core.text import tidy
from gridwright.formats.link import is_link
from gridwright.words.alphabet import language_of


@click.command(short_help="Print or convert saved puzzles.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
@click.option("--lang", metavar="CODE", help="The language of the printed rules and headings.")
@options.together(options.title, options.json, options.output)
def render(files: tuple[str, ...], **flags: Any) -> None:
    """Draw the puzzles saved in each FILE, on screen or into the files named by -o.

    A FILE holds our documents, or a crossword as .puz or ipuz. A share link may stand in its place; it holds
    its puzzle, so nothing is fetched.

    \b
      gridwright render gift.json -o gift.pdf --paper letter
      gridwright render gift.json -o answer.png --solution
    """
    puzzles = [puzzle for file in files for puzzle in (from_link(file) if is_link(file) else load(file))]
    console.notify(notice for puzzle in puzzles for notice in puzzle.notices if notice.option == "file")
    for option, most in (("title", limits.TITLE_LENGTH), ("note", limits.NOTE_LENGTH)):
        if flags[option] is not None:
            limits.require_length(option, flags[option], most)
            changes: dict[str, Any] = {option: tidy(flags[option])}
            puzzles = [replace(puzzle, **changes) for puzzle in puzzles]
    if flags["lang"] is not None:
        language_of(flags["lang"])
        puzzles = [replace(puzzle, lang=flags["lang"]) for puzzle in puzzles]
    deliver(puzzles, flags)
