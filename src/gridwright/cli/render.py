"""`gridwright render`."""

from dataclasses import replace
from typing import Any

import click

from gridwright.api.loading import load
from gridwright.cli import options
from gridwright.cli.delivery import deliver
from gridwright.core import limits
from gridwright.core.text import tidy


@click.command(short_help="Print or convert saved puzzles.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
@options.together(options.title, options.json, options.output)
def render(files: tuple[str, ...], **flags: Any) -> None:
    """Draw the puzzles saved in each FILE, on screen or into the files named by -o.

    \b
      gridwright render gift.json -o gift.pdf --paper letter
      gridwright render gift.json -o answer.png --solution
    """
    puzzles = [puzzle for file in files for puzzle in load(file)]
    if flags["title"] is not None:
        limits.require_length("title", flags["title"], limits.TITLE_LENGTH)
        puzzles = [replace(puzzle, title=tidy(flags["title"])) for puzzle in puzzles]
    deliver(puzzles, flags)
