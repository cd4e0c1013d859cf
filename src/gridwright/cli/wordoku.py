"""`gridwright wordoku`."""

from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.delivery import make_and_deliver
from gridwright.cli.flags import request_from, secret_in
from gridwright.kinds.wordoku.model import WordokuRequest


def _share_or_number(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    try:
        if text is None or not text.endswith("%"):
            return None if text is None else float(text)
        if 0 < (percent := float(text[:-1])) < 100:
            return percent / 100
        raise click.BadParameter("a share lies between 0% and 100%.")
    except ValueError:
        raise click.BadParameter("give a number, such as 30, or a share, such as 40%.") from None


@click.command(short_help="Make a letter sudoku that reveals a secret.")
@click.argument("secret", nargs=-1)
@options.secret_alias
@click.option("--size", metavar="N", help="The side, 4 to 25.  [default: to suit the secret]")
@click.option("--regions", type=click.Choice(["auto", "boxes", "jigsaw", "none"]), help="[default: auto]")
@click.option("--no-boxes", is_flag=True, help="The same as --regions none.")
@click.option("--hide", type=click.Choice(["auto", "diagonal", "row", "cells"]), help="Where the secret goes.")
@options.difficulty("Needs singles; intersections; subsets, fish or wings; chains.  [default: medium]")
@click.option("--letters", metavar="TEXT", help="Fill the alphabet up with these letters.")
@click.option("--givens", metavar="N|N%", callback=_share_or_number, help="How many cells are filled in.")
@click.option("--symmetric/--no-symmetric", default=True, help="Place the givens symmetrically.  [default: on]")
@options.together(options.title, options.language, options.making, options.json, options.output)
def wordoku(secret: tuple[str, ...], **flags: Any) -> None:
    """Make a letter sudoku whose solution spells SECRET. Without one, a common word is chosen.

    \b
      gridwright wordoku ensemble --solution
      gridwright wordoku "amour passion" --difficulty hard -o gift.pdf
      gridwright wordoku --size 6 --copies 10 -o ten.pdf
    """
    if flags["no_boxes"] and flags["regions"] not in (None, "none"):
        raise click.UsageError(f"--no-boxes and --regions {flags['regions']} cannot be used together.")
    flags |= {
        "secret": secret_in(secret, flags),
        "regions": "none" if flags["no_boxes"] else flags["regions"],
    }
    make_and_deliver(request_from(WordokuRequest, flags), flags)
