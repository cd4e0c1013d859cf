"""`gridwright fill`."""

from typing import Any

import click

from gridwright.api.loading import read_grid
from gridwright.cli import options
from gridwright.cli.console import console
from gridwright.cli.delivery import make_and_deliver
from gridwright.cli.flags import protect, request_from
from gridwright.core.files import name_of
from gridwright.kinds.crossword.fill.model import FillRequest


@click.command(short_help="Fill a newspaper-style crossword grid with words.")
@click.argument("grid", required=False, type=options.FILE)
@click.option("--size", metavar="N|RxC", help="With no GRID, make a pattern of this size.  [default: 15]")
@click.option("--theme", type=options.FILE, metavar="LIST", help="Answers to build around, with or without clues.")
@click.option("--secret", metavar="TEXT", help="Number the cells that spell this.")
@click.option("--favour", "--favor", metavar="WORDS|FILE", multiple=True, help="Work these words in where they fit.")
@click.option("--effort", type=float, metavar="X", help="Improve the worst words X times as long.  [default: 1]")
@click.option("--variety", type=int, metavar="N", help="0 to 64: stray further from the best words.  [default: 0]")
@click.option("--refill", is_flag=True, help="Of a filled crossword, keep only the blocks and the fixed answers.")
@options.together(options.clues, options.define, options.byline)
@options.together(options.dictionary, options.lexicon, options.title, options.making, options.json, options.output)
def fill(**flags: Any) -> None:
    """Fill GRID with words: a text with # for a block, . for an empty cell and any fixed letters.

    GRID may also be a .puz, an ipuz or a puzzle document. Without it, a pattern is made.

    \b
      gridwright fill grid.txt --words scored.txt --min-score 50 -o daily.puz
      gridwright fill --size 15 --theme theme.txt --effort 10 -o daily.pdf
      gridwright fill --size 5
    """
    for option in (option for option in ("theme", "clues") if flags[option] is not None):
        from gridwright.cli.lists import entries_from

        flags[option] = entries_from(flags[option], flags)
    if flags["grid"] is not None:
        console.files["grid"] = name_of(path := flags["grid"])
        flags["grid"] = read_grid(path, flags["encoding"])
        if isinstance(flags["grid"], str):
            protect(path, flags)
    # A constructor wants to see the fill.
    flags["solution"] = flags["solution"] or not flags["output"]
    make_and_deliver(request_from(FillRequest, flags), flags)
